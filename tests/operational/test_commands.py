"""Advance, engage and hold, by mouse and by their odds."""

import math

import pygame
import pytest

from game.client.battle.deciding import Deciding
from game.engine.advice import advisor_of
from game.engine.components import Unit
from game.engine.orders import AttackOrder, MoveOrder, PickOrder
from game.engine.staff import Command
from game.files.records import read
from game.files.verify import verify
from game.table.figure import Figure
from tests.client.driver import Driver
from tests.client.playing import words_on_screen
from tests.ogresuit.hands import scenario, sit
from tests.operational.front import FAR, attacking, moving, place
from tests.staging import at

LINE = [at("tank", x, 20) for x in (16, 20, 24, 28)]
RING = [at("tank", 20, 17.2), at("tank", 22.8, 20), at("zaku-ii-squadron", 17.2, 20)]


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


def settle(driver):
    driver.until(lambda: isinstance(driver.scene.active, Deciding))
    driver.step()


def staff_of(battle):
    return advisor_of(battle.ruleset).staff()


def test_a_boxed_group_engages_the_enemy_that_is_clicked_and_one_undo_takes_it_back(driver):
    battle = sit(driver, moving(LINE, [at("infantry", 20, 28), FAR]))
    driver.drag(driver.ground(13, 23), driver.ground(26.5, 17))
    driver.point(driver.unit("b1"))
    driver.step(2)
    assert any(words.startswith("Click to engage · then 3 attacks") for words in words_on_screen(driver))
    foreseen = {uid: ghost.figure.at for uid, ghost in driver.scene.tool.commanding.forecast.ghosts.items()}
    driver.click(driver.position)
    settle(driver)
    assert foreseen == {uid: place(battle, uid) for uid in ("a1", "a2", "a3")}
    assert all(math.dist(point, (20, 28)) <= 3 for point in foreseen.values())
    assert place(battle, "a4") == (28, 20)
    driver.press("Undo")
    assert [place(battle, f"a{n}")[1] for n in (1, 2, 3, 4)] == [20] * 4


def test_units_that_hold_are_passed_over(driver):
    battle = sit(driver, moving(LINE, [at("infantry", 20, 44)]))
    driver.drag(driver.ground(13, 23), driver.ground(22, 17))
    driver.press("Hold")
    settle(driver)
    held = set()
    for _ in range(3):
        driver.press("Next unit")
        held.add(battle.decision.unit)
    assert held == {"a3", "a4"}
    driver.press("Advance all")
    settle(driver)
    assert [place(battle, f"a{n}")[1] > 20 for n in (1, 2, 3, 4)] == [False, False, True, True]


def test_ending_with_attacks_unused_warns_unless_they_hold(driver):
    battle = sit(driver, attacking(RING, [at("tank", 20, 20), FAR]))
    driver.press("End the turn")
    assert "can still attack" in " ".join(words_on_screen(driver))
    driver.key(pygame.K_ESCAPE)
    assert battle.decision.side == 0
    driver.press("Select all", "Hold")
    settle(driver)
    driver.press("End the turn")
    assert battle.decision.side == 1


def test_combined_odds_agree_with_playing_the_command_out():
    battle = attacking(RING, [at("gouf-squadron", 20, 20), FAR])
    command = Command("engage", ("a1", "a2", "a3"), "b1")
    odds = staff_of(battle).combined(battle, command)
    trials, struck, eliminated = 600, 0, 0
    for seed in range(trials):
        fork = battle.fork(seed)
        events = []
        while fork.decision.side == 0 and (order := staff_of(fork).next_order(fork, command)):
            events += fork.apply(order)
        struck += any(type(event).__name__ == "RolledForMorale" for event in events)
        eliminated += Figure not in fork.state["b1"]
    assert odds.attacks == 3
    for chance, count in ((odds.hit, struck), (odds.destroy, eliminated)):
        assert count / trials == pytest.approx(chance, abs=3 * math.sqrt(chance * (1 - chance) / trials))


def odessa_in_contact():
    """Blue's first turn with the enemy near, after both sides have only advanced."""
    battle = scenario("odessa")
    while battle.round == 0:
        battle.apply(PickOrder("formation"))
    while (battle.round, battle.decision.side) != (2, 0):
        footing = staff_of(battle).footing(battle)
        if footing.moving:
            list(staff_of(battle).moves(battle, Command("advance", footing.ready)))
        if staff_of(battle).footing(battle).stage == footing.stage:
            battle.apply(PickOrder("end"))
    return battle


def test_a_full_turn_of_odessa_takes_at_most_fifteen_clicks(driver, monkeypatch):
    battle = sit(driver, odessa_in_contact())
    before = len(battle.steps)
    presses = []
    post = driver.post
    monkeypatch.setattr(driver, "post", lambda kind, **details: (presses.append(kind), post(kind, **details)))
    army = [uid for uid, parts in battle.state.items() if Unit in parts and parts[Unit].side == 0]
    enemies = [uid for uid, parts in battle.state.items() if Figure in parts and uid not in army]
    nearest = min(enemies, key=lambda uid: math.dist(place(battle, uid), (30, 15)))

    driver.drag(driver.ground(22, 8), driver.ground(38, 24))
    assert len(driver.scene.army.selected) > 3
    driver.click(driver.unit(nearest))
    settle(driver)
    for label in ("Advance all", "End movement", "Fire at will", "Fire at will"):
        assert battle.decision.side == 0
        driver.press(label)
        settle(driver)

    orders = [step.order for step in battle.steps[before:]]
    assert battle.decision.side == 1
    assert presses.count(pygame.MOUSEBUTTONDOWN) + presses.count(pygame.KEYDOWN) <= 15
    assert len({order.unit for order in orders if isinstance(order, MoveOrder) and order.legs}) >= 30
    attacks = [order.action for order in orders if isinstance(order, AttackOrder)]
    assert len(attacks) >= 10 and set(attacks) == {"artillery", "attack"}
    journal = driver.scene.match.journal
    journal.wait_for_disk()
    assert verify(read(journal.path)).status == "verified"
