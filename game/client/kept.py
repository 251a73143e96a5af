"""Parts of a screen that seldom change, kept as pictures so that a frame need not draw them again."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.client.ui import Hotspot, Ui


class Kept:
    """For an area on a plain background. While the mouse is in it, it is drawn afresh."""

    def __init__(self) -> None:
        self._of: object = None
        self._picture = pygame.Surface((0, 0))
        self._hotspots: list[Hotspot] = []

    def draw(self, ui: Ui, rect: FRect, shows: object, draw: Callable[[], object]) -> None:
        """`shows` is all that `draw` depends on."""
        area = ui.pixels(rect).clip(ui.surface.get_rect())
        of = None if rect.collidepoint(ui.mouse) else (area, ui.scale, shows)
        if of is not None and of == self._of:
            ui.surface.blit(self._picture, area)
            ui.hotspots += self._hotspots
            return
        first = len(ui.hotspots)
        draw()
        self._of = of
        self._picture = ui.surface.subsurface(area).copy()
        self._hotspots = ui.hotspots[first:]
