import pygame
import pytest

from game.bots.players import play_out, seat
from game.client.battle import side_panel
from game.client.battle.prompts import standing_choices
from game.engine.battle import Battle
from game.engine.options import Kind, best_in_every_way
from game.files.catalog import load_rules
from game.files.scenarios import new_battle
from game.match.match import Match
from tests.client.playing import show, words_on_screen
from tests.mechastellar.suits import duel, hp, shot, suit


def first_prompts(scenario, rules):
    """A battle at the first prompt of each kind that a person would be asked."""
    whole = play_out(new_battle(scenario, 1, rules), seat(["aggressive", "aggressive"], 1))
    found = {}
    for battle in map(whole.at, range(len(whole.steps) - 1)):
        if battle.decision.reaction and battle.decision.topic not in found and not best_in_every_way(battle.options):
            found[battle.decision.topic] = battle
    return list(found.values())


@pytest.mark.parametrize(
    ("scenario", "rules"),
    [
        ("first-contact", "mechastellar-d20"),
        ("first-contact", "mechastellar-ver10"),
        ("headhunt", "mechastellar-ver9"),
        ("two-on-two", "falling-stars"),
        ("dom-and-gundam", "ogresuit"),
    ],
)
def test_a_prompt_keeps_to_the_side_panel_tells_each_outcome_and_takes_keys(driver, scenario, rules):
    prompts = first_prompts(scenario, rules)
    assert prompts
    for battle in prompts:
        screen = show(driver, Battle(battle.setup, steps=battle.steps))
        ui = driver.app.ui
        said = " ".join(words_on_screen(driver))
        usable = [option for option in battle.options if not option.refusal]
        for option in usable:
            (row,) = [spot.rect for spot in ui.hotspots if spot.label == option.label]
            assert row.left > ui.rect.right - side_panel.WIDTH and row.height > 40
            assert option.kind is Kind.NUMBER or (option.detail and option.detail in said)
        driver.key(pygame.K_1 + battle.options.index(usable[0]))
        assert screen.battle.steps[len(battle.steps)].order == usable[0].order
        screen.close()


def test_a_prompt_counts_the_shots_to_come(driver):
    battle = duel(target=suit(pilot=3), dice=[20])
    battle.apply(shot(count=4))
    show(driver, battle)
    assert "3 more shots or blows are still to come" in words_on_screen(driver)


@pytest.mark.parametrize(("health", "save", "asked"), [(100, 9, False), (100, 6, True), (200, 9, True)])
def test_skill_defense_is_not_asked_for_when_the_hit_would_surely_destroy(health, save, asked):
    battle = duel(target=suit(pilot=3, hp=health, save=save), dice=[20])
    battle.apply(shot())
    match = Match.begin(battle)
    assert (match.person_to_decide == 1) == asked
    match.play_automatic_turns()
    assert hp(battle) == health and battle.decision.reaction == asked


def test_a_worse_blade_is_no_choice():
    battle = duel(theirs=(12, 10, 180), target=suit(["heat-hawk", "beam-saber"]))
    battle.apply(shot("heat-hawk"))
    assert len(battle.options) == 2 and best_in_every_way(battle.options).order.choice == "beam-saber"


def test_kamikaze_is_never_a_question_of_lethality():
    showing = load_rules("falling-stars").showing
    assert [choice.label for choice in standing_choices(showing, "Kamikaze")] == ["Ask", "Always", "Never"]
    assert len(standing_choices(showing, "Block")) == 4
