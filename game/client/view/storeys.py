"""Which floors a view cuts away: those over a chosen level, or else those over the unit in hand and the cursor."""

from functools import lru_cache

from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.engine.views import inches
from game.render import cutaway
from game.render.cutaway import NONE, Numbers
from game.table.figure import Figure
from game.table.table import Table

WIDTH = 76
BUTTON = 30


class Storeys:
    """`level` is the height above which every floor is cut away, or None to follow the unit and the cursor."""

    def __init__(self) -> None:
        self.level: float | None = None
        self._above_level = lru_cache(2)(cutaway.above_level)
        self._above_figure = lru_cache(4)(cutaway.above_figure)

    def gone(self, table: Table, subject: Figure | None, cursor: Figure | None) -> Numbers:
        if not table.storeyed:
            return NONE
        if self.level is not None:
            return self._above_level(table, self.level)
        return NONE.union(*(self._above_figure(table, figure) for figure in (subject, cursor) if figure))

    def step(self, table: Table, subject: Figure | None, upward: bool) -> None:
        """Go to the next level that shows more or less. The first step is from the feet of the unit in hand."""
        stops = table.derived(_stops)
        if self.level is None:
            feet = subject.feet if subject else stops[-1]
            self.level = next((stop for stop in stops if stop >= feet - 0.01), stops[-1])
            if subject and not upward:
                return
        further = [stop for stop in stops if (stop > self.level if upward else stop < self.level)]
        if further:
            self.level = min(further) if upward else max(further)

    def follow(self) -> None:
        self.level = None

    def draw(self, ui: Ui, table: Table, subject: Figure | None, right: float, top: float) -> None:
        """A column of buttons, on a table that has floors."""
        stops = table.derived(_stops)
        if len(stops) < 2:
            return
        rows = [FRect(right - WIDTH, top + row * (BUTTON + 3), WIDTH, BUTTON) for row in range(3)]
        up, middle, down = rows
        ui.box(up.union(down).inflate(6, 6), theme.PANEL, 9)
        for rect, label, icon, tip, upward, last in (
            (up, "Level up", "level-up", "Show the next floor up (Page Up)", True, stops[-1]),
            (down, "Level down", "level-down", "Cut away the top floor (Page Down)", False, stops[0]),
        ):
            step = None if self.level == last else lambda upward=upward: self.step(table, subject, upward)
            ui.button(rect, label, step, tip=tip, icon=icon, bare=True)
        if self.level is None:
            tip = "Floors above the unit in hand or the cursor are cut away"
            ui.button(middle, "Floors", self.follow, "ghost", tip=tip, size=12, icon="")
        else:
            tip = "Floors above this level are cut away. Click to follow the unit and the cursor again"
            label = inches(self.level) if self.level else "Ground"
            ui.button(middle, label, self.follow, chosen=True, tip=tip, size=12, icon="")


def _stops(table: Table) -> list[float]:
    """The levels that each cut away something different, lowest first."""
    by_cut = {cutaway.above_level(table, level): level for level in reversed(table.levels)}
    return sorted(by_cut.values())
