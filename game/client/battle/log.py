"""The battle log: every die and modifier, drawn directly since only a few lines ever show."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.jobs import Progress, unwatched
from game.client.kept import Kept
from game.client.ui import LEADING, Ui
from game.engine.components import Unit, unit_names
from game.engine.orders import TakeBack
from game.engine.steps import Step, standing_steps
from game.engine.views import LogLine

MOST_SHOWN = 200  # entries; more than any window has room for
SIZE = 12.5
MARGINS = 24


class Entry(NamedTuple):
    """A line, the index of its step, and the side of the unit that it is about."""

    step: int
    line: LogLine
    side: int | None

    @property
    def heading(self) -> bool:
        return not self.line.detail and not self.line.unit


class Log:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.taken_back: set[int] = set()  # the steps that the referee has cancelled
        self.scrolled_back = 0.0  # entries
        self._sides: dict[str, int] = {}
        self._kept = Kept()

    def rewrite(self, steps: Sequence[Step], start: int = 0, progress: Progress = unwatched) -> None:
        """Tell a battle's steps from the index `start` on, in place of whatever was told of them."""
        del self.entries[self._count_through(start - 1) :]
        last = steps[-1].state
        names = unit_names(last)
        self._sides = {uid: parts[Unit].side for uid, parts in last.items() if Unit in parts}
        for index in range(start, len(steps)):
            for event in steps[index].events:
                self.add(index, event.lines(names))
            if index % 100 == 0:
                progress()
        self.mark_taken_back(steps)

    def mark_taken_back(self, steps: Sequence[Step]) -> None:
        standing = set(standing_steps(steps))
        cancelled = [index for index in range(len(steps)) if index not in standing]
        self.taken_back = {index for index in cancelled if not isinstance(steps[index].order, TakeBack)}

    def add(self, step: int, lines: Sequence[LogLine]) -> None:
        self.entries += [Entry(step, line, self._sides.get(line.unit)) for line in lines]
        self.scrolled_back = 0

    def _count_through(self, step: int) -> int:
        return bisect_right(self.entries, step, key=lambda entry: entry.step)

    def of_step(self, step: int) -> list[Entry]:
        return self.entries[self._count_through(step - 1) : self._count_through(step)]

    def words(self, entry: Entry) -> str:
        if entry.step in self.taken_back and not entry.line.detail:
            return f"{entry.line.text} (taken back)"
        return entry.line.text

    def _lines(self, ui: Ui, entry: Entry, width: float) -> Sequence[str]:
        return ui.lines(self.words(entry), width - MARGINS, SIZE, entry.heading)

    def _rows(self, ui: Ui, rect: FRect, end: int) -> list[tuple[Entry, FRect]]:
        """As many of the entries before `end` as fit, and at least one, with the place of each."""
        fitting: list[tuple[Entry, float]] = []
        total = 0.0
        for index in reversed(range(end)):
            entry = self.entries[index]
            height = len(self._lines(ui, entry, rect.width)) * SIZE * LEADING + 2
            if fitting and total + height > rect.height:
                break
            fitting.append((entry, height))
            total += height
        y = min(rect.y, rect.bottom - total)
        rows = []
        for entry, height in reversed(fitting):
            rows.append((entry, FRect(rect.x, y, rect.width, height)))
            y += height
        return rows

    def draw(self, ui: Ui, rect: FRect, now: int | None = None, jump: Callable[[int], object] | None = None) -> None:
        """With `now`, that step is marked, later ones are dimmed, and a click can `jump` to a step."""
        count = len(self.entries)
        end = count if now is None else min(max(self._count_through(now) + 3, int(rect.height / 24)), count)

        def scroll(notches: float) -> None:
            self.scrolled_back = min(max(self.scrolled_back + notches * 2, end - count), max(end - 3, 0))

        ui.hotspot(rect, wheel=scroll)
        last = end - round(self.scrolled_back)
        shows = (self.entries[max(last - MOST_SHOWN, 0) : last], frozenset(self.taken_back), now)
        self._kept.draw(ui, rect, shows, partial(self._draw_rows, ui, rect, last, now, jump))

    def _draw_rows(self, ui: Ui, rect: FRect, end: int, now: int | None, jump: Callable[[int], object] | None) -> None:
        with ui.clipped(rect):
            for entry, row in self._rows(ui, rect, end):
                hovered = jump is not None and ui.hotspot(row, entry.line.text, partial(jump, entry.step))
                if hovered or entry.step == now:
                    ui.fill(row, theme.RAISED)
                self._draw_entry(ui, entry, row, to_come=now is not None and entry.step > now)

    def _draw_entry(self, ui: Ui, entry: Entry, row: FRect, to_come: bool) -> None:
        color: theme.Color
        if entry.line.detail:
            color = theme.MUTED
            indent = 22
        elif entry.side is None:
            color = theme.TEXT
            indent = 2
        else:
            color = theme.SIDE[entry.side]
            indent = 15
            ui.emblem(entry.side, row.x + 6, row.y + 10, 10)
        struck = entry.step in self.taken_back
        if to_come or struck:
            color = theme.FAINT
        for number, line in enumerate(self._lines(ui, entry, row.width)):
            middle = row.y + 1 + (number + 0.5) * SIZE * LEADING
            length = ui.text(line, row.x + indent, middle, SIZE, color, entry.heading)
            if struck:
                ui.fill(FRect(row.x + indent, middle, length, 1.2), color)
