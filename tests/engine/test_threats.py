"""Who could attack a unit next, in every rule system."""

from functools import cache

import pytest

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.components import Wreck
from game.engine.orders import MoveOrder, PickOrder
from game.files.scenarios import load_scenario
from game.schema import InputError
from tests.foreseeing import attacks, carried_out, unlisted
from tests.staging import SYSTEMS, at, block, deck, rules_named, stage, under

BATTLES = [(system, None) for system in SYSTEMS]
BATTLES += [("ogresuit", "orbital-ambush"), ("ogresuit", "zaku-raid"), ("falling-stars", "two-on-two")]


@cache
def fought(system, scenario):
    return play_out(Battle(load_scenario(scenario, rules_named(system))), seat(["quick", "aggressive"], 0))


def suit(*weapons, **more):
    return {"name": "Suit", "frame": 2, "performance": 2, "pilot": 1, "role": "versatile", "type": "standard"} | {
        "weapons": list(weapons),
        **more,
    }


@pytest.mark.parametrize(("system", "scenario"), BATTLES)
def test_the_next_attack_comes_from_an_enemy_that_was_listed(system, scenario):
    battle = fought(system, scenario)
    made = attacks(battle)
    assert len(made) >= 4
    assert unlisted(battle, made) == []


@pytest.mark.parametrize(("system", "scenario"), BATTLES)
def test_each_listed_enemy_can_make_its_attack_at_the_odds_given(system, scenario):
    battle = fought(system, scenario)
    compared = 0
    for step, _, target in attacks(battle)[:12:3]:
        then = battle.at(step)
        plain = [threat.failing_that if threat.proviso else threat for threat in then.threats(target)]
        for threat in filter(None, plain):
            ready = carried_out(then, threat)
            assert ready, threat.approach
            assert threat.place in ready.state[threat.unit].values()
            if ready.round == then.round or system != "falling-stars":  # where the defender's AP are rolled afresh
                assert ready.preview(threat.blows[0].order).odds == threat.odds
                compared += 1
    assert compared


def test_turning_away_gives_blindside():
    battle = stage([at("zaku-ii-veteran", 24, 24, 0)], [at(suit("machine-gun"), 44, 24, 180)])
    battle.apply(PickOrder("activate", "a1"))
    (facing,) = battle.threats("a1")
    battle.apply(MoveOrder("move", "a1", facing=180))
    (away,) = battle.threats("a1")
    assert "Blindside" not in facing.advantages
    assert "Blindside" in away.advantages
    assert away.odds.undefended.mean_damage > facing.odds.undefended.mean_damage


def test_an_enemy_would_climb_to_high_ground():
    battle = stage(
        [at("zaku-ii-veteran", 20, 24, 0)], [at(suit("beam-rifle"), 41, 24, 180)], [block(38, 24, 2, 6, 2.5)]
    )
    (threat,) = battle.threats("a1")
    assert "High Ground" in threat.advantages
    assert threat.place.feet == 2.5


def test_an_enemy_that_cannot_get_round_a_wall_is_no_threat_unless_it_can_hop():
    wall = [block(30, 24, 0.5, 48, 3, "wall")]
    assert stage([at("zaku-ii-veteran", 10, 24)], [at(suit("beam-rifle"), 33, 24, 180)], wall).threats("a1") == []
    flier = suit("beam-rifle", equipment=["thrusters"])
    battle = stage([at("zaku-ii-veteran", 10, 24)], [at(flier, 33, 24, 180)], [wall[0] | {"height": 3.5}])
    (threat,) = battle.threats("a1")
    assert carried_out(battle, threat)


def test_no_blow_is_threatened_through_a_floor():
    battle = stage([at("zaku-ii-veteran", 24, 24)], [under(at(suit("heat-hawk"), 24, 24))], [deck(24, 24, 40, 40, 2.6)])
    assert battle.threats("a1") == []


def test_an_enemy_that_has_acted_threatens_only_if_there_is_another_round():
    for rounds, expected in ((1, []), (2, [True])):
        battle = stage(
            [at("zaku-ii-veteran", 10, 24), at("zaku-ii-veteran", 10, 30)],
            [at("zaku-ii-veteran", 30, 24, 180)],
            rounds=rounds,
        )
        for uid in ("a1", "b1"):
            battle.apply(PickOrder("activate", uid))
            battle.apply(PickOrder("end", uid))
        assert [threat.later for threat in battle.threats("a1")] == expected


def _falls(battle, threats, seed):
    """Whether a1 is destroyed when the threats are carried out in turn, and it uses every defense."""
    battle = battle.fork(seed)
    for threat in threats:
        battle = carried_out(battle, threat).fork(seed * 7 + len(battle.steps) + int(threat.unit[1:]) * 100_000)
        for blow in threat.blows:
            battle.apply(blow.order)
            while battle.decision and battle.decision.reaction:
                battle.apply(next(option.order for option in battle.options if option.role == "yes"))
            if Wreck in battle.state["a1"]:
                return True
    return False


def test_the_chance_of_being_destroyed_is_what_the_dice_give():
    gunner = suit("beam-rifle")
    blue = [
        at("zaku-ii-veteran", 10, 24),
        at("zaku-ii-veteran", 2, 2),
        at("zaku-ii-veteran", 2, 6),
        at("zaku-ii-veteran", 2, 10),
    ]
    battle = stage(blue, [at(gunner, 32, y, 180) for y in (14, 24, 34)])
    threats = battle.threats("a1")
    peril = battle.peril("a1")
    assert peril.least == peril.most > 1 - (1 - threats[0].destroy) ** 3 + 0.1  # Skill runs out, and damage adds up
    assert sorted(peril.attackers) == ["b1", "b2", "b3"]
    falls = sum(_falls(battle, threats, seed) for seed in range(300))
    assert falls / 300 == pytest.approx(peril.least, abs=0.08)


def test_a_unit_that_is_not_on_the_table_has_no_threats_and_an_unknown_one_is_named():
    battle = Battle(load_scenario("skirmish"))
    assert battle.threats("a1") == []
    with pytest.raises(InputError, match="z9"):
        battle.threats("z9")


def test_an_enemy_that_can_only_just_get_round_a_screen_of_bases_is_listed():
    tanks = [at("tank", *place) for place in ((19.234, 26.787), (24.322, 26.611))]
    screen = [at("gm-squadron", *place) for place in ((22.127, 25.798), (22.006, 23.362), (22.25, 24.5))]
    hemmed_in = at("tank", 24.75, 24.5)
    battle = stage(tanks + screen, [hemmed_in], rules="operational")
    (threat,) = battle.threats("a1")
    assert carried_out(battle, threat)
