"""The window, its loop, and the stack of screens."""

import contextlib
import gc
import os
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.client import theme
from game.client.hush import hushed
from game.client.scene import Scene
from game.client.settings import Settings, load_settings
from game.client.sound import Speaker
from game.client.stalls import Stalls
from game.client.widgets.ui import LEADING, Action, Ui
from game.engine.orders import Refusal
from game.files.folders import trouble, user_folder, write_atomically
from game.schema import InputError

SMALLEST = (1200, 690)  # interface units that every screen fits in
FRAME = 1 / 60
NAP = 0.03  # seconds between looks at an empty event queue
POINTED = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def _window(size: tuple[int, int] | None) -> pygame.Window:
    with contextlib.suppress(pygame.error), hushed():
        pygame.display.init()
    asked = os.environ.get("SDL_VIDEODRIVER")
    if not pygame.display.get_init() or (pygame.display.get_driver() in ("offscreen", "dummy") and not asked):
        raise InputError("There is no display to open a window on. `blindside --help` lists what works without one.")
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # software OpenGL takes 15 ms a frame
    width, height = pygame.display.get_desktop_sizes()[0]
    fitted = (min(max(1600, width * 3 // 4), width), min(max(900, height * 3 // 4), height))
    window = pygame.Window("Blindside", size or fitted, resizable=True, allow_high_dpi=True)
    window.minimum_size = (800, 480)
    window.set_icon(theme.emblem(1, 64))
    pygame.key.set_repeat(350, 40)
    pygame.key.start_text_input()
    return window


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.window = _window(size)
        self.window.get_surface()
        # Each frame makes thousands of short-lived lists; by default, they bring on a full collection mid-drag.
        gc.set_threshold(10_000, 3, 100)
        self.settings = Settings()
        self.ui, self.speaker, self.stalls = Ui(), Speaker(), Stalls(self.window)
        self.scenes: list[Scene] = []
        self.running = self.dirty = True
        self.mods = 0
        self.largest_size = 1.0  # of the interface, in this window
        self.notice, self._notice_left, self._alarm = "", 0.0, False
        self._still: pygame.Surface | None = None
        try:
            self.settings = load_settings()
        except InputError as error:
            self.say(f"{error}. The usual settings are in use.")
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def shifted(self) -> bool:
        return bool(self.mods & pygame.KMOD_SHIFT)

    def open(self, scene: Scene) -> None:
        self.notice = "" if self.scenes else self.notice
        self.scenes.append(scene)
        if scene.dims is None:
            self.ui.scrolls.clear()
        self._restack()

    def close(self, scene: Scene) -> None:
        if scene in self.scenes:
            self.scenes.remove(scene)
            self.running = bool(self.scenes)
            self._restack()

    def _restack(self) -> None:
        self._still, self.dirty = None, True
        if self.scenes:
            self.scene.shown()

    def quit(self) -> None:
        """Close screen after screen, letting each ask about unsaved work."""
        if self.scenes:
            scene = self.scene

            def proceed() -> None:
                self.scenes[:] = [other for other in self.scenes if other is not scene]
                self.running, self._still = bool(self.scenes), None
                self.quit()

            scene.leaving(proceed)

    def configure(self, **changes: Any) -> None:
        self.settings = self.settings.model_copy(update=changes)
        if "full_screen" not in changes:
            self._still = None
        elif self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.settings.save()

    def sound(self, name: str) -> None:
        self.speaker.play(name, 0 if self.settings.muted else self.settings.volume)

    def say(self, text: str, alarm: bool = False) -> None:
        self.notice, self._notice_left, self._alarm, self.dirty = text, 2.5 + len(text) / 22, alarm, True
        if alarm:
            self.sound("refused")

    def attempt(self, action: Action) -> str:
        """Do something, and return what the player should be told if it could not be done."""
        try:
            action()
        except (InputError, Refusal) as error:
            return str(error)
        except OSError as error:
            return trouble(error)
        return ""

    def _guarded(self, action: Action) -> None:
        if fault := self.attempt(action):
            self.say(fault, alarm=True)

    def handle(self, event: pygame.Event) -> None:
        self.dirty = True
        if event.type in POINTED and (ratio := self.window.get_surface().width / self.window.size[0]) != 1:
            # On a high-density screen the mouse is in points and the picture in pixels.
            event = pygame.Event(event.type, event.dict | {"pos": (event.pos[0] * ratio, event.pos[1] * ratio)})
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.mods = getattr(event, "mod", 0)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.notice = ""
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            from game.client.opening import open_file

            open_file(self, Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.configure(full_screen=not self.settings.full_screen)
        elif not self.ui.event(event):
            self.scene.event(event)

    def draw(self) -> None:
        surface, ui = self.window.get_surface(), self.ui
        width, height = surface.size
        usual = max(min(width / 1600, height / 900), 0.9)
        self.largest_size = min(width / SMALLEST[0], height / SMALLEST[1]) / usual
        scale = round(usual * min(self.settings.interface_size, self.largest_size), 2)
        self.dirty = False
        if self.scene.dims is not None:
            if self._still is None or (self._still.size != surface.size and not self.scene.freezes):
                whole = max((i for i, scene in enumerate(self.scenes) if scene.dims is None), default=0)
                for beneath, above in zip(self.scenes[whole:], self.scenes[whole + 1 :], strict=False):
                    ui.begin(surface, scale)
                    beneath.draw(ui)
                    if above.dims:
                        surface.fill((105, 105, 115), special_flags=pygame.BLEND_MULT)
                self._still = surface.copy()
            surface.blit(self._still)
        ui.begin(surface, scale)
        self.scene.draw(ui)
        if self.notice:
            self._draw_notice(ui)
        ui.tooltip()
        self.stalls.turn()
        self.window.flip()

    def _draw_notice(self, ui: Ui) -> None:
        lines = ui.lines(self.notice, 620)
        rect = FRect(0, 96, max(map(ui.measure, lines)) + 36, len(lines) * 14 * LEADING + 20)
        rect.centerx = ui.rect.centerx
        ui.box(rect, theme.INK, 9, theme.RED if self._alarm else theme.BLUE)
        ui.paragraph(self.notice, rect.x + 18, rect.y + 10, 620)

    def step(self, seconds: float) -> bool:
        """One turn of the loop. Says whether anything was drawn."""
        self.stalls.turn()
        for event in pygame.event.get():
            if (
                self.running
                and self.dirty
                and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
            ):
                self.draw()  # a click must meet the widgets as they now are
            if self.running:
                self._guarded(partial(self.handle, event))
        if not self.running:
            return False
        self._guarded(lambda: self._tick(seconds))
        drew = self.dirty and self.running
        if drew:
            self.draw()
        return drew

    def _tick(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice, self.dirty = "", True
        busy = self.scene.tick(seconds)
        self.dirty = self.dirty or busy

    def run(self) -> None:
        last = active = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            if self.step(min(began - last, 0.1)):
                active = began
            last = began
            time.sleep(max((FRAME if began - active < 0.5 else NAP) - (time.perf_counter() - began), 0))


def launch(start: Callable[[App], object]) -> None:
    """Open the window on the main menu, let `start` put something over it, and run until it is closed."""
    from game.client.scenes.menu import MainMenu

    app = App()
    try:
        with app.stalls.shown():
            app.open(MainMenu(app))
            start(app)
            app.run()
    except InputError:
        raise
    except Exception as error:
        report, words = user_folder("last-error.txt"), [f"Blindside met an error ({error!r})."]
        for scene in app.scenes:
            with contextlib.suppress(OSError):
                words.append(scene.rescue())
        with contextlib.suppress(OSError):
            write_atomically(report, traceback.format_exc())
            words.append(f"The details are in {report}.")
        raise InputError(" ".join(filter(None, words))) from None
    finally:
        app.window.destroy()
