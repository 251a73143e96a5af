"""Survey overlays that follow the editing. Another process works them out, so the window never waits."""

import multiprocessing
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from game.client import theme
from game.client.view.drape import Drape, Tint
from game.client.view.marks import Marks
from game.client.view.scenery import Scenery
from game.lab.survey.live import Overlay, overlay
from game.lab.survey.pictures import SCALE
from game.lab.survey.ways import label_spot
from game.schema import InputError
from game.table.layout import Layout, TableRules

BAND_COLORS = [tuple(color) for color in SCALE.tolist()]


class Overlays:
    def __init__(self, rules: TableRules) -> None:
        self.rules, self.key = rules, ""
        self.shown: Overlay | None = None
        self._pool: ProcessPoolExecutor | None = None
        self._working: Future[Overlay] | None = None
        self._asked: tuple[str, Layout, bool] | None = None
        self.drapes: list[Drape] = []
        self._cutting: Drape | None = None
        self._cut_for: tuple[Overlay, Scenery] | None = None

    @property
    def busy(self) -> bool:
        return self._working is not None

    def choose(self, key: str) -> None:
        self.key, self.shown, self.drapes = key, None, []
        self._asked = self._cutting = self._cut_for = None

    def tick(self, layout: Layout, scenery: Scenery, dragging: bool) -> bool:
        """Ask for the latest layout whenever the worker is free, coarsely during a drag. Says if anything changed."""
        changed = self._cut(scenery) or self._cutting is not None
        if self._working and self._working.done():
            working, self._working, changed = self._working, None, True
            try:
                found = working.result()
            except BrokenExecutor:
                self.close()
                raise InputError("The overlay's worker stopped; choose the overlay again") from None
            if self._asked and self._asked[0] == self.key:
                self.shown = found
        current = self._asked and self._asked[::2] == (self.key, dragging) and self._asked[1] is layout
        if self.key and not self._working and not current:
            self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            self._asked, changed = (self.key, layout, dragging), True
            self._working = self._pool.submit(
                overlay, layout.model_copy(update={"image": ""}), self.rules, self.key, dragging
            )
        return changed

    def _cut(self, scenery: Scenery) -> bool:
        """A little of the next drape; the last one shows meanwhile. Says if the new one is ready."""
        if self.shown and self.shown.bands and not self._cutting and self._cut_for != (self.shown, scenery):
            tints = [Tint(area, (*color, 175)) for area, color in zip(self.shown.bands, BAND_COLORS, strict=True)]
            self._cutting, self._cut_for = Drape(scenery, tints), (self.shown, scenery)
        if self._cutting and self._cutting.ready:
            self.drapes, self._cutting = [self._cutting], None
            return True
        if self._cutting:
            self._cutting.proceed()
        return False

    def draw(self, marks: Marks) -> None:
        floor = marks.view.table.floor
        for points, text, zone in self.shown.lines if self.shown else ():
            color = theme.GOLD if zone is None else theme.SIDE[zone]
            marks.line([(x, y, floor((x, y)) + 0.1) for x, y in points], color, 3, dashed=zone == 1)
            marks.label(text, (*label_spot(points), 0), 0, color, theme.INK)
        for (x, y), text in self.shown.pins if self.shown else ():
            marks.label(text, (x, y, floor((x, y))), 0, theme.GOLD, theme.INK)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._working = None
        self.choose("")
