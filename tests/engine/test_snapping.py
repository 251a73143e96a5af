"""The move that a pointer means, the card's countdown, and a volley shot by shot."""

import pytest

from game.bots.players import make_bot
from game.engine.advice import planner_for
from game.engine.battle import Battle
from game.engine.components import BATTLE
from game.engine.danger_map import danger_map
from game.engine.options import Kind
from game.engine.orders import AttackOrder, PickOrder
from game.engine.snapping import Snapper
from game.engine.volleys import shot_by_shot
from game.files.scenarios import load_scenario
from game.rulesets.mechastellar.components import Activation
from game.table.figure import Figure, distance
from tests.staging import SYSTEMS, at, block, deck, rules_named, stage

GRIP = 0.4


def acting(terrain=(), enemy=(45, 45)):
    """A Gundam with 8" of movement and 8 AP, facing east from (10, 24)."""
    battle = stage([at("gundam", 10, 24)], [at("dom", *enemy, 180)], terrain)
    battle.apply(PickOrder("activate", "a1"))
    return battle


def snapper(battle):
    return Snapper(planner_for(battle, next(option.order for option in battle.options if option.kind is Kind.MOVE)))


def planned(battle, goal, grip=GRIP):
    return snapper(battle).plan(goal, (), None, "walk", grip)


def gap(plan):
    return distance(plan.after.state["a1"][Figure], plan.after.state["b1"][Figure])


@pytest.mark.parametrize("x", [17.7, 18.3])
def test_the_ghost_snaps_to_the_edge_of_free_movement(x):
    plan = planned(acting(), (x, 24))
    assert plan.cost == pytest.approx(8, abs=0.01)
    assert plan.after.state[BATTLE][Activation].ap == 8
    assert planned(acting(), (x, 24), grip=0).cost == pytest.approx(x - 10)


@pytest.mark.parametrize("x", [14.2, 14.8])
def test_the_ghost_snaps_to_a_weapons_range(x):
    plan = planned(acting(enemy=(40, 24)), (x, 24))
    assert gap(plan) == pytest.approx(24, abs=0.01)
    assert not plan.after.preview(AttackOrder("attack", "a1", "b1", "beam-rifle")).refusal
    assert "Beam rifle" in plan.reasons[0]


@pytest.mark.parametrize("x", [14.2, 15.0])
def test_the_ghost_snaps_to_contact(x):
    assert gap(planned(acting(enemy=(16, 24)), (x, 24))) < 0.01


def test_a_goal_beyond_reach_is_approached_by_its_route_and_not_in_a_straight_line():
    plan = planned(acting([block(16, 22, 1, 12, 9, "wall")]), (40, 24))
    assert plan.cost == pytest.approx(16, abs=0.01)
    end = plan.after.state["a1"][Figure]
    assert end.x > 17
    assert end.y > 26


def test_a_place_within_reach_where_nobody_can_stand_is_still_refused():
    assert planned(acting([block(14, 24, 1, 6, 9, "wall")]), (14, 24)).refusal


@pytest.mark.parametrize("system", [system for system in SYSTEMS if system != "potshot"])
def test_a_far_goal_uses_up_the_movement_that_the_card_counts(system):
    battle = Battle(load_scenario(None, rules_named(system)))
    bot = make_bot("quick")
    while not any(option.kind is Kind.MOVE for option in battle.options):
        battle.apply(bot.choose(battle))
    uid = battle.decision.unit
    x, y = battle.state[uid][Figure].at
    width, depth = battle.table.size
    plan = planned(battle, (width - x, depth - y))

    def left(card):
        return next(meter.left for meter in card.meters if meter.label == "Movement")

    assert "as far as it can go" in plan.reasons
    assert left(battle.card(uid)) > 1
    assert left(plan.after.card(uid)) < 1
    assert plan.cost > snapper(battle).planner.budget - 1


def test_a_volley_is_told_shot_by_shot():
    battle = acting(enemy=(30, 24))
    order = AttackOrder("attack", "a1", "b1", "beam-rifle", 4)
    shots = shot_by_shot(battle, order)
    assert [shot.cost for shot in shots] == ["2 AP", "4 AP", "6 AP", "8 AP"]
    assert [shot.hit for shot in shots] == pytest.approx([0.5] * 4)  # d20 + 5 against Evade 16
    assert shots[-1].destroy == battle.preview(order).odds.destroy > shots[0].destroy


def test_danger_is_mapped_level_by_level():
    wall = block(24, 24, 1, 48, 6, "wall")
    battle = stage([at("gundam", 4, 4)], [at("gundam", 34, 24, 180)], [wall, deck(21, 24, 4, 4, 8)])
    cell, levels = danger_map(battle.setup, battle.state, "a1", lambda: None)

    def grade(level, x, y):
        return levels[level][int(y / cell), int(x / cell)]

    assert grade(0, 30, 24) > grade(0, 45, 2) > 0
    assert grade(0, 21, 24) == 0 < grade(8, 21, 24)
