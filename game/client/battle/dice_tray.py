"""Pools of dice beside what they needed: side by side if they are small, and otherwise a row for each."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.battle import dice
from game.client.drawing import Drawing
from game.engine.views import Pool

LARGE = 52  # a die, side by side
SMALL = 34  # and in a row
MOST_LARGE = 2  # dice in a pool
GAP = 16
WORDS = 205  # the room at the left of a row
ROW = SMALL + 4


class Roll(NamedTuple):
    """The pools from the index `first` on have run that `share` of their tumble."""

    first: int = 0
    share: float = 1.0

    def of(self, index: int) -> float:
        return self.share if index >= self.first else 1.0


SETTLED = Roll()


def _words_width(ui: Drawing, pool: Pool) -> float:
    return max(ui.measure(pool.total, 16, True), ui.measure(pool.label, 12.5))


def _dice_width(pool: Pool) -> float:
    return len(pool.dice) * LARGE + 8 if pool.dice else 20


def width_abreast(ui: Drawing, pools: Sequence[Pool]) -> float:
    """What they take side by side, which is infinite if one has too many dice for that."""
    if any(len(pool.dice) > MOST_LARGE for pool in pools):
        return math.inf
    return sum(_dice_width(pool) + _words_width(ui, pool) + GAP for pool in pools) - GAP


def _across(width: float) -> int:
    return max(int((width - WORDS) / SMALL), 1)


def _row_height(pool: Pool, width: float) -> float:
    return ROW * max(math.ceil(len(pool.dice) / _across(width)), 1)


def height(ui: Drawing, width: float, pools: Sequence[Pool]) -> float:
    if pools and width_abreast(ui, pools) <= width:
        return LARGE + 4
    return sum(_row_height(pool, width) for pool in pools)


def draw_dice(ui: Drawing, pool: Pool, cells: Sequence[FRect], rolled: float = 1, dimming: bool = True) -> None:
    """With `dimming`, a die that does not count is dark. One that counts more than once carries its worth."""
    for nth, (die, cell) in enumerate(zip(pool.dice, cells, strict=True)):
        dice.draw(ui, cell, pool.sides, die.face, pool.side, bool(die.counts) or not dimming, rolled, nth)
    for die, cell in zip(pool.dice, cells, strict=True):
        if die.counts > 1 and rolled >= 1:
            ui.pill(f"×{die.counts}", cell.right - 7, cell.y + 4, theme.GOLD, theme.INK, 8)


def _draw_words(ui: Drawing, pool: Pool, x: float, middle: float, width: float, rolled: float, size: float) -> None:
    ui.text(pool.total if rolled >= 1 else "…", x, middle - size * 0.55, size, bold=True, width=width)
    ui.text(pool.label, x, middle + size * 0.62, 12.5, theme.MUTED, width=width)


def draw_abreast(ui: Drawing, x: float, y: float, pools: Sequence[Pool], roll: Roll = SETTLED) -> None:
    middle = y + LARGE / 2
    for index, pool in enumerate(pools):
        cells = [FRect(x + nth * LARGE, y, LARGE, LARGE) for nth in range(len(pool.dice))]
        draw_dice(ui, pool, cells, roll.of(index), dimming=len({die.counts for die in pool.dice}) > 1)
        if not pool.dice:
            ui.emblem(pool.side, x + 7, middle - 9)
        x += _dice_width(pool)
        _draw_words(ui, pool, x, middle, math.ceil(_words_width(ui, pool)) + 4, roll.of(index), 16)
        x += _words_width(ui, pool) + GAP


def draw(ui: Drawing, x: float, y: float, width: float, pools: Sequence[Pool], roll: Roll = SETTLED) -> None:
    if width_abreast(ui, pools) <= width:
        draw_abreast(ui, x, y, pools, roll)
        return
    for index, pool in enumerate(pools):
        ui.emblem(pool.side, x + 7, y + SMALL / 2 - 8)
        _draw_words(ui, pool, x + 20, y + SMALL / 2, WORDS - 26, roll.of(index), 14)
        places = (divmod(nth, _across(width)) for nth in range(len(pool.dice)))
        cells = [FRect(x + WORDS + column * SMALL, y + row * ROW, SMALL, SMALL) for row, column in places]
        draw_dice(ui, pool, cells, roll.of(index))
        y += _row_height(pool, width)
