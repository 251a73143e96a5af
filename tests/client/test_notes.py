"""Notes in the replay viewer, and finding them in the library, by mouse."""

import pygame
import pytest

from game import new_battle
from game.bots.players import play_out, seat
from game.client.widgets.players import BOTS
from game.files import records
from game.files.annotations import annotations_in
from game.files.verify import verify
from game.match.notes import bot_title
from game.table.figure import Figure


@pytest.fixture
def path():
    battle = play_out(new_battle(seed=3), seat(["quick", "quick"], 3))
    return records.Journal.of(battle, title="Friday").save_in()


def test_a_moment_is_annotated_and_found_again(driver, path):
    driver.press("Replays", "Watch", "Round", "Step", "Step", "Notes", "Bookmark", "Red")
    screen = driver.scene
    step = screen.index
    driver.drag(driver.ground(24, 2), driver.unit("b1"))
    driver.click(driver.ground(30, 2))
    driver.click(driver.ground(36, 2))
    driver.click(driver.ground(36, 2))
    driver.press("Comment")
    driver.type("The flank is open")
    driver.press("Done", "Start", f"Note at order {step}")
    assert screen.index == step

    record = records.read(path)
    note = annotations_in(record.notes)[step]
    arrow, ring = note.arrows
    assert (note.bookmark, note.comment, arrow.ink) == (True, "The flank is open", "red") and ring.start == ring.end
    assert arrow.end[:2] == screen.battle.state["b1"][Figure].at and verify(record).status == "verified"

    driver.press("Close")
    driver.post(pygame.TEXTINPUT, text="flank")
    assert [twig.entry.annotations for twig in driver.scene.twigs] == [1]
    driver.post(pygame.TEXTINPUT, text="s")
    assert not driver.scene.twigs


def test_a_named_player_has_results_and_a_branch_is_under_its_battle(driver, path):
    driver.press("Replays", "Name Blue")
    library = driver.app.scenes[-2]
    driver.type("Ann")
    driver.press("Watch", "Round", "Step", "Play from here", "Same dice")
    while driver.scene is not library:
        driver.scene.close()
    driver.step(3)
    assert [twig.depth for twig in library.twigs] == [0, 1]
    driver.press("Players")
    assert {career.name: len(career.games) for career in library.careers} == {"Ann": 1, "Orange": 1}
    driver.press("Ann")
    assert [twig.entry.title for twig in library.twigs] == ["Friday"]


def test_a_bot_has_the_name_in_the_library_that_it_was_chosen_by():
    assert [bot_title(choice.key) for choice in BOTS] == [choice.label for choice in BOTS]
