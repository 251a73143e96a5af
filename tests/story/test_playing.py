from dataclasses import replace

import pytest

from game.bots.chances import chances
from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.components import BATTLE, Escaped, Reserve, unit_names
from game.engine.orders import Concede, PickOrder, PlaceOrder, RefereeMove, Refusal
from game.engine.result import Ending
from game.engine.standings import standing
from game.engine.story.components import Plot
from game.engine.story.events import GoalChanged, Narrated
from game.engine.story.wording import goals_as_they_stand
from game.files import records
from game.files.scenarios import load_scenario
from game.files.verify import verify
from game.lab.chronicle.prose import chapters
from game.lab.chronicle.story import Story
from game.table.figure import Figure
from tests.staging import rules_named
from tests.story.stories import HEAD, battle_of, destroy, end_at, idle, idle_until

GATE = (40, 24)
MASTS = "groups: [{name: Masts, side: Orange, fixed: true, units: [{unit: relay-mast, at: [20, 20]}, {unit: relay-mast, at: [30, 20]}]}]"  # noqa: E501
CRATE = "items: [{name: Crate, at: [24, 24], slows: 3}]"
RELIEF = "groups: [{name: Relief, side: Orange, area: Gate, units: [gundam]}]"
THREE_SIDES = HEAD.replace("story:", "  - {name: Third, units: [{unit: dom, at: [30, 44]}]}\nstory:")


def outcome(battle):
    return battle.result and (battle.result.winner, battle.result.ending)


def log(battle, events):
    return [line.text for event in events for line in event.lines(unit_names(battle.state))]


def test_destroying_enough_of_a_group_wins_at_once():
    battle = battle_of(MASTS, "goals: [{side: Blue, destroy: Masts}, {side: Orange, protect: Masts, count: 1}]")
    assert "Blue, 1 of 2: Destroy the Masts" in log(battle, destroy(battle, "b2"))
    assert not battle.result
    assert "Orange, goal lost: Keep 1 of the Masts standing" in log(battle, destroy(battle, "b3"))
    assert outcome(battle) == (0, Ending.GOAL_MET)


@pytest.mark.parametrize("goal", ["{side: Orange, protect: Masts, count: 1}", "{side: Orange, stop: Blue}"])
def test_holding_out_wins_when_time_runs_out_whatever_was_lost(goal):
    battle = battle_of(MASTS, f"goals: [{{side: Blue, destroy: Masts}}, {goal}]")
    destroy(battle, "b2")
    with battle.world() as world:
        assert standing(world).leader == 1
    idle_until(battle, 4)
    assert (outcome(battle), battle.round) == ((1, Ending.GOAL_MET), 3)


def test_a_fixed_unit_never_acts_engages_threatens_or_saves_its_side():
    battle = battle_of(MASTS.replace("relay-mast", "gundam"))
    battle.apply(RefereeMove(unit="a1", at=(20, 18.2)))
    assert {menace.unit for menace in battle.threats("a1")} <= {"b1"}
    with battle.world() as world:
        assert battle.ruleset.showing.status(world, "a1").badge == ""
    assert battle.decision.side == 0  # two units against one, and not against three
    idle_until(battle, 2)
    assert not any(step.order.unit in ("b2", "b3") for step in battle.steps)
    destroy(battle, "b1")
    assert outcome(battle) == (0, Ending.WIPED_OUT)


def test_an_item_is_picked_up_slows_its_carrier_and_is_delivered():
    battle = battle_of(CRATE, "goals: [{side: Blue, carry: Crate, to: Gate}]")
    assert log(battle, end_at(battle, "a2", (24, 26.1))) == []
    assert log(battle, end_at(battle, "b1", (22.5, 24))) == []  # it is not Orange's to carry
    assert "Blue Dom 1 picks up the Crate" in log(battle, end_at(battle, "a1", (26, 24)))
    battle.apply(PickOrder("activate", "a1"))
    assert battle.card("a1").meters[-1][1:3] == (8, 11)
    battle.apply(RefereeMove(unit="a1", at=GATE))
    assert battle.options[-1].label == "End: it delivers the Crate"
    idle(battle)
    assert outcome(battle) == (0, Ending.GOAL_MET)


