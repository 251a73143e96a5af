"""Three and four sides, alone and in teams."""

from dataclasses import replace

import pytest

from game.bots.chances import chances
from game.engine.battle import Battle
from game.engine.components import BATTLE, Score, Withdrawn, unit_names
from game.engine.events import RolledOff, SideLeft
from game.engine.orders import Concede, PickOrder, RefereeRevive, RefereeSet
from game.engine.result import Ending
from game.engine.standings import how_to_win, standing
from game.files.codec import setup_data
from game.files.scenarios import load_scenario
from game.schema import InputError
from game.table.figure import Figure
from tests.harness import play_at_random
from tests.mechastellar.suits import shot, suit
from tests.staging import GAMES, at, happened, refused, rules_named, stage

TWO_A_SIDE = [1, 2, 1, 2]
SURE_HIT = (20, 1)


def row(y, count=1, **more):
    return [at(suit(**more), 6 + 4 * number, y) for number in range(count)]


def sides_of(*counts, **options):
    blue, orange, *others = (row(6 + 12 * side, count) for side, count in enumerate(counts))
    return stage(blue, orange, others=others, **options)


def play_round(battle):
    """Nobody does anything. Returns the sides as they acted."""
    order, now = [], battle.round
    while battle.round == now and battle.decision:
        order.append(battle.decision.side)
        battle.apply(battle.options[0].order)
        battle.apply(PickOrder("end", battle.decision.unit))
    return order


def destroy(battle, uid):
    return battle.apply(RefereeSet(unit=uid, meter="hp", value=0))


def told(battle):
    return [line.text for event in battle.steps[-1].events for line in event.lines(unit_names(battle.state))]


def test_the_largest_side_opens_and_play_goes_round_the_table():
    assert play_round(sides_of(1, 3, 2)) == [1, 2, 0, 1, 2, 1]


def test_teams_alternate_and_the_ally_with_more_to_come_takes_the_turn():
    assert play_round(sides_of(2, 2, 2, 2, teams=TWO_A_SIDE)) == [0, 1, 2, 3, 0, 1, 2, 3]
    assert play_round(sides_of(1, 2, 3, teams=["us", "us", "them"])) == [0, 2, 1, 2, 1, 2]


def test_only_the_largest_roll_off_and_only_the_highest_roll_again():
    battle = sides_of(2, 1, 2, 2, dice=(9, 15, 15, 3, 4))
    play_round(battle)
    assert [event.dice for event in happened(battle, RolledOff)] == [(9, 0, 15, 15), (0, 0, 3, 4)]
    assert battle.decision.side == 3
    assert "Roll-off to go first: Green 3, Rose 4" in told(battle)


def test_an_ally_is_no_target_engages_nobody_and_spots_for_indirect_fire():
    wall = {"kind": "building", "height": 6, "rect": {"at": [16, 10], "size": [2, 8]}}
    for teams, is_ally in (([1, 2, 1], True), ([1, 2, 3], False)):
        gunner = at(suit(["machine-gun", "cannon"]), 10, 10)
        others = [[at(suit(), 10, 11.5), at(suit(), 30, 20)]]
        battle = stage([gunner, *row(40, 4)], [at(suit(), 30, 10)], [wall], others=others, teams=teams)
        battle.apply(PickOrder("activate", "a1"))
        lob = replace(shot("cannon"), action="lob")
        assert battle.refusal(shot(target="c2")).startswith("Pick an enemy" if is_ally else "You are engaged")
        assert bool(battle.refusal(lob)) != is_ally
        assert {menace.unit for menace in battle.threats("a1")}.isdisjoint({"c1", "c2"}) == is_ally


def test_a_preview_says_whose_units_a_stray_shot_may_hit():
    others = [[at(suit(), 22, 11.5)], [at(suit(), 22, 8.5)]]
    battle = stage([at(suit(), 10, 10), *row(40)], [at(suit(), 22, 10)], others=others, teams=[1, 2, 1, 3])
    battle.apply(PickOrder("activate", "a1"))
    assert any(line.endswith("go to your ally's Suit or Rose Suit") for line in battle.preview(shot()).lines)


def test_each_enemy_team_may_open_the_next_round_against_a_unit_that_has_acted():
    for teams, attacks in (([1, 2, 3], 4), ([1, 2, 2], 3)):
        battle = stage([at(suit(), 10, 10)], [at(suit(), 22, 10, 180)], others=[[at(suit(), 10, 22, 270)]], teams=teams)
        while battle.decision.side != 0:
            attacks -= 1
            battle.apply(battle.options[0].order)
            battle.apply(PickOrder("end", battle.decision.unit))
        battle.apply(PickOrder("activate", "a1"))
        assert len(battle.peril("a1").attackers) == attacks


def test_a_side_that_is_wiped_out_is_passed_over_until_one_is_left():
    battle = sides_of(1, 1, 1)
    destroy(battle, "a1")
    assert told(battle)[-1] == "Blue is out: it was wiped out"
    assert (battle.result, battle.decision.side) == (None, 1)
    refused(battle, RefereeRevive(unit="a1"), "out of the battle")
    destroy(battle, "b1")
    assert battle.result.verdict == told(battle)[-1] == "Green wins: no enemy is left in the fight"


def test_a_side_that_concedes_takes_its_units_off_in_any_phase():
    acting = sides_of(2, 1, 1)
    acting.apply(PickOrder("activate", "a1"))
    deploying = stage(["dom"], ["dom"], others=[["dom"]])
    for battle in (sides_of(2, 1, 1), acting, deploying):
        battle.apply(Concede())
        assert Withdrawn in battle.state["a1"] and Figure not in battle.state["a1"]
        assert battle.decision.side == 1
        refused(battle, Concede(side=0), "Blue is out of the battle already")
        battle.apply(Concede(side=2))
        assert battle.result.winners == (1,)


