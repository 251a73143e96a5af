"""The result card, the banners and the camera, on the screen."""

from dataclasses import replace
from itertools import groupby

import numpy as np
import pygame
import pytest

from game.client import destinations as to
from game.client.battle import dice, export, polyhedra, result_card
from game.client.battle.spectacle import Banner
from game.client.drawing import Drawing
from game.client.view.marks import Marks
from game.engine.events import BattleEnded, RolledOff, RoundBegan, Scored
from game.engine.orders import PickOrder
from game.engine.result import Ending
from game.engine.sides import Cast
from game.engine.verdicts import verdict
from game.files.records import Journal
from tests.client.playing import give, show, words_on_screen
from tests.engine.test_bouts import attacks
from tests.mechastellar.suits import acting, duel, move, shot, suit
from tests.staging import SYSTEMS


def set_to(driver, **settings):
    driver.app.settings = driver.app.settings.model_copy(update=settings)


@pytest.mark.parametrize(("sides", "corners"), [(4, 3), (6, 4), (8, 3), (10, 4), (12, 5), (20, 3)])
def test_each_die_has_its_own_shape_and_rests_with_its_first_face_up(sides, corners):
    solid = polyhedra.solid(sides)
    assert [len(face) for face in solid.faces] == [corners] * sides
    assert solid.normals[0] == pytest.approx((0, 0, 1)) and solid.ups[0] == pytest.approx((0, -1, 0))
    assert ((solid.normals * solid.middles).sum(axis=1) > 0).all()


@pytest.mark.parametrize("sides", [8, 10, 20, 100])
def test_a_die_settles_on_its_true_number(sides, monkeypatch):
    written = []
    monkeypatch.setattr(dice._Picture, "numeral", lambda _, index, number, *rest: written.append(number))
    for face in range(1, sides + 1):
        dice.picture.__wrapped__(sides, face, dice.BODIES[0], (255, 255, 255), 8, 0, 0)
    assert written == list(range(1, sides + 1))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_settles_on_its_true_pips(face):
    image = dice.picture(6, face, (0, 0, 200), (255, 0, 0), 60, 0, 0)
    assert len(pygame.mask.from_threshold(image, (255, 0, 0), (40, 40, 60, 255)).connected_components()) == face


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_card_has_room_for_every_word_of_a_battle(system):
    ui = Drawing()
    ui.begin(pygame.Surface((1, 1)), 0.9)
    drawn = []

    def text(words, x, y, size=14, color=None, bold=False, align="left", width=3000):
        drawn.append(words)
        assert ui.measure(words, size, bold) <= min(width, result_card.INNER) + 1, words
        return ui.measure(words, size, bold)

    ui.text = text
    for _, _, _, bout in attacks(system):
        drawn.clear()
        assert result_card.draw_contents(ui, bout) < 330
        assert verdict(bout).word in drawn and verdict(bout).chance in " ".join(drawn)


def test_the_card_shows_with_animations_off_and_keeps_clear_until_the_next_move(driver):
    screen = show(driver, duel((20, 20, 0), (32, 20, 180), dice=[15, 1]))
    give(screen, shot())
    driver.step()
    card = screen.card.rect
    assert screen.stage.area.contains(card) and card.collidelist([spot.rect for spot in driver.app.ui.hotspots]) < 0
    assert card.collidelist(list(Marks(driver.app.ui, screen.view).figure_boxes().values())) < 0
    give(screen, move((21, 20)))
    driver.step()
    assert screen.card.rect is None


def test_the_table_can_be_played_on_through_the_card(driver):
    screen = show(driver, duel((20, 20, 0), (32, 20, 180), dice=[1]))
    give(screen, shot())
    driver.step()
    x, y = driver.app.ui.pixels(screen.card.rect).midtop
    closer = replace(screen.view.camera, zoom=35, yaw=0)
    screen.view.move(closer.showing((20, 15), 0, (x, y + 40 - screen.view.rect.y)))
    driver.step(10)
    assert driver.app.ui.pixels(screen.card.rect).collidepoint(driver.ground(20, 15))
    driver.go((20, 15))
    assert screen.playback.actors["a1"].figure.at == pytest.approx((20, 15), abs=0.2)


def test_the_card_moves_off_fighters_that_the_camera_leaves_under_it(driver):
    screen = show(driver, duel((20, 20, 0), (28, 20, 180), dice=[15, 1]))
    give(screen, shot())
    driver.step()
    usual = screen.card.rect
    x, y = driver.app.ui.pixels(usual).center
    screen.view.move(screen.view.camera.showing((24, 20), 0, (x, y - screen.view.rect.y)))
    driver.app.draw()
    assert screen.card.rect.bottom < usual.top


