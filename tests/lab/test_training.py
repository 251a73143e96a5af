import json
from itertools import islice
from random import Random

import pytest

from game.bots.ace.weights import GUESSES, for_role
from game.files.catalog import load_rules
from game.lab.training import __main__ as command
from game.lab.training import schooling
from game.lab.training.grounds import MISSIONS, grounds
from game.lab.training.regression import AMISS, refit
from game.lab.training.trials import Trial


def test_the_regression_finds_the_best_weights_through_noise():
    best = {"harm": 0.9, "kill": 0.2, "peril-now": -0.7}
    rng = Random(0)

    def chance(strays, way):
        errors = [(GUESSES[name].weight - best[name]) / GUESSES[name].doubt + way * strays[name] for name in best]
        return -AMISS * sum(error**2 for error in errors)

    trials = []
    for _ in range(600):
        strays = {name: rng.choice([1, -1]) for name in best}
        gained = chance(strays, 1) - chance(strays, -1) + rng.gauss(0, 0.03)
        trials.append(Trial({}, strays, ("wipe-out",), gained, 0))
    found = for_role(refit({}, trials), "wipe-out")
    assert {name: found[name] for name in best} == pytest.approx(best, abs=0.07)


def test_grounds_follow_from_their_seed_and_cover_every_mission():
    def drawn(seed):
        setups = islice(grounds(load_rules(), seed, on_a_table=5), 5)
        return [(setup.mission.victory, setup.table.name, setup.forces, setup.seed) for setup in setups]

    first = drawn(1)
    assert tuple(victory for victory, *_ in first) == MISSIONS
    assert first == drawn(1) != drawn(2)


def test_the_command_stores_one_family_and_keeps_the_rest(monkeypatch, tmp_path):
    stored = tmp_path / "ace.json"
    monkeypatch.setattr(command, "WEIGHTS_FILE", stored)
    monkeypatch.setattr(schooling, "IN_A_GENERATION", 1)
    command.main("falling-stars", count=1)
    before, after = command.fitted(), json.loads(stored.read_text())
    assert [family for family in before if before[family] != after[family]] == ["falling-stars"]
