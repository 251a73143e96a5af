"""The interface between bots and rule systems, and what it does for a system that gives no advice of its own."""

import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from game.bots.players import make_bot, play_out, seat
from game.bots.tactics import best_of, rank
from game.bots.temperaments import STEADY, nerve
from game.engine.advice import Advisor, advisor_of, loss, planner_for
from game.engine.battle import Battle
from game.engine.components import BATTLE, Clock, Health, Score
from game.engine.events import Attacked
from game.engine.orders import AttackOrder, MoveOrder, PickOrder, RefereeSet
from game.engine.threats import Shot, Situation, Threat
from game.files.folders import SHIPPED
from game.files.scenarios import load_scenario
from game.table.figure import Figure
from game.table.scan import IN_COVER, IN_THE_OPEN, UNSEEN
from tests.mechastellar.suits import duel, shot, suit
from tests.staging import SYSTEMS, at, block, happened, rules_named, stage

SABER = Shot(1, in_the_open=0.5)
MORTAR = Shot(20, in_the_open=0.375, in_cover=0.25, unseen=0.125, least=5)
RIFLE = Shot(10, in_the_open=0.25, in_cover=0.125)


def worth(threat, gap, sight=IN_THE_OPEN):
    return threat.worth[-1][Situation(threat.bands.searchsorted(gap), 0, 0, sight)]


def test_a_threat_is_the_best_shot_that_bears():
    threat = Threat.of([SABER, MORTAR, RIFLE])
    assert [worth(threat, gap) for gap in (0, 1, 1.01, 5, 5.01, 20, 20.01)] == [0.5, 0.5, 0.25, 0.25, 0.375, 0.375, 0]
    assert [worth(threat, 8, sight) for sight in (UNSEEN, IN_COVER)] == [0.125, 0.25]
    assert (threat.edges, threat.favored_range, threat.harmless) == ([1, 20], 20, False)
    assert threat.at_best[threat.bands.searchsorted(3), IN_THE_OPEN] == 0.375


def test_shots_that_fire_together_add_up():
    assert worth(Threat.of([MORTAR, RIFLE], together=True), 8) == 0.625
    assert Threat.of([]).harmless


def test_destroying_a_unit_is_worth_more_than_the_damage():
    assert loss(Health(10, 10), 10) == loss(Health(10, 10), 99) == 1
    assert loss(Health(5, 10), 5) > 2 * loss(Health(10, 10), 5) > 0


def robots(blue, orange, terrain=()):
    return stage(blue, orange, terrain, rules="potshot")


def robot(x, y, hp=2):
    return at({"name": "Robot", "hp": hp}, x, y)


def turn(battle, name="quick"):
    bot = make_bot(name)
    while battle.decision and battle.decision.side == 0:
        battle.apply(bot.choose(battle))
    return battle


def test_a_system_with_no_advisor_has_a_planner_for_its_move():
    battle = robots([robot(10, 10)], [robot(40, 40)])
    assert type(advisor_of(battle.ruleset)) is Advisor
    assert planner_for(battle, MoveOrder("move", "a1")).budget == 8


@pytest.mark.parametrize("name", ["quick", "aggressive"])
def test_its_bot_steps_out_from_behind_a_rock_to_fire(name):
    battle = turn(robots([robot(24, 10)], [robot(24, 30)], [block(24, 13, 8, 2, 9, "rock")]), name)
    assert happened(battle, Attacked)


def test_its_bot_fires_from_cover_if_it_can():
    battle = turn(robots([robot(20, 10)], [robot(24, 34)], [block(24, 14, 4, 0.5, 1, "wall")]))
    assert happened(battle, Attacked)
    assert battle.table.sight(battle.state["b1"][Figure], battle.state["a1"][Figure]).cover


