"""`random` picks any legal option."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from game.bots.bot import Bot
from game.bots.deploying import anywhere
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.orders import Kind, Option, Order
from game.table.figure import ahead

T = TypeVar("T")


def _any(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def open_options(battle: Battle) -> list[Option]:
    return [
        option for option in battle.options if not option.refusal and (option.kind is not Kind.AIM or option.targets)
    ]


def _wander(battle: Battle, order: Order, rng: Random) -> Order:
    planner = battle.planner(order)
    for _ in range(4):
        goal = ahead(planner.figure.at, rng.random() * 360, rng.random() * planner.budget)
        facing = round(rng.random() * 360, 1) if rng.random() < 0.5 else None
        # As a waypoint, the goal is walked to with no search for a cheaper way to turn.
        plan = planner.plan(goal, [goal] * (rng.random() < 0.9), facing, _any(planner.gaits, rng).key)
        if not plan.refusal:
            return plan.order
    return order


def complete(battle: Battle, option: Option, rng: Random) -> Order:
    """Any whole order for an option."""
    order, count = option.order, _any(range(option.least, option.most + 1), rng)
    match option.kind:
        case Kind.PLACE:
            with battle.world() as world:
                area = battle.ruleset.area(world, order)
            return order._replace(at=anywhere(area, rng), facing=round(rng.random() * 360, 1))
        case Kind.MOVE:
            return _wander(battle, order, rng)
        case Kind.AIM:
            order = order._replace(target=_any(option.targets, rng), count=count)
            extra = order._replace(picks=(_any(option.choices, rng).key,)) if option.choices else order
            return extra if rng.random() < 0.5 and not battle.preview(extra).refusal else order
        case Kind.SEVERAL:
            return order._replace(
                picks=tuple(sorted((c.key for c in option.choices), key=lambda _: rng.random())[:count])
            )
        case Kind.NUMBER:
            return order._replace(count=count)
    return order


class RandomBot(Bot):
    def think(self, battle: Battle) -> Iterator[Advice | None]:
        yield Advice(0, complete(battle, _any(open_options(battle), self.rng), self.rng))
