"""A costly decision on the table: the better order as a ghost, beside the order that was given."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.client import theme
from game.client.battle.looking import Looking
from game.client.battle.stage import Stage
from game.client.view.actors import Actor, actors_of
from game.client.view.marks import Marks, up_the_body
from game.client.view.paths import over_terrain
from game.client.view.points import Vertex
from game.engine.battle import Battle
from game.engine.orders import MoveOrder, Order, PlaceOrder
from game.lab.review.findings import Moment
from game.table.figure import Figure


class Shown(NamedTuple):
    """An order on the table. The unit to ring is its target, or a ghost at the end of its `path`."""

    ordered: Actor | None
    ringed: Actor | None
    path: Sequence[Vertex] = ()


def shown(battle: Battle, order: Order) -> Shown:
    actors = actors_of(battle.state)
    ordered = actors.get(order.unit)
    if not isinstance(order, MoveOrder | PlaceOrder):
        return Shown(ordered, actors.get(getattr(order, "target", ""), ordered))
    after = battle.fork()
    after.apply(order)
    moved = actors_of(after.state).get(order.unit)
    path = over_terrain(battle.table, ordered.figure, order.legs) if isinstance(order, MoveOrder) and ordered else []
    return Shown(ordered, moved and moved._replace(uid="", ghost=True), path)


class Comparing(Looking):
    """Looking at the table, with both orders drawn whenever the `present` moment is a costly decision."""

    def __init__(self, stage: Stage, whole: Battle, present: Callable[[], Moment | None]) -> None:
        super().__init__(stage)
        self._whole = whole
        self._present = present
        self._moment: Moment | None = None
        self._orders: tuple[Shown, Shown] | None = None  # as given, and the better one

    def point(self) -> None:
        moment = self._present()
        if moment == self._moment:
            return
        self._moment = moment
        self._orders = None
        if moment and moment.better:
            before = self._whole.at(moment.first - 1)
            self._orders = shown(before, self._whole.steps[moment.first].order), shown(before, moment.better.order)

    def figures(self) -> list[Figure]:
        """All that must be in view to compare the orders."""
        self.point()
        actors = [actor for order in self._orders or () for actor in (order.ordered, order.ringed)]
        return [actor.figure for actor in actors if actor]

    def ghosts(self) -> Sequence[Actor]:
        ringed = self._orders and self._orders[1].ringed
        return [ringed] if ringed and ringed.ghost else []

    def over(self, marks: Marks) -> None:
        if not self._orders:
            return
        given, better = self._orders
        _draw(marks, given, "As played", theme.RED, gap=0.6, dashed=True)
        _draw(marks, better, "Better", theme.GOLD, gap=0.3, dashed=False)
        if better.ringed and better.ringed.ghost and self._whole.ruleset.showing.arcs:
            marks.facing_arrow(better.ringed.figure, better.ringed.facing)


def _draw(marks: Marks, order: Shown, label: str, color: theme.Color, gap: float, dashed: bool) -> None:
    ordered, ringed, path = order
    marks.path(path, color, 3, dashed)
    if ordered and ringed and ringed != ordered and not ringed.ghost:
        marks.line([up_the_body(ordered.figure, 0.85), up_the_body(ringed.figure, 0.55)], color, 3, dashed)
    if ringed:
        marks.round_base(ringed.figure, gap, color, 3, dashed)
        marks.below(label, ringed.figure, color, theme.INK)
