"""Momentum is a side's pool. Good pilots start it lower; kills and objectives refill it."""

from game.engine.components import BATTLE, Clock, Score
from game.engine.result import Result
from game.engine.rule import Aftermath, Rule
from game.engine.world import World
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.ver10.components import Momentum
from game.rulesets.mechastellar.ver10.events import MomentumGained
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers

METER = "momentum"


def _with(by_side: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return (*by_side[:side], value, *by_side[side + 1 :])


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
    pools = tuple(_opening(world, rules, side) for side in world.sides)
    none_yet = tuple(0 for _ in world.sides)
    world.set(BATTLE, Momentum(pools, killed_in=none_yet, scored=none_yet))


def left(world: World, side: int) -> int:
    """How much a side has."""
    return world.get(BATTLE, Momentum).left[side]


def put(world: World, side: int, value: int) -> None:
    """Set how much a side has."""
    momentum = world.get(BATTLE, Momentum)
    world.set(BATTLE, momentum._replace(left=_with(momentum.left, side, value)))


def _gain(world: World, rules: Ver10Numbers, side: int, amount: int, why: str) -> None:
    had = left(world, side)
    if gain := min(amount, rules.momentum.most - had):
        put(world, side, had + gain)
        world.emit(MomentumGained(side, gain, had + gain, why))


def killed(world: World, rules: Ver10Numbers, side: int) -> None:
    """Pay a side for a kill, if it is its first of the round."""
    momentum = world.get(BATTLE, Momentum)
    now = world.get(BATTLE, Clock).round
    if momentum.killed_in[side] < now:
        world.set(BATTLE, momentum._replace(killed_in=_with(momentum.killed_in, side, now)))
        _gain(world, rules, side, rules.momentum.first_kill, "its first kill of the round")


def collect(world: World, rules: Ver10Numbers) -> None:
    """Pay for the objectives that have been scored since the last call."""
    momentum = world.get(BATTLE, Momentum)
    scores = world.get(BATTLE, Score).sides
    if scores == momentum.scored or world.has(BATTLE, Result):
        return
    world.set(BATTLE, momentum._replace(scored=scores))
    for side in world.sides:
        held = scores[side] - momentum.scored[side]
        _gain(world, rules, side, held * rules.momentum.objective, "objectives held")


class ObjectivesPay(Rule[Aftermath]):
    """Losing the last unit that was to act ends the round, and objectives are scored then."""

    subject = Aftermath

    def __init__(self, rules: Ver10Numbers) -> None:
        self.rules = rules

    def apply(self, world: World, aftermath: Aftermath) -> None:
        collect(world, self.rules)
