"""Labels on the table, set as near as they can be to what they name without hiding each other or the figures."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.table.layout import Point

# Where else a label may go: half its width aside, and rows further out or back across its subject.
SHIFTS = [(aside, rows) for rows in (0, 1, -1, -2, 2, -3, 3) for aside in (0, -1, 1)]


class Need(IntEnum):
    """The first have first pick of the room. A `SPARE` label is left out if it cannot be near its subject."""

    FIRST = 0
    PLAIN = 1
    SPARE = 2


class Label(NamedTuple):
    text: str
    subject: Point
    drop: float  # how far below its subject it would like to be
    fill: theme.Color
    ink: theme.Color
    size: float
    need: Need


def _hidden(rect: FRect, others: Sequence[FRect]) -> float:
    return sum(math.prod(rect.clip(others[index]).size) for index in rect.collidelistall(others))


def _place(ui: Ui, label: Label, taken: Sequence[FRect], figures: Sequence[FRect]) -> FRect | None:
    (x, y), outward = label.subject, 1 if label.drop >= 0 else -1
    home = ui.pill_rect(label.text, x, y + label.drop, label.size)
    best, least = home, math.inf
    for aside, rows in SHIFTS:
        dx, dy = aside * (home.width / 2 + 14), rows * outward * (home.height + 2)
        rect = ui.pill_rect(label.text, home.centerx + dx, home.centery + dy, label.size)
        cost = _hidden(rect, taken) * 8 + _hidden(rect, figures) + abs(aside) * 150 + abs(rows) * 130
        if cost < least:
            best, least = rect, cost
        if least < 130:
            break
    return None if label.need is Need.SPARE and least > 700 else best


def draw(ui: Ui, labels: Sequence[Label], taken: list[FRect], figures: Sequence[FRect]) -> None:
    """Each label's place is added to `taken`. One that has had to move is tied to its subject by a line."""
    placed = []
    for label in sorted(labels, key=lambda label: label.need):
        if rect := _place(ui, label, taken, figures):
            taken.append(rect)
            placed.append((label, rect))
            x, y = label.subject
            if math.dist(rect.center, (x, y + label.drop)) > rect.height / 2:
                nearest = (min(max(x, rect.left + 8), rect.right - 8), rect.centery)
                controls.polyline(ui, [label.subject, nearest], label.ink if label.fill == theme.INK else label.fill, 1)
    for label, rect in placed:
        ui.pill(label.text, *rect.center, label.fill, label.ink, label.size)
