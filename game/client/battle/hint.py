"""What `ace` would do, and why."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.bots.players import HARD, make_bot
from game.bots.tactics import preparing
from game.client import theme
from game.client.battle.panel import Panel
from game.client.battle.sender import Sender
from game.client.jobs import Job, Progress, first_result
from game.client.ui import LEADING, Ui
from game.client.view.actors import Actor, actors_of
from game.client.view.marks import Marks
from game.client.view.paths import over_terrain
from game.client.view.points import Vertex
from game.engine.battle import Battle
from game.engine.orders import AttackOrder, MoveOrder, Order, PlaceOrder
from game.engine.standing_orders import StandingOrders
from game.engine.views import inches, percent
from game.lab.review.wording import option_of, order_words
from game.table.figure import Figure

WIDTH = 340
INNER = WIDTH - 28


class Suggestion(NamedTuple):
    """An order in words and on the table: the unit to ring, which is where it would be if it `moves`, and its path."""

    order: Order
    words: str
    ringed: Actor | None
    moves: bool
    path: list[Vertex]


def _what_to_do(battle: Battle, order: Order) -> str:
    """A place is pointed to on the table, and not given in figures."""
    if not isinstance(order, MoveOrder | PlaceOrder):
        return order_words(battle, order)
    if isinstance(order, MoveOrder) and not order.legs:
        return "Turn as the arrow shows" if battle.ruleset.showing.arcs else "Stay where it is"
    option = option_of(battle, order)
    return f"{option.label if option else order.action.capitalize()} to the gold ring"


def odds_sentence(battle: Battle, order: Order, standing: StandingOrders) -> str:
    odds = battle.preview(order, standing).odds if isinstance(order, AttackOrder) else None
    if odds is None:
        return ""
    headline = f"{percent(odds.destroy)} to {odds.verb}"
    return f"{headline} ({odds.caveat})." if odds.caveat else f"{headline}."


def suggest(battle: Battle, standing: StandingOrders, progress: Progress) -> Suggestion:
    for _ in preparing(battle):
        progress()
    advice = first_result(make_bot(HARD, len(battle.steps)).think(battle), progress)
    order = advice.order
    what = _what_to_do(battle, order)
    sentence = f"{what}: {advice.why}." if advice.why else f"{what}."
    words = f"{sentence} {odds_sentence(battle, order, standing)}".strip()
    moves = isinstance(order, MoveOrder | PlaceOrder)
    shown = battle.fork()
    if moves:
        shown.apply(order)
    ringed = actors_of(shown.state).get(getattr(order, "target", "") or order.unit)
    start = battle.state.get(order.unit, {}).get(Figure)
    path = over_terrain(battle.table, start, order.legs) if isinstance(order, MoveOrder) and start else []
    return Suggestion(order, words, ringed, moves, path)


class Hint(Panel):
    """It shows nothing until it is asked."""

    suggestion: Suggestion | None = None
    _thinking: Job[Suggestion] | None = None

    def ask(self) -> None:
        self.reset()
        battle = self.match.battle
        work = partial(suggest, battle.at(len(battle.steps) - 1), self.match.standing)
        self._thinking = self.app.jobs.start(work, partial(setattr, self, "suggestion"))

    def reset(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None
        self.suggestion = None

    def draw(self, ui: Ui) -> None:
        if not self._thinking:
            return
        suggestion = self.suggestion
        if suggestion:
            self._mark(ui, suggestion)
        text = suggestion.words if suggestion else "The ace is thinking…"
        height = len(ui.lines(text, INNER, 13.5)) * 13.5 * LEADING + 62
        rect = FRect(self.stage.area.right - WIDTH - 10, self.stage.corner - height, WIDTH, height)
        ui.hotspot(rect)
        ui.box(rect, theme.PANEL, 9, theme.GOLD)
        ui.paragraph(text, rect.x + 14, rect.y + 10, INNER, 13.5)
        follow = partial(Sender(self.app, self.match).give, suggestion.order) if suggestion else None
        ui.button(FRect(rect.x + 14, rect.bottom - 40, 152, 30), "Do it", follow, "primary", accent=theme.GOLD)
        ui.button(FRect(rect.x + 174, rect.bottom - 40, 152, 30), "Dismiss", self.reset)

    def _mark(self, ui: Ui, suggestion: Suggestion) -> None:
        actor = suggestion.ringed
        with ui.clipped(self.stage.area):
            marks = Marks(ui, self.stage.view, self.stage.labels)
            if actor:
                marks.round_base(actor.figure, 0.3, theme.GOLD, 4)
            if actor and suggestion.moves:
                feet = actor.figure.feet
                marks.below(f"{inches(feet)} up" if feet else "on the ground", actor.figure)
                if self.match.battle.ruleset.showing.arcs:
                    marks.facing_arrow(actor.figure, actor.facing)
            marks.path(suggestion.path, theme.GOLD, 3)
            marks.finish()
