"""Threats, the countdown and snapping, by mouse."""

import pygame
import pytest

from game.bots.players import make_bot
from game.client.battle import threat_panel
from game.engine.battle import Battle
from game.engine.danger import enemies_of, turns_of
from game.engine.footholds import are_known
from game.engine.options import Kind
from game.engine.orders import PickOrder
from game.files.scenarios import load_scenario
from game.table.figure import Figure
from tests.client.playing import show, words_on_screen
from tests.engine.test_roundabout_threats import with_an_ambusher
from tests.staging import at, rules_named, stage


def duel(driver):
    battle = stage([at("gundam", 14, 24)], [at("zaku-ii-veteran", 36, 24, 180)])
    battle.apply(PickOrder("activate", "a1"))
    return show(driver, battle)


def places(driver):
    """The labels of all that takes the mouse. The threat panel is one picture, and its label gives its words."""
    return [spot.label for spot in driver.app.ui.hotspots]


def until_shown(driver, words):
    driver.until(lambda: any(words in shown for shown in (*words_on_screen(driver), *places(driver))), frames=40)


def test_turning_the_ghost_changes_its_threats(driver):
    screen = duel(driver)
    watch = screen.overlays.threats.watch
    driver.point(driver.ground(18, 24))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=1)
    for x, blindsided in ((22, False), (12, True)):
        driver.point(driver.ground(x, 24))
        driver.step(8)
        assert f"1 enemy can attack it there: {screen.tool.planned().peril('a1').words}" in places(driver)
        assert ("Blindside" in watch.threats.menaces[0].advantages) == blindsided


def test_the_card_counts_down_a_planned_move_and_a_far_click_goes_as_far_as_it_can(driver):
    screen = duel(driver)
    driver.point(driver.ground(17, 24))
    until_shown(driver, "8″ → 5″ left")
    driver.click(driver.ground(40, 34))
    until_shown(driver, "0″ left")
    x, y = screen.battle.state["a1"][Figure].at
    assert (x, y) == pytest.approx((28.9, 29.7), abs=0.2)


def test_a_volley_shows_each_shot(driver):
    duel(driver)
    until_shown(driver, "#4: 8 AP")


@pytest.mark.parametrize("system", ["mechastellar-ver10", "falling-stars", "ogresuit", "operational"])
def test_the_screen_shows_the_threats_the_danger_and_an_enemys_reach(driver, system):
    battle = Battle(load_scenario(None, rules_named(system)))
    bot = make_bot("quick")
    while not (any(option.kind is Kind.MOVE for option in battle.options) and battle.threats(battle.decision.unit)):
        battle.apply(bot.choose(battle))
    uid = battle.decision.unit
    view = show(driver, battle).overlays.threats
    driver.key(pygame.K_x)
    driver.point((5, 5))
    until_shown(driver, f"can attack {battle.card(uid).name}: {battle.peril(uid).words}")
    assert [menace.unit for menace in view.watch.threats.menaces] == [threat.unit for threat in battle.threats(uid)]
    driver.point(driver.unit(enemies_of(battle.state, uid)[0]))
    until_shown(driver, "then reach ")
    assert view.danger.value.sheets
    assert view.reach.value.layer.sheets
    driver.key(pygame.K_k)
    assert not any("can attack" in label for label in places(driver))


def test_a_hint_does_not_cover_the_threats(driver):
    duel(driver)
    driver.key(pygame.K_h)
    driver.until(lambda: "Do it" in driver.labels(), frames=200)
    panel = next(spot.rect for spot in driver.app.ui.hotspots if "can attack" in spot.label)
    assert driver.find("Do it").bottom < panel.top


def test_the_panel_says_what_it_cannot_count(driver):
    battle = with_an_ambusher()
    battle.apply(PickOrder("activate", "a1"))
    show(driver, battle)
    until_shown(driver, ": 0% or more. Not counted: an ambush")


def test_an_enemys_ways_are_found_before_a_unit_is_in_hand(driver):
    battle = stage([at("gundam", 14, 24), at("gundam", 14, 30)], [at("zaku-ii-veteran", 36.123, 24, 180)])
    (turn,) = turns_of(battle.setup, battle.state, "b1", "a1")
    assert not are_known(*turn.mobility)
    screen = show(driver, battle)
    driver.until(lambda: are_known(*turn.mobility), frames=20)
    assert not screen.overlays.threats.subject


def test_the_panel_says_when_its_figure_counts_an_enemy_twice(driver):
    screen = duel(driver)
    driver.point((5, 5))
    peril = screen.battle.peril("a1")
    until_shown(driver, f"can attack Gundam: {peril.words}")
    assert peril.attackers == ("b1", "b1")
    threats = screen.overlays.threats.watch.threats
    assert threat_panel._meaning(threats, peril) == "to fall before it acts, if attacked twice"
    assert threat_panel._row(threats, threats.menaces[0], peril, False).remark.startswith("Acts twice")
