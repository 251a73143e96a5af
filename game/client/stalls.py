"""Showing that the game is at work whenever one turn of its loop runs long, whatever the cause.

Only the main thread may draw. So a second thread keeps time and, by a simulated signal, has the main thread stop
between two of its own steps to paint a moving bar.
"""

import _thread
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.client import theme

SIGNAL = signal.SIGABRT  # every system has it, and a real abort still aborts
PATIENCE = 0.06  # seconds with no new picture
WORDY = 0.35  # after this long, say it in words too


class Stalls:
    def __init__(self, window: pygame.Window) -> None:
        self.window = window
        self._began = self._shown = time.perf_counter()

    def turn(self) -> None:
        """The loop has come round."""
        self._began = self._shown = time.perf_counter()

    def _paint(self, *_: object) -> None:
        now, surface = time.perf_counter(), self.window.get_surface()
        if now - self._shown < PATIENCE:
            return
        self._shown, unit, clip = now, max(surface.height // 240, 3), surface.get_clip()
        strip = surface.subsurface((0, 0, surface.width, unit * 30))
        beneath = strip.copy()
        strip.fill(theme.BLUE, ((now - self._began) * 0.7 % 0.85 * strip.width, 0, strip.width * 0.15, unit))
        if now - self._began > WORDY:
            words = theme.rendered("Working…", unit * 5, theme.TEXT, True)
            place = words.get_rect(center=(strip.width // 2, unit * 23))
            pygame.draw.rect(strip, theme.INK, place.inflate(unit * 10, unit * 5), border_radius=unit * 3)
            strip.blit(words, place)
        self.window.flip()
        strip.blit(beneath)  # a frame may be half drawn, and must go on as it was
        surface.set_clip(clip)

    @contextmanager
    def shown(self) -> Iterator[None]:
        done = threading.Event()

        def keep_time() -> None:
            while not done.wait(PATIENCE / 4):
                if time.perf_counter() - self._shown > PATIENCE:
                    _thread.interrupt_main(SIGNAL)

        before, timer = signal.signal(SIGNAL, self._paint), threading.Thread(target=keep_time, daemon=True)
        self.turn()
        timer.start()
        try:
            yield
        finally:
            done.set()
            timer.join()
            signal.signal(SIGNAL, before or signal.SIG_DFL)
