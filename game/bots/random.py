"""`random` picks any legal option."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from typing import TypeVar

from game.bots.bot import Bot
from game.bots.deploying import any_position
from game.engine.advice import Advice, planner_for
from game.engine.battle import Battle
from game.engine.floors import positions_over
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, MoveOrder, NumberOrder, Order, PieceOrder, PlaceOrder, SeveralOrder
from game.table.figure import ahead

T = TypeVar("T")
TRIES = 4  # random goals for a move, before the unit stays where it is


def _any(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def _any_facing(rng: Random) -> float:
    return round(rng.random() * 360, 1)


def _demolitions(battle: Battle, option: Option) -> Iterator[Order]:
    """Single shots at terrain that the rules allow."""
    assert isinstance(option.order, PieceOrder)
    for piece, weapon in product(option.targets, option.choices):
        order = replace(option.order, piece=int(piece), weapon=weapon.key)
        if not battle.preview(order).refusal:
            yield order


def open_options(battle: Battle) -> list[Option]:
    """The options that can be taken: not refused, and with a target if they need one."""
    offered = [option for option in battle.options if not option.refusal]
    aimed = [option for option in offered if option.kind is not Kind.AIM or option.targets]
    return [option for option in aimed if option.kind is not Kind.PIECE or any(_demolitions(battle, option))]


def _wander(battle: Battle, order: MoveOrder, rng: Random) -> Order:
    planner = planner_for(battle, order)
    for _ in range(TRIES):
        point = ahead(planner.figure.at, rng.random() * 360, rng.random() * planner.budget)
        surfaces = positions_over(planner.table, point)
        goal = _any(surfaces, rng) if len(surfaces) > 1 else surfaces[0]
        facing = _any_facing(rng) if rng.random() < 0.5 else None
        # As a waypoint, the goal is walked to with no search for a cheaper way to turn.
        via = [goal] if rng.random() < 0.9 else []
        plan = planner.plan(goal, via, facing, _any(planner.gaits, rng).key)
        if not plan.refusal:
            return plan.order
    return order


def _aim(battle: Battle, option: Option, order: AttackOrder, rng: Random) -> Order:
    plain = replace(order, target=_any(option.targets, rng))
    fancy = replace(plain, picks=(_any(option.choices, rng).key,)) if option.choices else plain
    return fancy if rng.random() < 0.5 and not battle.preview(fancy).refusal else plain


def complete(battle: Battle, option: Option, rng: Random) -> Order:
    """Any whole order for an option."""
    count = _any(range(option.least, option.most + 1), rng)
    match option.kind, option.order:
        case Kind.PLACE, PlaceOrder() as placing:
            with battle.world() as world:
                areas = battle.ruleset.playing.area_by_level(world, placing)
            return replace(placing, at=any_position(battle.table, areas, rng), facing=_any_facing(rng))
        case Kind.MOVE, MoveOrder() as move:
            return _wander(battle, move, rng)
        case Kind.AIM, AttackOrder() as attack:
            return _aim(battle, option, replace(attack, shots=count), rng)
        case Kind.SEVERAL, SeveralOrder() as several:
            shuffled = sorted((choice.key for choice in option.choices), key=lambda _: rng.random())
            return replace(several, picks=tuple(shuffled[:count]))
        case Kind.PIECE, PieceOrder():
            return next(_demolitions(battle, option))
        case Kind.NUMBER, NumberOrder() as number:
            return replace(number, value=count)
    return option.order


class RandomBot(Bot):
    """It is the yardstick for other bots, and it plays the odd corners of a rule system in tests."""

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        yield Advice(0, complete(battle, _any(open_options(battle), self.rng), self.rng))
