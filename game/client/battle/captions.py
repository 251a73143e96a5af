"""The strip of words under the table, in a clip or an exported picture."""

from pygame import FRect

from game.client import theme
from game.client.battle.facts import Facts
from game.client.ui import Ui
from game.engine.components import Disabled, Fixed, Reserve, Wreck
from game.engine.views import LogLine

MARGIN = 16


def _still_fighting(facts: Facts, side: int) -> int:
    units = (facts.state[uid] for uid, unit in facts.units.items() if unit.side == side)
    return sum(parts.keys().isdisjoint((Wreck, Disabled, Fixed, Reserve)) for parts in units)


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
