"""A unit spends its movement in as many parts as it likes: along the table, or from level to level."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import TYPE_CHECKING

from game.engine.components import other
from game.engine.movement import Move
from game.engine.orders import Leg, Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.one_year_war import altitude
from game.rulesets.one_year_war.altitude import Layer
from game.rulesets.one_year_war.components import Moved
from game.rulesets.one_year_war.hexes import ROUNDING, act
from game.rulesets.one_year_war.numbers import Body
from game.table.figure import Figure, Mover, intersect, snap
from game.table.layout import Point

if TYPE_CHECKING:
    from game.rulesets.one_year_war.wargame import Wargame

LEAST = 0.25  # inches; with less than this left, a unit has finished moving


@cache
def _mover(base: float, height: float, crosses: tuple[str, ...]) -> Mover:
    return Mover(base, height, climbs=False, ignores=frozenset(crosses))


def mover_of(world: World, body: Body) -> Mover:
    """A wreck in space is no ridge, and nothing flies over an asteroid without climbing."""
    return _mover(body.base, body.height, () if world.table.space else body.crosses)


class Movement:
    def __init__(self, game: "Wargame", world: World, uid: str, without: Collection[str] = (), far: float = 0) -> None:
        """One unit's movement as things stand, as if the units `without` were not there.

        Only units within its reach are looked at, or within `far` inches for a move that is forced on it.
        """
        self.game, self.world, self.uid = game, world, uid
        self.figure = world.get(uid, Figure)
        self.mover = mover_of(world, game.body(world, uid))
        self.left = left(game, world, uid)
        self.layer = Layer(world, self.figure, max(self.left, far) + LEAST, without)

    def lay(self, legs: Sequence[Leg], facing: float | None = None) -> Move:
        """A route over the terrain, whatever it costs."""
        move = Move(self.layer, self.uid, self.figure, self.mover, legs, facing)
        if any(leg.gait != "walk" for leg in legs):
            move.refuse("Units neither jump nor back up in this game")
        if self.world.table.space:
            move.end = move.end._replace(feet=self.figure.feet)
        return move

    def assess(self, legs: Sequence[Leg], facing: float | None = None, budget: float | None = None) -> Move:
        move, budget = self.lay(legs, facing), self.left if budget is None else budget
        if move.cost > budget + ROUNDING:
            why = f" ({', '.join(move.reasons())})" if move.reasons() else ""
            move.refuse(f"That costs {inches(max(move.cost, budget + 0.1))}{why}, and it has {inches(budget)}")
        return move

    def _taken(self, point: Point) -> bool:
        """Whether terrain or a base is on a place, which is far quicker to learn than whether a route leads there."""
        feet, fault = self.layer.table.footing(point, self.mover)
        there = Figure(*point, feet, self.figure.base, self.figure.height)
        return bool(fault) or any(intersect(there, figure) for key, figure in self.layer.flat if key != self.uid)

    def to(self, goal: Point, budget: float | None = None, search: bool = True) -> Move | None:
        """A legal move to a point: straight there, or else with `search` by the cheapest route."""
        goal, budget, table = snap(goal), self.left if budget is None else budget, self.layer.table
        if goal != self.figure.at and self._taken(goal):
            return None
        move = self.assess([Leg(*goal)], None, budget)
        if move.refusal and search:
            avoid = [figure for _, figure in self.layer.figures(other(self.world.side(self.uid)))]
            if route := table.route(self.figure, goal, avoid, self.mover, budget):
                move = self.assess([Leg(*point) for point in route.points[1:]], None, budget)
        return None if move.refusal else move


def legs_in(move: Move) -> tuple[Leg, ...]:
    return tuple(Leg(float(x), float(y)) for x, y, _ in move.path[1:])


def left(game: "Wargame", world: World, uid: str) -> float:
    spent = world.maybe(uid, Moved)
    return max(round(game.allowance(world, uid) * game.scale.hex - (spent.inches if spent else 0), 3), 0.0)


def spend(world: World, uid: str, cost: float) -> None:
    spent = world.maybe(uid, Moved)
    act(world, uid)
    world.set(uid, Moved(round(cost + (spent.inches if spent else 0), 3)))


def make(world: World, move: Move) -> None:
    if move.refusal:
        raise Refusal(move.refusal)
    spend(world, move.unit, move.cost)
    move.make(world)


def cannot_change_level(game: "Wargame", world: World, uid: str, by: int) -> str:
    if not world.table.space:
        return "Only space has levels"
    cost = game.scale.space.climb * game.scale.hex
    if left(game, world, uid) + ROUNDING < cost:
        return f"Changing level takes {inches(cost)} of movement"
    return altitude.barred(world, game.scale.space, uid, altitude.level(world, uid) + by)


def none_can_change_level(game: "Wargame", world: World, uids: Sequence[str], by: int) -> str:
    """The first unit's reason, if every one has a reason."""
    stuck = all(cannot_change_level(game, world, uid, by) for uid in uids)
    return cannot_change_level(game, world, uids[0], by) if stuck else ""


def change_level(game: "Wargame", world: World, uids: Sequence[str], by: int) -> None:
    """Each unit that can goes one level up or down. The foremost goes first, to make room."""
    if fault := none_can_change_level(game, world, uids, by):
        raise Refusal(fault)
    for uid in sorted(uids, key=lambda uid: -by * altitude.level(world, uid)):
        if not cannot_change_level(game, world, uid, by):
            spend(world, uid, game.scale.space.climb * game.scale.hex)
            altitude.lift(world, game.scale.space, uid, altitude.level(world, uid) + by)
            world.emit("level", unit=uid, level=altitude.level(world, uid), up=by > 0)
