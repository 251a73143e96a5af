import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.result import Ending
from game.engine.story.events import Narrated
from game.files import codec
from game.files.document import Document
from game.files.scenarios import load_scenario, read_scenario, scenario_data
from game.schema import InputError
from tests.staging import rules_named
from tests.story.stories import MISSIONS, setup_of

HAULERS = "groups: [{name: Convoy, side: Blue, units: [hauler]}]"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["goals: [{side: Blue, hold: Gaet}]"], "line 8: hold: unknown area 'gaet'; did you mean 'gate'"),
        (["goals: [{side: Green, hold: Gate}]"], "unknown side 'green'"),
        (["goals: [{side: Blue}]"], "exactly one of destroy, protect"),
        (["goals: [{side: Blue, escape: Blue}]"], "say where with 'to'"),
        (["goals: [{side: Blue, stop: Orange}]"], "has no goal that wins"),
        ([HAULERS, "goals: [{side: Blue, destroy: Convoy}]"], "line 9: Blue cannot be asked to destroy its own team"),
        ([HAULERS, "goals: [{side: Orange, destroy: Convoy, count: 2}]"], "'Convoy' has 1"),
        ([HAULERS.replace("Convoy", "orange")], "already names something else"),
        ([HAULERS.replace("hauler", "haulr")], "unknown unit 'haulr'"),
        ([HAULERS.replace("units", "fixed: yes, units"), "events: [{round: 2, bring: Convoy}]"], "cannot arrive later"),
        (["events: [{round: 2}]"], "needs 'say', 'bring' or both"),
        (["items: [{name: Crate, at: [50, 2]}]"], "line 8: the item 'Crate' is off the edge"),
    ],
)
def test_a_bad_story_gets_one_clear_message(lines, words):
    with pytest.raises(InputError, match=words):
        setup_of(*lines)


@pytest.mark.parametrize("name", MISSIONS)
def test_a_story_is_written_as_it_is_read_whatever_the_sides_come_to_be_called(name):
    setup = replace(load_scenario(name), names=("Orange", "Blue"))
    data = json.loads(json.dumps(scenario_data(setup)))
    again = read_scenario(Document(data, Path("record")), setup.ruleset)
    assert again.mission.story._replace(groups=()) == setup.mission.story._replace(groups=())
    assert json.loads(json.dumps(scenario_data(again))) == data


def test_a_scenario_with_no_story_is_written_with_none():
    assert "story" not in scenario_data(load_scenario("skirmish"))


def test_a_record_whose_story_names_another_file_is_refused():
    header = codec.setup_data(load_scenario("the-convoy"))
    header["scenario"]["story"]["groups"][0]["units"][0]["unit"] = "hauler"
    with pytest.raises(ValueError, match="refers to other files"):
        codec.read_setup(header, Path("record"))


def with_a_story(system, story):
    ruleset = rules_named(system)
    data = scenario_data(load_scenario(None, ruleset)) | {"victory": None, "rounds": 1, "story": story}
    return read_scenario(Document(data, Path("mission.yaml")), ruleset)


@pytest.mark.parametrize("system", ["falling-stars", "ogresuit", "operational"])
def test_another_system_plays_what_needs_nothing_of_it_and_refuses_the_rest(system):
    story = {"goals": [{"side": "Blue", "protect": "Blue", "count": 1}], "events": [{"round": 1, "say": "Go."}]}
    battle = play_out(Battle(with_a_story(system, story)), seat(["quick", "quick"], 0))
    assert battle.result[:2] == (0, Ending.GOAL_MET)
    assert any(Narrated("Go.") in step.events for step in battle.steps)
    with pytest.raises(InputError, match="cannot play a story that has groups, items or a goal to escape"):
        with_a_story(system, {"items": [{"name": "Crate", "at": [5, 5]}]})
