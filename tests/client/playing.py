"""Playing a battle on screen."""

from unittest import mock

import pygame

from game.client.battle import opening
from game.client.battle.aims import attack_options
from game.client.kept import Kept
from game.engine.options import Kind
from game.lab.review.wording import option_of
from game.table.figure import Figure


def show(driver, battle, seats=None, briefed=False):
    screen = opening.begin(driver.app, battle, seats)
    driver.step(2)
    if not briefed:
        screen.briefing.dismiss()
        driver.app.dirty = True
    driver.step(2)
    return screen


def give(screen, order):
    """Submit an order from whichever seat may give it, without the mouse."""
    match = screen.match
    match.submit(match.seat_for(order), match.version, order)


def by_mouse(driver, order):
    """Give an order as a person would."""
    screen = driver.scene
    battle = screen.battle
    option = option_of(battle, order)
    if option.kind is Kind.PLACE:
        driver.press(option.label)
        driver.go(order.at, order.facing)
    elif option.kind is Kind.MOVE:
        driver.go(order.legs[-1][:2] if order.legs else battle.state[order.unit][Figure].at, order.facing)
    elif option.kind is Kind.AIM:
        if screen.aiming.weapon != option.order:
            driver.key(pygame.K_1 + attack_options(battle).index(option))
        driver.click(driver.unit(order.target))
    elif option.role == "select":
        driver.click(driver.unit(order.unit))
    else:
        driver.press(option.label)


def words_on_screen(driver):
    """Every piece of text in the next frame."""
    ui = driver.app.ui
    drawn = []
    draw_text = ui.text
    ui.text = lambda text, *more, **named: drawn.append(text) or draw_text(text, *more, **named)
    try:
        with mock.patch.object(Kept, "draw", lambda kept, ui, rect, shows, draw: draw()):
            driver.app.draw()
    finally:
        del ui.text
    return drawn


def place_of(driver, words):
    """Where some words were last drawn, in pixels."""
    ui = driver.app.ui
    places = []
    draw_text = ui.text
    ui.text = lambda text, *more, **named: places.append((text, *more[:2])) or draw_text(text, *more, **named)
    driver.app.draw()
    del ui.text
    return pygame.Vector2(next((x, y) for text, x, y in reversed(places) if text == words)) * ui.scale


def odds_from_the_ghost(driver):
    """The attack that the panel shows, once it is from the end of a planned move."""
    tool = driver.scene.tool
    driver.until(lambda: tool.attacking.shown.battle is not tool.battle, frames=20)
    return tool.attacking.focus
