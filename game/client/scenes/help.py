"""The controls."""

import re

from pygame import FRect

from game.client import theme
from game.client.scenes.rebinding import Rebinding
from game.client.ui import Ui, columns
from game.client.widgets.dialogs import Dialog

CONTROLS: tuple[dict[str, tuple[tuple[str, str], ...]], ...] = (
    {
        "Your turn": (
            ("Click a unit", "pick it; N picks the next"),
            ("Click the ground", "move there, or onto a roof"),
            ("Press and drag", "move, and choose the facing"),
            ("Drag from your unit", "turn on the spot"),
            ("Shift-click", "lay a waypoint; Esc lifts it"),
            ("Click an enemy", "attack, or first close in"),
            ("Drag a box", "pick a group, in a large battle"),
            ("1 to 9", "keep to a weapon; answer a prompt"),
            ("Tab", "preview the next enemy"),
            ("B", "walk, jump or back up"),
            ("Enter", "end the activation"),
            ("Space", "skip an animation"),
            ("M; comma, period", "briefing; step through the recap"),
            ("H", "hint"),
            ("Ctrl+Z, Ctrl+Y", "undo, redo"),
        ),
        "Without a mouse": (
            ("J, then letters", "press a button, or point at a unit"),
            ("Ctrl+arrows", "move the pointer; finely with Shift"),
            ("O", "click; hold it to drag"),
        ),
        "Replays": (
            ("Space", "play or pause"),
            ("Comma, period", "step back, step forward"),
            ("Click the log", "jump to that order"),
        ),
    },
    {
        "The table": (
            ("Wheel, + and −", "zoom to the cursor"),
            ("Right-drag across, Q, E", "turn; so does a sideways swipe"),
            ("Right-drag up, G, Y", "tilt, from low to overhead"),
            ("Alt-drag, arrows, W A S D", "pan; so does middle-drag"),
            ("T, F", "straight down, fit the table"),
            ("Page Up, Page Down", "show a floor, or cut one away"),
            ("I", "the view from a unit's eye"),
            ("R", "ruler"),
            ("K, X", "threats, danger overlay"),
            ("V, C, L", "a unit's sight, arcs, force list"),
            ("/, Z", "chat, ping, in remote play"),
            ("F11", "full screen"),
        ),
        "Terrain editor": (
            ("Drag on open ground", "select several; Shift adds"),
            ("Drag a handle", "resize, turn, or move a corner"),
            ("Drag an edge's dot", "add a corner; right-click removes"),
            ("[ and ], H and V, arrows", "turn 15°, flip, nudge"),
            ("Ctrl+C, X, V, D", "copy, cut, paste, duplicate"),
            ("P; Ctrl+G, Ctrl+L", "hide the photo; group, lock"),
            ("Ctrl+Z, Y, S", "undo, redo, save"),
        ),
    },
)


MARKS = {"comma": ",", "period": "."}
KEY_NAMES = re.compile(r"Page Up|Page Down|Enter|Space|Tab|(?<!\+)\b[A-Z]\b|[Cc]omma|period")


class Help(Dialog):
    def _as_bound(self, keys: str) -> str:
        """With the player's own keys. Those that are held with Ctrl cannot be rebound."""
        if keys.startswith("Ctrl"):
            return keys
        return KEY_NAMES.sub(self._name, keys)

    def _name(self, found: re.Match[str]) -> str:
        usual = MARKS.get(found.group().lower(), found.group())
        bound = self.app.bindings.name_for(usual)
        return found.group() if bound == usual else bound

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Controls", 940, 660)
        for column, sections in zip(columns(body, 2, 30), CONTROLS, strict=True):
            y = column.y
            for title, rows in sections.items():
                y += ui.heading(title, column.x, y, column.width)
                for keys, meaning in rows:
                    ui.text(self._as_bound(keys), column.x, y + 11, 13.5, bold=True, width=182)
                    ui.text(meaning, column.x + 186, y + 11, 13.5, theme.MUTED)
                    y += 23
                y += 16
        rebind = FRect(body.right - 290, body.bottom - 38, 140, 38)
        ui.button(rebind, "Change keys", lambda: self.app.open(Rebinding(self.app)))
        ui.button(FRect(body.right - 140, body.bottom - 38, 140, 38), "Close", self.close, "primary")
