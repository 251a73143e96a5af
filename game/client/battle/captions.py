"""The words on a clip or an exported picture: a strip under the table, and people's remarks over it."""

from collections.abc import Sequence

from pygame import FRect

from game.client import theme
from game.client.battle.facts import Facts
from game.client.ui import LEADING, Ui
from game.client.view.marks import Marks
from game.client.view.points import Vertex
from game.engine.components import Disabled, Wreck
from game.engine.views import LogLine

MARGIN = 16
REMARK_WIDTH = 760
REMARK_TEXT = 17
MOST_REMARK_LINES = 8


def _still_fighting(facts: Facts, side: int) -> int:
    units = (facts.state[uid] for uid, unit in facts.units.items() if unit.side == side)
    return sum(Wreck not in parts and Disabled not in parts for parts in units)


def draw_strip(ui: Ui, rect: FRect, facts: Facts, caption: LogLine, about: str) -> None:
    """What is happening, and under it what this is `about`. At the right are the round and the units that are left."""
    ui.fill(rect, theme.PANEL)
    upper, lower = rect.centery - 10, rect.centery + 13
    right = rect.right - MARGIN
    ui.text(f"Round {facts.round}" if facts.round else "Deployment", right, upper, 17, bold=True, align="right")
    for side in reversed(facts.setup.sides):
        right -= ui.text(f"{_still_fighting(facts, side)} left", right, lower, 13, theme.MUTED, align="right") + 10
        ui.emblem(side, right, lower)
        right -= 18
    left = rect.x + MARGIN
    ui.text(about, left, lower, 13, theme.MUTED, width=right - left)
    if unit := facts.units.get(caption.unit):
        ui.emblem(unit.side, left + 7, upper, 15)
        left += 22
    ui.text(caption.text, left, upper, 18, bold=True, width=right - left)


def draw_remark(ui: Ui, area: FRect, text: str) -> None:
    """At the top of the table. The result card keeps off it."""
    lines = ui.lines(text, REMARK_WIDTH, REMARK_TEXT)
    if not text or not lines:
        return
    if len(lines) > MOST_REMARK_LINES:
        lines = (*lines[: MOST_REMARK_LINES - 1], f"{lines[MOST_REMARK_LINES - 1]} …")
    row = REMARK_TEXT * LEADING
    rect = FRect(0, 0, max(ui.measure(line, REMARK_TEXT) for line in lines), len(lines) * row).inflate(32, 20)
    rect.midtop = area.centerx, area.y + 12
    ui.box(rect, theme.INK, 10, theme.GOLD)
    ui.hotspot(rect)
    for nth, line in enumerate(lines):
        ui.text(line, rect.x + 16, rect.y + 10 + (nth + 0.5) * row, REMARK_TEXT)


def draw_arrows(marks: Marks, arrows: Sequence[tuple[Vertex, Vertex]], color: theme.Color = theme.GOLD) -> None:
    for tail, head in arrows:
        marks.arrow(tail, head, color)
