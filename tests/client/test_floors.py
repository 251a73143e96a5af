"""A click lands on the surface that is seen."""

import pygame

from game.engine.events import Attacked, Moved
from game.table.figure import Figure
from tests.client.playing import show, words_on_screen
from tests.mechastellar.suits import duel, suit
from tests.staging import at, deck, happened, stage

DECK = [deck(24, 24, 8, 8)]


def pixel(driver, *position):
    return driver.scene.view.pixel(*position)


def look_under_the_floor(driver):
    driver.press("Level down")
    driver.step(2)
    assert driver.scene.view.storeys.level == 0


def near(battle, position, uid="a1"):
    x, y, feet = battle.state[uid][Figure].position
    return (round(x), round(y), feet) == position


def test_a_route_onto_a_floor_shows_its_climb_and_the_floor_is_shaded(driver):
    screen = show(driver, duel((17, 24, 0), (44, 44, 180), terrain=DECK))
    red, _, blue, _ = driver.app.window.get_surface().get_at(pixel(driver, 21, 26, 3))
    far_red, _, far_blue, _ = driver.app.window.get_surface().get_at(pixel(driver, 27, 27, 3))  # in reach only below
    assert blue - red > far_blue - far_red + 20
    driver.point(pixel(driver, 22, 24, 3))
    driver.step(4)
    assert "climb +3″" in words_on_screen(driver)
    driver.click(pixel(driver, 22, 24, 3))
    assert near(screen.battle, (22, 24, 3))


def test_with_the_floor_cut_away_a_waypoint_and_a_move_go_under_it(driver):
    battle = show(driver, duel((17, 24, 0), (44, 44, 180), terrain=DECK)).battle
    look_under_the_floor(driver)
    driver.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_SHIFT)
    driver.click(pixel(driver, 22, 24, 0))
    driver.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    driver.click(pixel(driver, 25, 26, 0))
    assert near(battle, (25, 26, 0))
    assert [leg.z for leg in happened(battle, Moved)[-1].path] == [None, 0, 0]


def test_one_unit_deploys_on_a_floor_and_the_next_under_it(driver):
    battle = show(driver, stage([suit(), suit()], [at(suit(), 44, 44)], [deck(24, 4, 8, 6)])).battle
    driver.click(pixel(driver, 26, 4, 3))
    look_under_the_floor(driver)
    driver.click(pixel(driver, 22, 4, 0))
    assert near(battle, (26, 4, 3)) and near(battle, (22, 4, 0), "a2")


def test_a_blade_closes_in_on_an_enemy_upstairs(driver):
    battle = show(driver, duel((17, 24, 0), (24, 24, 180), suit(["heat-hawk"]), terrain=DECK)).battle
    driver.click(driver.unit("b1"))
    driver.until(lambda: happened(battle, Moved), frames=50)
    assert battle.state["a1"][Figure].feet == 3
    driver.click(driver.unit("b1"))
    driver.until(lambda: happened(battle, Attacked), frames=50)


def test_the_referee_puts_a_figure_under_a_floor(driver):
    battle = show(driver, duel((10, 10, 0), (44, 44, 180), terrain=DECK)).battle
    look_under_the_floor(driver)
    driver.press("Referee", "Move it anywhere")
    driver.click(pixel(driver, 24, 24, 0))
    assert near(battle, (24, 24, 0))


def test_the_ruler_measures_to_the_surface_that_is_seen(driver):
    screen = show(driver, duel((10, 10, 0), (44, 44, 180), terrain=DECK))
    driver.press("Ruler")
    driver.drag(pixel(driver, 34, 24, 0), pixel(driver, 26, 24, 3))
    assert screen.aside.end.feet == 3
    look_under_the_floor(driver)
    driver.drag(pixel(driver, 34, 24, 0), pixel(driver, 26, 24, 0))
    assert screen.aside.end.feet == 0
