"""All that the replay viewer shows while its Review button is on."""

from collections.abc import Callable

from pygame import FRect

from game.client import theme
from game.client.battle.review import chart
from game.client.battle.review.ghosts import Comparing
from game.client.battle.review.panel import ReviewPanel
from game.client.battle.review.reviewer import Reviewer
from game.client.battle.screen import BattleScreen
from game.client.ui import Ui
from game.engine.battle import Battle
from game.lab.review.findings import Better

GAP = 8


class ReviewMode:
    """`step` is the one that the viewer shows. The bots work only while it is `on`."""

    def __init__(
        self, screen: BattleScreen, whole: Battle, jump: Callable[[int], object], try_it: Callable[[Better], object]
    ) -> None:
        self.on = False
        self.step = 0
        self.reviewer = Reviewer(screen.app, whole)
        self.tool = Comparing(screen.stage, whole, lambda: self.reviewer.moment_at(self.step))
        self._stage = screen.stage
        self._framing = screen.framing
        self._jump = jump
        self._chart = chart.Chart()
        self._panel = ReviewPanel(self.reviewer, self._visit, try_it)
        self._percent_done = 0

    @property
    def height(self) -> float:
        """What the chart takes above the timeline."""
        return chart.HEIGHT + GAP if self.on else 0

    def toggle(self) -> None:
        self.on = not self.on
        self._stage.selected = ""
        if self.on:
            self.reviewer.go_on()
        else:
            self.reviewer.stop()

    def _visit(self, index: int) -> None:
        """Go to a moment that has been clicked."""
        self._stage.selected = ""  # or its card would hide the list
        self._jump(index)
        self._framing.close_in(self.tool.figures())

    def tick(self) -> bool:
        """Say whether the progress bar has moved."""
        before = self._percent_done
        self._percent_done = round(self.reviewer.share * 100)
        return self._percent_done != before

    def draw_chart(self, ui: Ui, timeline: FRect) -> None:
        if not self.on:
            return
        rect = FRect(timeline.x, timeline.y - self.height, timeline.width, chart.HEIGHT)
        if review := self.reviewer.review:
            self._chart.draw(ui, rect, review, self.reviewer.side, self.step, self._jump, self._visit)
        else:
            ui.box(rect, theme.INK, 5)

    def draw_panel(self, ui: Ui, rect: FRect) -> None:
        self._panel.draw(ui, rect, self.step)
