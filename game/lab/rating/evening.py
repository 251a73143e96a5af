"""Evening a match-up: trying small changes to the forces until one plays out level.

Points only suggest what to try, and battles decide. The search's own battles flatter its choice, so it gives no
figure; a forecast of the new forces does.
"""

import math
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from game.engine.setup import Setup
from game.lab.crew import Crew, Fixtures
from game.lab.rating.belief import Belief
from game.lab.rating.bouts import bout, score
from game.lab.rating.changes import Forces, balance, candidates
from game.lab.rating.field import Field

MOST_BATTLES = 600
LOT = 8  # battles between two looks at a candidate
ENOUGH = 112  # battles that a candidate must last
TOLERANCE = 0.6  # how far its mean score may be from a half, times the root of its battles
SEED = 2  # not the forecast's


class Evening(NamedTuple):
    """The most even forces that have been found, after so many battles."""

    forces: Forces
    battles: int


def _lean(scores: list[float]) -> float:
    return abs(fmean(scores) - 0.5)


def _holds(scores: list[float]) -> bool:
    return _lean(scores) * math.sqrt(len(scores)) <= TOLERANCE


def _worst_lean(scores: list[float]) -> float:
    """A few level battles count for less than many nearly level ones."""
    return _lean(scores) + TOLERANCE / math.sqrt(len(scores))


def evenings(setup: Setup, crew: Crew, most_battles: int = MOST_BATTLES, seed: int = SEED) -> Iterator[Evening]:
    """The best so far after each battle. The last is the answer. The set-up's own forces are tried first."""
    field = Field(setup)
    fixtures = Fixtures([setup])
    belief = Belief(balance(field, setup.forces))
    tried: dict[Forces, list[float]] = {}
    trying: Forces | None = setup.forces
    battles = 0
    while trying and battles < most_battles:
        scores = tried.setdefault(trying, [])
        lot = [bout(seed, index, trying, setup.swap_zones) for index in range(battles, battles + LOT)]
        for outcome in crew.play(fixtures, [pairing._replace(first=setup.first) for pairing in lot]):
            battles += 1
            scores.append(score(outcome))
            belief.add(balance(field, trying), scores[-1])
            yield Evening(min(tried, key=lambda forces: _worst_lean(tried[forces])), battles)
        if not _holds(scores):
            untried = (forces for forces in candidates(field, setup.forces, belief.even) if forces not in tried)
            trying = next(untried, None)
        elif len(scores) >= ENOUGH:
            return
