"""Checks that run over whatever rule systems are installed."""

from dataclasses import replace
from functools import cache

import pytest

from game.bots.players import make_bot, play_out, seat
from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice
from game.engine.reference import articles
from game.files.catalog import listing, roster
from game.files.checking import check
from game.files.folders import SHIPPED
from game.files.scenarios import load_scenario
from game.lab.odds import odds
from game.schema import InputError
from tests.harness import play_at_random
from tests.staging import SYSTEMS, rules_named

OWN_SCENARIOS = [(path.parent.parent.name, path.stem) for path in sorted(SHIPPED.glob("rules/*/scenarios/*.yaml"))]


@cache
def usual(system):
    return load_scenario(None, rules_named(system))


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("seed", range(2))
def test_random_play(system, seed, tmp_path):
    assert play_at_random(usual(system), seed, tmp_path).result


@pytest.mark.parametrize(("system", "scenario"), OWN_SCENARIOS)
def test_random_play_of_each_scenario(system, scenario, tmp_path):
    assert play_at_random(load_scenario(scenario, rules_named(system)), 7, tmp_path, every=11).result


@pytest.mark.parametrize(("system", "scenario"), OWN_SCENARIOS)
def test_quick_finishes_each_scenario(system, scenario):
    setup = load_scenario(scenario, rules_named(system))
    assert play_out(Battle(setup), seat((["cautious", "aggressive"] * 2)[: len(setup.sides)], 1)).result


@pytest.mark.parametrize("system", SYSTEMS)
def test_quick_beats_random_from_either_side(system):
    winners = []
    for seed in range(8):
        names = ["quick", "random"][:: 1 - 2 * (seed % 2)]
        result = play_out(Battle(replace(usual(system), seed=seed)), seat(names, seed)).result
        winners.append(result.winner is not None and names[result.winner])
    assert winners.count("quick") >= 6


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("name", ["random", "rookie", "quick", "veteran", "ace"])
def test_a_bot_chooses_alike_whatever_dice_are_to_come(system, name):
    battle = play_out(Battle(usual(system)), seat(["quick", "quick"], 0))
    for index in range(9, len(battle.steps) - 1, len(battle.steps) // (3 if name in ("veteran", "ace") else 12) + 1):
        step = battle.steps[index]
        state = {**step.state, BATTLE: {**step.state[BATTLE], Dice: Dice(987, 5, (1, 1, 1))}}
        other = Battle(battle.setup, steps=[*battle.steps[:index], step._replace(state=state)])
        assert make_bot(name, 3).choose(battle.at(index)) == make_bot(name, 3).choose(other)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_hangar_and_reference_describe_the_system(system):
    ruleset = rules_named(system)
    blank = ruleset.designing.design_schema.model_validate(
        {"name": "New", **ruleset.designing.blank()}, context=ruleset.rules
    )
    assert not ruleset.designing.sheet(blank).faults
    assert {field.key for field in ruleset.designing.form(ruleset.designing.blank())} <= set(blank.model_dump())
    assert len(articles(ruleset)) > 5 and ruleset.showing.reference()
    units = roster(ruleset)
    assert units.keys() == listing("unit", ruleset).keys()
    for design in units.values():
        for weapon in ruleset.designing.sheet(design).card.weapons:
            assert 0 <= odds(ruleset, design, blank, weapon.key).destroy <= 1
    with pytest.raises(InputError):
        odds(ruleset, blank, blank, "no-such-weapon")


@pytest.mark.parametrize("folder", sorted(p.name for p in SHIPPED.glob("rules/*") if p.is_dir()))
def test_every_shipped_file_is_sound(folder):
    assert all(check(path) for path in (SHIPPED / "rules" / folder).rglob("*.yaml"))


def test_the_example_is_played_too_and_stays_short():
    assert "potshot" in SYSTEMS
    assert len((SHIPPED / "examples/potshot/potshot.py").read_text().splitlines()) < 200
