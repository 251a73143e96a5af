"""Unit cards, attack previews and dice, as the side panel draws them. Each function returns the height it took."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.client import theme
from game.client.widgets import controls
from game.client.widgets.ui import Ui, columns
from game.engine.views import Card, Die, Meter, Pool, Preview, percent

ACROSS, BESIDE = 14, 2  # dice in a row of the tray, and the most that go beside their label


def meter(ui: Ui, right: float, y: float, gauge: Meter, pips: int = 10) -> float:
    """Right-aligned, as pips if there are few. Returns its left edge."""
    if gauge.full <= pips and gauge.full == int(gauge.full):
        for pip in range(int(gauge.full) - 1, -1, -1):
            right -= 10
            lit = pip < gauge.left
            ui.box(FRect(right + 2, y - 4, 8, 8), theme.TEXT if lit else None, 4, None if lit else theme.FAINT)
    else:
        right -= ui.text(f"{gauge.left:g}/{gauge.full:g}", right, y, 12.5, bold=True, align="right")
    return right - 4 - ui.text(gauge.label, right - 4, y, 12.5, theme.MUTED, align="right")


def card(ui: Ui, x: float, top: float, width: float, shown: Card, side: int | None, weapons: bool) -> float:
    y, indent = top + 14, 0 if side is None else 21
    if side is not None:
        ui.emblem(side, x + 7, y, 15)
    taken = ui.text(shown.points, x + width, y + 2, 13, theme.MUTED, align="right")
    size = 19 if ui.measure(shown.name, 19, True) < width - taken - indent - 8 else 15
    ui.text(shown.name, x + indent, y, size, bold=True, width=width - taken - indent - 8)
    y += 15 + ui.paragraph(shown.subtitle, x, y + 15, width, 12.5, theme.MUTED) + 4
    if shown.meters:
        first, *rest = shown.meters
        controls.bar(ui, FRect(x, y, width, 8), first.left / max(first.full, 1), theme.SIDE[side or 0])
        y += 20
        left = x + ui.text(f"{first.label} {first.left:g} / {first.full:g}", x, y, 12.5, theme.TEXT)
        right = x + width
        rest = [gauge for gauge in rest if gauge.full]
        pips = 10 if sum(gauge.full * 10 + 44 for gauge in rest) < right - left else 4
        for gauge in reversed(rest):
            if right - ui.measure(gauge.label, 12.5) - (gauge.full * 10 if gauge.full <= pips else 36) - 14 < left:
                y, left, right = y + 18, x, x + width
            right = meter(ui, right, y, gauge, pips) - 12
        y += 14
    for start in range(0, len(shown.stats), 6):
        row = shown.stats[start : start + 6]
        for cell, stat in zip(columns(FRect(x, y, width, 42), len(row), 4), row, strict=True):
            ui.box(cell, theme.RAISED, 6)
            ui.text(stat.text, cell.centerx, cell.y + 15, 15, bold=True, align="center", width=cell.width)
            ui.text(stat.label.upper(), cell.centerx, cell.y + 32, 10, theme.MUTED, align="center", width=cell.width)
        y += 46
    if shown.notes:
        y += ui.paragraph(" · ".join(shown.notes), x, y, width, 12, theme.MUTED) + 4
    for weapon in shown.weapons if weapons else ():
        fits = ui.measure(weapon.label, 14, True) + ui.measure(weapon.detail, 12) + 32 <= width
        ui.row(FRect(x, y, width, 27), weapon.label, weapon.detail if fits else "", None)
        y += 30 if fits else 32 + ui.paragraph(weapon.detail, x + 10, y + 28, width - 20, 12, theme.MUTED)
    return y - top + 2


def preview(ui: Ui, x: float, top: float, width: float, title: str, shown: Preview, several: bool = False) -> float:
    y = top + ui.heading(title, x, top, width)
    if shown.refusal:
        y += ui.paragraph(shown.refusal, x, y, width, 14, theme.RED, True) + 4
    elif odds := shown.odds:
        for column, (chance, words) in enumerate(((odds.destroy, f"to {odds.verb}"), (odds.hit, "to hit"))):
            left = x + column * width * 0.52
            taken = ui.text(percent(chance), left, y + 15, 28, theme.TEXT if column else theme.GOLD, True)
            if column and several:
                ui.text("at least once", left + taken + 6, y + 24, 10.5, theme.MUTED)
            ui.text(words, left + taken + 6, y + 20 - 10 * (column and several), 12.5, theme.MUTED)
        y += 38
        y += ui.paragraph(odds.caveat, x, y - 3, width, 12.5, theme.GOLD) if odds.caveat else 0
    for name, applies, why, effect in shown.modifiers:
        color = theme.GOLD if applies else theme.MUTED
        ui.text("✓" if applies else "–", x, y + 9, 13, color, True)
        taken = ui.text(name, x + 18, y + 9, 13, color, applies, width=width * 0.6) + 26
        note = " · ".join(filter(None, (why, effect))) if applies else why
        if ui.measure(note, 12) > width - taken:
            ui.hot(FRect(x, y, width, 19), name, tip=note)
            note = effect or why if applies else why
        ui.text(note, x + width, y + 9, 12, theme.TEXT if applies else theme.MUTED, align="right", width=width - taken)
        y += 19
    y += 4
    mean = [f"{shown.odds.mean_words} damage on average"] if shown.odds else []
    for line in (*shown.lines, *mean):
        y += ui.paragraph(line, x, y, width, 12.5)
    return y - top + 6


def _pool_height(pool: Pool) -> float:
    return 36 if len(pool.dice) <= BESIDE else 28 + 34 * math.ceil(len(pool.dice) / ACROSS)


def tray_height(pools: Sequence[Pool]) -> float:
    return sum(map(_pool_height, pools))


def tray(ui: Ui, x: float, top: float, width: float, pools: Sequence[Pool]) -> float:
    """A die that counts is filled, and one that counts more than once carries its worth."""
    y = top
    for pool in pools:
        label, side, dice, total = pool
        indent = 34 * len(dice) + 2 if len(dice) <= BESIDE else 0
        middle, down = (y + 16, 1) if len(dice) <= BESIDE else (y + 11, 26)
        ui.emblem(side, x + indent + 6, middle)
        taken = ui.text(total, x + width, middle, 14, bold=True, align="right", width=width * 0.6)
        ui.text(label, x + indent + 18, middle, 13, theme.MUTED, width=width - indent - taken - 26)
        for index, die in enumerate(dice):
            _die(ui, FRect(x + index % ACROSS * 34, y + down + index // ACROSS * 34, 30, 30), die)
        y += _pool_height(pool)
    return y - top


def _die(ui: Ui, cell: FRect, die: Die) -> None:
    if die.counts:
        ui.box(cell, theme.GOLD if die.counts > 1 else theme.TEXT, 6)
    else:
        ui.box(cell, None, 6, theme.FAINT)
    ui.text(str(die.face), *cell.center, 15, theme.INK if die.counts else theme.MUTED, bool(die.counts), "center")
    if die.counts > 1:
        ui.pill(f"×{die.counts}", cell.right - 4, cell.y + 1, size=8)
