"""What the battle screens say is true."""

import pygame
import pytest
from PIL import Image

from game.client import destinations as to
from game.client.battle import hint
from game.client.jobs import unwatched
from game.engine.orders import TakeBack
from game.engine.standing_orders import Answer
from game.files.records import Journal
from tests.client.playing import give, show, words_on_screen
from tests.mechastellar.suits import duel, hp, shot, suit
from tests.staging import at


def against_a_veteran():
    """Two shots that would very likely kill, at a pilot who can cancel both."""
    gunner = suit(["beam-rifle"], ap=2, ranged=9)
    return duel((20, 20, 0), (32, 20, 180), gunner, suit(pilot=4, hp=100))


def name_of_the_defense():
    battle = against_a_veteran()
    for seed in range(20):
        fork = battle.fork(seed)
        fork.apply(shot("beam-rifle"))
        if fork.decision.standing:
            return fork.decision.standing
    raise AssertionError("no shot hit")


def test_the_odds_are_those_of_best_play_unless_a_standing_order_says_otherwise(driver):
    screen = show(driver, against_a_veteran())
    odds = screen.tool.attacking.focus.preview.odds
    words = words_on_screen(driver)
    assert odds.destroy == 0 and odds.bare.destroy > 0.5
    assert {"0%", "if defended"} <= set(words) and odds.caveat in " ".join(words)
    assert any(f"0% destroy ({odds.bare.destroy:.0%} if undefended)" in text for text in words)
    screen.match.set_standing_order(1, name_of_the_defense(), Answer.NEVER)
    driver.step(2)
    assert screen.tool.attacking.focus.preview.odds.destroy == pytest.approx(odds.bare.destroy)
    assert "if defended" not in words_on_screen(driver)
    assert "follows standing orders; at best play it is 0%" in " ".join(words_on_screen(driver))


def test_the_hint_s_odds_follow_standing_orders(driver):
    match = show(driver, against_a_veteran()).match
    order = shot("beam-rifle")
    assert hint.odds_sentence(match.battle, order, match.standing).startswith("0% to destroy (")
    match.set_standing_order(1, name_of_the_defense(), Answer.NEVER)
    assert not hint.odds_sentence(match.battle, order, match.standing).startswith("0%")
    suggestion = hint.suggest(match.battle, match.standing, unwatched)
    assert suggestion.words.endswith(hint.odds_sentence(match.battle, suggestion.order, match.standing))


def test_another_unit_s_card_is_never_put_over_the_acting_unit_s_weapons(driver):
    screen = show(driver, duel((20, 20, 0), (32, 20, 180), target=suit(["bazooka"], hp=700)))
    driver.point(driver.find("Orange Suit").center)
    words = words_on_screen(driver)
    assert screen.side_panel.carded(screen.tool) == "a1"
    assert {"HP 1000 / 1000", "1  Machine gun", "HP 700 / 700", "Bazooka"} <= set(words)


def test_the_card_s_hp_falls_with_each_hit_of_a_volley(driver):
    driver.app.settings = driver.app.settings.model_copy(update={"animation_speed": 1})
    screen = show(driver, duel((20, 20, 0), (32, 20, 180), dice=[15, 1] * 3))
    give(screen, shot(count=3))
    screen.stage.selected = "b1"
    shown = []
    while screen.playback.busy:
        driver.step()
        shown += [words for words in words_on_screen(driver) if words.startswith("HP ")]
    assert {"HP 900 / 1000", "HP 800 / 1000", "HP 700 / 1000"} <= set(shown)


def test_a_roll_that_is_taken_back_is_marked_in_the_log(driver):
    screen = show(driver, duel((20, 20, 0), (32, 20, 180), dice=[15, 1] * 2))
    for order in (shot(), TakeBack(), shot()):
        give(screen, order)
    driver.step()
    replay = driver.app.go(to.Replay(screen.battle, screen.match.journal))
    driver.step()
    for log in (screen.log, replay.log):
        shots = [log.words(entry) for entry in log.entries if "fires at" in entry.line.text]
        assert [words.endswith("(taken back)") for words in shots] == [True, False]


def test_a_kill_mark_names_the_unit_that_fell_and_no_kill_that_was_taken_back(driver):
    victim = suit(hp=100) | {"name": "Victim"}
    battle = duel((20, 20, 0), (32, 20, 180), target=victim, foes=[at(suit(), 40, 40)], dice=[15, 1] * 2)
    for order in (shot(), TakeBack(), shot()):
        battle.apply(order)
    replay = driver.app.go(to.Replay(battle, Journal.of(battle)))
    driver.step()
    assert hp(battle) <= 0 and [kill.step for kill in replay.timeline.kills] == [replay.last]
    caption = replay.timeline.kills[0].caption
    driver.press(caption)
    assert caption.startswith("Orange Victim is destroyed by Blue Suit") and replay.status().words.endswith(caption)


def test_an_exported_picture_is_framed_as_the_table_was(driver, home):
    battle = duel((20, 20, 0), (32, 20, 180))
    view = driver.app.go(to.Replay(battle, Journal.of(battle))).view
    driver.step()
    driver.point(driver.ground(0, 48))
    driver.wheel(4)
    driver.key(pygame.K_t)
    driver.press("Export", "A picture", "OK")
    picture = Image.open(next((home / "exports").iterdir())).convert("RGB")
    factor = picture.width / view.rect.width

    def is_grass(x, y):
        right, down = view.camera.project(x, y)
        red, green, blue = picture.getpixel((right * factor, down * factor))
        return green > 90 and green > red > blue

    assert is_grass(0.5, 40) and not is_grass(-0.5, 40)


@pytest.mark.parametrize("zoom", [0, 4])
@pytest.mark.parametrize("place", [(3, 45), (45, 45), (24, 2)])
def test_the_top_view_keeps_the_acting_unit_in_sight(driver, place, zoom):
    screen = show(driver, duel((*place, 0), (24, 24, 180)))
    driver.step(30)
    driver.point(driver.unit("a1"))
    driver.wheel(zoom)
    for _ in range(2):
        driver.key(pygame.K_t)
        driver.step(25)
        driver.point(driver.unit("a1"))
        assert screen.view.rect.collidepoint(driver.position) and not driver.app.ui.has_mouse
