"""Pointing at a place on the table, for everyone to see."""

from collections.abc import Callable

import pygame

from game.client import theme
from game.client.battle.tool import Tool
from game.client.mouse import released
from game.client.remote.chat import color_of
from game.client.ui import Action
from game.client.view.labels import Priority
from game.client.view.marks import Marks
from game.client.view.points import raised, regular_polygon
from game.remote.messages import Ping

LIFE = 5.0  # seconds
PULSE = 1.0
RADIUS = 2.4  # inches


class Pings:
    """Each person's last one."""

    def __init__(self) -> None:
        self.shown: dict[str, tuple[Ping, float]] = {}  # with its age

    def add(self, ping: Ping) -> None:
        self.shown[ping.name] = (ping, 0.0)

    def tick(self, seconds: float) -> bool:
        any_shown = bool(self.shown)
        self.shown = {name: (ping, age + seconds) for name, (ping, age) in self.shown.items() if age < LIFE}
        return any_shown

    def draw(self, marks: Marks, calm: bool) -> None:
        for ping, age in self.shown.values():
            x, y, z = ping.at
            color = theme.WHITE if ping.side is None else color_of(ping.side)
            for radius in (0.5, RADIUS if calm else 0.5 + RADIUS * (age / PULSE % 1)):
                rim = raised(regular_polygon(x, y, radius, 32), z)
                marks.loop(rim, theme.INK, 6)
                marks.loop(rim, color, 3)
            marks.label(ping.name, ping.at, -26, color, theme.INK, priority=Priority.FIRST)


class Pinging(Tool):
    """For one click."""

    hint = "Click the place that you want everyone to look at"
    button = "Ping"

    def __init__(self, ping: Callable[[], object], leave: Action) -> None:
        self.ping = ping
        self.leave = leave

    def event(self, event: pygame.Event) -> None:
        if released(event):
            self.leave()
            self.ping()
