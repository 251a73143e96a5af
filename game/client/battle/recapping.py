"""The strip that sums up the other side's turn, and steps through it on the table."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import force_list
from game.client.battle.stage import Stage
from game.client.battle.tool import Tool
from game.client.mouse import released
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.client.view.paths import over_terrain
from game.client.view.points import Vertex
from game.client.view.viewport import BUTTONS_WIDTH
from game.engine.battle import Battle
from game.engine.events import Moved
from game.engine.sides import listed
from game.match.recap import Recap, recap
from game.table.figure import Figure

HEIGHT = 30
BUTTON = 30
SIZE = 12.5


class Recapping(Tool):
    """While a moment is shown the stage is in the past, and this is the screen's aside, so no order can be given."""

    hint = "Looking back · the arrows above step · click the table to play on"

    def __init__(self, stage: Stage, battle: Battle, set_aside: Callable[[Tool | None], object]) -> None:
        self.stage = stage
        self.battle = battle
        self.set_aside = set_aside
        self.indent = force_list.WIDTH + 20  # from the table's left edge
        self.recap: Recap | None = None
        self.shown: int | None = None  # among its moments
        self._trails: list[tuple[Figure, list[Vertex]]] = []  # of that moment: where each move began, and its path

    def tell(self, side: int | None) -> None:
        """The battle has changed, and it is this side's person who must act, if anyone's."""
        self.recap = None if side is None else recap(self.battle, side)

    def step(self, by: int) -> None:
        """From the present, forward leads to the first moment and back to the last. After the last is the present."""
        if not self.recap:
            return
        count = len(self.recap.moments)
        number = (0 if by > 0 else count - 1) if self.shown is None else max(self.shown + by, 0)
        if number == count:
            self.leave()
            return
        self.set_aside(self)
        self.shown = number
        moment = self.recap.moments[number]
        playback = self.stage.playback
        playback.show(self.battle.steps[: moment.first])
        self._trails = []
        for before, step in pairwise(self.battle.steps[moment.first - 1 : moment.last + 1]):
            playback.add(step)
            for move in step.events:
                if isinstance(move, Moved) and move.path[1:] and (start := before.state[move.unit].get(Figure)):
                    self._trails.append((start, over_terrain(self.battle.table, start, move.path[1:])))

    def leave(self) -> None:
        if self.shown is not None:
            self.set_aside(None)

    def close(self) -> None:
        if self.shown is not None:
            self.shown = None
            self.stage.playback.show(self.battle.steps)

    def event(self, event: pygame.Event) -> None:
        if released(event):
            self.leave()

    def under(self, marks: Marks) -> None:
        """The trails of those that moved."""
        if not self.recap or self.shown is None:
            return
        color = theme.SIDE[self.recap.moments[self.shown].side]
        for start, trail in self._trails:
            marks.path(trail, color, 3, dashed=True)
            marks.round_base(start, 0, color, dashed=True)

    def draw(self, ui: Ui) -> None:
        if not (told := self.recap):
            return
        area = self.stage.area
        left = area.x + self.indent
        top = self.stage.goal_board.bottom + 6 if self.stage.goal_board else area.y + 10
        names = self.stage.setup.lineup.names
        sides = dict.fromkeys(moment.side for moment in told.moments)
        title = f"{names[told.side]}'s turn" if len(sides) == 1 else listed([names[side] for side in sides])
        color = theme.SIDE[told.side] if len(sides) == 1 else theme.TEXT
        words = told.summary
        if self.shown is not None:
            title = f"{self.shown + 1} of {len(told.moments)}"
            words = told.captions[self.shown]
            color = theme.SIDE[told.moments[self.shown].side]
        title_width = ui.measure(title, SIZE, True) + 8
        wanted = 2 * BUTTON + title_width + ui.measure(words, SIZE) + 22
        rect = FRect(left, top, round(min(wanted, area.right - BUTTONS_WIDTH - 56 - left)), HEIGHT)
        ui.hotspot(rect, "Recap", partial(self.step, 1), words if wanted > rect.width + 1 else "")
        ui.box(rect, theme.PANEL, 7, color)
        buttons = (("Earlier", "step-back", -1, "Step back"), ("Later", "step", 1, "Step through the turn (.)"))
        for number, (label, icon, by, tip) in enumerate(buttons):
            cell = FRect(rect.x + 2 + number * BUTTON, rect.y + 2, BUTTON, HEIGHT - 4)
            ui.button(cell, label, partial(self.step, by), "ghost", tip=tip, size=11, icon=icon, bare=True)
        x = rect.x + 2 * BUTTON + 10
        ui.text(title, x, rect.centery, SIZE, color, True)
        ui.text(words, x + title_width, rect.centery, SIZE, width=rect.right - x - title_width - 8)