def test_a_fallen_carrier_drops_its_item_for_a_rival_to_take():
    battle = battle_of(CRATE, "goals: [{side: Blue, carry: Crate, to: Gate}, {side: Orange, carry: Crate, to: Gate}]")
    end_at(battle, "a1", (24, 24))
    battle.apply(RefereeMove(unit="a1", at=(38, 24)))
    destroy(battle, "a1")
    assert battle.state[BATTLE][Plot].items[0][:2] == ((38, 24, 0), "")
    end_at(battle, "b1", (39, 24))
    assert outcome(battle) == (1, Ending.GOAL_MET)


def test_a_side_that_leaves_by_an_exit_is_not_wiped_out():
    battle = battle_of("goals: [{side: Blue, escape: Blue, to: Gate, points: 2}, {side: 2, destroy: 1, points: 1}]")
    end_at(battle, "a1", GATE)
    assert battle.state["a1"][Escaped].by == "Gate" and Figure not in battle.state["a1"]
    end_at(battle, "b1", GATE)
    assert Figure in battle.state["b1"]
    destroy(battle, "a2")
    assert battle.result.verdict == "Blue wins: 2 to 1 on goals"


def test_a_side_is_stopped_as_soon_as_it_cannot_win():
    battle = battle_of("goals: [{side: Blue, escape: Blue, to: Gate}, {side: Orange, stop: Blue}]")
    destroy(battle, "a1")
    assert outcome(battle) == (1, Ending.GOAL_MET)


@pytest.mark.parametrize(("enemy_at", "ended"), [((10, 40), (0, 2)), ((42, 24), (1, 3))])
def test_an_area_is_held_only_with_no_enemy_in_it(enemy_at, ended):
    battle = battle_of("goals: [{side: Blue, hold: Gate, count: 2}, {side: Orange, stop: Blue}]")
    battle.apply(RefereeMove(unit="a1", at=(38, 24)))
    battle.apply(RefereeMove(unit="b1", at=enemy_at))
    idle_until(battle, 4)
    assert (battle.result.winner, battle.round) == ended


def test_reinforcements_come_in_their_round_and_area_and_act_at_once():
    battle = battle_of(RELIEF, "events: [{round: 2, bring: Relief, say: Dawn.}]")
    assert battle.peril("a1").complete
    end_at(battle, "a1", (10, 6))
    assert [hazard.name for hazard in battle.peril("a1").hazards] == ["reinforcements"]
    idle_until(battle, 2)
    assert Narrated("Dawn.", "Relief", 1, 2) in battle.steps[-1].events
    while battle.decision.side != 1 or battle.decision.unit:
        idle(battle)
    with pytest.raises(Refusal, match="Gate"):
        battle.apply(PlaceOrder("reinforce", "b2", (24, 44)))
    battle.apply(PlaceOrder("reinforce", "b2", GATE))
    assert battle.decision.unit == "b2"


@pytest.mark.parametrize("trigger", ["destroyed: Blue", "taken: Crate", "entered: Gate, by: Blue", "escaped: Blue"])
def test_an_event_happens_once_and_calls_for_the_next_round(trigger):
    goals = "goals: [{side: Blue, carry: Crate, to: Gate}, {side: Blue, escape: Blue, to: Gate}]"
    battle = battle_of(RELIEF, CRATE, goals, f"events: [{{{trigger}, bring: Relief}}]")
    assert battle.state["b2"][Reserve].round == 0
    if trigger.startswith("entered"):
        battle.apply(RefereeMove(unit="a1", at=GATE))
    elif trigger.startswith("destroyed"):
        destroy(battle, "a1")
    else:
        end_at(battle, "a1", (24, 24) if trigger.startswith("taken") else GATE)
    assert battle.state["b2"][Reserve].round == 2
    idle_until(battle, 2)
    assert sum(isinstance(event, Narrated) for step in battle.steps for event in step.events) == 1


@pytest.mark.parametrize(("trigger", "holds_on"), [("round: 3", True), ("round: 4", False), ("escaped: Blue", False)])
def test_only_reinforcements_that_are_sure_to_come_keep_a_side_in(trigger, holds_on):
    battle = battle_of(RELIEF, f"events: [{{{trigger}, bring: Relief}}]")
    destroy(battle, "b1")
    assert (battle.result is None) == holds_on
    assert play_out(battle, seat(["ace", "quick"], 0)).result
    assert (Reserve not in battle.state["b2"]) == holds_on