def test_its_bot_picks_the_target_that_it_can_finish():
    battle = robots([robot(24, 10)], [robot(22, 20), robot(26, 20)])
    battle.apply(MoveOrder("move", "a1"))
    battle.apply(RefereeSet(unit="b2", meter="hp", value=1))
    assert make_bot("quick").choose(battle) == AttackOrder("attack", "a1", "b2")


@pytest.mark.parametrize("system", [system for system in SYSTEMS if system != "potshot"])
def test_the_plain_advisor_gives_only_legal_orders_under_any_rules(system, monkeypatch):
    setup = load_scenario(None, rules_named(system))
    plain = Advisor()
    plain.planner = advisor_of(setup.ruleset).planner
    monkeypatch.setattr(setup.ruleset, "advisor", plain)
    battle = Battle(setup)
    bots = seat(["quick", "quick"], 0)
    while battle.decision and len(happened(battle, Attacked)) < 3:
        assert len(battle.steps) < 400
        battle.apply(bots[battle.decision.side].choose(battle))
    assert happened(battle, Attacked)


def test_a_standing_order_gets_the_best_of_the_answers_that_fit():
    battle = duel(target=suit(pilot=4, hp=50), dice=[20] * 9)
    battle.apply(shot())
    dodge = PickOrder("skill-defense", "b1")
    suffer = PickOrder("take-hit", "b1")
    assert best_of(battle, [suffer, dodge]) == dodge
    assert best_of(battle, [suffer]) == suffer


def mood(side, now, scores=(0, 0), hurt=True, **mission):
    with duel(rounds=10, **mission).world() as world:
        world.set(BATTLE, Clock(now))
        world.set(BATTLE, Score(scores))
        world.set("a1", Health(999 if hurt else 1000, 1000))
        return nerve(world, side, STEADY)


def test_late_on_the_side_that_is_ahead_takes_care_and_the_other_takes_risks():
    ahead = mood(0, 9, (2, 1))
    behind = mood(1, 9, (2, 1))
    assert behind.caution < STEADY.caution < ahead.caution
    assert behind.drive > STEADY.drive == ahead.drive
    assert mood(0, 9) == behind
    assert mood(0, 9, victory="last-stand") == mood(1, 9, victory="breakthrough") == ahead


def test_late_on_with_scores_level_the_side_that_has_lost_less_is_ahead():
    battle = duel(friends=[at(suit(), 3, 3)], foes=[at(suit(), 40, 40)])
    battle.apply(RefereeSet(unit="b2", meter="hp", value=0))
    with battle.world() as world:
        assert nerve(world, 1, STEADY).caution < STEADY.caution < nerve(world, 0, STEADY).caution


def test_a_stand_off_wears_caution_away():
    assert mood(0, 2, hurt=False) == mood(0, 2)
    assert mood(0, 6, hurt=False).caution == 0 < mood(0, 6).caution


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_order_that_is_ranked_is_legal_and_has_a_reason(system):
    played = play_out(Battle(load_scenario(None, rules_named(system))), seat(["quick", "quick"], 0))
    for index in range(0, len(played.steps) - 1, len(played.steps) // 15 + 1):
        battle = played.at(index)
        for advice in rank(battle, STEADY, Random(index), 8):
            assert advice.why and not battle.refusal(advice.order)


def orders_given(system, seeds):
    setup = load_scenario(None, system)
    battles = {seed: play_out(Battle(replace(setup, seed=seed)), seat(["quick", "quick"], seed)) for seed in seeds}
    return repr([step.order for step in battles[0].steps])


def test_a_seed_gives_the_same_battle_in_any_process_whatever_was_played_before():
    systems = ["mechastellar-d20", "falling-stars", "ogresuit"]
    script = (
        f"from tests.bots.test_advice import orders_given\nfor system in {systems}: print(orders_given(system, [0]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    fresh = subprocess.check_output([sys.executable, "-c", script], cwd=SHIPPED, env=environment, encoding="utf-8")
    assert fresh.splitlines() == [orders_given(system, [2, 1, 0]) for system in systems]
