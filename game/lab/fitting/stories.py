"""Fit what a story's goals do to the chances: `python -m game.lab.fitting.stories [BATTLES]`, for each mission."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.bots.chances import Prospects, weights_for
from game.bots.players import play_out, seat
from game.bots.story_chances import WEIGHTS_FILE, StorySigns
from game.engine.battle import Battle
from game.engine.setup import Setup
from game.files.catalog import listing, load_rules
from game.files.folders import is_shipped, write_atomically
from game.files.scenarios import load_scenario
from game.lab.fitting.models import Played, forward_weights
from game.lab.fitting.samples import FITTING_SEED
from game.lab.pairings import battle_seed

USUAL_BATTLES = 30


class Sample(NamedTuple):
    mission: str
    signs: list[float]
    fighting: float  # the log odds that the model for plain fights gives
    result: float


def _samples(setup: Setup, count: int) -> Iterator[Sample]:
    fighting = weights_for(setup.ruleset.rules.family)
    for number in range(count):
        seed = battle_seed(FITTING_SEED, number)
        battle = play_out(Battle(replace(setup, seed=seed)), seat(["quick", "quick"], seed))
        played = Played(battle.setup, battle.steps)
        for step in played.some_steps(number):
            prospects = Prospects(setup, step.state)
            yield Sample(setup.name, prospects.story_signs(0, 1), prospects.log_odds(fighting, 0, 1), played.result)


def _fit(samples: Sequence[Sample]) -> dict[str, float]:
    return forward_weights(StorySigns._fields, [each.signs for each in samples], [each.result for each in samples])


def _brier(log_odds: Sequence[float], samples: Sequence[Sample]) -> float:
    chances = 1 / (1 + np.exp(-np.array(log_odds)))
    return float(np.mean((chances - [each.result for each in samples]) ** 2))


def main(count: int = USUAL_BATTLES) -> None:
    """Each mission is scored by weights that were fitted on the others, as a player's own mission would be."""
    ruleset = load_rules()
    setups = [load_scenario(path, ruleset) for path in listing("scenario", ruleset).values() if is_shipped(path)]
    samples = [sample for setup in setups if setup.mission.victory == "goals" for sample in _samples(setup, count)]
    for mission in dict.fromkeys(sample.mission for sample in samples):
        own = [sample for sample in samples if sample.mission == mission]
        weights = list(_fit([sample for sample in samples if sample.mission != mission]).values())
        with_goals = _brier([float(np.dot(weights, sample.signs)) for sample in own], own)
        without = _brier([sample.fighting for sample in own], own)
        print(f"{mission}: Brier score {with_goals:.3f}, and {without:.3f} from the fighting alone")
    write_atomically(WEIGHTS_FILE, json.dumps(_fit(samples), indent=1) + "\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