def test_allies_share_a_goal_and_a_third_side_can_leave():
    goals = "goals: [{side: Green, carry: Crate, to: Gate}]"
    allied = battle_of(CRATE, goals, head=THREE_SIDES.replace("story:", "teams: [a, b, a]\nstory:"))
    end_at(allied, "a1", (24, 24))
    end_at(allied, "a1", GATE)
    assert allied.result.winners == (0, 2)
    alone = battle_of(CRATE, goals, head=THREE_SIDES)
    end_at(alone, "c1", (24, 24))
    alone.apply(Concede(side=2))
    assert not alone.result and not alone.state[BATTLE][Plot].items[0].carrier


def test_the_goal_of_a_side_that_is_out_ends_nothing():
    battle = battle_of(MASTS, "goals: [{side: Green, destroy: Masts, count: 1}]", head=THREE_SIDES)
    battle.apply(Concede(side=2))
    destroy(battle, "b2")
    assert not battle.result


@pytest.mark.parametrize("goal", ["carry: Crate, to: Gate", "escape: Blue, to: Gate", "hold: Gate", "destroy: Masts"])
@pytest.mark.parametrize("bot", ["quick", "hasty-ace", "ace"])
def test_bots_pursue_each_kind_of_goal(goal, bot):
    too_tough_to_destroy = "{name: Bunker, frame: 1, role: gunner, printed: {hp: 9000, evade: 30}}"
    head = HEAD.replace("rounds: 3", "rounds: 6").replace("dom, at: [10, 44]", f"{too_tough_to_destroy}, at: [2, 46]")
    battle = battle_of(CRATE, MASTS, f"goals: [{{side: Blue, {goal}}}]", head=head)
    [player] = seat([bot], 0)
    while not battle.result:
        if battle.decision.side == 0 or battle.decision.reaction:
            battle.apply(player.advise(battle).order)
        else:
            idle(battle)
    assert outcome(battle) == (0, Ending.GOAL_MET)


def test_a_bot_contests_the_area_that_its_enemy_is_to_hold():
    head = HEAD.replace("{unit: dom, at: [10, 44]}", "{unit: hauler, at: [40, 31]}")
    battle = battle_of("goals: [{side: Blue, hold: Gate}]", head=head)
    [player] = seat(["quick"], 0)
    while battle.round < 2:
        battle.apply(player.advise(battle).order) if battle.decision.side == 1 else idle(battle)
    battle.apply(RefereeMove(unit="a1", at=(40, 21.5)))
    idle_until(battle, 3)
    assert battle.state[BATTLE][Plot].held == (0,)


def test_the_chances_follow_a_goal():
    battle = battle_of(CRATE, "goals: [{side: Blue, carry: Crate, to: Gate}, {side: Orange, stop: Blue}]")
    before, _ = chances(battle.setup, battle.state)
    assert before == 0.5
    end_at(battle, "a1", (24, 24))
    assert chances(battle.setup, battle.state)[0] > before


@pytest.mark.parametrize(
    ("name", "rules", "bot"),
    [
        ("the-convoy", "mechastellar-d20", "quick"),
        ("crossed-orders", "mechastellar-d20", "quick"),
        ("blind-the-radar", "mechastellar-ver10", "random"),
        ("until-relieved", "mechastellar-ver9", "random"),
    ],
)
def test_a_mission_is_recorded_whole_and_told(name, rules, bot, tmp_path):
    battle = play_out(Battle(replace(load_scenario(name, rules_named(rules)), seed=2)), seat([bot, bot], 2))
    record = records.read(records.Journal.of(battle).save_in(tmp_path))
    assert record.setup.mission.story.goals == battle.setup.mission.story.goals
    assert record.steps[-1].state == battle.state
    assert verify(record).status == "verified"
    told = " ".join(chapter.words for chapter in chapters(Story(battle, name)))
    news = [event for step in battle.steps for event in step.events if isinstance(event, GoalChanged)]
    assert all(event.words in told for event in news)
    assert len(goals_as_they_stand(battle.setup, battle.state)) == len(battle.setup.mission.story.goals)
