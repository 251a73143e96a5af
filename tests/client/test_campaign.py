"""Campaigns, by mouse from the main menu."""

from random import Random

import pygame
import pytest

from game.bots.players import make_bot
from game.client.battle.deciding import Deciding
from game.client.scenes.campaign import CampaignScreen
from game.engine.options import Kind
from game.files import campaigns
from game.files.catalog import load_unit
from tests.client.driver import Driver
from tests.client.monkey import disarm, poke


@pytest.fixture
def game():
    driver = Driver()
    yield driver
    driver.close()


def enlist(game, name="Drache"):
    game.press("Campaigns", "New campaign")
    game.type("Tour")
    game.press("Recruit", name)
    return game.scene.campaign.path


def what(order):
    return order.action, getattr(order, "weapon", ""), getattr(order, "choice", "")


def give(game, order):
    """Click whatever gives that order."""
    screen, battle = game.scene, game.scene.battle
    option = next(o for o in battle.options if what(o.order) == what(order))
    if option.kind is Kind.AIM:
        if screen.tool.aiming.weapon != option.order:
            game.press(f"{[o for o in battle.options if o.kind is Kind.AIM].index(option) + 1}  {option.label}")
        game.click(game.unit(order.target))
    elif option.kind is Kind.PLACE:
        game.press("Auto-deploy Blue")
    elif option.kind is Kind.MOVE:
        game.go(order.legs[-1][:2])
    else:
        game.press(option.label)


def fight(game, watch=lambda: None):
    """Play the battle on screen to its end as `quick` would, and leave it."""
    game.until(lambda: hasattr(game.scene, "tool"))
    screen, bot = game.scene, make_bot("quick")
    battle = screen.battle
    while not battle.result:
        game.until(lambda: battle.result or (game.scene is screen and isinstance(screen.tool, Deciding)))
        if not battle.result:
            watch()
            played = len(battle.steps)
            give(game, bot.choose(battle))
            if len(battle.steps) == played and not battle.decision.reaction:  # the place was hidden from the camera
                game.press("Pass")
            assert len(battle.steps) > played
    game.until(lambda: "Leave the battle" in game.labels())
    game.press("Leave the battle")
    return battle


def concede(game):
    game.until(lambda: "Menu" in game.labels())
    game.press("Menu", "Concede", "Concede")
    game.until(lambda: "Leave the battle" in game.labels())
    game.press("Leave the battle")


def test_two_battles_with_a_level_bought_between(game, monkeypatch):
    monkeypatch.setattr("game.client.scenes.campaign.fresh_seed", lambda: 3)
    path = enlist(game, "Kestrel")
    game.press("Fight")
    first = fight(game)
    pay = {0: 5, 1: 3, None: 4}[first.result.winner]
    assert isinstance(game.scene, CampaignScreen) and campaigns.read(path).members[0].purse["pilot"] == pay
    game.press("Armor 7", "Fight")
    second = fight(game)
    assert [battle.setup.forces[0].entries[0].design.armor for battle in (first, second)] == [6, 7]
    game.press("Skill level 2")
    saved = campaigns.read(path)
    assert (len(saved.history), saved.members[0].design.pilot) == (2, 2)


def test_a_battle_finished_through_continue_after_a_kill_is_paid_once():
    killed = Driver()
    path = enlist(killed)
    killed.press("Fight")
    killed.close()
    game = Driver()
    game.press("Continue")
    concede(game)
    for _ in range(2):
        game.press("Campaigns", "Open")
        assert game.scene.member.purse["pilot"] == 3
        game.press("Back", "Back")
    game.close()
    assert len(campaigns.read(path).history) == 1


def test_a_battle_saved_elsewhere_still_pays(game, tmp_path):
    path = enlist(game)
    game.press("Fight")
    game.until(lambda: "Menu" in game.labels())
    game.scene.match.journal.save_in(tmp_path)
    concede(game)
    assert campaigns.read(path).members[0].purse["pilot"] == 3


def test_a_battle_under_way_can_be_continued_or_called_off(game, home):
    path = enlist(game)
    game.press("Fight")
    game.until(lambda: "Menu" in game.labels())
    game.press("Menu", "Leave the battle", "Continue the battle")
    game.until(lambda: "Menu" in game.labels())
    game.press("Menu", "Leave the battle")
    assert not {"Fight", "Recruit", "Rebuild"} & set(game.labels())
    next((home / "battles").glob("*.jsonl")).unlink()
    game.press("Continue the battle")
    assert "missing" in game.app.notice
    game.press("Call off", "Call it off")
    assert "Fight" in game.labels() and not campaigns.read(path).history


def test_scrapping_buying_and_rebuilding(game):
    path = enlist(game)
    game.press("Rebuild")
    assert "Rebuild it" not in game.labels()
    game.key(pygame.K_ESCAPE)
    for name in ("Beam rifle", "Beam saber", "Shield"):
        game.press(f"Scrap {name}", "Do it")
        game.step()
    game.press("Verniers", "Rebuild", "Precision +")
    assert "Rebuild it" not in game.labels()
    game.press("Armor −", "+ Add to weapons", "Bazooka", "Remove Verniers", "Rebuild it")
    design = campaigns.read(path).members[0].design
    assert (design.armor, design.precision, design.weapons, design.equipment) == (
        6,
        6,
        ("bazooka",),
        ("flight-engines",),
    )
    assert game.scene.member.design == design


def test_a_damaged_campaign_is_listed_and_can_be_deleted(game):
    path = campaigns.create("Tour", load_unit("drache")[0]).path
    path.write_text("{")
    game.press("Campaigns")
    assert "Open" not in game.labels() and "cut short" in game.scene.shelf[path]
    game.press("Delete", "Delete it")
    assert not path.exists()


def test_random_input_leaves_a_campaign_that_opens(game, home):
    path, rng = enlist(game), Random(0)
    screen = game.scene
    disarm(game)
    for _ in range(250):
        if screen not in game.app.scenes:
            game.app.open(screen)
        poke(game, rng)
    assert not (home / "last-error.txt").exists() and campaigns.read(path).members


def test_dismissing_one_member_leaves_another_on_the_bench(game):
    path = enlist(game)
    game.press("Recruit", "Kestrel", "Fights", "Drache", "Dismiss", "Do it")
    assert [member.design.name for member in campaigns.read(path).members] == ["Kestrel"]
    assert "Fight" not in game.labels()
