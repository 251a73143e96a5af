"""The window's loop, and the stack of screens."""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.client import destinations as to
from game.client import mouse
from game.client.bindings import Bindings
from game.client.display import Display, Screen
from game.client.jobs import Jobs, Lane
from game.client.key_pointer import KeyPointer
from game.client.keyboard import Keyboard
from game.client.notice import Notice
from game.client.settings import Settings, load_settings
from game.client.sound import Speaker
from game.client.ui import Action, Ui
from game.client.window import open_window
from game.engine.orders import Refusal
from game.files.folders import trouble
from game.schema import InputError

FRAME = 1 / 60
NAP = 0.03  # seconds between looks at an empty event queue
PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)


def message_for(error: Exception) -> str:
    """What to tell the player of bad input, a refused order or a failing disk. Any other error is raised again."""
    if isinstance(error, InputError | Refusal):
        return str(error)
    if isinstance(error, OSError):
        return trouble(error)
    raise error


class App:
    """The window, and what all screens share. `navigator` is `navigator.prepare`, which knows every screen."""

    def __init__(
        self, navigator: Callable[["App", to.Destination], Action], size: tuple[int, int] | None = None
    ) -> None:
        self.window = open_window(size)
        # Each frame makes thousands of short-lived lists; by default, they bring on a full collection mid-drag.
        gc.set_threshold(10_000, 3, 100)
        gc.freeze()  # the modules last as long as the window, so a full collection need not go through them
        sys.setswitchinterval(0.0002)  # how long the drawing thread waits, each time, for a job to let it run
        self.ui = Ui()
        self.display = Display(self.window, self.ui)
        self.jobs = Jobs()
        self.keyboard = Keyboard()
        self.pointer = KeyPointer(self.ui)
        self.speaker = Speaker()
        self.settings = Settings()
        self.scenes: list[Screen] = []
        self.running = True
        self.dirty = True  # whether the picture must be drawn again
        self._navigator = navigator
        self._notice = Notice("")
        try:
            self.settings = load_settings()
        except InputError as error:
            self.say(f"{error}. The usual settings are in use.")
        self.bindings = Bindings(self.settings.keys)
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self.display.begin(self.settings.interface_size)  # so that a screen can lay itself out before it is drawn

    @property
    def scene(self) -> Screen:
        """The screen or dialog on top."""
        return self.scenes[-1]

    @property
    def mods(self) -> int:
        return self.keyboard.mods

    @property
    def shifted(self) -> bool:
        return bool(self.mods & pygame.KMOD_SHIFT)

    # Screens

    def go(self, destination: to.Destination) -> Screen:
        """Open a destination over the present screen, and return what is then on top."""
        self.prepare(destination)()
        return self.scene

    def prepare(self, destination: to.Destination) -> Action:
        """The slow half of `go`, which a job may do. Returns the other half."""
        return self._navigator(self, destination)

    def open(self, scene: Screen) -> None:
        """Put a screen or dialog on top. A screen opens its own dialogs so, and reaches other screens by `go`."""
        if self.scenes:
            self.clear_notice()
        if scene.dims is None:
            for beneath in self.scenes:
                beneath.hidden()
        self.scenes.append(scene)
        if scene.dims is None:
            self.ui.scrolls.clear()
        self._restack()

    def close(self, scene: Screen) -> None:
        if scene in self.scenes:
            self._remove(scene)
            self._restack()

    def _remove(self, scene: Screen) -> None:
        self.scenes.remove(scene)
        self.running = bool(self.scenes)
        self.display.forget_backdrop()
        scene.closed()

    def _restack(self) -> None:
        self.display.forget_backdrop()
        self.pointer.stops = {}
        self.dirty = True
        if self.scenes:
            self.scene.shown()

    def quit(self) -> None:
        """Close screen after screen, letting each ask about unsaved work."""
        if not self.scenes:
            return
        scene = self.scene

        def proceed() -> None:
            if scene in self.scenes:
                self._remove(scene)
            self.quit()

        scene.leaving(proceed)

    def shut_down(self) -> None:
        """Finish every save, stop all other work, and close the window."""
        self.jobs.close()
        self.window.destroy()

    # What screens share

    def configure(self, **changes: Any) -> None:
        """Change settings, and keep them for the next run."""
        settings = self.settings = self.settings.model_copy(update=changes)
        self.bindings = Bindings(settings.keys)
        if "full_screen" not in changes:
            self.display.forget_backdrop()
        elif settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.jobs.start(lambda _: settings.save(), lane=Lane.DISK)

    def sound(self, name: str) -> None:
        self.speaker.play(name, 0 if self.settings.muted else self.settings.volume)

    @property
    def notice(self) -> str:
        """The words that `say` is showing."""
        return self._notice.text

    def say(self, text: str, alarm: bool = False, lasting: bool = False) -> None:
        """Show a few words over the screen. Lasting ones stay until the player's next click."""
        self._notice = Notice(text, alarm, lasting)
        self.dirty = True
        if alarm:
            self.sound("refused")

    def clear_notice(self) -> None:
        """Take down words that no longer matter, unless they are lasting."""
        if not self._notice.lasting:
            self._notice = Notice("")

    def attempt(self, action: Action) -> str:
        """Do something, and return what the player should be told if it could not be done."""
        try:
            action()
        except Exception as error:
            return message_for(error)
        return ""

    def _guarded(self, action: Action) -> None:
        if fault := self.attempt(action):
            self.say(fault, alarm=True)

    # Input

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._handle_key(event)
            return
        if event.type in mouse.EVENTS:
            self.pointer.put_away()
            x, y = event.pos
            event = pygame.Event(event.type, event.dict | {"pos": (x * self.display.density, y * self.display.density)})
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keyboard.release_all()
        self._dispatch(event)

    def _handle_key(self, raw: pygame.Event) -> None:
        as_typed = self.ui.typing_in is not None or self.scene.takes_every_key
        event = self.keyboard.read(raw, None if as_typed or self.pointer.stops else self.bindings)
        if event is None:
            return
        self.dirty = True
        units = [pygame.Vector2(pixel) / self.ui.scale for pixel in self.scene.units_in_view()]
        as_the_mouse = None if as_typed else self.pointer.read(event, self.mods, units)
        for each in [event] if as_the_mouse is None else as_the_mouse:
            if self.running and each.type == pygame.MOUSEBUTTONDOWN:
                self.draw()  # a click must meet what is under the pointer where it now is
            if self.running:
                self._dispatch(each)

    def _dispatch(self, event: pygame.Event) -> None:
        self.dirty = True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._notice = Notice("")
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.configure(full_screen=not self.settings.full_screen)
        elif not self.ui.event(event):
            self.scene.event(event)

    def _open_dropped(self, path: Path) -> None:
        if self.scene.takes(path):
            return
        if self.scene.dims is None:
            self.say(f"Opening {path.name}…")
            self.jobs.start(lambda _: self.prepare(to.File(path)), self._show_dropped)
        else:
            self.say("Close the dialog first, then drop the file again.")

    def _show_dropped(self, show: Action) -> None:
        if self.scene.dims is not None:
            raise InputError("Close the dialog first, then drop the file again.")
        show()

    # The loop

    def draw(self) -> None:
        self.dirty = False
        self.display.draw(self.scenes, self.settings.interface_size)
        self._notice.draw(self.ui)
        self.ui.tooltip(self.bindings.reworded)
        self.pointer.draw()
        self.window.flip()
        box = self.ui.typing_in
        self.keyboard.type_in(box and pygame.Rect([side / self.display.density for side in box]))

    def step(self, seconds: float) -> bool:
        """One turn of the loop, `seconds` after the last. Says whether anything was drawn."""
        with self.jobs.turn():
            for event in pygame.event.get():
                if self.running and self.dirty and event.type in PRESSES:
                    self.draw()  # a click must meet the widgets as they now are
                if self.running:
                    self._guarded(partial(self.handle, event))
            for tell in self.jobs.news():
                self.dirty = True
                if self.running:
                    self._guarded(tell)
            if self.running:
                self._guarded(partial(self._tick, seconds))
            draws = self.dirty and self.running
            if draws:
                self.draw()
            return draws

    def _tick(self, seconds: float) -> None:
        if self._notice.tick(seconds):
            self.dirty = True
        if self.scene.tick(seconds):
            self.dirty = True

    def run(self) -> None:
        """Take turns until the last screen is closed, and rest while nothing happens."""
        last_turn = last_drawn = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            if self.step(min(began - last_turn, 0.1)):
                last_drawn = began
            last_turn = began
            interval = FRAME if began - last_drawn < 0.5 else NAP
            self.jobs.sleep(max(interval - (time.perf_counter() - began), 0))