def test_a_prompt_shows_the_die_that_it_asks_about_in_place_of_the_card(driver):
    screen = show(driver, duel(target=suit(pilot=3), dice=[15, 1]))
    give(screen, shot())
    driver.step(2)
    assert screen.card.rect is None and "Hit" in words_on_screen(driver)
    give(screen, PickOrder("skill-defense", "b1"))
    driver.step()
    assert screen.card.rect and verdict(screen.playback.bout).word == "Cancelled"


def test_a_replay_and_a_picture_have_the_card_of_their_moment(driver):
    battle = duel(dice=[15, 1])
    battle.apply(shot())
    battle.apply(move((11, 10)))
    replay = driver.app.go(to.Replay(battle, Journal.of(battle)))
    driver.until(lambda: replay.ready)
    for index, shown in ((replay.last, False), (replay.last - 1, True), (0, False)):
        replay.jump(index)
        driver.app.draw()
        assert bool(replay.card.rect) == shown
    pictures = [export.still(battle.at(replay.last - back), "", size=(400, 280)) for back in (0, 1)]
    bare, carded = (np.mean(pygame.transform.average_color(picture, (150, 210, 100, 20))[:3]) for picture in pictures)
    assert carded < bare * 0.8


def test_banners():
    events = (RoundBegan(3), Scored(1, "Relay"), BattleEnded(0, Ending.WIPED_OUT), RolledOff("go first", (4, 17)))
    heralds = [event.herald(Cast({})) for event in events]
    assert [herald[:3] for herald in heralds] == [
        ("Round 3", "", None),
        ("Orange scores", "Relay", 1),
        ("Blue wins", "Orange was wiped out", 0),
        ("Roll-off", "to go first", None),
    ]
    assert [(pool.dice[0].face, pool.total) for pool in heralds[-1].pools] == [(4, "Loses"), (17, "Wins")]


def test_victory_has_its_banner_before_the_report(driver):
    set_to(driver, animation_speed=4)
    screen = show(driver, duel(target=suit(hp=100), dice=[15, 1]))
    give(screen, shot())
    driver.until(lambda: any(isinstance(effect, Banner) for effect, _ in screen.playback.world.now.effects))
    assert driver.scene is screen
    driver.until(lambda: driver.scene is not screen)


# The camera


def looking_at(driver, focus, **settings):
    """A duel between (10, 10) and (22, 10), seen from close by."""
    set_to(driver, **{"animation_speed": 4} | settings)
    screen = show(driver, duel(dice=[1] * 9))
    screen.view.move(replace(screen.view.camera, focus=focus, zoom=30))
    return screen


def cameras_through(driver, order):
    screen = driver.scene
    give(screen, order)
    seen = [screen.view.camera]
    for _ in range(20):
        driver.step()
        seen.append(screen.view.camera)
    assert not screen.playback.busy
    return [camera for camera, _ in groupby(seen)]


def test_the_camera_frames_an_attack_holds_through_the_activation_and_goes_back_and_then_all_is_idle(driver):
    screen = looking_at(driver, (40, 40))
    home = screen.view.camera
    assert len(cameras_through(driver, shot())) > 2
    above_the_card = screen.view.rect.copy()
    above_the_card.height = driver.app.ui.pixels(screen.card.rect).top - above_the_card.top
    assert all(above_the_card.contains(box) for box in screen.view.boxes.values()) and len(screen.view.boxes) == 2
    assert len(cameras_through(driver, shot())) == 1
    give(screen, PickOrder("end", "a1"))
    visited = []
    for _ in range(60):
        visited.append(screen.view.camera)
        driver.step()
    assert home in visited  # and from there it reveals the next unit
    assert not any(driver.app.step(1 / 30) for _ in range(10))


def test_the_camera_goes_back_once_a_person_s_unit_has_no_shot_left(driver):
    screen = looking_at(driver, (40, 40))
    home = screen.view.camera
    give(screen, shot(count=acting(screen.battle).ap))
    driver.until(lambda: screen.framing.away)
    driver.until(lambda: not screen.framing.away)
    assert screen.view.camera == home and screen.battle.decision.unit == "a1"


def test_the_camera_stays_when_both_are_well_in_view(driver):
    looking_at(driver, (16, 9))
    assert len(cameras_through(driver, shot())) == 1


@pytest.mark.parametrize("settings", [{"reduced_motion": True}, {"animation_speed": 0}])
def test_the_camera_stays_with_reduced_motion_or_no_animation(driver, settings):
    screen = looking_at(driver, (40, 40), **settings)
    assert len(cameras_through(driver, shot())) == 1 and screen.card.rect


def test_the_camera_yields_to_the_player_at_once_and_does_not_go_back(driver):
    screen = looking_at(driver, (40, 40), animation_speed=2)
    give(screen, shot(count=2))
    driver.step(2)
    assert screen.framing.away
    driver.wheel(1)
    chosen = screen.view.camera
    driver.until(lambda: screen.playback.still)
    assert screen.view.camera == chosen and not screen.framing.away
