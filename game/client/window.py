"""Opening the window, at a size that suits the desktop."""

import contextlib
import os

import pygame

from game.client import theme
from game.client.system_errors import system_errors_hidden
from game.schema import InputError

USUAL_SIZE = (1600, 900)  # the window in which one interface unit is one pixel
LEAST_SIZE = (800, 480)
USUAL_SHARE = 0.75  # of a large desktop
LARGEST_SHARE = 0.86  # of a small one, which leaves room for a title bar and a task bar


def size_on(desktop: tuple[int, int]) -> tuple[int, int]:
    """The size of a new window on a desktop of this size."""

    def fitted(usual: int, available: int) -> int:
        return round(min(max(usual, available * USUAL_SHARE), available * LARGEST_SHARE))

    width, height = map(fitted, USUAL_SIZE, desktop)
    return width, height


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    """Raises InputError if there is no display."""
    # Unless told before it starts, Windows reports a shrunken desktop and then stretches the picture, blurring it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the input method's own list of candidates
    with contextlib.suppress(pygame.error), system_errors_hidden():
        pygame.display.init()
    if not _has_display():
        raise InputError("There is no display to open a window on. `blindside --help` lists what works without one.")
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # software OpenGL takes 15 ms a frame
    size = size or size_on(pygame.display.get_desktop_sizes()[0])
    window = pygame.Window("Blindside", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = LEAST_SIZE
    window.set_icon(theme.emblem(1, 64))
    window.get_surface()
    return window


def _has_display() -> bool:
    if not pygame.display.get_init():
        return False
    is_pretend = pygame.display.get_driver() in ("offscreen", "dummy")
    return not is_pretend or bool(os.environ.get("SDL_VIDEODRIVER"))
