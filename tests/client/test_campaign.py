"""Campaigns, by mouse from the main menu."""

from dataclasses import replace
from random import Random

import pygame
import pytest

from game.bots.players import make_bot
from game.client.battle.deciding import Deciding
from game.client.scenes.campaign import CampaignScreen
from game.client.scenes.campaign_report import Report
from game.engine.options import Kind
from game.files import campaigns
from game.files.campaign_file import Chapter, Spoils
from game.files.catalog import load_unit
from tests.client.driver import Driver
from tests.client.monkey import disarm, poke
from tests.client.playing import words_on_screen


@pytest.fixture
def game():
    driver = Driver()
    yield driver
    driver.close()


@pytest.fixture(autouse=True)
def blank_grounds(monkeypatch):
    """Pictures of tables are slow, and have tests of their own."""
    monkeypatch.setattr("game.client.scenes.campaign_cards.picture", lambda _, size, **__: pygame.Surface(size))


def enlist(game, name="Drache"):
    game.press("Campaigns", "New campaign", "Falling Stars")
    game.type("Tour")
    game.until(lambda: "Recruit" in game.labels())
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


def go_back(game):
    """From a battle's last screen to its campaign's report."""
    game.until(lambda: "Back to the campaign" in game.labels())
    assert "Rematch" not in game.labels()
    game.press("Back to the campaign")
    game.until(lambda: isinstance(game.scene, Report))
    game.step()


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
    go_back(game)
    return battle


def concede(game):
    game.until(lambda: "Menu" in game.labels())
    game.press("Menu", "Concede", "Concede")
    go_back(game)


def test_a_contract_is_fought_and_its_pay_is_spent(game, monkeypatch):
    monkeypatch.setattr("game.client.scenes.campaign_board.fresh_seed", lambda: 3)
    path = enlist(game, "Drache")
    tour = campaigns.read(path).tour
    duels = tour.model_copy(update={"jobs": tour.jobs[1:2], "grounds": tour.grounds[4:5]})
    campaigns.save(replace(campaigns.read(path), tour=duels, seed=1))
    game.scene.shown()
    game.step(3)
    game.press("Risky", "Fight")
    battle = fight(game)
    pilot_pay = {0: 5 + 2, 1: 3, None: 4}[battle.result.winner]
    game.press("Spend the pay", "Precision 6")
    saved = campaigns.read(path)
    (pilot,) = saved.members
    assert (saved.stage, pilot.design.precision, pilot.purse["pilot"]) == ("Contract 2 of 6", 6, pilot_pay)
    assert len(pilot.deeds) == 3 and [type(scene) for scene in game.app.scenes].count(CampaignScreen) == 1


def test_salvage_is_picked_in_the_report_and_used_in_the_shop(game):
    path = enlist(game)
    chapter = Chapter(title="Raid", outcome="won", verdict="Blue wins", risk="Routine")
    spoils = Spoils(wreckage=("bazooka", "verniers"), picks=1)
    campaigns.save(replace(campaigns.read(path), history=(chapter,), spoils=spoils))
    game.scene.shown()
    game.step(3)
    game.press("Verniers", "Spend the pay")
    assert campaigns.read(path).stores == ("verniers",)
    game.press("Break up the Verniers", "Do it")
    assert not campaigns.read(path).stores and "Break up the Verniers" not in game.labels()


def test_a_rehearsal_is_shown_only_for_the_squad_that_it_was_of(game, monkeypatch):
    monkeypatch.setattr("game.client.scenes.campaign_board.REHEARSALS", 2)
    enlist(game)
    game.press("Side battle", "Rehearse")
    assert any("of 2 with your squad" in words for words in words_on_screen(game))
    game.press("Recruit", "Kestrel")
    assert not any("with your squad" in words for words in words_on_screen(game))


def test_the_last_defeat_ends_the_tour_and_another_can_begin(game):
    path = enlist(game)
    defeat = Chapter(title="Rout", outcome="lost", verdict="Orange wins", risk="Routine")
    campaigns.save(replace(campaigns.read(path), history=(defeat, defeat)))
    game.scene.shown()
    game.step(3)
    game.press("Fight")
    concede(game)
    game.press("See how it ends")
    assert campaigns.read(path).ending == "lost" and "Fight" not in game.labels()
    game.press("Sign on for another tour")
    game.until(lambda: "Fight" in game.labels())
    assert campaigns.read(path).stage == "Contract 1 of 6"


def test_a_battle_finished_through_continue_leads_back_and_is_paid_once():
    killed = Driver()
    path = enlist(killed)
    killed.press("Fight")
    killed.close()
    game = Driver()
    game.press("Continue")
    concede(game)
    game.press("Next battle", "Back", "Campaigns", "Open")
    assert game.scene.company.member.purse["pilot"] == 3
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
    game.press("Pilots", "Rebuild")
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
    assert game.scene.company.member.design == design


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
    game.press("Recruit", "Kestrel", "Side battle", "Kestrel", "Pilots", "Drache", "Dismiss", "Do it", "Side battle")
    assert [member.design.name for member in campaigns.read(path).members] == ["Kestrel"]
    assert "Fight" not in game.labels()


def test_a_pilot_s_card_and_an_enemy_s_explain_themselves(game):
    def explains_a_weapon(design):
        weapon = game.app.scenes[2].campaign.ruleset.designing.sheet(design).card.weapons[0]
        ui = game.app.ui
        game.point(next(ui.pixels(spot.rect) for spot in ui.hotspots if spot.label == weapon.label).center)
        game.until(lambda: "Rule" in game.labels())

    enlist(game)
    enemy = game.scene.contracts.cards[0].prospect.setup.forces[1].entries[0].design
    game.press(next(label for label in game.labels() if label.startswith(enemy.name)), nth=0)
    explains_a_weapon(enemy)
    game.key(pygame.K_ESCAPE)
    game.press("Pilots")
    assert "Rule" not in game.labels()
    explains_a_weapon(game.scene.company.member.design)
