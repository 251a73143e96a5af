import pygame
import pytest

from game.client.scenes.reference import Reference
from game.engine.reference import articles
from game.files.scenarios import new_battle
from game.table.figure import Figure
from tests.client.playing import give, place_of, show, words_on_screen
from tests.mechastellar.suits import duel
from tests.staging import GAMES


def said(driver):
    return " ".join(words_on_screen(driver))


def test_the_briefing_costs_no_click_and_can_be_opened_again(driver):
    screen = show(driver, new_battle(seed=1), briefed=True)
    assert "How to win Destroy every enemy unit" in said(driver)
    zone = screen.setup.zone(screen.battle.decision.side).polygon.centroid
    driver.go((zone.x, zone.y))
    assert sum(Figure in parts for parts in screen.battle.state.values()) == 1
    assert "How to win" not in said(driver)
    driver.press("Briefing", "Pilot Skill")
    assert isinstance(driver.scene, Reference) and "It cancels a hit before the save" in said(driver)
    driver.press("Close")
    driver.key(pygame.K_m)
    assert "How to win" not in said(driver)


def test_a_click_on_the_briefing_closes_it_and_moves_nobody(driver):
    battle = duel(ours=(24, 20, 0))
    screen = show(driver, battle)
    driver.key(pygame.K_m)
    driver.click(place_of(driver, "How to win"))
    assert not screen.briefing.shown and len(battle.steps) == 2


@pytest.mark.parametrize("rules", GAMES)
def test_every_system_has_a_briefing_whose_links_resolve(rules):
    setup = new_battle(rules=rules, seed=1).setup
    topics = {pointer.topic for pointer in setup.ruleset.showing.pointers(setup.table)}
    assert len(topics) >= 3 and topics <= {article.title for article in articles(setup.ruleset)}


def test_a_bots_turn_can_be_stepped_through_without_changing_the_battle(driver):
    screen = show(driver, new_battle("dom-and-gundam", seed=1), ("person", "quick"))
    match, battle = screen.match, screen.battle
    match.deploy_automatically()
    match.play_automatic_turns()
    while not screen.recapping.recap or not screen.recapping.recap.moments[-1].bout:
        give(screen, next(option.order for option in battle.options if option.role in ("end", "no")))
        match.play_automatic_turns()
    driver.step(2)
    recap = screen.recapping.recap
    version, logged = match.version, len(screen.log.entries)
    assert f"Orange's turn {recap.summary}" in said(driver) and "Blue's move phase" in said(driver)
    for caption, moment in zip(recap.captions, recap.moments, strict=True):
        driver.press("Later")
        assert caption in said(driver) and screen.playback.state is battle.steps[moment.last].state
    driver.key(pygame.K_COMMA)
    driver.key(pygame.K_RETURN)
    driver.go((10, 10))
    assert screen.aside is None and screen.playback.state is battle.state
    assert (match.version, len(screen.log.entries)) == (version, logged)
