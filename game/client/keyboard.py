"""Keys as every screen should get them: the same under any layout, and repeating only where that is harmless."""

import string

import pygame

from game.client.bindings import Bindings

COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
REPEAT_DELAY_MS = 350
REPEAT_INTERVAL_MS = 40

ARROWS = frozenset({pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN})
NUDGES = frozenset(
    ARROWS
    | {pygame.K_w, pygame.K_a, pygame.K_s, pygame.K_d, pygame.K_g, pygame.K_y}
    | {pygame.K_q, pygame.K_e, pygame.K_EQUALS, pygame.K_PLUS, pygame.K_MINUS}
    | {pygame.K_COMMA, pygame.K_PERIOD, pygame.K_LEFTBRACKET, pygame.K_RIGHTBRACKET}
)
"""Keys that move the camera, a piece or a replay by a small step."""
TEXT_EDITS = frozenset({pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE, pygame.K_DELETE})

LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in string.ascii_lowercase}
OTHER_PLACES = {getattr(pygame, f"KSCAN_{digit}"): ord(digit) for digit in string.digits} | {
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_COMMA: pygame.K_COMMA,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
}
AMERICAN_KEYS = LETTER_PLACES | OTHER_PLACES
"""What each place on the keyboard (a scancode) means under the American layout."""


def is_command(mods: int) -> bool:
    """Whether Ctrl or Cmd is held. Windows reports AltGr, which types letters, as Ctrl with Alt."""
    return bool(mods & COMMAND) and not mods & pygame.KMOD_ALT


def shortcut_key(key: int, scancode: int) -> int:
    """The key itself if it is plain Latin, as on a French keyboard; otherwise the American key in its place."""
    is_ascii = 0 < key < 128
    return key if is_ascii else AMERICAN_KEYS.get(scancode, key)


class Keyboard:
    """pygame repeats every held key, and does not say which presses are repeats. This keeps track."""

    def __init__(self) -> None:
        self.mods = 0
        self._held: set[int] = set()
        self._typing_in: pygame.Rect | None = None
        pygame.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
        pygame.key.stop_text_input()

    def read(self, event: pygame.Event, bindings: Bindings | None = None) -> pygame.Event | None:
        """A KEYDOWN or KEYUP as screens should get it, or None for a repeat that would fire a command again."""
        self.mods = getattr(event, "mod", 0)
        scancode = getattr(event, "scancode", 0)
        key = shortcut_key(event.key, scancode)
        place = scancode or key
        if bindings and not self.mods & COMMAND:
            key = bindings.usual(key)
        if event.type == pygame.KEYUP:
            self._held.discard(place)
        elif place in self._held and not self._may_repeat(key):
            return None
        else:
            self._held.add(place)
        return pygame.Event(event.type, event.dict | {"key": key})

    def _may_repeat(self, key: int) -> bool:
        if self._typing_in:
            return key in TEXT_EDITS
        return key in (ARROWS if self.mods & COMMAND else NUDGES)

    def release_all(self) -> None:
        """The window has lost the keyboard, and will not hear of keys that are let go."""
        self._held.clear()
        self.mods = 0

    def type_in(self, box: pygame.Rect | None) -> None:
        """Turn text input on for a box, or off. While it is on, an input method takes keys that are shortcuts."""
        if box == self._typing_in:
            return
        if box:
            pygame.key.set_text_input_rect(box)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
        self._typing_in = box
