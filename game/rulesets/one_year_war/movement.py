"""A unit spends its movement in as many parts as it likes: along the table, or from level to level."""

import math
from collections.abc import Collection, Sequence
from functools import cache

from game.engine.components import Facing
from game.engine.floors import position_of, settled
from game.engine.movement import Move
from game.engine.orders import Leg, Refusal
from game.engine.rule import Rule
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.one_year_war import altitude
from game.rulesets.one_year_war.altitude import Layer
from game.rulesets.one_year_war.components import Moved
from game.rulesets.one_year_war.events import ChangedLevel, Marched
from game.rulesets.one_year_war.hexes import ROUNDING
from game.rulesets.one_year_war.numbers import Body
from game.rulesets.one_year_war.units import act
from game.rulesets.one_year_war.wargame import Mobility
from game.table.figure import Figure, Mover, intersect, snap
from game.table.layout import Point, Position

LEAST = 0.25  # inches; with less than this left, a unit has finished moving


class HexMove(Move):
    """A route on one level, with the inches that may be spent on it."""

    budget: float

    def make(self, world: World, retreat: bool = False) -> None:
        """Move the unit. Terrain does not lengthen a `retreat`."""
        world.set(self.unit, self.end)
        world.set(self.unit, Facing(self.facing))
        cost = self.length if retreat else self.cost
        reasons = () if retreat else tuple(self.reasons())
        world.emit(Marched(self.unit, tuple(self.path), round(cost, 3), reasons, retreat))


class OnlyWalking(Rule[HexMove]):
    subject = HexMove

    def apply(self, world: World, move: HexMove) -> None:
        if any(stride.gait != "walk" for stride in move.strides):
            move.refuse("Units neither jump nor back up in this game")


class LevelFlight(Rule[HexMove]):
    """In space, a move ends at the height where it began."""

    subject = HexMove

    def apply(self, world: World, move: HexMove) -> None:
        if world.table.space:
            move.end = move.end._replace(feet=move.start.feet)


class Allowance(Rule[HexMove]):
    subject = HexMove

    def apply(self, world: World, move: HexMove) -> None:
        if move.cost > move.budget + ROUNDING:
            why = f" ({', '.join(move.reasons())})" if move.reasons() else ""
            cost = max(move.cost, move.budget + 0.1)
            move.refuse(f"That costs {inches(cost)}{why}, and it has {inches(move.budget)}")


@cache
def _mover(base: float, height: float, crosses: tuple[str, ...]) -> Mover:
    return Mover(base, height, climbs=False, ignores=frozenset(crosses))


def mover_of(world: World, body: Body) -> Mover:
    """A wreck in space is no ridge, and nothing flies over an asteroid without climbing."""
    return _mover(body.base, body.height, () if world.table.space else body.crosses)


class Movement:
    """One unit's movement as things stand, as if the units `without` were not there.

    Only units within its reach are looked at, or within `far` inches for a move that is forced on it.
    """

    def __init__(self, game: Mobility, world: World, uid: str, without: Collection[str] = (), far: float = 0) -> None:
        self.game = game
        self.world = world
        self.uid = uid
        self.figure = world.get(uid, Figure)
        self.mover = mover_of(world, game.body(world, uid))
        self.left = left(game, world, uid)
        self.layer = Layer(world, self.figure, max(self.left, far) + LEAST, without)

    def assess(self, legs: Sequence[Leg], facing: float | None = None, budget: float | None = None) -> HexMove:
        """A route, once every rule has met it. The `budget` is all the movement that is left, unless it is given."""
        move = HexMove(self.layer, self.uid, self.figure, self.mover, legs, facing)
        move.budget = self.left if budget is None else budget
        return self.world.process(move)

    def lay(self, legs: Sequence[Leg], facing: float | None = None) -> HexMove:
        """A route, whatever it costs."""
        return self.assess(legs, facing, math.inf)

    def on_its_floor(self, point: Point, rise: float = 0) -> Position:
        """The surface at a point that the unit would come to by keeping level, or by going up by `rise`."""
        return settled(self.layer.table, snap(point), self.figure.feet + rise)

    def _taken(self, point: Position) -> bool:
        """Whether terrain or a base is on a place, which is far quicker to learn than whether a route leads there."""
        feet, fault = self.layer.table.footing(point, self.mover)
        there = Figure(*point[:2], feet, self.figure.base, self.figure.height)
        return bool(fault) or any(intersect(there, figure) for uid, figure in self.layer.figures() if uid != self.uid)

    def to(self, goal: Position, budget: float | None = None, search: bool = True) -> HexMove | None:
        """A legal move to a position: straight there, or else with `search` by the cheapest route."""
        goal = snap(goal)
        if goal != position_of(self.layer.table, self.figure) and self._taken(goal):
            return None
        move = self.assess([Leg.to(goal)], budget=budget)
        if move.refusal and search:
            avoid = [figure for _, figure in self.layer.enemies(self.world.side(self.uid))]
            if route := self.layer.table.route(self.figure, goal, avoid, self.mover, move.budget):
                move = self.assess([Leg.to(point) for point in route.points[1:]], budget=budget)
        return None if move.refusal else move


def _spent(world: World, uid: str) -> float:
    moved = world.maybe(uid, Moved)
    return moved.inches if moved else 0


def left(game: Mobility, world: World, uid: str) -> float:
    """The inches that a unit may still move in this phase."""
    return max(round(game.allowance(world, uid) * game.scale.hex - _spent(world, uid), 3), 0.0)


def spend(world: World, uid: str, cost: float) -> None:
    act(world, uid)
    world.set(uid, Moved(round(_spent(world, uid) + cost, 3)))


def make(world: World, move: HexMove) -> None:
    """Pay for a move and make it, or raise Refusal."""
    if move.refusal:
        raise Refusal(move.refusal)
    spend(world, move.unit, move.cost)
    move.make(world)


def cannot_change_level(game: Mobility, world: World, uid: str, by: int) -> str:
    """Why a unit cannot go up by 1 or down by -1, or nothing."""
    if not world.table.space:
        return "Only space has levels"
    cost = game.scale.climb_cost
    if left(game, world, uid) + ROUNDING < cost:
        return f"Changing level takes {inches(cost)} of movement"
    return altitude.barred(world, game.scale.space, uid, altitude.level(world, uid) + by)


def none_can_change_level(game: Mobility, world: World, uids: Sequence[str], by: int) -> str:
    """The first unit's reason, if every one has a reason."""
    stuck = all(cannot_change_level(game, world, uid, by) for uid in uids)
    return cannot_change_level(game, world, uids[0], by) if stuck else ""


def change_level(game: Mobility, world: World, uids: Sequence[str], by: int) -> None:
    """Each unit that can goes one level up or down. The foremost goes first, to make room."""
    if fault := none_can_change_level(game, world, uids, by):
        raise Refusal(fault)
    climbing = by > 0
    for uid in sorted(uids, key=lambda uid: altitude.level(world, uid), reverse=climbing):
        if not cannot_change_level(game, world, uid, by):
            level = altitude.level(world, uid) + by
            spend(world, uid, game.scale.climb_cost)
            altitude.lift(world, game.scale.space, uid, level)
            world.emit(ChangedLevel(uid, level, up=climbing))
