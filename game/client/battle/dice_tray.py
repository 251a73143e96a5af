"""The dice that have just been rolled."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.engine.views import Die, Pool

ACROSS = 14  # dice in a row
BESIDE = 2  # the most dice that go beside their label, and not under it
PITCH = 34  # from one die to the next
FLOATING_WIDTH = 510


def _pool_height(pool: Pool) -> float:
    if len(pool.dice) <= BESIDE:
        return 36
    return 28 + PITCH * math.ceil(len(pool.dice) / ACROSS)


def height(pools: Sequence[Pool]) -> float:
    return sum(map(_pool_height, pools))


def _draw_die(ui: Ui, cell: FRect, die: Die) -> None:
    """A die that counts is filled, and one that counts more than once carries its worth."""
    if not die.counts:
        ui.box(cell, None, 6, theme.FAINT)
        ui.text(str(die.face), *cell.center, 15, theme.MUTED, align="center")
        return
    ui.box(cell, theme.GOLD if die.counts > 1 else theme.TEXT, 6)
    ui.text(str(die.face), *cell.center, 15, theme.INK, bold=True, align="center")
    if die.counts > 1:
        ui.pill(f"×{die.counts}", cell.right - 4, cell.y + 1, size=8)


def draw(ui: Ui, x: float, y: float, width: float, pools: Sequence[Pool]) -> None:
    for pool in pools:
        beside = len(pool.dice) <= BESIDE
        indent = PITCH * len(pool.dice) + 2 if beside else 0
        middle = y + (16 if beside else 11)
        dice_top = y + (1 if beside else 26)
        ui.emblem(pool.side, x + indent + 6, middle)
        total = ui.text(pool.total, x + width, middle, 14, bold=True, align="right", width=width * 0.6)
        ui.text(pool.label, x + indent + 18, middle, 13, theme.MUTED, width=width - indent - total - 26)
        for number, die in enumerate(pool.dice):
            row, column = divmod(number, ACROSS)
            _draw_die(ui, FRect(x + column * PITCH, dice_top + row * PITCH, 30, 30), die)
        y += _pool_height(pool)


def draw_floating(ui: Ui, middle: float, bottom: float, pools: Sequence[Pool]) -> None:
    """On a panel of its own, if there are any dice."""
    if pools:
        rect = FRect(0, 0, FLOATING_WIDTH, height(pools) + 18)
        rect.midbottom = (middle, bottom)
        ui.box(rect, theme.PANEL, 10, theme.LINE)
        draw(ui, rect.x + 16, rect.y + 10, rect.width - 32, pools)
