"""Controls made of buttons: steppers, switches, sliders and bars."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.client import theme
from game.client.widgets.ui import Action, Ui, columns
from game.engine.orders import Choice


def stepper(
    ui: Ui, rect: FRect, name: str, value: int, least: int, most: int, change: Callable[[int], object], words: str = ""
) -> None:
    ui.box(rect, theme.INK)
    for x, sign, new in ((rect.x, "−", max(value - 1, least)), (rect.right - rect.height, "+", min(value + 1, most))):
        button = FRect(x, rect.y, rect.height, rect.height)
        action = partial(change, new) if new != value else None
        ui.button(button, sign, action, size=16)
        ui.hot(button, f"{name} {sign}", action)
    ui.text(words or str(value), rect.centerx, rect.centery, 15, bold=True, align="center")


def segments(
    ui: Ui, rect: FRect, choices: Sequence[Choice], chosen: str, change: Callable[[str], object], size: float = 13
) -> None:
    for cell, choice in zip(columns(rect, len(choices), 4), choices, strict=True):
        ui.button(
            cell, choice.label, partial(change, choice.key), chosen=choice.key == chosen, tip=choice.detail, size=size
        )


def switch(ui: Ui, rect: FRect, label: str, on: bool, flip: Action, detail: str = "") -> None:
    over = ui.hot(rect, label, flip)
    mark = FRect(rect.x, rect.centery - 9, 18, 18)
    ui.box(mark, theme.BLUE if on else theme.HOVER if over else theme.RAISED, 4, None if on else theme.FAINT)
    if on:
        ui.text("✓", mark.centerx, mark.centery, 13, theme.INK, True, "center")
    taken = ui.text(label, rect.x + 27, rect.centery, width=rect.width - 27)
    if detail:
        ui.text(detail, rect.right, rect.centery, 12, theme.MUTED, align="right", width=rect.width - taken - 36)


def bar(ui: Ui, rect: FRect, share: float, color: theme.Color) -> None:
    ui.box(rect, theme.INK, rect.height / 2)
    if share > 0:
        ui.box(
            FRect(rect.x, rect.y, max(round(rect.width * min(share, 1)), rect.height), rect.height),
            color,
            rect.height / 2,
        )


def slider(ui: Ui, rect: FRect, name: str, share: float, change: Callable[[float], object]) -> None:
    ui.hot(rect, name, drag=change)
    bar(ui, FRect(rect.x, rect.centery - 3, rect.width, 6), share, theme.BLUE)
    ui.box(FRect(rect.x + rect.width * share - 8, rect.centery - 8, 16, 16), theme.TEXT, 8)


def polyline(ui: Ui, points: Sequence[tuple[float, float]], color: theme.Color, width: float = 2) -> None:
    scaled = [(x * ui.scale, y * ui.scale) for x, y in points]
    for a, b in pairwise(scaled):
        pygame.draw.aaline(ui.surface, color, a, b, max(round(width * ui.scale), 1))


def top_bar(
    ui: Ui, title: str, detail: str, buttons: Sequence[tuple[str, Action | None, str]], chosen: Sequence[str] = ()
) -> FRect:
    """The strip across the top of every screen. Returns the room between its title and its buttons."""
    ui.panel(FRect(0, 0, ui.rect.width, 48))
    ui.fill(FRect(0, 47, ui.rect.width, 1), theme.LINE)
    right = ui.rect.right - 10
    for label, action, tip in reversed(buttons):
        width = ui.measure(label, bold=True) + 20
        right -= width + 2
        ui.button(FRect(right, 8, width, 32), label, action, "ghost", label in chosen, tip)
    left = 20 + ui.text(title, 20, 24, 17, bold=True, width=300)
    left += 18 + ui.text(detail, left + 18, 25, 13.5, theme.MUTED, width=max((right - left) * 0.5, 40))
    return FRect(left, 0, right - left, 48)
