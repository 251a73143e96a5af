"""Nothing irreversible happens by accident, and nothing is lost."""

import threading

import pygame
import pytest

from game.client import destinations as to
from game.client.widgets.waiting import Waiting
from game.engine.events import Attacked, Moved
from game.engine.orders import TypeDice
from game.files import records
from game.match.match import Match
from game.table.figure import Figure
from tests.client.playing import give, show, words_on_screen
from tests.mechastellar.suits import duel, suit
from tests.staging import happened


def facing_off(**details):
    return duel((20, 20, 0), (32, 20, 180), **details)


def test_space_only_ever_skips_and_enter_ends_the_activation(driver):
    driver.app.settings = driver.app.settings.model_copy(update={"animation_speed": 1})
    screen = show(driver, facing_off())
    driver.go((26, 24))
    assert screen.playback.busy
    driver.key(pygame.K_SPACE)
    assert not screen.playback.busy
    driver.key(pygame.K_SPACE)
    assert screen.battle.decision.unit == "a1"
    driver.key(pygame.K_RETURN)
    assert screen.battle.decision.side == 1


def test_a_click_that_is_too_late_to_skip_does_not_reach_the_table(driver):
    driver.app.settings = driver.app.settings.model_copy(update={"animation_speed": 1})
    screen = show(driver, facing_off())
    driver.go((26, 24))
    driver.press("Skip the animation")
    assert not screen.playback.busy
    screen.view.move(
        screen.view.camera.showing((25, 22), 0, (driver.position[0], driver.position[1] - screen.view.rect.y))
    )
    driver.click(driver.position)
    assert len(happened(screen.battle, Moved)) == 1


@pytest.mark.parametrize("facing", [0, 180], ids=["could fire", "could close in"])
def test_a_click_on_an_enemy_s_row_only_shows_it(driver, facing):
    screen = show(driver, duel((20, 20, facing), (32, 20, 180)))
    driver.press("Orange Suit")
    driver.step(3)
    assert screen.stage.selected == "b1"
    assert not happened(screen.battle, Moved) and not happened(screen.battle, Attacked)


@pytest.mark.parametrize("redo", [(pygame.K_y, pygame.KMOD_CTRL), (pygame.K_z, pygame.KMOD_GUI | pygame.KMOD_SHIFT)])
def test_undo_needs_ctrl_and_can_be_redone(driver, redo):
    screen = show(driver, facing_off())
    driver.go((24, 24))
    moved = screen.battle.state["a1"][Figure]
    told = list(screen.log.entries)
    driver.key(pygame.K_z)
    assert screen.battle.state["a1"][Figure] == moved
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert screen.playback.actors["a1"].figure.at == (20, 20) and len(screen.log.entries) < len(told)
    driver.key(*redo)
    assert screen.playback.actors["a1"].figure == moved and screen.log.entries == told


def test_undo_asks_before_it_reaches_into_the_opponent_s_activation(driver):
    battle = show(driver, facing_off()).battle
    driver.press("End activation", "Undo", "Cancel")
    assert battle.decision.side == 1
    driver.press("Undo", "Undo it")
    assert battle.decision.unit == "a1"


def test_an_order_waits_for_a_slow_disk_while_the_window_goes_on(driver, monkeypatch):
    screen = show(driver, facing_off())
    driver.patient = False
    disk_free = threading.Event()
    monkeypatch.setattr("os.fsync", lambda _: disk_free.wait(30))
    give(screen, TypeDice())
    driver.step()
    try:
        driver.press("End activation")
        assert isinstance(driver.scene, Waiting) and screen.battle.decision.unit == "a1"
    finally:
        disk_free.set()
    driver.patient = True
    driver.step(2)
    assert screen.battle.decision.side == 1


def test_a_torn_record_s_notice_outlasts_a_bot_s_moves(driver):
    match = Match.begin(facing_off(), ("quick", "person"))
    with match.journal.path.open("ab") as file:
        file.write(b'{"order":{"act')
    screen = driver.app.go(to.Resume(records.read(match.journal.path)))
    driver.until(lambda: screen.match.person_to_decide == 1)
    assert "cut short" in driver.app.notice


def test_a_wrong_typed_die_is_shown_and_the_bot_goes_on_once_it_is_dropped(driver):
    battle = facing_off(attacker=suit(["machine-gun"]))
    battle.apply(TypeDice(faces=("99",)))
    show(driver, battle, ("quick", "person"))
    driver.until(lambda: "Roll for me" in driver.labels(), frames=20)
    assert any("typed die is 99" in words for words in words_on_screen(driver))
    driver.press("Roll for me")
    driver.until(lambda: happened(battle, Attacked), frames=20)


def test_typing_dice_again_starts_from_those_that_the_refused_order_gives_back(driver):
    battle = facing_off(attacker=suit(["machine-gun"]))
    battle.apply(TypeDice(faces=("18", "17")))
    show(driver, battle, ("quick", "person"))
    driver.until(lambda: "Type them again" in driver.labels(), frames=20)
    assert "After 18, the next typed die is 17" in " ".join(words_on_screen(driver))
    driver.press("Type them again")
    assert driver.scene.entry.text == "18 17"
