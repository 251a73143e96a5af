import pygame
import pytest

from game.client import lettering
from game.client.scenes.reference import Reference
from game.engine.components import Unit
from game.files.catalog import listing
from game.files.scenarios import new_battle
from tests.client.playing import place_of, show, words_on_screen
from tests.mechastellar.suits import duel
from tests.staging import GAMES, block, rules_named


def walk_to_the_link(driver):
    """As a hand would: a little at a time, over whatever lies between."""
    start = pygame.Vector2(driver.position)
    link = driver.find("Rule", nth=0).center
    for stride in range(1, 21):
        driver.point(start.lerp(link, stride / 20))
    driver.click(link)


def test_a_stat_explains_itself_and_its_link_can_be_reached_across_other_stats(driver):
    show(driver, duel())
    driver.point(place_of(driver, "SAVE"))
    assert "Rule" not in driver.labels()
    driver.step(12)
    assert "lower is better" in " ".join(words_on_screen(driver))
    walk_to_the_link(driver)
    assert isinstance(driver.scene, Reference) and driver.scene.topic == "Saves"
    driver.step(2)
    assert 0 < place_of(driver, "Saves").y < 650


def test_terrain_explains_itself_by_its_wall_and_the_card_goes_when_the_mouse_leaves(driver):
    screen = show(driver, duel(terrain=[block(24, 24, 6, 6, height=5)]))
    wall = screen.view.pixel(24, 21, 2.5)
    driver.point(wall)
    driver.step(12)
    assert "Its top is 5″ high." in " ".join(words_on_screen(driver))
    driver.point(driver.ground(8, 30))
    assert "Rule" not in driver.labels()
    driver.point(wall)
    driver.step(12)
    walk_to_the_link(driver)
    assert driver.scene.topic == "Building" and len(screen.battle.steps) == 2


@pytest.mark.parametrize("rules", GAMES)
def test_no_shipped_name_is_cut_in_the_force_list(driver, monkeypatch, rules):
    cut = set()
    monkeypatch.setattr(lettering, "_shortened", lambda text, *_: cut.add(text) or text)
    lettering.rendered.cache_clear()
    screen = show(driver, new_battle(seed=1, rules=rules))
    names = set()
    for scenario in listing("scenario", rules_named(rules)):
        names |= {parts[Unit].name for parts in new_battle(scenario, 1, rules).state.values() if Unit in parts}
    uid, unit = next(iter(screen.stage.facts.units.items()))
    for name in sorted(names, key=len)[-8:]:
        screen.stage.facts.units[uid] = unit._replace(name=name, leader=True)
        driver.app.draw()
    lettering.rendered.cache_clear()
    assert not cut
