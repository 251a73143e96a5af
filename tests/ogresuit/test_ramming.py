from dataclasses import replace

import pytest

from game.engine.orders import AttackOrder
from game.rulesets.ogresuit.events import VehicleDisabled
from tests.ogresuit.field import FAR, go, health, moving, referee
from tests.staging import at, happened, refused, stage

RAM = AttackOrder("ram", "a1", "b1")


def treads(battle, uid):
    return battle.card(uid).meters[0].left


@pytest.mark.parametrize(("victim", "left"), [("gev", 9), ("heavy-tank", 8)])
@pytest.mark.parametrize("die", range(1, 7))
def test_a_mobile_vehicle_is_disabled_on_one_to_three_and_otherwise_destroyed(die, victim, left):
    battle = moving([at("guntank", 10, 10)], [at(victim, 11.5, 10), FAR], die)
    battle.apply(RAM)
    assert (health(battle), len(happened(battle, VehicleDisabled))) == ((1, 1) if die <= 3 else (0, 0))
    assert treads(battle, "a1") == left


def test_a_disabled_or_immobile_one_is_destroyed_with_no_roll():
    battle = moving([at("guntank", 10, 10)], [at("gev", 11.5, 10), FAR], 1)
    battle.apply(RAM)
    battle.apply(RAM)
    assert health(battle) == 0
    battle = moving([at("guntank", 10, 10)], [at("howitzer", 13, 10), FAR])
    battle.apply(RAM)
    assert health(battle) == 0


def test_twice_a_turn_at_most(tmp_path):
    (fast := tmp_path / "fast.yaml").write_text("extends: ogresuit\nchassis: {guntank: {move: 5}}\n")
    guns = [at("howitzer", 11.5, 10), at("howitzer", 8.5, 10), at("howitzer", 10, 11.5)]
    battle = stage([at("guntank", 10, 10)], guns, rules=fast)
    battle.apply(RAM)
    battle.apply(replace(RAM, target="b2"))
    refused(battle, replace(RAM, target="b3"), "2 times a turn")


def test_treads_lost_in_a_ram_slow_it_at_once():
    battle = moving([at("guntank", 10, 10), at("gm", 4, 4)], [at("howitzer", 11.5, 10), FAR])
    referee(battle, "a1", "treads", 6)
    battle.apply(RAM)
    refused(battle, go(11, 10), "no movement")


@pytest.mark.parametrize(("vehicle", "left"), [("gev", 9), ("heavy-tank", 8)])
def test_a_vehicle_that_rams_it_is_destroyed(vehicle, left):
    battle = moving([at(vehicle, 10, 10), at("gm", 4, 4)], [at("guntank", 16, 10)])
    battle.apply(RAM)
    assert health(battle, "a1") == 0 and treads(battle, "b1") == left


@pytest.mark.parametrize(
    ("unit", "victim"), [("zaku-ii", "gev"), ("gev", "zaku-ii"), ("guntank", "zaku-ii"), ("infantry", "guntank")]
)
def test_nothing_else_rams_or_is_rammed(unit, victim):
    refused(moving([at(unit, 10, 10)], [at(victim, 11.5, 10)]), RAM, "between a Guntank and a vehicle")


def test_the_log_says_whose_treads_a_ram_cost_and_how_many_are_left():
    battle = moving([at("guntank", 10, 10)], [at("heavy-tank", 11.5, 10), FAR], 1)
    names = {"a1": "A", "b1": "B"}
    lines = [line.text for event in battle.apply(RAM) for line in event.lines(names)]
    assert lines == ["A rams B: d6 1", "B is disabled", "A loses 2 treads, and has 8"]
