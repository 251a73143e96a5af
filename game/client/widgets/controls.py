"""Controls made of buttons: steppers, switches, sliders and bars."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.client import icons, theme
from game.client.ui import Action, Ui, columns, icon_room
from game.engine.options import Choice

BAR_HEIGHT = 48
BAR_TITLE_ROOM = 560  # what a top bar's buttons leave for the rest of it
PLAINEST = ("Undo", "Redo", "Help", "Menu", "Close", "Back", "New", "Open", "Save", "Ruler", "Rules", "Hint")
BarButton = tuple[str, Action | None, str]
"""A label, what a click does, and a tip."""


def stepper(
    ui: Ui, rect: FRect, name: str, value: int, least: int, most: int, change: Callable[[int], object], words: str = ""
) -> None:
    """A whole number between two buttons. `words` are shown in its place, if there are any."""

    def step_button(x: float, sign: str, new: int) -> None:
        place = FRect(x, rect.y, rect.height, rect.height)
        action = partial(change, new) if new != value else None
        ui.button(place, sign, action, size=16)
        ui.hotspot(place, f"{name} {sign}", action)

    ui.box(rect, theme.INK)
    step_button(rect.x, "−", max(value - 1, least))
    step_button(rect.right - rect.height, "+", min(value + 1, most))
    ui.text(words or str(value), rect.centerx, rect.centery, 15, bold=True, align="center")


def segments(
    ui: Ui, rect: FRect, choices: Sequence[Choice], chosen: str, change: Callable[[str], object], size: float = 13
) -> None:
    """A row of buttons, of which one is chosen. `change` is given the key of the one that is clicked."""
    for cell, choice in zip(columns(rect, len(choices), 4), choices, strict=True):
        pick = partial(change, choice.key)
        ui.button(cell, choice.label, pick, chosen=choice.key == chosen, tip=choice.detail, size=size)


def switch(ui: Ui, rect: FRect, label: str, on: bool, flip: Action, detail: str = "") -> None:
    """A box to tick."""
    hovered = ui.hotspot(rect, label, flip)
    mark = FRect(rect.x, rect.centery - 9, 18, 18)
    if on:
        ui.box(mark, theme.BLUE, 4)
        ui.text("✓", mark.centerx, mark.centery, 13, theme.INK, True, "center")
    else:
        ui.box(mark, theme.HOVER if hovered else theme.RAISED, 4, theme.FAINT)
    taken = ui.text(label, rect.x + 27, rect.centery, width=rect.width - 27)
    if detail:
        ui.text(detail, rect.right, rect.centery, 12, theme.MUTED, align="right", width=rect.width - taken - 36)


def link(ui: Ui, x: float, y: float, words: str, follow: Action, size: float = 13) -> None:
    """Underlined words to click, with their middle at `y`."""
    width = ui.measure(words, size, True)
    hovered = ui.hotspot(FRect(x - 4, y - size * 0.85, width + 8, size * 1.7), words, follow)
    color = theme.WHITE if hovered else theme.BLUE
    ui.text(words, x, y, size, color, True)
    ui.fill(FRect(x, y + size * 0.62, width, 1.2), theme.mix(theme.PANEL, color, 0.6))


def bar(ui: Ui, rect: FRect, share: float, color: theme.Color) -> None:
    """A track that is filled from the left, by a share from 0 to 1."""
    ui.box(rect, theme.INK, rect.height / 2)
    if share > 0:
        filled = max(round(rect.width * min(share, 1)), rect.height)
        ui.box(FRect(rect.x, rect.y, filled, rect.height), color, rect.height / 2)


def slider(ui: Ui, rect: FRect, name: str, share: float, change: Callable[[float], object]) -> None:
    """A knob to drag. `change` is given its new share, from 0 to 1."""
    ui.hotspot(rect, name, drag=change)
    bar(ui, FRect(rect.x, rect.centery - 3, rect.width, 6), share, theme.BLUE)
    ui.box(FRect(rect.x + rect.width * share - 8, rect.centery - 8, 16, 16), theme.TEXT, 8)


def polyline(ui: Ui, points: Sequence[tuple[float, float]], color: theme.Color, width: float = 2) -> None:
    scaled = [(x * ui.scale, y * ui.scale) for x, y in points]
    for a, b in pairwise(scaled):
        pygame.draw.aaline(ui.surface, color, a, b, max(round(width * ui.scale), 1))


def _bar_widths(ui: Ui, labels: list[str]) -> tuple[dict[str, float], list[str]]:
    """Each button's width, and those that must be bare if all are to fit. The plainest icons lose their words first."""
    with_icons = [label for label in labels if icons.usual(label).icon]
    widths = {label: ui.measure(label, bold=True) + 14 + icon_room(14) * (label in with_icons) for label in labels}
    bare = []
    for label in sorted(with_icons, key=lambda label: (*PLAINEST, label).index(label)):
        if sum(widths.values()) > ui.rect.width - BAR_TITLE_ROOM or (label == "Redo" and "Undo" in bare):
            widths[label] = 34
            bare.append(label)
    return widths, bare


def top_bar(ui: Ui, title: str, detail: str, buttons: Sequence[BarButton], chosen: Sequence[str] = ()) -> FRect:
    """The strip across the top of every screen. Returns the room between its title and its buttons."""
    ui.panel(FRect(0, 0, ui.rect.width, BAR_HEIGHT))
    ui.fill(FRect(0, BAR_HEIGHT - 1, ui.rect.width, 1), theme.LINE)
    right = ui.rect.right - 10
    widths, bare = _bar_widths(ui, [label for label, _, _ in buttons])
    for label, action, tip in reversed(buttons):
        right -= widths[label] + 2
        ui.button(FRect(right, 8, widths[label], 32), label, action, "ghost", label in chosen, tip, bare=label in bare)
    left = 20 + ui.text(title, 20, 24, 17, bold=True, width=300)
    left += 18 + ui.text(detail, left + 18, 25, 13.5, theme.MUTED, width=max((right - left) * 0.5, 40))
    return FRect(left, 0, right - left, BAR_HEIGHT)
