"""Unit cards and attack previews, as the side panel draws them. Most functions return the height that they took."""

from collections.abc import Sequence

from pygame import FRect

from game.client import theme
from game.client.battle import volley_strip
from game.client.ui import Ui, columns
from game.client.widgets import controls, likeness
from game.engine.options import Choice
from game.engine.views import Card, Meter, Modifier, Odds, Preview, Stat, inches, percent
from game.engine.volleys import Shot
from game.render.miniatures import Miniature

PIP = 10  # wide
PORTRAIT = 50
STATS_IN_A_ROW = 6


def meter(ui: Ui, right: float, y: float, gauge: Meter, most_pips: int = 10, kept: float | None = None) -> float:
    """Right-aligned, as pips if there are few. What a plan spends, down to `kept`, is gold. Returns its left edge."""
    kept = gauge.left if kept is None else kept
    if gauge.full <= most_pips and gauge.full == int(gauge.full):
        left = right - gauge.full * PIP
        for pip in range(int(gauge.full)):
            cell = FRect(left + pip * PIP + 2, y - 4, 8, 8)
            if pip < kept:
                ui.box(cell, theme.TEXT, 4)
            elif pip < gauge.left:
                ui.box(cell, None, 4, theme.GOLD)
            else:
                ui.box(cell, None, 4, theme.FAINT)
    else:
        color = theme.GOLD if kept < gauge.left else theme.TEXT
        left = right - ui.text(f"{kept:g}/{gauge.full:g}", right, y, 12.5, color, True, "right")
    left -= 4 + ui.text(gauge.label, left - 4, y, 12.5, theme.MUTED, align="right")
    ui.explain(FRect(left, y - 9, right - left, 18), gauge.label)
    return left


def _title(ui: Ui, x: float, top: float, width: float, shown: Card) -> float:
    middle = top + 14
    points = ui.text(shown.points, x + width, middle + 2, 13, theme.MUTED, align="right")
    room = width - points - 6
    size = next((size for size in (19, 17, 15) if ui.measure(shown.name, size, True) < room), 13.5)
    if ui.measure(shown.name, size, True) > room:
        ui.hotspot(FRect(x, top, width, 28), "Name", tip=shown.name)
    ui.text(shown.name, x, middle, size, bold=True, width=room)
    subtitle = ui.paragraph(shown.subtitle, x, top + 29, width, 12.5, theme.MUTED)
    ui.explain(FRect(x + room, top + 4, points + 6, 22), shown.points)
    ui.explain(FRect(x, top + 29, width, subtitle), shown.subtitle)
    return 33 + subtitle


def _distance(ui: Ui, x: float, y: float, width: float, gauge: Meter, kept: float) -> None:
    """Inches that are left, as a bar. What a plan spends, down to `kept`, is gold."""
    left = x + ui.text(gauge.label, x, y, 12.5, theme.MUTED) + 8
    spending = kept < gauge.left
    words = f"{inches(gauge.left)} → {inches(kept)} left" if spending else f"{inches(kept)} left"
    ui.text(words, x + width, y, 12.5, theme.GOLD if spending else theme.TEXT, align="right")
    ui.explain(FRect(x, y - 9, width, 18), gauge.label)
    track = FRect(left, y - 2, x + width - 112 - left, 5)
    controls.bar(ui, track, gauge.left / gauge.full, theme.GOLD if spending else theme.TEXT)
    if spending:
        ui.fill(FRect(track.topleft, (track.width * kept / gauge.full, track.height)), theme.TEXT)


def _meters(
    ui: Ui, x: float, top: float, width: float, meters: Sequence[Meter], color: theme.Color, planned: Card | None
) -> float:
    """The first is a bar, and so is a distance. The others fill lines from the right."""
    after = {gauge.label: gauge.left for gauge in (planned.meters if planned else meters)}
    main, *rest = meters
    others = [gauge for gauge in rest if gauge.full and not gauge.in_inches]
    controls.bar(ui, FRect(x, top, width, 8), main.left / max(main.full, 1), color)
    y = top + 20
    left = x + ui.text(f"{main.label} {main.left:g} / {main.full:g}", x, y, 12.5, theme.TEXT)
    ui.explain(FRect(x, top, left - x, 29), main.label)
    right = x + width
    most_pips = 10 if sum(gauge.full * PIP + 44 for gauge in others) < right - left else 4
    for gauge in reversed(others):
        figure_width = gauge.full * PIP if gauge.full <= most_pips else 36
        if right - ui.measure(gauge.label, 12.5) - figure_width - 14 < left:
            y += 18
            left = x
            right = x + width
        right = meter(ui, right, y, gauge, most_pips, min(after.get(gauge.label, 0), gauge.left)) - 12
    for gauge in rest:
        if gauge.full and gauge.in_inches:
            y += 18
            _distance(ui, x, y, width, gauge, min(after.get(gauge.label, 0), gauge.left))
    return y + 14 - top


def _stats(ui: Ui, x: float, top: float, width: float, stats: Sequence[Stat]) -> float:
    y = top
    for start in range(0, len(stats), STATS_IN_A_ROW):
        row = stats[start : start + STATS_IN_A_ROW]
        for cell, stat in zip(columns(FRect(x, y, width, 42), len(row), 4), row, strict=True):
            ui.box(cell, theme.RAISED, 6)
            ui.text(stat.text, cell.centerx, cell.y + 15, 15, bold=True, align="center", width=cell.width)
            ui.text(stat.label.upper(), cell.centerx, cell.y + 32, 10, theme.MUTED, align="center", width=cell.width)
            ui.explain(cell, stat.label, note=stat.working)
        y += 46
    return y - top


