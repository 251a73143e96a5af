"""Momentum is a side's pool. Good pilots start it lower; kills and objectives refill it."""

from game.engine.components import BATTLE, Clock, Result, Score
from game.engine.world import World
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.ver10.components import Momentum
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


def _with(sides: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return (*sides[:side], value, *sides[side + 1 :])


def _upkeep(rules: Ver10Numbers, pilot: int) -> int:
    if pilot >= rules.ace:
        return rules.momentum.per_ace
    return rules.momentum.per_veteran if pilot >= rules.picks.pilot else 0


def _opening(world: World, rules: Ver10Numbers, side: int) -> int:
    pool = rules.momentum
    upkeep = sum(_upkeep(rules, suit.pilot) for uid, suit in world.each(Suit) if world.side(uid) == side)
    return min(max(pool.start - upkeep, pool.least_start), pool.most)


def begin(world: World, rules: Ver10Numbers) -> None:
    """Give each side its opening pool."""
    sides = range(len(world.setup.forces))
    world.set(BATTLE, Momentum(tuple(_opening(world, rules, side) for side in sides)))


def left(world: World, side: int) -> int:
    """How much a side has."""
    return world.get(BATTLE, Momentum).left[side]


def put(world: World, side: int, value: int) -> None:
    momentum = world.get(BATTLE, Momentum)
    world.set(BATTLE, momentum._replace(left=_with(momentum.left, side, value)))


def _gain(world: World, rules: Ver10Numbers, side: int, amount: int, why: str) -> None:
    if amount := min(amount, rules.momentum.most - left(world, side)):
        put(world, side, left(world, side) + amount)
        world.emit("momentum", side=side, gain=amount, left=left(world, side), why=why)


def killed(world: World, rules: Ver10Numbers, side: int) -> None:
    momentum, now = world.get(BATTLE, Momentum), world.get(BATTLE, Clock).round
    if momentum.killed_in[side] < now:
        world.set(BATTLE, momentum._replace(killed_in=_with(momentum.killed_in, side, now)))
        _gain(world, rules, side, rules.momentum.first_kill, "its first kill of the round")


def collect(world: World, rules: Ver10Numbers) -> None:
    """Pay for the objectives that have been scored since the last call."""
    momentum, scores = world.get(BATTLE, Momentum), world.get(BATTLE, Score).sides
    if scores != momentum.scored and not world.has(BATTLE, Result):
        world.set(BATTLE, momentum._replace(scored=scores))
        for side, (now, before) in enumerate(zip(scores, momentum.scored, strict=True)):
            _gain(world, rules, side, (now - before) * rules.momentum.objective, "objectives held")
