"""Whole battles through the window, with the mouse alone."""

from random import Random

import pytest

from game.bots.players import make_bot
from game.client.battle.deciding import Deciding
from game.engine.events import Attacked
from game.engine.options import Kind
from game.engine.orders import AttackOrder, MoveOrder, PlaceOrder
from game.engine.standing_orders import Answer
from game.files.catalog import load_unit
from game.files.scenarios import new_battle
from game.rulesets.mechastellar.ver9.events import PoolSplit
from tests.client.driver import Driver
from tests.client.playing import show
from tests.staging import happened, rules_named
from tests.ver10.duel import VER9, VER10, duel, fire, lost, momentum, suit


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


def click_for(driver, battle, order):
    """Click what a person would, to give something like that order."""
    option = next((o for o in battle.options if o.order == order and o.kind is Kind.PICK), None)
    if option:
        driver.press(option.label)
    elif isinstance(order, AttackOrder):
        driver.click(driver.unit(order.target))
    elif isinstance(order, PlaceOrder):
        driver.go(order.at, order.facing)
    elif isinstance(order, MoveOrder) and order.legs:
        last = order.legs[-1]
        driver.go((last.x, last.y), order.facing)


def play(driver, battle):
    screen = show(driver, battle, ("person", "quick"))
    adviser = make_bot("quick")
    rng = Random(0)
    for _ in range(1000):
        driver.until(lambda: battle.result or (isinstance(screen.tool, Deciding) and not screen.playback.busy))
        if battle.result:
            return screen
        driver.step(2)
        given = len(battle.steps)
        click_for(driver, battle, adviser.choose(battle))
        if len(battle.steps) == given:  # the click fell on a panel or a figure
            picks = [o for o in battle.options if o.kind is Kind.PICK and not o.refusal]
            if picks:
                driver.press(rng.choice(picks).label)
    raise AssertionError("the battle does not end")


@pytest.mark.parametrize("rules", [VER10, VER9])
def test_a_battle_to_its_end(driver, rules):
    battle = new_battle("kaiju-landfall", 2, rules)
    play(driver, battle)
    assert any(event.unit.startswith("a") for event in happened(battle, Attacked))


def test_a_split_by_the_stepper(driver):
    battle = duel(suit("heat-hawk"), gap=1, rules=VER9)
    battle.apply(fire("heat-hawk"))
    show(driver, battle)
    driver.until(lambda: "Another split" in driver.labels())
    driver.press("Another split −")
    driver.press("Another split")
    assert (happened(battle, PoolSplit)[0].attack, battle.decision.side) == (2, 1)


def test_a_pick_a_purchase_and_a_standing_order(driver):
    battle = duel(suit(pilot=3), dice=[9, *[1] * 14], momentum=(3, 3))
    screen = show(driver, battle)
    driver.step(2)
    driver.press("Bullseye")
    driver.click(driver.unit("b1"))
    driver.until(lambda: "Valor (3)" in driver.labels())
    driver.press("Valor (3)")
    driver.until(lambda: "Flash (3)" in driver.labels())
    driver.press("Always")
    driver.until(lambda: not battle.decision.reaction)
    assert (lost(battle), momentum(battle)) == (800, (0, 0))
    assert screen.match.standing.answer(1, "Focus/Flash") is Answer.ALWAYS


def test_a_carbine_and_an_evade_reroll_in_the_hangar(driver):
    driver.press("Hangar", "Rules", "MechaStellar VER10", "Name")
    driver.type("Blur")
    driver.press("Evade reroll", "+ Add to weapons", "Beam carbine", "Save")
    _, design = load_unit("blur", rules_named(VER10))
    assert design.evade_reroll and design.weapons[-1] == "beam-carbine"
