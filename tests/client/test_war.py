"""A war, by mouse from the main menu."""

import pygame
import pytest

from game.client.scenes.war.screen import WarScreen
from game.engine.orders import Concede
from game.files import campaigns
from tests.client.driver import Driver


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr("game.client.scenes.campaign_cards.picture", lambda _, size, **__: pygame.Surface(size))
    monkeypatch.setattr("game.files.wars.fresh_seed", lambda: 1)
    driver = Driver()
    driver.press("Campaigns", "New campaign", "MechaStellar d20")
    yield driver
    driver.close()


def begin(game):
    game.press("Begin the war")
    game.until(lambda: "The map" in game.labels())
    return game.scene.room


def test_two_people_take_a_turn_and_come_back_from_its_battle(game):
    game.press("Player 2", "A person", "Player 1's name")
    game.type("Ann")
    room = begin(game)
    plate = game.find("River Crossing")
    game.click((plate.centerx, plate.bottom + 20))
    game.press("Attack")
    assert room.war.clash.place == "river" and room.war.deciding == 1
    left_out = game.scene.front._picker(0, "river", 1).names[0]
    game.press(left_out, "Defend")
    assert left_out not in room.war.clash.defenders
    game.press("Fight")
    game.until(lambda: any(hasattr(scene, "match") for scene in game.app.scenes))
    match = next(scene for scene in game.app.scenes if hasattr(scene, "match")).match
    assert match.lineup.names == ("Ann", "Corsair")
    match.submit(1, match.version, Concede(side=1))
    game.until(lambda: "Back to the campaign" in game.labels())
    game.press("Back to the campaign")
    game.until(lambda: "On with the war" in game.labels())
    game.press("On with the war")
    war = campaigns.read(room.campaign.path).war
    assert isinstance(game.scene, WarScreen) and war.holders["river"] == 0 and not war.unread and war.deciding == 1


def test_a_card_explains_itself_and_supply_is_spent(game):
    room = begin(game)
    game.press("Companies")
    weapon = next(game.app.ui.pixels(spot.rect) for spot in game.app.ui.hotspots if spot.label == "Giant bazooka")
    assert not game.scene.explainer.shown.terms
    game.point(weapon.center)
    game.until(lambda: game.scene.explainer.shown.terms)
    assert "Rule" in game.labels()
    game.press("Companies", "Refit", "Remove Blaster", "+ Add to weapons", "Vulcans", "Refit it", "Recruit", "Early GM")
    player = room.war.players[0]
    assert "vulcans" in player.pilots[0].design.weapons and len(player.pilots) == 7
    assert player.supply == room.war.theater.supply.first - 13
    game.press("Swap", player.pilots[1].name)
    assert room.war.players[0].pilots[1].design.name == "Dom"


def test_bots_settle_their_own_battles_and_the_war_ends(game):
    game.press("Player 1", "Cautious bot", *["Rounds −"] * 4)
    room = begin(game)
    game.until(lambda: game.scene.page == "Standings")
    assert room.war.over and all(dispatch.ticket for dispatch in room.war.dispatches)
    game.press("History", "Watch the replay")
    game.until(lambda: hasattr(game.scene, "battle"))
    assert game.scene.battle.setup.name.startswith("The Sundered Isle 1")
