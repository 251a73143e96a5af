"""Where `ace` values some orders about alike, it plays each through the reply a few times, and revises the values."""

import math
from collections.abc import Generator, Sequence
from random import Random
from statistics import fmean, pvariance

from game.bots.ace.ranking import ranked
from game.bots.ace.study import Candidate
from game.bots.futures import Horizon, future
from game.bots.ground import Oddsmaker
from game.engine.advice import advisor_of
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Order

HORIZON = Horizon(handovers=2, most=30)  # through the enemy's reply; longer futures cost more and vary more
SWAY = 0.8  # the chance of winning that a whole force's worth would move, at the rate of an even battle
SURE = 0.05  # a side's chance is never taken to be nearer than this to 0 or 1
FEWEST = 2  # futures of each order, before any is dropped
# These are in units, as values are.
DOUBT = 0.35  # how far out a difference between two values is likely to be
SHORT_SIGHT = 0.3  # how far out the futures would be, however many were played
LUCK = 0.7  # the spread of the difference between two futures, until some have been seen
HOPELESS = 0.45  # an order that is this far behind the best is dropped


def _sway_of_a_unit(battle: Battle) -> float:
    """The chance of winning that one unit of value is worth, in an even battle."""
    worth = advisor_of(battle.ruleset).worth
    with battle.world() as world:
        return SWAY * len(world.sides) / math.fsum(worth(world, uid) for uid, _ in world.each(Unit))


def _at_a_glance(battle: Battle, whims: Random) -> Order:
    return ranked(battle, seed=int(whims.random() * 2**40), shortlist=2)[0].order


class Line:
    """A candidate, played as far as it goes without dice, and the side's `chances` in each future from there."""

    def __init__(self, battle: Battle, candidate: Candidate, side: int, rng: Random) -> None:
        self.candidate = candidate
        self.value = candidate.value
        self.chances: list[float] = []
        self.battle = battle
        self.order = candidate.order
        while True:
            onward = self.battle.fork()
            onward.apply(self.order)
            decision = onward.decision
            if onward.steps[-1].dice or not decision or decision.side != side or not decision.unit:
                return
            self.battle = onward
            self.order = _at_a_glance(onward, rng)


def _revise(lines: Sequence[Line], sway: float) -> None:
    """Move each value toward what the futures show, the farther the more of them there are and the less they vary."""
    first, *others = lines
    chance = min(max(fmean(first.chances), SURE), 1 - SURE)
    rate = sway * 4 * chance * (1 - chance)
    count = len(first.chances)
    for line in others:
        leads = [(own - theirs) / rate for own, theirs in zip(line.chances, first.chances, strict=True)]
        spread = (pvariance(leads) * count + FEWEST * LUCK * LUCK) / (count - 1 + FEWEST)
        trust = DOUBT * DOUBT / (DOUBT * DOUBT + SHORT_SIGHT * SHORT_SIGHT + spread / count)
        expected = line.candidate.value - first.candidate.value
        line.value = line.candidate.value + trust * (fmean(leads) - expected)


def _contenders(lines: Sequence[Line]) -> list[Line]:
    """The first stays while any other does, since they are measured against it."""
    first, *others = lines
    least = max(line.value for line in lines) - HOPELESS
    return [first, *[line for line in others if line.value > least]]


def search(
    battle: Battle, candidates: Sequence[Candidate], effort: int, rng: Random
) -> Generator[None, None, Candidate]:
    """The best of some candidates, after about `effort` orders of futures. It pauses after each future."""
    assert battle.decision
    side = battle.decision.side
    close = [candidate for candidate in candidates if candidate.value > candidates[0].value - HOPELESS]
    if len(close) == 1:
        return close[0]
    oddsmaker = Oddsmaker(battle)
    sway = _sway_of_a_unit(battle)
    lines = [Line(battle, candidate, side, rng) for candidate in close]
    while effort > 0 and len(lines) > 1:
        seed = int(rng.random() * 2**40)
        for line in lines:
            yield
            found = future(line.battle, line.order, seed, HORIZON, oddsmaker, _at_a_glance)
            line.chances.append(found.chances[side])
            effort -= found.effort
        _revise(lines, sway)
        if len(lines[0].chances) >= FEWEST:
            lines = _contenders(lines)
    best = max(lines, key=lambda line: line.value)
    return best.candidate._replace(value=best.value)
