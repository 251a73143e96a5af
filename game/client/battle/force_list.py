"""Both forces at the table's edge: who is left, and who has acted."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.battle import cards
from game.client.battle.stage import Stage
from game.client.widgets.ui import Ui
from game.engine.components import BATTLE, SIDES, Score

WIDTH, ROW = 212, 23


def draw(ui: Ui, area: FRect, stage: Stage, chosen: str, click: Callable[[str], object]) -> str:
    """Returns the unit under the mouse, if there is one."""
    facts, hovered = stage.facts, ""
    wanted = len(facts.units) * ROW + 2 * 30 + sum(map(len, facts.gauges)) * 20 + 10
    rect = FRect(area.x + 10, area.y + 10, WIDTH, min(wanted, area.height * 0.62))
    ui.panel(rect, 9)
    stage.view.covered["forces"] = ui.pixels(rect.inflate(24, 24))
    with ui.scrolling("forces", rect.inflate(-2, -8)) as scroll:
        for side in (0, 1):
            ui.emblem(side, rect.x + 16, scroll.y + 16)
            score = f"{facts.state[BATTLE][Score].sides[side]} scored" if facts.objectives else ""
            taken = ui.text(score, rect.right - 12, scroll.y + 16, 12, theme.GOLD, True, "right")
            title = f"{SIDES[side]} · {stage.setup.forces[side].name}"
            ui.hot(FRect(rect.x, scroll.y + 4, WIDTH, 24), title, tip=title)
            ui.text(title, rect.x + 28, scroll.y + 16, 13, theme.SIDE[side], True, width=WIDTH - 44 - taken)
            scroll.y += 30
            for gauge in facts.gauges[side]:
                cards.meter(ui, rect.right - 12, scroll.y + 8, gauge)
                scroll.y += 20
            for uid in sorted(
                (u for u, unit in facts.units.items() if unit.side == side), key=lambda u: facts.status[u].rank
            ):
                row = FRect(rect.x + 5, scroll.y, WIDTH - 12, ROW - 1)
                scroll.y += ROW
                if uid == chosen != scroll.followed:
                    scroll.followed = uid
                    scroll.offset += 0 if rect.contains(row) else row.centery - rect.centery
                if ui.visible(row) and _row(ui, row, stage, uid, uid == chosen, partial(click, uid)):
                    hovered = uid
    return hovered


def _row(ui: Ui, row: FRect, stage: Stage, uid: str, chosen: bool, click: Callable[[], object]) -> bool:
    unit, status, health = stage.facts.units[uid], stage.facts.status[uid], stage.playback.health[uid]
    over = ui.hot(row, f"{SIDES[unit.side]} {unit.name}", click)
    if over or chosen:
        ui.box(row, theme.HOVER if over else theme.RAISED, 5)
    taken = ui.text(
        status.text,
        row.right - 5,
        row.centery - 1,
        11,
        theme.FAINT if status.done else theme.MUTED,
        align="right",
        width=90,
    )
    color = theme.FAINT if status.done else theme.TEXT
    ui.text("★ " * unit.leader + unit.name, row.x + 6, row.centery - 1, 12.5, color, width=row.width - taken - 15)
    if health.left > 0:
        ui.fill(
            FRect(row.x + 6, row.bottom - 3, (row.width - 12) * health.left / health.full, 2),
            theme.shade(theme.SIDE[unit.side], 0.75),
        )
    return over
