"""The battle log: every die and modifier, drawn directly since only a few lines ever show."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.widgets.ui import LEADING, Ui
from game.engine.battle import Step
from game.engine.components import Unit, unit_names
from game.engine.ruleset import Ruleset
from game.engine.views import LogLine

SIZE = 12.5


class Entry(NamedTuple):
    step: int
    line: LogLine
    side: int | None


class Log:
    def __init__(self, ruleset: Ruleset, steps: Sequence[Step]) -> None:
        self.entries: list[Entry] = []
        self.back = 0.0  # entries scrolled away from the present
        last = steps[-1].state
        self._sides = {uid: parts[Unit].side for uid, parts in last.items() if Unit in parts}
        names = unit_names(last)
        for index, step in enumerate(steps):
            self.add(index, [line for event in step.events for line in ruleset.describe(event, names)])

    def add(self, step: int, lines: Sequence[LogLine]) -> None:
        self.entries += [Entry(step, line, self._sides.get(line.unit)) for line in lines]
        self.back = 0

    def count(self, step: int) -> int:
        """How many entries there are up to the end of a step."""
        return bisect_right(self.entries, step, key=lambda entry: entry.step)

    def cut(self, step: int) -> None:
        del self.entries[self.count(step) :]

    def draw(self, ui: Ui, rect: FRect, now: int | None = None, jump: Callable[[int], object] | None = None) -> None:
        """With `now`, that step is marked, later ones are dimmed, and a click can `jump`."""
        anchor = (
            len(self.entries)
            if now is None
            else min(max(self.count(now) + 3, int(rect.height / 24)), len(self.entries))
        )

        def scroll(notches: float) -> None:
            self.back = min(max(self.back + notches * 2, anchor - len(self.entries)), max(anchor - 3, 0))

        ui.hot(rect, wheel=scroll)
        rows, height = [], 0.0
        for index in range(anchor - round(self.back) - 1, -1, -1):
            entry = self.entries[index]
            lines = ui.lines(entry.line.text, rect.width - 24, SIZE, not (entry.line.detail or entry.line.unit))
            rows.append((entry, len(lines) * SIZE * LEADING + 2))
            if height + rows[-1][1] > rect.height and height:
                rows.pop()
                break
            height += rows[-1][1]
        y = min(rect.y, rect.bottom - height)
        with ui.clipped(rect):
            for (step, line, side), tall in reversed(rows):
                row = FRect(rect.x, y, rect.width, tall)
                if (jump and ui.hot(row, line.text, partial(jump, step))) or step == now:
                    ui.fill(row, theme.RAISED)
                color = theme.MUTED if line.detail else theme.TEXT if side is None else theme.SIDE[side]
                if side is not None and not line.detail:
                    ui.emblem(side, rect.x + 6, y + 10, 10)
                color = theme.FAINT if now is not None and step > now else color
                heading = not (line.detail or line.unit)
                ui.paragraph(
                    line.text,
                    rect.x + (2 if heading else 22 if line.detail else 15),
                    y + 1,
                    rect.width - 24,
                    SIZE,
                    color,
                    heading,
                )
                y += tall
