import pygame
import pytest
from PIL import Image

from game import new_battle
from game.bots.players import play_out, seat
from game.client.battle.play import PlayScreen
from game.engine.components import BATTLE, Dice
from game.files import library, records
from game.files.verify import verify


@pytest.fixture
def saved():
    battle = play_out(new_battle(seed=3), seat(["quick", "quick"], 3))
    return battle, records.Journal.of(battle).save_in(name="Skirmish")


def test_stepping_shows_the_state_in_play_from_both_directions(driver, saved):
    battle, path = saved
    driver.post(pygame.DROPFILE, file=str(path))
    for key, indexes in (
        (pygame.K_PERIOD, range(1, len(battle.steps))),
        (pygame.K_COMMA, range(len(battle.steps) - 2, -1, -1)),
    ):
        for index in indexes:
            driver.post(pygame.KEYDOWN, key=key, mod=0)
            driver.scene.playback.skip()
            assert driver.scene.playback.state == battle.steps[index].state


def test_rounds_the_timeline_the_log_and_playing_to_the_end(driver, saved):
    driver.press("Replays", "Watch", "Round", "Step", "Step")
    viewer = driver.scene
    assert viewer.battle.round == 2 and viewer.battle.at(viewer.index - 1).round == 1
    driver.click(driver.find("Timeline").center)
    assert viewer.index == pytest.approx(viewer.last / 2, abs=1)
    entry = next(entry for entry in viewer.log.entries if entry.step > viewer.index)
    driver.press(entry.line.text)
    assert viewer.index >= entry.step
    driver.press("4×", "Play")
    driver.until(lambda: not viewer.playing)
    assert viewer.battle.result == saved[0].result


@pytest.mark.parametrize("dice", ["Same dice", "Fresh dice"])
def test_play_from_here_leaves_the_original_alone(driver, saved, dice):
    path, before = saved[1], saved[1].read_bytes()
    driver.press("Replays", "Watch", "Round", "Step", "Step", "Play from here", dice)
    branch = driver.scene
    assert isinstance(branch, PlayScreen) and branch.battle.round == 2 and path.read_bytes() == before
    assert (branch.battle.state[BATTLE][Dice].seed == 3) == (dice == "Same dice")
    play_out(branch.battle, seat(["quick", "quick"], 1))
    assert branch.match.journal.path != path and verify(records.read(branch.match.journal.path)).status == "verified"


def test_rename_and_delete_after_confirming(driver, saved):
    (saved[1].parent / "broken.jsonl").write_text("nonsense")
    driver.press("Replays")
    driver.step(3)
    driver.press("Rename")
    driver.type("<b>ザク")
    assert records.read(saved[1]).title == "<b>ザク"
    driver.step(3)
    driver.press("Delete", "Cancel")
    assert len(library.saved()) == 2
    driver.press("Delete", "Delete it")
    assert library.saved() == [saved[1]]


def test_the_record_a_picture_and_the_log_are_exported(driver, saved, home):
    driver.press("Replays", "Watch")
    for label in ("The record", "A picture", "A text report"):
        driver.press("Export", label, "OK")
    made = {path.suffix: path for path in (home / "exports").iterdir()}
    assert made[".jsonl"].read_bytes() == saved[1].read_bytes() and "wins" in made[".txt"].read_text()
    assert Image.open(made[".png"]).width > 1000