def test_a_fallen_ally_shares_the_win_and_names_are_the_sides_own():
    battle = sides_of(1, 1, 1, 1, teams=TWO_A_SIDE, sides=["Ann", "Bo", "Cy", "Di"])
    for uid in ("a1", "b1", "d1"):
        destroy(battle, uid)
    assert battle.result.winners == (0, 2)
    assert told(battle)[-3:] == [
        "Di Suit is destroyed",
        "Di is out: it was wiped out",
        "Ann and Cy win: no enemy is left in the fight",
    ]


def test_a_side_whose_leader_falls_withdraws_and_its_ally_fights_on():
    battle = sides_of(2, 2, 2, 2, teams=TWO_A_SIDE, victory="assassination")
    destroy(battle, "b1")
    assert happened(battle, SideLeft) == [SideLeft(1, Ending.LEADER_FELL)] and Figure not in battle.state["b2"]
    assert not battle.result
    destroy(battle, "d1")
    assert battle.result.winners == (0, 2)


def test_among_three_a_kill_counts_for_the_side_that_made_it():
    victims = [at(suit(hp=10), 22, 10), *row(30)]
    battle = stage([at(suit(), 10, 10), *row(40)], victims, others=[row(46)], dice=SURE_HIT, rounds=1)
    battle.apply(PickOrder("activate", "a1"))
    battle.apply(shot())
    with battle.world() as world:
        scores, _, leader, _ = standing(world)
    assert scores[0] > 0 and scores[1:] == (0, 0) and leader == 0


def test_a_side_that_is_out_cannot_win_on_its_score():
    layout = {"objectives": [{"at": [6, 6]}]}
    battle = sides_of(2, 1, 1, victory="objectives", rounds=2, layout=layout)
    play_round(battle)
    battle.apply(Concede(side=0))
    play_round(battle)
    assert battle.state[BATTLE][Score].sides == (1, 0, 0) and battle.result.ending is Ending.LEVEL
    assert chances(battle.setup, battle.state) == (0, 0.5, 0.5)


def test_allies_share_an_objective_and_add_up_their_scores():
    layout = {"objectives": [{"at": [6, 12], "radius": 7}, {"at": [6, 30]}, {"at": [6, 36], "radius": 7}]}
    battle = sides_of(1, 1, 1, 1, teams=[1, 1, 2, 3], victory="objectives", rounds=1, layout=layout)
    play_round(battle)
    assert battle.state[BATTLE][Score].sides == (1, 0, 1, 0)
    battle = sides_of(1, 1, 1, 1, teams=[1, 1, 2, 2], victory="objectives", rounds=1, layout=layout)
    play_round(battle)
    assert battle.result.verdict == "Green and Rose win: 2 to 1 on objectives"


def test_a_breakthrough_counts_the_whole_team():
    runners = [at(suit(), 10, 46)]
    battle = stage(row(6), row(20), others=[runners], teams=[1, 2, 1], victory="breakthrough")
    play_round(battle)
    assert battle.result.verdict == "Blue and Green win: they broke through"
    assert how_to_win(battle.setup.mission, battle.setup.lineup).startswith("Blue's team must end a round")


def test_allies_share_a_zone_on_a_map_with_two_and_three_sides_get_ready_made_ones():
    teams = sides_of(1, 1, 1, 1, teams=TWO_A_SIDE).setup
    assert [teams.zone(side).name for side in teams.sides] == ["South", "North", "South", "North"]
    three = sides_of(1, 1, 1).setup
    assert len({three.zone(side) for side in three.sides}) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"teams": [1, 1, 1]}, "nobody to fight"),
        ({"teams": [1, 2]}, "one for each of the 3 forces"),
        ({"sides": ["Ann", "ann", "Cy"]}, "two sides are called 'Ann'"),
        ({"victory": "last-stand"}, "a last stand is between two sides or two teams"),
    ],
)
def test_sides_that_cannot_fight_are_refused_with_the_reason(options, message):
    with pytest.raises(InputError, match=message):
        sides_of(1, 1, 1, **options)


@pytest.mark.parametrize("system", [system for system in GAMES if "mechastellar" not in system])
def test_other_rules_refuse_a_third_side(system):
    setup = load_scenario(None, rules_named(system))
    with pytest.raises(InputError, match="is played by 2 sides at most, and this battle has 3"):
        Battle(replace(setup, forces=(*setup.forces, setup.forces[0])))


def test_the_usual_two_sides_add_nothing_to_a_record():
    assert list(setup_data(sides_of(1, 1).setup)["scenario"]) == ["name", "map", "victory", "rounds", "forces"]


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("mechastellar-d20", {"victory": "assassination"}),
        ("mechastellar-ver10", {"teams": [1, 2, 1], "sides": ["A: a", "B", "C"]}),
        ("mechastellar-ver9", {"teams": [1, 2, 3]}),
    ],
)
def test_random_play_ends_and_its_record_verifies(rules, options, tmp_path):
    pair = ["dom", "acguy"]
    small = {"size": [24, 24]}
    setup = stage(pair, pair, others=[pair], rules=rules, layout=small, rounds=3, **options).setup
    assert play_at_random(replace(setup, first=None), 1, tmp_path, every=9).result.lineup == setup.lineup
