"""What the veteran would do, and why."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.bots.bot import Bot
from game.client import theme
from game.client.battle.playback import actors_of
from game.client.pacing import advance
from game.client.view.marks import Marks, over_terrain
from game.client.widgets.ui import LEADING, Ui
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.components import unit_names
from game.engine.views import inches
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.client.battle.play import PlayScreen


class Hint:
    def __init__(self, battle: Battle, bot: Bot) -> None:
        self.battle, self._thinking = battle, bot.think(battle)
        self.advice: Advice | None = None

    def tick(self, seconds: float) -> bool:
        waiting = self.advice is None
        self.advice = self.advice or advance(self._thinking, seconds)
        return waiting

    def words(self, advice: Advice) -> str:
        order, state = advice.order, self.battle.state
        option = next(
            (
                o
                for o in self.battle.options
                if (o.order.action, o.order.unit, o.order.choice) == (order.action, order.unit, order.choice)
            ),
            None,
        )
        what = option.label if option else order.action.capitalize()
        if order.legs or order.at:
            what += " to the gold ring"
        elif order.facing is not None:
            what = "Turn as the arrow shows"
        elif order.target in state:
            what = f"{f'{order.count} × ' * (order.count > 1)}{what} at {unit_names(state)[order.target]}"
        elif option and option.role == "select":
            what = f"Pick {what}"
        return f"{what}: {advice.why}." if advice.why else f"{what}."

    def _mark(self, marks: Marks, advice: Advice) -> None:
        order, after = advice.order, self.battle.fork()
        after.apply(order)
        moves = bool(order.legs or order.at or order.facing is not None)
        if actor := actors_of(after.state if moves else self.battle.state).get(order.target or order.unit):
            marks.ring(actor.figure.at, actor.figure.feet, actor.figure.base / 2 + 0.3, theme.GOLD, 4)
            if moves:
                marks.below(f"{inches(actor.figure.feet)} up" if actor.figure.feet else "on the ground", actor.figure)
            if moves and self.battle.ruleset.arcs:
                marks.facing_arrow(actor.figure, actor.facing)
        if order.legs and (start := self.battle.state[order.unit].get(Figure)):
            marks.line(over_terrain(self.battle.table, start, [(), *order.legs]), theme.GOLD, 3)

    def draw(self, ui: Ui, screen: "PlayScreen") -> None:
        text = self.words(self.advice) if self.advice else "The veteran is thinking…"
        rect = FRect(screen.area.right - 350, 0, 340, len(ui.lines(text, 312, 13.5)) * 13.5 * LEADING + 62)
        rect.bottom = screen.area.bottom - 58
        if self.advice:
            with ui.clipped(screen.area):
                self._mark(marks := Marks(ui, screen.view, screen.stage.labels), self.advice)
                marks.finish()
        ui.hot(rect)
        ui.box(rect, theme.PANEL, 9, theme.GOLD)
        ui.paragraph(text, rect.x + 14, rect.y + 10, 312, 13.5)
        follow = partial(screen.give, self.advice.order) if self.advice else None
        ui.button(FRect(rect.x + 14, rect.bottom - 40, 152, 30), "Do it", follow, "primary", accent=theme.GOLD)
        ui.button(FRect(rect.x + 174, rect.bottom - 40, 152, 30), "Dismiss", partial(setattr, screen, "hint", None))
