"""Rebinding keys. Screens know only each command's usual key, so the player's own is turned into that."""

import re
from collections.abc import Mapping

import pygame

from game.schema import InputError

COMMANDS = {
    "end": ("Enter", "End the activation"),
    "skip": ("Space", "Skip; play or pause"),
    "next-unit": ("N", "Next unit"),
    "next-enemy": ("Tab", "Preview the next enemy"),
    "gait": ("B", "Walk, jump or back up"),
    "hint": ("H", "Hint; flip in the editor"),
    "briefing": ("M", "Briefing"),
    "step-back": (",", "Step back"),
    "step-on": (".", "Step forward"),
    "labels": ("J", "Letter the buttons and units"),
    "click": ("O", "Click at the pointer"),
    "pan-up": ("W", "Pan up"),
    "pan-left": ("A", "Pan left"),
    "pan-down": ("S", "Pan down"),
    "pan-right": ("D", "Pan right"),
    "turn-left": ("E", "Turn left"),
    "turn-right": ("Q", "Turn right"),
    "tilt-down": ("G", "Tilt down"),
    "tilt-up": ("Y", "Tilt up"),
    "zoom-in": ("=", "Zoom in"),
    "zoom-out": ("-", "Zoom out"),
    "fit": ("F", "Fit the table"),
    "overhead": ("T", "Look straight down"),
    "level-up": ("Page Up", "Show a floor"),
    "level-down": ("Page Down", "Cut a floor away"),
    "ruler": ("R", "Ruler"),
    "eye": ("I", "A unit's eye"),
    "sight": ("V", "Sight; flip in the editor"),
    "threats": ("K", "Threats"),
    "danger": ("X", "Danger"),
    "arcs": ("C", "Arcs"),
    "forces": ("L", "Force list"),
    "chat": ("/", "Chat, in remote play"),
    "ping": ("Z", "Ping, in remote play"),
}
"""Each command's usual key, and what it does."""

KEYS = {letter: ord(letter.lower()) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0,.=-;'/\\`"}
KEYS |= {f"F{number}": getattr(pygame, f"K_F{number}") for number in (*range(2, 11), 12)}
KEYS |= {"Enter": pygame.K_RETURN, "Space": pygame.K_SPACE, "Tab": pygame.K_TAB, "Insert": pygame.K_INSERT}
KEYS |= {"Page Up": pygame.K_PAGEUP, "Page Down": pygame.K_PAGEDOWN}
"""Those that can be bound, by name. Escape, the arrows and the numbers of weapons and answers stay as they are."""
NAMES = {key: name for name, key in KEYS.items()}
_NAMED_IN_A_TIP = re.compile(r"(?<=\()[^(),]+(?=[,)])")


def checked(chosen: dict[str, str]) -> dict[str, str]:
    """A validator for the settings: every command and key is known, and no key has two commands."""
    for command, name in chosen.items():
        if command not in COMMANDS:
            raise ValueError(f"there is no command '{command}'")
        if name not in KEYS:
            raise ValueError(f"the key '{name}' cannot be bound")
    if len(set(Bindings(chosen).names.values())) < len(COMMANDS):
        raise ValueError("one key has two commands")
    return chosen


class Bindings:
    """`chosen` has the key's name for each command that the player has moved, and `names` for every command."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        self.names = {command: chosen.get(command, usual) for command, (usual, _) in COMMANDS.items()}
        self._for_usual = {COMMANDS[command][0]: name for command, name in self.names.items()}
        # Whatever else a screen had on a key that is taken moves to one that is freed, so that no job is lost.
        taken = [name for name in self.names.values() if name not in self._for_usual]
        freed = [name for name in self._for_usual if name not in self.names.values()]
        self._for_usual |= dict(zip(taken, freed, strict=False))
        self._usual = {KEYS[name]: KEYS[usual] for usual, name in self._for_usual.items()}

    def usual(self, key: int) -> int:
        """The key that screens know a pressed one as."""
        return self._usual.get(key, key)

    def name_for(self, usual: str) -> str:
        """What is pressed now for a key's usual job."""
        return self._for_usual.get(usual, usual)

    def reworded(self, tip: str) -> str:
        """A tip that names a usual key first in its brackets, naming the player's own."""
        return _NAMED_IN_A_TIP.sub(lambda found: self.name_for(found.group()), tip)

    def moved(self, command: str, key: int) -> dict[str, str]:
        """What is `chosen` once a command has a new key. A command that had that key gets the old one."""
        if key not in NAMES:
            raise InputError("That key cannot be bound. Choose a letter, a punctuation mark or a function key")
        new, old = NAMES[key], self.names[command]
        names = {other: old if name == new else name for other, name in self.names.items()} | {command: new}
        return {other: name for other, name in names.items() if name != COMMANDS[other][0]}
