"""Giving the One Year War games' orders by mouse, as a person would."""

from dataclasses import replace

import pygame

from game.bots.players import make_bot
from game.client.battle.deciding import Deciding
from game.engine.advice import planner_for
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.options import Kind
from game.engine.sides import COLORS
from game.files.scenarios import load_scenario
from tests.client.playing import show


def sit(driver, battle, seats=("person", "person")):
    show(driver, battle, seats)
    return battle


def scenario(name, seed=1):
    return Battle(replace(load_scenario(name), seed=seed))


def press_option(driver, **fields):
    """Press the row of the option whose order has those fields."""
    options = driver.scene.battle.options
    option = next(o for o in options if all(getattr(o.order, key, value) == value for key, value in fields.items()))
    if option.kind is not Kind.AIM:
        driver.press(option.label)
    elif driver.scene.aiming.weapon != option.order:
        driver.press(f"{[o for o in options if o.kind is Kind.AIM].index(option) + 1}  {option.label}")


def take_in_hand(driver, uid):
    battle = driver.scene.battle
    for _ in battle.state:
        if battle.decision.unit != uid:
            driver.key(pygame.K_n)
    assert battle.decision.unit == uid
    camera = None
    while camera != driver.scene.view.camera:  # it glides to a unit that is out of the picture
        camera = driver.scene.view.camera
        driver.step(2)


def click_unit(driver, uid):
    """On the table if it can be reached there, and otherwise in the force list."""
    screen = driver.scene
    driver.point(driver.unit(uid))
    if screen.view.actor_at() == uid and not driver.app.ui.covered and screen.view.rect.collidepoint(driver.position):
        driver.click(driver.position)
    else:
        unit = screen.battle.state[uid][Unit]
        driver.press(f"{COLORS[unit.side]} {unit.name}")
    driver.step()


def _move(driver, order):
    """A pixel is coarser than a bot's aim, so a click that is refused is made again a little nearer."""
    battle, before = driver.scene.battle, len(driver.scene.battle.steps)
    start = planner_for(battle, order).figure
    for share in (1, 0.97, 0.9, 0.7, 0.5, 0.3) if order.legs else ():
        x, y = (here + (there - here) * share for here, there in zip(start.at, order.legs[-1][:2], strict=True))
        driver.point(driver.scene.view.pixel(x, y, start.feet) if battle.table.space else driver.ground(x, y))
        plan = driver.scene.tool.spatial.plan
        if plan and not plan.refusal and not driver.scene.view.actor_at():
            driver.click(driver.position)
        if len(battle.steps) > before:
            return True
    return False


def play_by_mouse(driver, watch=lambda: None):
    """Play the person's side to the end, doing what `quick` would. Returns the actions that were given."""
    screen, bot, given, stuck = driver.scene, make_bot("quick"), set(), set()
    battle = screen.battle
    while True:
        driver.until(lambda: battle.result or (driver.scene is screen and isinstance(screen.active, Deciding)))
        if battle.result:
            return given
        watch()
        order, before = bot.choose(battle), len(battle.steps)
        if battle.round == 0 or order.action == "end":
            driver.key(pygame.K_RETURN)
        elif battle.decision.reaction or battle.decision.topic == "aim":
            press_option(driver, action=order.action, picks=getattr(order, "picks", ()))
        elif order.action == "move":
            take_in_hand(driver, order.unit)
            if not _move(driver, order):
                # It stays where it is, and the phase ends when the bot comes back to it.
                driver.key(pygame.K_RETURN if (battle.round, order.unit) in stuck else pygame.K_n)
                stuck.add((battle.round, order.unit))
                continue
        else:
            take_in_hand(driver, order.unit)
            gathers = order.action == "combine"
            press_option(driver, action="gather" if gathers else order.action, weapon=getattr(order, "weapon", ""))
            if order.target:
                click_unit(driver, order.target)
            if gathers:
                watch()
                several = next(o for o in battle.options if o.kind is Kind.SEVERAL and o.order.choice == order.choice)
                for choice in several.choices:
                    if choice.key in order.picks:
                        driver.press(choice.label)
                driver.press(several.label)
        assert len(battle.steps) > before, order
        given |= {step.order.action for step in battle.steps[before:] if screen.match.seats[step.side] == "person"}
