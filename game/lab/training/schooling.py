"""Fitting by generations. Each plays with the weights that the ones before it found."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.bots.ace.weights import Terms
from game.bots.quick import Quick
from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.lab.training.grounds import grounds
from game.lab.training.regression import refit
from game.lab.training.trials import Finding, Pupil, experiment

REMEMBERED = 5  # generations; the findings of older ones are about a way of playing that it has left behind
ON_A_TABLE = 125  # battles
# By side, whether a pupil plays. Against itself alone it would never learn to punish an enemy that comes on.
SEATINGS = ((True, True), (True, False), (False, True))


class Generation(NamedTuple):
    """The weights that it leaves, and its pupils' share of the battles against `quick`."""

    weights: dict[str, float]
    findings: list[Finding]
    won: float


def generations(ruleset: Ruleset, start: Terms, battles: int, seed: int) -> Iterator[Generation]:
    """Without end, each of that many battles."""
    setups = grounds(ruleset, seed, ON_A_TABLE)
    remembered: deque[list[Finding]] = deque(maxlen=REMEMBERED)
    weights = dict(start)
    while True:
        findings = []
        wins = []
        for number, setup in enumerate(islice(setups, battles)):
            seating = SEATINGS[number % len(SEATINGS)]
            seeds = enumerate(seating, start=setup.seed)
            bots = [Pupil(seed, weights) if is_pupil else Quick(seed) for seed, is_pupil in seeds]
            battle = Battle(setup)
            findings += experiment(battle, bots)
            if battle.result and not all(seating):
                wins.append(battle.result.winner == seating.index(True))
        remembered.append(findings)
        weights = refit(start, list(chain.from_iterable(remembered)))
        yield Generation(weights, findings, sum(wins) / max(len(wins), 1))
