"""Setting up and playing battles of three and four sides, by mouse."""

from dataclasses import replace

import pygame

from game.client import destinations as to
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Concede
from game.files import records
from game.files.scenarios import load_scenario
from game.match.match import Match
from game.match.seating import Seating
from game.match.shelf import results
from game.match.shelf.entries import Stamp, read_entry
from tests.client.playing import give, show, words_on_screen
from tests.mechastellar.suits import shot
from tests.mechastellar.test_sides import TWO_A_SIDE, play_round, sides_of


def type_in(driver, box, text):
    driver.press(box)
    driver.type(text)
    driver.key(pygame.K_RETURN)


def test_new_battle_adds_names_allies_and_removes_sides(driver):
    driver.press("New battle", "+ Add a side")
    screen = driver.scene
    assert len(screen.setup.table.zones) == 3
    driver.press("+ Add a side", "Rose's team", "With Orange", "Green's team", "With Blue")
    assert screen.setup.lineup.teams == (0, 1, 0, 1) and len(screen.setup.table.zones) == 2
    type_in(driver, "Rename Rose", "Pirates")
    type_in(driver, "Blue's people", "Ann,Bo ")
    driver.press("Share out the units", "Gundam to Bo", "Done")
    driver.press("Pirates's player", "Normal bot", "Who goes first", "Pirates goes first", "Remove Orange")
    driver.press("Start the battle")
    match = driver.scene.match
    assert match.lineup == (("Blue", "Orange", "Pirates"), (0, 0, 1))
    assert match.seats == ("person", "person", "quick") and match.battle.setup.first == 2
    assert list(match.seating.owners(match.battle, 0).values()) == ["Bo", "Bo", "Ann", "Bo"]


def test_each_player_is_called_in_turn_and_two_nameless_ones_are_not(driver):
    screen = show(driver, sides_of(2, 1, 1))
    screen.match.reseat(screen.match.seating.with_names(0, "Ann, Bo"))
    driver.until(lambda: screen.hand_over.banner and screen.hand_over.banner.herald.title == "Over to Ann")
    driver.click(driver.unit("a2"))
    assert any(words.startswith("Bo (Blue): ") for words in words_on_screen(driver))
    driver.key(pygame.K_RETURN)
    driver.until(lambda: screen.hand_over.banner and screen.hand_over.banner.herald.title == "Over to Orange")
    assert not show(driver, sides_of(1, 1)).hand_over.is_wanted


def test_a_seat_goes_to_a_bot_and_back_and_the_record_keeps_it(driver):
    screen = show(driver, sides_of(1, 1, 1))
    driver.press("Menu", "Players", "Blue's player", "Normal bot", "Done")
    driver.until(lambda: screen.battle.decision.side != 0 and screen.match.person_to_decide is not None)
    assert Seating.noted(records.read(screen.kept_in).notes, 3).seats == ("quick", "person", "person")
    assert not screen.match.history.undoable()
    screen.match.change_seat(0, "person")
    assert screen.match.people == [0, 1, 2]


def test_a_bots_order_is_dropped_if_a_person_has_taken_its_seat(driver):
    match = show(driver, sides_of(1, 1, 1)).match
    match.change_seat(0, "quick")
    turn = match.automatic_turn()
    match.change_seat(0, "person")
    match.finish_turn(turn, next(filter(None, turn.thinking)))
    assert len(match.battle.steps) == 1


def test_sides_concede_one_by_one_and_the_library_credits_everyone_who_won(driver):
    screen = show(driver, sides_of(1, 1, 1, 1, teams=TWO_A_SIDE))
    screen.match.reseat(screen.match.seating.with_names(0, "Ann, Bo").with_names(1, "Cy"))
    give(screen, screen.battle.options[0].order)
    give(screen, shot())
    for left in (0, 2):
        driver.until(lambda: not screen.playback.busy)
        while screen.battle.decision.side != left or screen.battle.decision.reaction:
            give(screen, screen.battle.options[-1].order)
        driver.step(2)
        driver.press("Menu", "Concede", "Concede")
    assert screen.battle.result.verdict.startswith("Orange and Rose win")
    screen.match.journal.wait_for_disk()
    entry = read_entry(Stamp(screen.kept_in.name, 0, 0))
    assert (entry.winners, entry.outcome) == ((1, 3), screen.battle.result.verdict)
    scores = {career.name: career.games[0].score for career in results.careers([entry], results.NAMES_IN["player"])}
    assert scores == {"Ann": 0, "Bo": 0, "Cy": 1, "Green": 0, "Rose": 1}


def test_a_side_that_is_out_loses_a_battle_that_the_others_draw():
    match = Match.begin(sides_of(1, 1, 1, rounds=1))
    match.submit(0, match.version, Concede())
    play_round(match.battle)
    match.journal.wait_for_disk()
    entry = read_entry(Stamp(match.journal.path.name, 0, 0))
    scores = {career.name: career.games[0].score for career in results.careers([entry], results.NAMES_IN["player"])}
    assert scores == {"Blue": 0, "Orange": 0.5, "Green": 0.5}


def test_the_cooperative_scenario_seats_a_bot_for_the_garrison(driver):
    match = show(driver, Battle(replace(load_scenario("storm-the-fort"), first=0))).match
    assert match.seats == ("person", "person", "quick")
    assert match.lineup.team_name(match.battle.state["b1"][Unit].side) == "Vanguard and Guns"


def test_the_editor_lays_out_four_zones_and_plays_on_them(driver):
    driver.app.go(to.Editor(None))
    driver.step(3)
    draft = driver.scene.canvas.draft
    driver.press("Four", "Pattern", "Posts")
    assert (len(draft.layout.zones), len(draft.layout.objectives)) == (4, 5)
    assert "Compare" not in driver.labels()
    driver.press("Play this map", "Against bots", "Normal bot")
    assert driver.scene.match.seats == ("person", "quick", "quick", "quick")
