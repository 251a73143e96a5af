"""Chances of winning, and taking luck out of a result."""

from dataclasses import replace
from statistics import fmean, variance

import pytest

from game import load_map
from game.bots.chances import Signs, chances, fitted, weights_for
from game.bots.luck import luck_of, noise_left, surprises
from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.components import Health
from game.engine.events import Activated, Attacked, Damaged, RolledOff
from game.engine.steps import Step
from game.files.catalog import listing, load_rules
from game.files.folders import is_shipped
from game.files.scenarios import load_scenario
from game.lab.fitting.models import Played, fit
from game.rulesets.mechastellar.pools.events import PoolAttacked
from game.rulesets.mechastellar.ver10.events import MomentumKept
from tests.staging import SYSTEMS, rules_named


def played(setup, seed):
    return play_out(Battle(replace(setup, seed=seed)), seat(("quick", "quick"), seed))


@pytest.fixture(scope="module")
def skirmishes():
    setup = load_scenario("skirmish")
    setup = replace(setup, table=load_map("crossroads"), forces=setup.forces[:1] * 2)
    return [played(setup, seed) for seed in range(100)]


def test_every_shipped_family_has_weights():
    for family in {load_rules(name).rules.family for name, path in listing("rules").items() if is_shipped(path)}:
        assert noise_left(family) < 0.7
        assert tuple(fitted()[family]["chances"]) == Signs._fields
    assert noise_left("someone-elses") == 1 and weights_for("someone-elses").strength > 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_chances_follow_a_battle_to_its_result(system):
    battle = played(load_scenario(None, rules_named(system)), 1)
    course = [chances(battle.setup, step.state) for step in battle.steps]
    assert all(0 <= blue <= 1 and blue + orange == pytest.approx(1) for blue, orange in course)
    assert 0.1 < course[0][0] < 0.9
    assert course[-1][0] == {0: 1, 1: 0, None: 0.5}[battle.result.winner]

    start = battle.steps[0].state
    full = start["b1"][Health].full
    wounded = start | {"b1": start["b1"] | {Health: Health(full // 2, full)}}
    assert chances(battle.setup, wounded)[0] > course[0][0]


def test_taking_luck_away_steadies_the_results(skirmishes):
    results = [Played(battle.setup, battle.steps).result for battle in skirmishes]
    scores = [result - luck_of(battle.setup, battle.steps) for result, battle in zip(results, skirmishes, strict=True)]
    assert variance(scores) < 0.8 * variance(results)


@pytest.mark.parametrize("taker", ["b1", "b2"])
def test_an_attacks_luck_averages_zero_whoever_takes_the_blow(skirmishes, taker):
    """One shot in four does 200 damage, and then there is a second at whatever is left."""
    start = skirmishes[0].steps[0]
    shot = Attacked("a1", "b1", "Gun", "beam", hit=0.25, destroy=0.1, expected=50, modifiers=(), advantages=())

    def luck(*hits):
        events = [Activated("a1")]
        left = start.state[taker][Health].left
        for hit in hits:
            left -= 200 * hit
            events += [shot, Damaged(taker, "a1", 200, left)] if hit else [shot]
        return luck_of(skirmishes[0].setup, [start, Step(start.order, 0, (), tuple(events), start.state)])

    die = [True, False, False, False]
    assert luck(True, True) > 0 > luck(False, False)
    assert fmean(luck(first, second) for first in die for second in die) == pytest.approx(0, abs=1e-12)


def test_a_kill_is_worth_what_its_chance_did_not_promise_however_great_the_blow(skirmishes):
    """The defender's choice takes the chance from a half to a quarter."""
    setup, start = skirmishes[0].setup, skirmishes[0].steps[0]
    shot = PoolAttacked("a1", "b1", "Gun", "beam", hit=0.5, destroy=0.5, expected=900, modifiers=(), advantages=())

    def killing(*blows):
        events = (Activated("a1"), shot, MomentumKept("b1", "a1", "b1", 1, -450, -0.25), *blows)
        return surprises(setup, [start, Step(start.order, 0, (), events, start.state)], weights_for("")).killing

    assert killing(Damaged("b1", "a1", 9000, 0)) == pytest.approx(-3 * killing()) and killing() < 0
    assert killing(Damaged("b1", "a1", 100, 100)) == killing()


def test_fitting_finds_that_strength_wins(skirmishes):
    models = fit([Played(battle.setup, battle.steps) for battle in skirmishes])
    assert models["chances"]["strength_ratio"] > 0 and models["noise"]["left"] < 0.8
    assert models["chances"]["score"] == 0


@pytest.mark.parametrize(("dice", "sign"), [((0, 0, 6, 1), 1), ((1, 6, 0, 0), -1)])
def test_a_roll_off_is_lucky_for_the_team_whose_side_wins_it(dice, sign):
    setup = load_scenario("tag-team")
    assert setup.lineup.teams == (0, 1, 0, 1)
    battle = Battle(setup)
    while battle.round < 2:
        battle.apply(seat(["quick"], 0)[0].choose(battle))
    steps = [battle.steps[-1], battle.steps[-1]._replace(events=(RolledOff("go first", dice),))]
    assert surprises(setup, steps, weights_for("mechastellar-d20")).initiative * sign > 0
