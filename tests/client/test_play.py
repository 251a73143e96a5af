import errno
import math
from itertools import combinations

import pygame
import pytest

from game import new_battle
from game.bots.players import make_bot, seat
from game.client.battle.debrief import Debrief
from game.engine.components import Facing
from game.engine.events import Attacked, Destroyed, Moved, Placed
from game.engine.orders import PickOrder
from game.files import library, records
from game.files.verify import verify
from game.table.figure import Figure
from tests.client.driver import Driver
from tests.client.playing import by_mouse, give, odds_from_the_ghost, show
from tests.mechastellar.suits import acting, duel, hp, shot, suit
from tests.staging import at, block, happened


def test_a_whole_battle_by_mouse_from_the_menu_to_the_result(driver):
    driver.press("New battle", "Seed")
    driver.type("5")
    driver.press("Start the battle", "Top", "Fit")
    driver.key(pygame.K_l)
    screen, bots = driver.scene, seat(["quick", "quick"], 5)
    battle = screen.battle
    while battle.decision:
        count = len(battle.steps)
        driver.until(lambda: not screen.view.tick(0.1))
        by_mouse(driver, bots[battle.decision.side].choose(battle))
        driver.until(lambda: battle.result or screen.match.person_to_decide is not None)
        if len(battle.steps) == count:  # a drag is coarser than a bot's numbers, and may be refused
            assert battle.decision.topic == "act", driver.app.notice
            driver.key(pygame.K_RETURN)
    driver.until(lambda: isinstance(driver.scene, Debrief))
    assert len(happened(battle, Placed)) == 8 and len(happened(battle, Moved)) > 10 and happened(battle, Destroyed)
    assert (
        verify(record := records.read(screen.match.journal.path)).status == "verified" and record.steps == battle.steps
    )
    driver.press("Leave the battle")
    assert "Continue" not in driver.labels()


def test_a_drag_sets_the_facing_shift_lays_a_waypoint_and_undo_takes_it_back(driver):
    battle = show(driver, duel((20, 20, 0), (40, 30, 180))).battle
    driver.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_SHIFT)
    driver.go((24, 20))
    driver.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
    driver.go((24, 24), 45)
    assert len(battle.steps[-1].order.legs) == 2 and battle.state["a1"][Facing].degrees == pytest.approx(45, abs=2)
    driver.press("Undo")
    assert battle.state["a1"][Figure].at == (20, 20)


def test_a_refused_order_says_why(driver):
    screen = show(driver, duel((4, 4, 0), (44, 44, 180), attacker=suit(["heat-hawk"])))
    driver.press("Fit")
    driver.click(driver.unit("b1"))
    assert "Out of reach" in driver.app.notice and screen.battle.steps[-1].order.action == "activate"


@pytest.mark.parametrize(
    ("ours", "weapons", "terrain", "most"),
    [
        ((20, 20, 180), ["machine-gun"], [], 0),
        ((22, 20, 0), ["heat-hawk"], [], 6.5),
        ((20, 20, 0), ["machine-gun"], [block(25, 20, 1, 3, 5, "rock")], 4),
    ],
    ids=["turning", "charging", "stepping out"],
)
def test_an_enemy_that_cannot_be_attacked_yet_is_closed_on_by_one_click_and_attacked_by_the_next(
    driver, ours, weapons, terrain, most
):
    screen = show(driver, duel(ours, (30, 20, 180), attacker=suit(weapons), terrain=terrain))
    battle = screen.battle
    driver.point(driver.unit("b1"))
    promised = odds_from_the_ghost(driver)
    driver.click(driver.unit("b1"))
    assert math.dist(battle.state["a1"][Figure].at, ours[:2]) <= most and not happened(battle, Attacked)
    assert battle.can_undo and battle.preview(promised.order) == promised.preview
    driver.click(driver.unit("b1"))
    assert battle.steps[-1].order == promised.order


def test_closing_in_keeps_to_the_chosen_weapon(driver):
    """A gun could be brought to bear after a boosted move, but the axe cannot."""
    screen = show(driver, duel((10, 20, 0), (27, 20, 180)))
    driver.key(pygame.K_2)
    driver.click(driver.unit("b1"))
    assert "Out of reach" in driver.app.notice and not happened(screen.battle, Moved)


