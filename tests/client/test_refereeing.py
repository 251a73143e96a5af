"""The referee's tools and real dice, by mouse and keys."""

import pygame
import pytest

from game.client.battle.real_dice import DiceCall
from game.engine.components import BATTLE, Dice, Wreck
from game.engine.orders import RefereeMove, RefereeSet
from game.files import records
from game.files.verify import verify
from game.match.match import Match
from game.table.figure import Figure
from tests.client.playing import give, show, words_on_screen
from tests.staging import at, deck, stage


def facing_off(terrain=()):
    return stage([at("gundam", 20, 20), at("gundam", 20, 12)], [at("zaku-ii-veteran", 30, 20, 180)], terrain)


def verified(screen):
    screen.match.journal.wait_for_disk()
    return verify(records.read(screen.kept_in)).status == "verified"


def test_dragging_reviving_and_changing_numbers(driver):
    screen = show(driver, facing_off([deck(30, 32, 8, 8)]))
    battle = screen.battle
    driver.press("Referee")
    driver.click(driver.unit("b1"))
    assert len(battle.steps) == 1
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=1)
    driver.point(driver.ground(30, 32))
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=1)
    assert isinstance(battle.steps[-1].order, RefereeMove)
    assert battle.state["b1"][Figure][:3] == pytest.approx((30, 32, 3), abs=0.2)

    driver.click(driver.unit("a2"))
    evade = next(stat.value for stat in battle.card("a2").stats if stat.key == "evade")
    driver.press("Evade +", "Set HP")
    driver.type("many")
    assert "not a whole number" in driver.scene.fault
    driver.key(pygame.K_ESCAPE)
    driver.press("Set HP")
    driver.type("0")
    assert Wreck in battle.state["a2"]
    driver.press("Revive it")
    assert Figure in battle.state["a2"] and screen.stage.standing("a2")
    assert next(stat.value for stat in battle.card("a2").stats if stat.key == "evade") == evade + 1
    assert verified(screen)


def test_each_roll_is_asked_for_by_keys_or_mouse(driver):
    screen = show(driver, facing_off())
    battle = screen.battle
    give(screen, RefereeSet(unit="b1", meter="skill", value=0))
    driver.press("Referee", "We roll our own dice", "Back to the game")
    driver.click(driver.unit("a1"))
    played = len(battle.steps)
    driver.click(driver.unit("b1"))
    driver.key(pygame.K_ESCAPE)
    assert driver.scene is screen and len(battle.steps) == played

    driver.click(driver.unit("b1"))
    assert any(words.startswith("Gundam 1 rolls 1d20 to hit") for words in words_on_screen(driver))
    for key in (pygame.K_2, pygame.K_5, pygame.K_1, pygame.K_RETURN, pygame.K_BACKSPACE, pygame.K_3):
        driver.key(key)
    assert any("miss" in words for words in words_on_screen(driver))
    driver.press("2")
    driver.key(pygame.K_1)
    driver.key(pygame.K_KP9)
    driver.key(pygame.K_7)  # its save
    assert [roll.face for roll in battle.steps[-1].dice] == [3, 2, 19, 7] and not battle.state[BATTLE][Dice].typed
    assert verified(screen) and Match.resume(records.read(screen.kept_in)).own_dice


def test_a_bots_roll_is_asked_for_too_until_the_players_stop(driver):
    screen = show(driver, facing_off(), ["person", "aggressive"])
    driver.press("Referee", "We roll our own dice", "Back to the game")
    driver.click(driver.unit("a1"))
    driver.press("End activation")
    driver.until(lambda: isinstance(driver.scene, DiceCall))
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, DiceCall)
    driver.press("Stop asking")
    assert not screen.match.own_dice and any(step.dice for step in screen.battle.steps[1:]) and verified(screen)


def test_the_ruler_gives_the_odds_both_ways_without_an_order(driver):
    screen = show(driver, facing_off())
    driver.press("Ruler")
    driver.drag(driver.unit("b1"), driver.unit("a1"))
    driver.step(2)
    words = words_on_screen(driver)
    assert any("GUNDAM" in word and "FRESH" in word for word in words) and "to hit" in words
    driver.press("The other way round")
    driver.step(2)
    assert any("ZAKU" in word and "FRESH" in word for word in words_on_screen(driver))
    assert len(screen.battle.steps) == 1
