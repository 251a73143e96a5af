"""Every force at the table's edge: who is left, and who has acted."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.battle.stage import Stage
from game.client.battle.tags import share_left
from game.client.kept import Kept
from game.client.ui import Scroll, Ui
from game.engine.sides import listed

WIDTH = 212
TITLE = 30
GAUGE = 20
ROW = 23
ALLY = 14  # the room for an ally's emblem
LEAST_NAME = 10.5  # the smallest size at which a name shares its row


def draw(ui: Ui, stage: Stage, click: Callable[[str], object], kept: Kept) -> str:
    """A click on a row calls `click` with the unit's id. Returns the id under the mouse, or nothing."""
    facts = stage.facts
    area = stage.area
    chosen = stage.selected or stage.acting
    wanted = len(facts.units) * ROW + sum(TITLE + len(gauges) * GAUGE for gauges in facts.gauges) + 10
    rect = FRect(area.x + 10, area.y + 10, WIDTH, min(wanted, area.height * (0.62 if len(facts.gauges) == 2 else 0.72)))
    ui.panel(rect, 9)
    stage.view.covered["forces"] = ui.pixels(rect.inflate(24, 24))
    hovered: list[str] = []
    inner = rect.inflate(-2, -8)
    scroll = ui.scrolls.get("forces")
    shows = (facts, tuple(stage.playback.health.values()), chosen, scroll and scroll.offset, stage.owners)
    kept.draw(ui, inner, shows, lambda: hovered.append(_draw_forces(ui, rect, inner, stage, click)))
    return "".join(hovered)


def _draw_forces(ui: Ui, rect: FRect, inner: FRect, stage: Stage, click: Callable[[str], object]) -> str:
    facts = stage.facts
    chosen = stage.selected or stage.acting
    hovered = ""
    with ui.scrolling("forces", inner) as scroll:
        for side in chain.from_iterable(stage.setup.lineup.members):
            _draw_title(ui, rect, scroll, stage, side)
            units = [uid for uid, unit in facts.units.items() if unit.side == side]
            for uid in sorted(units, key=lambda uid: facts.status[uid].rank):
                row = FRect(rect.x + 5, scroll.y, WIDTH - 12, ROW - 1)
                scroll.y += ROW
                if uid == chosen:
                    _follow(scroll, uid, row, rect)
                if ui.visible(row) and _draw_row(ui, row, stage, uid, uid == chosen, partial(click, uid)):
                    hovered = uid
    return hovered


def _follow(scroll: Scroll, uid: str, row: FRect, rect: FRect) -> None:
    """Scroll to a newly chosen unit, once."""
    if scroll.followed != uid and not rect.contains(row):
        scroll.offset += row.centery - rect.centery
    scroll.followed = uid


def _draw_title(ui: Ui, rect: FRect, scroll: Scroll, stage: Stage, side: int) -> None:
    facts = stage.facts
    middle = scroll.y + 16
    lineup = stage.setup.lineup
    title = f"{lineup.names[side]} · {stage.setup.forces[side].name}"
    allies = [ally for ally in lineup.friends(side) if ally != side]
    tip = f"{title}, allied with {listed([lineup.names[ally] for ally in allies])}" if allies else title
    ui.emblem(side, rect.x + 16, middle)
    ui.hotspot(FRect(rect.x, scroll.y + 4, WIDTH, 24), title, tip=tip)
    ui.text(title, rect.x + 28, middle, 13, theme.SIDE[side], True, width=WIDTH - 38 - ALLY * len(allies))
    for place, ally in enumerate(allies, 1):
        ui.emblem(ally, rect.right - 2 - ALLY * place, middle, 10, hollow=True)
    scroll.y += TITLE
    for gauge in facts.gauges[side]:
        cards.meter(ui, rect.right - 12, scroll.y + 8, gauge)
        scroll.y += GAUGE


def _draw_row(ui: Ui, row: FRect, stage: Stage, uid: str, chosen: bool, click: Callable[[], object]) -> bool:
    """Says whether the mouse is on it."""
    unit = stage.facts.units[uid]
    status = stage.facts.status[uid]
    hovered = ui.hotspot(row, f"{stage.setup.lineup.names[unit.side]} {unit.name}", click)
    if hovered or chosen:
        ui.box(row, theme.HOVER if hovered else theme.RAISED, 5)
    middle = row.centery - 1
    status_color = theme.FAINT if status.done else theme.MUTED
    name = f"★ {unit.name}" if unit.leader else unit.name
    if owner := stage.owners.get(uid):
        name = f"{owner}: {name}"
    name_color = theme.FAINT if status.done else theme.TEXT
    room = row.width - 15
    status_width = ui.measure(status.text, 11)
    # The name comes first: the status has what room it leaves, or is left to the unit's tag and card.
    if ui.measure(name, LEAST_NAME) + status_width > room:
        status_width = 0
    else:
        ui.text(status.text, row.right - 5, middle, 11, status_color, align="right")
        ui.explain(FRect(row.right - status_width - 8, row.y, status_width + 8, row.height), status.text)
    ui.text(name, row.x + 6, middle, 12.5, name_color, width=room - status_width)
    bar = FRect(row.x + 6, row.bottom - 3, (row.width - 12) * share_left(stage.playback.health[uid]), 2)
    ui.fill(bar, theme.shade(theme.SIDE[unit.side], 0.75))
    return hovered
