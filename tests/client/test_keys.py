import math

import pygame
import pytest

from game.bots.players import seat
from game.client.battle.debrief import Debrief
from game.client.bindings import COMMANDS, KEYS, Bindings
from game.client.key_pointer import HEADINGS, STRIDE
from game.client.settings import load_settings
from game.engine.components import Facing
from game.engine.events import Attacked, Moved
from game.engine.options import Kind
from game.lab.review.wording import option_of
from game.schema import InputError
from game.table.figure import Figure
from tests.client.playing import show, words_on_screen
from tests.mechastellar.suits import duel
from tests.staging import happened


def jump_to(driver, pixel):
    """Type the letters that are shown for a place."""
    driver.key(pygame.K_j)
    ui = driver.app.ui
    stops = driver.app.pointer.stops
    for letter in min(stops, key=lambda letters: math.dist(stops[letters].at * ui.scale, pixel)):
        driver.key(ord(letter.lower()))


def press(driver, *labels):
    for label in labels:
        spot = next(spot for spot in reversed(driver.app.ui.hotspots) if spot.label == label and spot.action)
        jump_to(driver, driver.app.ui.pixels(spot.rect).center)


def steer(driver, pixel):
    ui = driver.app.ui
    for key, heading in HEADINGS.items():
        short = (pygame.Vector2(pixel) / ui.scale - ui.mouse).dot(heading)
        for _ in range(round(short / STRIDE)):
            driver.key(key, pygame.KMOD_CTRL)


def test_a_whole_battle_by_keyboard(driver):
    screen = show(driver, duel((20, 20, 0), (28, 24, 180)))
    battle = screen.battle
    jump_to(driver, driver.unit("a1"))
    steer(driver, driver.ground(23, 19))
    driver.post(pygame.KEYDOWN, key=pygame.K_o, mod=0)
    steer(driver, driver.ground(27, 23))
    driver.post(pygame.KEYUP, key=pygame.K_o, mod=0)
    assert math.dist(battle.state["a1"][Figure].at, (23, 19)) < 1
    assert battle.state["a1"][Facing].degrees == pytest.approx(45, abs=20)

    bots = seat(["quick", "quick"], 1)
    while battle.decision:
        order = bots[battle.decision.side].choose(battle)
        option = option_of(battle, order)
        aims = [option for option in battle.options if option.kind is Kind.AIM and option.targets]
        if battle.decision.reaction:
            driver.key(pygame.K_1)
        elif option.role == "select":
            driver.key(pygame.K_n)
        elif aims and not aims[0].refusal:
            jump_to(driver, driver.unit(aims[0].targets[0]))
            driver.key(pygame.K_o)
        else:
            driver.key(pygame.K_RETURN)
        driver.until(lambda: battle.result or screen.match.person_to_decide is not None)
        assert driver.posted < 900
    driver.until(lambda: isinstance(driver.scene, Debrief))
    assert happened(battle, Moved) and happened(battle, Attacked)
    press(driver, "Leave the battle")
    assert "Quick battle" in driver.labels()


def test_a_rebound_key_does_the_job_the_old_one_does_not_and_it_is_kept_and_shown(driver):
    press(driver, "Settings", "Change keys", "Look straight down")
    driver.key(pygame.K_u)
    press(driver, "Ruler")
    driver.key(pygame.K_j)
    assert load_settings().keys == {"overhead": "U", "ruler": "J", "labels": "R"}
    driver.press("Close", "Close")
    view = show(driver, duel()).view
    driver.key(pygame.K_t)
    assert not view.camera.overhead
    driver.key(pygame.K_u)
    assert view.camera.overhead
    assert driver.app.bindings.reworded("Look straight down (T)") == "Look straight down (U)"
    driver.key(pygame.K_F1)
    assert "U, F" in words_on_screen(driver)


def test_every_job_keeps_one_key_however_they_are_moved():
    bindings = Bindings({})
    for command, name in (("fit", "P"), ("ruler", "F"), ("end", "F5"), ("fit", "Enter"), ("skip", "R")):
        bindings = Bindings(bindings.moved(command, KEYS[name]))
        assert bindings.usual(KEYS[name]) == KEYS[COMMANDS[command][0]]
        assert sorted(map(bindings.usual, KEYS.values())) == sorted(KEYS.values())
    with pytest.raises(InputError, match="cannot be bound"):
        bindings.moved("fit", pygame.K_LEFT)


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [("{fly: U}", "no command 'fly'"), ("{fit: Up}", "'Up' cannot"), ("{fit: T}", "two commands")],
)
def test_faulty_keys_in_the_settings_are_named(home, keys, complaint):
    home.mkdir()
    (home / "settings.yaml").write_text(f"keys: {keys}")
    with pytest.raises(InputError, match=complaint):
        load_settings()
