"""Timing every turn of the window's loop under random input. `systems` prints the figures."""

import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from game.client.app import FRAME
from game.client.destinations import Destination
from game.client.jobs import Lane
from game.client.widgets.waiting import Waiting, go_when_ready
from tests.benchmarks.measure import seconds
from tests.client.driver import Driver
from tests.client.monkey import back_to_the_menu, disarm, poke

TARGET_MS = 50


class Turn(NamedTuple):
    """How long it took, in milliseconds. On a busy machine only the two processor times mean much."""

    drawing: float
    """Of processor, on the drawing thread."""
    threads: float
    """Of processor, on every thread: this also counts any job that the turn had to wait for, or ran beside."""
    clock: float
    """From when the loop should have woken, so a job that keeps it asleep is counted too."""


def _now():
    return np.array([time.thread_time(), time.process_time(), time.perf_counter()]) * 1e3


class TimedDriver(Driver):
    """Keeps the pace of the real loop, and never waits for a job. No turn is left out, whatever is on screen."""

    def __init__(self):
        self.turns = []
        self._overslept = 0.0
        super().__init__((1920, 1080), animate=True, patient=False, detail="high")

    def step(self, frames=1):
        for _ in range(frames):
            self._turn()
            while self.app.running and isinstance(self.scene, Waiting):
                self._turn()

    def _turn(self):
        began = _now()
        self.app.step(1 / 30)
        turn = Turn(*(_now() - began))
        self.turns.append(turn._replace(clock=turn.clock + self._overslept * 1e3))
        rest = max(FRAME - turn.clock / 1e3, 0)
        self._overslept = max(seconds(self.app.jobs.sleep, rest) - rest, 0)

    def settle(self):
        """Take turns until the screen has what it asked for, such as its first picture, or two seconds have passed."""
        for _ in range(120):
            self.step()
            if not self.app.jobs.pending(Lane.THREAD):
                return


def rummage(destination: Callable[[], Destination], events=500, seed=7) -> list[Turn]:
    """Every turn from opening a screen as the menu does, and again whenever the input has left it."""
    driver = TimedDriver()
    app = driver.app
    rng = Random(seed)
    home = None
    disarm(driver)
    driver.settle()
    driver.turns.clear()
    while driver.posted < events:
        if home not in app.scenes:
            back_to_the_menu(app)
            go_when_ready(app, destination)
            driver.step()
            home = app.scenes[1]
            driver.settle()
        poke(driver, rng)
    driver.close()
    return driver.turns


def summary(turns: list[Turn]) -> str:
    longest = Turn(*np.max(turns, axis=0))
    late = sum(turn.clock > TARGET_MS for turn in turns)
    return (
        f"longest {longest.clock:4.0f} ms "
        f"(processor: {longest.drawing:3.0f} drawing, {longest.threads:3.0f} with jobs), "
        f"{late} of {len(turns)} over {TARGET_MS}{'  MISSED' if late else ''}"
    )
