"""Helpers for tests of the editor."""

import pygame

from game.client import destinations as to

CTRL = pygame.KMOD_CTRL


def edit(driver, path, text):
    """Open a typed map, looking straight down, and give the canvas."""
    path.write_text(text)
    driver.app.go(to.Editor(path))
    driver.step()
    driver.press("Top")
    return driver.scene.canvas


def plan(driver, x, y):
    return driver.scene.view.pixel(x, y, 0)


def color_at(driver, x, y):
    driver.step(8)
    driver.app.draw()
    return tuple(driver.app.window.get_surface().get_at(plan(driver, x, y)))[:3]


def click_all(driver, *points):
    for point in points:
        driver.click(plan(driver, *point))


def box(driver, corner, opposite):
    driver.drag(plan(driver, *corner), plan(driver, *opposite))


def fill(driver, label, text):
    driver.press(label)
    driver.type(text)
