import pytest
from shapely import Point

from game.engine.advice import planner_for
from game.engine.orders import Leg, MoveOrder, RefereeMove
from game.rulesets.falling_stars.components import Carried, Carrying
from game.table.figure import Figure
from tests.falling_stars.ring import ap, blow, choose, fight, held, hp, offered, referee, status, suit
from tests.staging import refused


def fallen(*dice, carrier=None, load=None):
    friends = [suit(10, **{"weapons": ["machine-gun", "vulcans"]} | (carrier or {})), suit(12, **(load or {}))]
    battle = fight(friends, [suit(10, 12, weapons=["beam-rifle"])], *dice)
    referee(battle, "a2", "hp", 0)
    return battle


def test_a_carrier_sheathes_its_weapons_loses_its_arms_and_takes_its_load_along():
    choose(battle := fallen(), "Lift", "Pass")
    assert (ap(battle, "a1"), held(battle, "a1"), status(battle, "a2").badge) == (13, [], "carried")
    assert offered(battle)[:4] == ["Move", "Vulcans", "Kick", "Body slam"]
    refused(battle, MoveOrder("move", "a1", legs=(Leg(4.9, 10),)), "it has 5″")
    assert next(filter(None, planner_for(battle, MoveOrder("move", "a1")).regions())).area.contains(Point(9.5, 10))
    battle.apply(MoveOrder("move", "a1", legs=(Leg(5, 10),)))
    assert battle.state["a2"][Figure][:3] == (5, 10, 2)
    choose(battle, "Put down")
    assert (battle.state["a2"][Figure].feet, hp(battle, "a2"), ap(battle, "a1")) == (0, 0, 13)


@pytest.mark.parametrize(
    ("load", "output", "can"),
    [({"armor": 6}, 2, True), ({"armor": 7}, 7, True), ({"armor": 7}, 6, False)]
    + [({"armor": 10, "gundam": True, "weapons": ["vulcans"]}, output, output == 7) for output in (6, 7)],
)
def test_a_heavy_suit_takes_output_to_lift(load, output, can):
    assert any("Lift" in label for label in offered(fallen(carrier={"output": output}, load=load))) == can


@pytest.mark.parametrize(
    ("answer", "die", "left"),
    [("Evade", 5, (21, 0)), ("Evade", 4, (21, -5)), ("Turn", 4, (16, 0)), ("Turn", 3, (21, -5))],
)
def test_the_carrier_evades_at_minus_one_or_turns_to_shield(answer, die, left):
    choose(battle := fallen(3, die), "Lift")
    battle.apply(blow("beam-rifle", by="b1", on="a2"))
    choose(battle, answer)
    assert (hp(battle, "a1"), hp(battle, "a2")) == left


def test_lifting_a_friend_as_it_is_attacked_takes_the_blow_with_no_roll():
    choose(battle := fallen(), "Pass")
    battle.apply(blow("beam-rifle", by="b1", on="a2"))
    choose(battle, "Lift it")
    assert (hp(battle, "a1"), hp(battle, "a2")) == (16, 0) and Carried in battle.state["a2"]


def test_dropping_it_from_the_air_deals_one():
    choose(battle := fallen(carrier={"equipment": ["flight-engines"]}), "Lift", "Pass")
    battle.apply(MoveOrder("move", "a1", legs=(Leg(5, 10, "jump"),)))
    choose(battle, "Put down")
    assert hp(battle, "a2") == -1


def test_the_referee_can_move_a_load_off_its_carrier():
    choose(battle := fallen(), "Lift")
    battle.apply(RefereeMove(unit="a2", at=(30, 30)))
    assert Carrying not in battle.state["a1"] and Carried not in battle.state["a2"]
