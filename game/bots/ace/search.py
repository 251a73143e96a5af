"""`ace` plays each of its best orders some turns forward, a few times over, and revises their values by what comes."""

import math
from collections.abc import Generator, Sequence
from random import Random
from statistics import fmean

from game.bots.ace.assessor import Assessor
from game.bots.ace.candidate import Candidate
from game.bots.ace.ranking import ranked
from game.bots.futures import Horizon, future
from game.bots.luck import luck_of
from game.engine.advice import advisor_of
from game.engine.battle import Battle
from game.engine.orders import Order

# Shorter futures miss what a move leads to, and longer ones cost more and vary more than they add.
BY_UNITS = Horizon(handovers=4, most=40)
BY_SIDES = Horizon(handovers=2, most=40)
OVERHEAD = 20  # orders that take as long as following up a future's first order and valuing its end
DECIDED = 0.04  # with a chance this near 0 or 1, there is too little at stake to search
# These are changes in the chance of winning an even battle. They shrink as a battle tilts.
POINT = 0.009  # for each point of an order's first value
DOUBT = 0.045  # how far out that value is likely to be
NOISE = 0.085  # how far out one future is
HOPELESS = 1.0  # how far behind the best an order is dropped, in what doubt is left between them


def _at_a_glance(battle: Battle, whims: Random) -> Order:
    return ranked(battle, seed=int(whims.random() * 2**40))[0].order


class Line:
    """A candidate, played as far as it goes without dice, and the side's `chances` in each future from there."""

    def __init__(self, battle: Battle, candidate: Candidate, side: int, rng: Random) -> None:
        self.candidate = candidate
        self.chances: list[float] = []
        self.battle = battle
        self.order = candidate.order
        while True:
            onward = self.battle.fork()
            onward.apply(self.order)
            decision = onward.decision
            if onward.steps[-1].dice or not decision or (decision.side, decision.unit) != (side, self.order.unit):
                return
            self.battle = onward
            self.order = _at_a_glance(onward, rng)


def _trust(futures: int) -> float:
    """How much that many futures count against a first value."""
    return DOUBT * DOUBT / (DOUBT * DOUBT + NOISE * NOISE / futures)


def _contenders(lines: Sequence[Line], stakes: float) -> list[Line]:
    """Those that may yet be the best, with the likeliest first. All have met the same futures."""
    trust = _trust(len(lines[0].chances))
    worths = {line: (1 - trust) * line.candidate.value * POINT + trust * fmean(line.chances) / stakes for line in lines}
    least = max(worths.values()) - HOPELESS * DOUBT * math.sqrt(2 * (1 - trust))
    return sorted((line for line in lines if worths[line] >= least), key=lambda line: -worths[line])


def _within_reach(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Each different order that futures could show to be the best."""
    least = candidates[0].value - HOPELESS * DOUBT * math.sqrt(2) / POINT
    by_order = {candidate.order: candidate for candidate in reversed(candidates)}
    return [each for each in candidates if each.value >= least and by_order[each.order] is each]


def search(
    battle: Battle, candidates: Sequence[Candidate], effort: float, rng: Random
) -> Generator[None, None, Candidate]:
    """The best of some candidates, after at most about `effort` orders of futures. It pauses often."""
    assert battle.decision
    side = battle.decision.side
    candidates = _within_reach(candidates)
    if len(candidates) == 1:
        return candidates[0]
    assessor = Assessor(battle)
    chance = assessor.chances(battle)[side]
    if not DECIDED < chance < 1 - DECIDED:
        return candidates[0]
    stakes = 4 * chance * (1 - chance)
    horizon = BY_SIDES if advisor_of(battle.ruleset).whole_sides_act else BY_UNITS
    teams = battle.setup.lineup.teams
    luck_sign = 0 if max(teams) > 1 else -1 if teams[side] else 1  # luck is known only between two teams, as Blue's
    lines = []
    for candidate in candidates:
        yield
        lines.append(Line(battle, candidate, side, rng))
    effort *= math.sqrt(stakes)
    while effort > 0 and len(lines) > 1:
        seed = int(rng.random() * 2**40)
        for line in lines:
            yield
            found = future(line.battle, line.order, seed, horizon, assessor, _at_a_glance)
            luck = luck_sign and luck_sign * luck_of(battle.setup, found.steps)
            line.chances.append(found.chances[side] - luck)
            effort -= found.effort + OVERHEAD
        lines = _contenders(lines, stakes)
    return lines[0].candidate
