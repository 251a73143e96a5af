"""A whole battle as a bar, on which a stretch is picked by dragging its ends or clicking a round."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.client.widgets import controls
from game.lab.chronicle.story import Story
from game.lab.chronicle.stretches import Stretch

SAMPLES = 200  # points on a line
ROUNDS_HEIGHT = 26
NARROWEST_ROUND = 24  # that is given a button
HANDLE = 10
PICKED = theme.mix(theme.INK, theme.GOLD, 0.22)


class StretchBar:
    """`pick` is given the first and last order of the stretch, whenever the mouse changes them."""

    def __init__(self, story: Story, pick: Callable[[int, int], object]) -> None:
        self.story = story
        self.pick = pick
        self._anchor: int | None = None  # the end of the stretch that a drag leaves where it is

    def _begin_a_drag(self) -> None:
        self._anchor = None

    def _drag(self, ends: Stretch | None, share: float) -> None:
        """It takes hold of the nearer of the `ends`. With none, it marks a stretch from where it began."""
        order = min(int(share * self.story.last) + 1, self.story.last)
        if self._anchor is None:
            first, last, _ = ends or Stretch(order, order)
            self._anchor = last if order < (first + last) / 2 else first
        self.pick(*self.story.whole_attacks(*sorted((self._anchor, order))))

    def draw(self, ui: Ui, rect: FRect, stretches: Sequence[Stretch], now: int) -> None:
        """`now` is the order that the viewer is at."""
        story = self.story
        chart = FRect(rect.x, rect.y, rect.width, rect.height - ROUNDS_HEIGHT - 6)

        def x_of(order: int) -> float:
            return chart.x + chart.width * order / story.last

        ui.box(chart, theme.INK, 5)
        for first, last, _ in stretches:
            ui.fill(FRect(x_of(first - 1), chart.y, max(x_of(last) - x_of(first - 1), 3), chart.height), PICKED)
        sampled = [*range(0, story.last, story.last // SAMPLES + 1), story.last]
        for side in story.battle.setup.sides:
            rises = [(order, story.review.chances[order][side] * (chart.height - 12)) for order in sampled]
            controls.polyline(ui, [(x_of(order), chart.bottom - 6 - rise) for order, rise in rises], theme.SIDE[side])
        ui.fill(FRect(x_of(now) - 0.5, chart.y, 1.5, chart.height), theme.WHITE)
        ends = stretches[0] if len(stretches) == 1 else None
        for order in (ends.first - 1, ends.last) if ends else ():
            ui.box(FRect(x_of(order) - HANDLE / 2, chart.y - 3, HANDLE, chart.height + 6), theme.GOLD, 4)
        reach = chart.inflate(HANDLE, 0)  # so that a handle at either end can be taken by all of its width

        def drag(share: float) -> None:
            self._drag(ends, max(share * reach.width - HANDLE / 2, 0) / chart.width)

        ui.hotspot(reach, "Stretch", drag=drag, press=self._begin_a_drag)
        for number, orders in story.rounds.items():
            left, right = x_of(orders.start - 1), x_of(orders[-1])
            if right - left >= NARROWEST_ROUND:
                cell = FRect(left + 1, rect.bottom - ROUNDS_HEIGHT, right - left - 2, ROUNDS_HEIGHT)
                name = f"Round {number}" if number else "Deployment"
                short = f"R{number}" if number else "D"
                label = name if ui.measure(name, 12, True) + 10 < cell.width else short
                chosen = ends is not None and (ends.first, ends.last) == (orders.start, orders[-1])
                ui.button(cell, label, partial(self.pick, orders.start, orders[-1]), chosen=chosen, size=12)
