"""Putting the stack of screens on the window."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Protocol

import pygame

from game.client.ui import Action, Ui
from game.client.window import USUAL_SIZE

SMALLEST = (1200, 690)  # interface units that every screen fits in
DIMMING = (105, 105, 115)


class Screen(Protocol):
    """What the loop needs of a screen. `Scene` describes each part, and is the class to inherit."""

    @property
    def dims(self) -> bool | None: ...
    @property
    def freezes(self) -> bool: ...
    @property
    def kept_in(self) -> Path | None: ...
    @property
    def takes_every_key(self) -> bool: ...
    def units_in_view(self) -> list[tuple[int, int]]: ...
    def draw(self, ui: Ui) -> None: ...
    def event(self, event: pygame.Event) -> None: ...
    def tick(self, seconds: float) -> bool: ...
    def takes(self, dropped: Path) -> bool: ...
    def shown(self) -> None: ...
    def hidden(self) -> None: ...
    def closed(self) -> None: ...
    def leaving(self, proceed: Action) -> None: ...
    def rescue(self) -> str: ...


class Display:
    """Chooses the interface's scale, and keeps the still picture that lies beneath a dialog."""

    def __init__(self, window: pygame.Window, ui: Ui) -> None:
        self.window = window
        self.ui = ui
        self._backdrop = pygame.Surface((1, 1))
        self._has_backdrop = False

    @property
    def density(self) -> float:
        """On a high-density screen the system counts in points, and the picture has this many pixels to each."""
        points, _ = self.window.size
        return self.window.get_surface().width / points

    def _room_for(self, width: int, height: int) -> float:
        surface = self.window.get_surface()
        return min(surface.width / width, surface.height / height)

    @property
    def _usual_scale(self) -> float:
        return max(self._room_for(*USUAL_SIZE), 0.9)

    @property
    def largest_size(self) -> float:
        """The largest setting of the interface's size that this window has room for."""
        return self._room_for(*SMALLEST) / self._usual_scale

    def begin(self, interface_size: float) -> None:
        """Start a frame at the scale that a setting gives."""
        scale = round(self._usual_scale * min(interface_size, self.largest_size), 2)
        self.ui.begin(self.window.get_surface(), scale)

    def forget_backdrop(self) -> None:
        self._has_backdrop = False

    def draw(self, screens: Sequence[Screen], interface_size: float) -> None:
        """Draw the top screen and, if it is a dialog, what lies beneath it. Only the top one takes the mouse."""
        top = screens[-1]
        if top.dims is not None:
            self._draw_backdrop(screens, interface_size)
        self.begin(interface_size)
        top.draw(self.ui)

    def _draw_backdrop(self, screens: Sequence[Screen], interface_size: float) -> None:
        surface = self.window.get_surface()
        if self._has_backdrop and (self._backdrop.size == surface.size or screens[-1].freezes):
            surface.blit(self._backdrop)
            return
        whole = max((depth for depth, screen in enumerate(screens) if screen.dims is None), default=0)
        for beneath, above in pairwise(screens[whole:]):
            self.begin(interface_size)
            beneath.draw(self.ui)
            if above.dims:
                surface.fill(DIMMING, special_flags=pygame.BLEND_MULT)
        if self._backdrop.size == surface.size:  # fresh memory of this size is slow to get
            self._backdrop.blit(surface)
        else:
            self._backdrop = surface.copy()
        self._has_backdrop = True
