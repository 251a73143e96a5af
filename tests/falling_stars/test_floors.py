from game.engine.components import BATTLE
from game.engine.orders import RefereeMove
from game.rulesets.falling_stars import self_destruct
from game.rulesets.falling_stars.components import Litter
from game.table.figure import Figure
from tests.falling_stars.ring import HIT, blow, choose, fight, offered, referee, suit
from tests.staging import deck, refused, under

DECK = [deck(14, 10, 8, 8)]  # its west edge is at 10


def test_no_blow_passes_through_a_floor():
    refused(fight([suit(9.5)], [suit(10.8)], terrain=DECK), blow("punch"), "No blow passes through the floor")
    assert not fight([suit(8.8)], [suit(10.2)], terrain=DECK).preview(blow("punch")).refusal


def test_a_floor_shields_from_a_self_destruct():
    battle = fight([suit(9.5)], [suit(11.5), under(suit(11.5))], terrain=DECK)
    with battle.world() as world:
        assert self_destruct.caught(world, battle.ruleset.rules, "a1") == ["b2"]


def test_a_weapon_that_is_knocked_away_stays_on_its_floor():
    armed = {"weapons": ["heat-blade"]}
    battle = fight([under(suit(11))], [under(suit(13, **armed))], *HIT, terrain=DECK)
    battle.apply(blow("punch", "disarm-heat-blade"))
    while battle.decision.reaction:
        battle.apply(next(option.order for option in battle.options if option.role == "no"))
    (dropped,) = battle.state[BATTLE][Litter].items
    assert (dropped.x > 13, dropped.z) == (True, 0)


def carrying_under_the_floor():
    battle = fight([under(suit(13)), under(suit(15))], [suit(40)], terrain=DECK)
    referee(battle, "a2", "hp", 0)
    choose(battle, "Lift")
    while battle.decision.unit != "a1":
        battle.apply(next(option.order for option in battle.options if option.role == "end"))
    return battle


def test_a_load_is_put_down_on_its_carrier_s_floor():
    battle = carrying_under_the_floor()
    choose(battle, "Put down")
    assert battle.state["a2"][Figure].feet == 0


def test_a_load_falls_to_the_floor_that_its_carrier_left():
    battle = carrying_under_the_floor()
    battle.apply(RefereeMove(unit="a1", at=(30, 30)))
    assert battle.state["a2"][Figure].feet == 0


def test_a_friend_cannot_be_lifted_through_a_floor():
    battle = fight([suit(9), suit(11.5)], [suit(40)], terrain=DECK)
    referee(battle, "a2", "hp", 0)
    assert not any(label.startswith("Lift") for label in offered(battle))