def test_labels_in_a_huddle_never_cover_each_other(driver):
    foes = [at(suit(), 22 + n % 2 * 1.6, 18.4 + n // 2 * 1.6, 180) for n in range(1, 6)]
    screen = show(driver, duel((17, 20, 0), (22, 18.4, 180), foes=foes))
    driver.point(driver.ground(19.5, 20))
    odds_from_the_ghost(driver)
    pills = [rect for rect in screen.stage.labels if rect.height > 15]
    assert len(pills) >= 3 and not any(a.colliderect(b) for a, b in combinations(pills, 2))


def test_the_ghost_s_preview_is_what_happens(driver):
    screen = show(driver, duel((20, 20, 0), (32, 20, 0), terrain=[block(26, 20, 3, 3)]))
    driver.point(driver.ground(26, 20))
    promised = odds_from_the_ghost(driver)
    assert {m.name for m in promised.preview.modifiers if m.applies} == {"Point Blank", "High Ground", "Blindside"}
    driver.go((26, 20))
    assert screen.battle.preview(promised.order) == promised.preview and screen.battle.state["a1"][Figure].feet == 3


@pytest.mark.parametrize(("mode", "skill", "left"), [("Always", 0, 300), ("Never", 3, 0), ("Only if lethal", 2, 100)])
def test_standing_orders_answer_a_volley_unasked(driver, mode, skill, left):
    battle = duel(
        (20, 20, 0),
        (32, 20, 180),
        suit(ap=3),
        suit(pilot=3, hp=300),
        foes=[at(suit(), 40, 40)],
        dice=[20, 1] * 3 if mode != "Always" else [20] * 3,
    )
    show(driver, battle)
    driver.click(driver.unit("b1"))
    driver.press(mode)
    driver.until(lambda: not battle.decision.reaction)
    assert (battle.card("b1").meters[2].left, hp(battle), acting(battle).ap) == (skill, left, 0)


def test_continue_resumes_in_the_middle_of_a_prompt(driver):
    battle = duel((20, 20, 0), (32, 20, 180), target=suit(pilot=3, evade=2))
    give(show(driver, battle), shot(count=3))
    again = Driver()
    again.press("Continue")
    assert again.scene.battle.state == battle.state and "Take the hit" in again.labels()
    again.close()


def test_a_full_disk_is_shown_and_the_battle_can_be_saved_elsewhere(driver, tmp_path, monkeypatch):
    screen = show(driver, duel((20, 20, 0)))
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.open", lambda *_: (_ for _ in ()).throw(OSError(errno.ENOSPC, "full")))
        give(screen, PickOrder("end", "a1"))
    driver.step(2)
    assert screen.match.journal.error == "No space left on device"
    driver.press("Save elsewhere", "Path")
    driver.type(str(tmp_path))
    driver.press("Use this folder")
    assert (
        screen.match.journal.path.parent == tmp_path
        and records.read(screen.match.journal.path).steps == screen.battle.steps
    )


def test_a_bot_plays_its_side_and_a_hint_can_be_followed(driver):
    screen = show(driver, new_battle(seed=2), ("person", "quick"))
    driver.until(lambda: "Auto-deploy Blue" in driver.labels())
    driver.press("Auto-deploy Blue")
    driver.until(lambda: screen.battle.round and screen.battle.decision.side == 0)
    count = len(screen.battle.steps)
    driver.press("Hint")
    driver.until(lambda: "Do it" in driver.labels())
    advice = make_bot("ace", count).advise(screen.battle)
    assert advice.why and advice.why in screen.hint.suggestion.words
    driver.press("Do it")
    assert len(screen.battle.steps) == count + 1


def test_the_referee_by_mouse(driver):
    battle = show(driver, duel((20, 20, 0), (32, 20, 180))).battle
    driver.press("Referee")
    driver.click(driver.unit("b1"))
    driver.press("Move it anywhere")
    driver.go((30, 24))
    driver.press("Set HP")
    driver.type("500")
    driver.press("Type in real dice")
    driver.type("20, 1")
    driver.press("Referee", *["Volley −"] * 5)
    driver.click(driver.unit("b1"))
    assert hp(battle) == 400 and battle.state["b1"][Figure].at == pytest.approx((30, 24), abs=0.1)
    driver.press("Referee", "Take back the last roll", "Take it back")
    assert hp(battle) == 500 and len(library.saved()) == 1


def test_closing_the_window_works_through_a_dialog(driver):
    driver.press("Quick battle", "Help")
    driver.post(pygame.QUIT)
    assert not driver.app.running


def test_settings_persist(driver):
    driver.press("Settings", "Mute", "Fast", "115%")
    again = Driver()
    assert (again.app.settings.muted, again.app.settings.interface_size) == (True, 1.15)
    again.close()
