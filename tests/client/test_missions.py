import pygame

from game.client import destinations as to
from game.client.scenes.mission.screen import MissionEditor
from game.engine.orders import PickOrder
from game.files.catalog import find, own_folder
from game.files.scenarios import load_scenario
from game.table.figure import Figure
from game.table.layout import Layout
from tests.story.stories import battle_of, idle, idle_until


def test_a_mission_is_set_up_by_mouse_saved_and_played(driver):
    driver.app.go(to.Editor())
    driver.step()
    driver.press("Mission", "Add an area")
    assert isinstance(driver.scene, MissionEditor)
    driver.drag(driver.ground(24, 24), driver.ground(24, 38))
    driver.drag(driver.ground(28, 41), driver.ground(30, 43))
    driver.press("Add a group", "Hauler", "Hauler +", "Add a goal", "Escape", "Area", "Name")
    driver.type("North gate")
    driver.press("Add a goal", "Stop", "Add an item")
    driver.drag(driver.ground(24, 24), driver.ground(10, 20))
    driver.press("Add a group", "Relay mast", "Side", "Orange", "Fixed in place")
    driver.press("Add a group", "Dom", "Add an event", "Brings", "Group 3", "Save")

    story = load_scenario(own_folder("scenario") / "new-mission.yaml").mission.story
    assert story.areas[0].polygon.bounds == (20, 35, 30, 43)
    assert story.items[0].at == (10, 20)
    assert [(goal.side, goal.kind, goal.subject) for goal in story.goals] == [(0, "escape", "Group"), (1, "stop", 0)]
    assert story.goals[0].area.name == "North gate"
    assert [(group.side, len(group.entries), group.fixed) for group in story.groups[:2]] == [
        (0, 2, False),
        (1, 1, True),
    ]
    assert story.twists[0].bring == "Group 3"

    driver.press("North gate", "Delete")
    assert "no goal that wins" in driver.scene.draft.fault
    assert "Play this mission" not in driver.labels()
    driver.press("Undo", "Play this mission", "Hot-seat")
    driver.until(lambda: "Get the Group out by the North gate" in driver.labels())


def test_editing_ones_own_mission_keeps_its_comments(driver, tmp_path):
    path = tmp_path / "mine.yaml"
    text = "# Mine\n" + find("scenario", "crossed-orders").read_text().replace("old-town", "{size: [60, 44]}")
    path.write_text(text)
    driver.app.go(to.Missions(path))
    driver.step()
    driver.press("Codebook", "Slows by +")
    driver.key(pygame.K_s, pygame.KMOD_CTRL)
    assert path.read_text() == text.replace("slows: 2", "slows: 3")


def test_every_kind_of_goal_and_event_can_be_chosen(driver):
    driver.app.go(to.Missions(layout=Layout(size=(30, 30))))
    driver.step()
    driver.press("Add an area", "Circle", "Add an item", "Add a goal", "Destroy")
    for kind in ("Protect", "Escape", "Carry", "Hold"):
        driver.press("Is to", kind)
        assert kind.lower() == driver.scene.draft.setup.mission.story.goals[0].kind
    driver.press("Points +", "Meeting it wins the battle", "Add an event")
    assert driver.scene.draft.setup.mission.story.goals[0][-2:] == (1, False)
    for when in ("Units are destroyed", "Units escape", "An item is picked up", "Units enter an area"):
        driver.press("When", when)
        assert driver.scene.draft.setup
    driver.press("The battle", "Sides +", "Green's team", "Team 1")
    assert driver.scene.draft.setup.lineup.teams == (0, 1, 0)


def test_a_player_sees_the_goals_and_brings_reinforcements_on_by_mouse(driver):
    battle = battle_of(
        "groups: [{name: Relief, side: Blue, area: Gate, units: [gundam]}]",
        "goals: [{side: Blue, hold: Gate}]",
        "events: [{round: 2, bring: Relief}]",
        f"briefing: {'A long tale. ' * 150}",
    )
    idle_until(battle, 2)
    while battle.decision.side or battle.decision.unit:
        idle(battle)
    driver.app.go(to.Play(battle))
    driver.until(lambda: "Hold the Gate for a round" in driver.labels())
    if not driver.scene.briefing.shown:
        driver.press("Goals")
    assert "scrollbar" in driver.labels()  # and so it fits the window
    driver.press("Close the briefing")
    driver.press("Gundam")
    driver.go((40, 24))
    played = driver.scene.battle
    assert Figure in played.state["a3"] and PickOrder("end", "a3") in [option.order for option in played.options]
