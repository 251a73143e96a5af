"""Labels on the table, set as near as they can be to what they name without hiding each other or the figures."""

import math
from collections.abc import Sequence
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.client.widgets import controls
from game.table.layout import Point

# Where else a label may go: rows further out or back across its subject, and half its width aside.
SHIFTS = list(product((0, 1, -1, -2, 2, -3, 3), (0, -1, 1)))
# What a place costs, measured against hiding one square unit of a figure.
COST_OF_HIDING_A_LABEL = 8
COST_OF_A_ROW = 130
COST_OF_GOING_ASIDE = 150
TOO_COSTLY_FOR_A_SPARE = 700


class Priority(IntEnum):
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
    priority: Priority
    explained: bool = False  # by the rules, when the mouse rests on it


def area_hidden(rect: FRect, others: Sequence[FRect]) -> float:
    """How much of the others a rectangle would cover."""
    return sum(math.prod(rect.clip(others[index]).size) for index in rect.collidelistall(others))


def _place(ui: Ui, label: Label, taken: Sequence[FRect], figures: Sequence[FRect]) -> FRect | None:
    x, y = label.subject
    outward = 1 if label.drop >= 0 else -1
    home = ui.pill_rect(label.text, x, y + label.drop, label.size)
    best = home
    least_cost = math.inf
    for rows, aside in SHIFTS:
        right = aside * (home.width / 2 + 14)
        down = rows * outward * (home.height + 2)
        rect = ui.pill_rect(label.text, home.centerx + right, home.centery + down, label.size)
        cost = area_hidden(rect, taken) * COST_OF_HIDING_A_LABEL + area_hidden(rect, figures)
        cost += abs(aside) * COST_OF_GOING_ASIDE + abs(rows) * COST_OF_A_ROW
        if cost < least_cost:
            best = rect
            least_cost = cost
        if least_cost < COST_OF_A_ROW:
            break
    if label.priority is Priority.SPARE and least_cost > TOO_COSTLY_FOR_A_SPARE:
        return None
    return best


def _tie(ui: Ui, label: Label, rect: FRect) -> None:
    """A label that has had to move is tied to its subject by a line."""
    x, y = label.subject
    if math.dist(rect.center, (x, y + label.drop)) > rect.height / 2:
        nearest = (min(max(x, rect.left + 8), rect.right - 8), rect.centery)
        color = label.ink if label.fill == theme.INK else label.fill
        controls.polyline(ui, [label.subject, nearest], color, 1)


def draw(ui: Ui, labels: Sequence[Label], taken: list[FRect], figures: Sequence[FRect]) -> None:
    """Place and draw labels, keeping off what is `taken` and the `figures`. Each one's place is added to `taken`."""
    placed = []
    for label in sorted(labels, key=lambda label: label.priority):
        if rect := _place(ui, label, taken, figures):
            taken.append(rect)
            placed.append((label, rect))
            _tie(ui, label, rect)
    for label, rect in placed:
        ui.pill(label.text, *rect.center, label.fill, label.ink, label.size)
        if label.explained:
            ui.explain(rect, label.text)