def _weapon(ui: Ui, x: float, y: float, width: float, weapon: Choice) -> float:
    row = FRect(x, y, width, 27)
    if ui.measure(weapon.label, 14, True) + ui.measure(weapon.detail, 12) + 32 <= width:
        ui.row(row, weapon.label, weapon.detail, None)
        return 30
    ui.row(row, weapon.label, "", None)
    return 32 + ui.paragraph(weapon.detail, x + 10, y + 28, width - 20, 12, theme.MUTED)


def card(
    ui: Ui,
    x: float,
    top: float,
    width: float,
    shown: Card,
    weapons: bool,
    miniature: Miniature | None = None,
    planned: Card | None = None,
) -> float:
    """A unit's card, with or without its `weapons`. With a `miniature` it has a portrait and its side's emblem.

    `planned` is the card as a planned move would leave it.
    """
    side = miniature.side if miniature else None
    if miniature:
        likeness.portrait(ui, x, top, PORTRAIT, miniature)
    indent = PORTRAIT + 10 if miniature else 0
    y = top + max(_title(ui, x + indent, top, width - indent, shown), indent - 5)
    if side is not None:
        ui.emblem(side, x + PORTRAIT - 4, top + PORTRAIT - 6, 16)
    if shown.meters:
        y += _meters(ui, x, y, width, shown.meters, theme.SIDE[side or 0], planned)
    y += _stats(ui, x, y, width, shown.stats)
    if shown.notes:
        height = ui.paragraph(" · ".join(shown.notes), x, y, width, 12, theme.MUTED)
        ui.explain(FRect(x, y, width, height), *shown.notes)
        y += height + 4
    if weapons:
        for weapon in shown.weapons:
            height = _weapon(ui, x, y, width, weapon)
            ui.explain(FRect(x, y, width, height), weapon.detail)
            y += height
    return y - top + 2


def _chance(ui: Ui, x: float, y: float, chance: float, color: theme.Color, words: str, condition: str) -> None:
    left = x + ui.text(percent(chance), x, y + 15, 28, color, True) + 6
    if condition:
        ui.text(words, left, y + 10, 12.5, theme.MUTED)
        ui.text(condition, left, y + 24, 10.5, theme.MUTED)
    else:
        ui.text(words, left, y + 20, 12.5, theme.MUTED)


def _headline(ui: Ui, x: float, y: float, width: float, odds: Odds, volley: bool) -> float:
    defended = percent(odds.destroy) != percent(odds.undefended.destroy) and odds.destroy < odds.undefended.destroy
    _chance(ui, x, y, odds.destroy, theme.GOLD, f"to {odds.verb}", "if defended" if defended else "")
    _chance(ui, x + width * 0.52, y, odds.hit, theme.TEXT, "to hit", "at least once" if volley else "")
    if not odds.caveat:
        return 38
    return 38 + ui.paragraph(odds.caveat, x, y + 35, width, 12.5, theme.GOLD)


def _modifier(ui: Ui, row: FRect, modifier: Modifier) -> None:
    name, applies, why, effect = modifier
    color = theme.GOLD if applies else theme.MUTED
    middle = row.y + 9
    ui.text("✓" if applies else "–", row.x, middle, 13, color, True)
    room = row.width - 26 - ui.text(name, row.x + 18, middle, 13, color, applies, width=row.width * 0.6)
    note = " · ".join(filter(None, (why, effect))) if applies else why
    if ui.measure(note, 12) > room:
        ui.hotspot(row, name, tip=note)
        note = effect if applies and effect else why
    ui.text(note, row.right, middle, 12, theme.TEXT if applies else theme.MUTED, align="right", width=room)
    ui.explain(row, name)


def _heading(ui: Ui, x: float, y: float, width: float, title: str) -> float:
    """One that is too long for capitals is set in small letters, on as many lines as it needs."""
    if ui.heading_fits(title, width):
        return ui.heading(title, x, y, width)
    return 9 + ui.paragraph(title[:1].upper() + title[1:], x, y + 3, width, 12, theme.MUTED, True)


def preview(
    ui: Ui,
    x: float,
    top: float,
    width: float,
    title: str,
    shown: Preview,
    volley: bool = False,
    shots: Sequence[Shot] | None = None,
) -> float:
    """An attack's odds or its refusal, and why each modifier applies or does not. A `volley` is several shots."""
    y = top + _heading(ui, x, top, width, title)
    if shown.refusal:
        y += ui.paragraph(shown.refusal, x, y, width, 14, theme.RED, True) + 4
    elif shown.odds:
        y += _headline(ui, x, y, width, shown.odds, volley)
        if shots is not None:
            y += volley_strip.draw(ui, x, y, width, shots, shown.odds.verb)
    for modifier in shown.modifiers:
        _modifier(ui, FRect(x, y, width, 19), modifier)
        y += 19
    y += 4
    for line in shown.lines:
        y += ui.paragraph(line, x, y, width, 12.5)
    if shown.odds:
        condition = ", overkill included" if volley and shown.odds.destroy else ""
        y += ui.paragraph(f"{shown.odds.mean_words} damage on average{condition}", x, y, width, 12.5)
    return y - top + 6
