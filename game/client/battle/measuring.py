"""The ruler, which measures between any two points or units at any moment."""

import math

import pygame

from game.client import theme
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool, seen_position
from game.client.mouse import pressed, released
from game.client.view.marks import Marks, feet_of
from game.engine.floors import figure_at
from game.engine.views import inches
from game.table.figure import Figure

SPECK = Figure(0, 0, base=0, height=0)
SHORTEST = 0.3  # inches; a shorter drag is a click, and the next click ends the line


class Ruler(Tool):
    hint = "Ruler: drag between any two points or units · Esc puts it away"

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.view = stage.view
        self.start: Figure | None = None
        self.end: Figure | None = None

    def subject(self) -> str:
        return self.stage.selected or self.stage.acting

    def _under_mouse(self) -> Figure:
        """A unit's figure, or for a point one with no size."""
        if actor := self.stage.standing(self.view.actor_at()):
            return actor.figure
        return figure_at(self.view.table, seen_position(self.view), SPECK)

    def event(self, event: pygame.Event) -> None:
        if pressed(event) and (self.start is None or self.end):
            self.start = self._under_mouse()
            self.end = None
        elif released(event) and self.start and math.dist(feet_of(self.start), feet_of(self._under_mouse())) > SHORTEST:
            self.end = self._under_mouse()

    def over(self, marks: Marks) -> None:
        start = self.start
        if start is None:
            return
        end = self.end or self._under_mouse()
        marks.line([feet_of(start), feet_of(end)], theme.WHITE, 2)
        for figure in (start, end):
            marks.round_base(figure, 0 if figure.base else 0.15, theme.WHITE)
        if start.base and end.base and start != end:
            marks.measure(start, end)
            return
        words = f"{self.view.table.distance(start, end):.2f}″"
        if start.feet != end.feet:
            words += f" ({inches(abs(start.feet - end.feet))} in height)"
        marks.label(words, feet_of(end), -22, theme.WHITE, theme.INK, 13)
