"""Survey overlays that follow the editing. Another process works them out, so the window never waits."""

from functools import partial

from game.client import theme
from game.client.editor.measuring import measure
from game.client.jobs import Jobs, Lane
from game.client.latest import Latest
from game.client.view.marks import Marks
from game.client.view.tints import Tint, TintLayer
from game.lab.pictures import SCALE, label_spot
from game.lab.survey.live import Overlay
from game.table.layout import Layout, TableRules

BAND_COLORS = [tuple(color) for color in SCALE.tolist()]
BAND_OPACITY = 175


def _layer(overlay: Overlay) -> TintLayer:
    tints = []
    for level, bands in {0.0: overlay.bands, **overlay.raised}.items():
        tints += [Tint(area, (*color, BAND_OPACITY), z=level) for area, color in zip(bands, BAND_COLORS, strict=True)]
    return TintLayer(tints)


class Overlays:
    """`key` is the chosen overlay's, or "". The last one that was worked out shows until the next is ready."""

    def __init__(self, jobs: Jobs, rules: TableRules) -> None:
        self.rules = rules
        self.key = ""
        self._measured: Latest[Overlay] = Latest(jobs, Lane.PROCESS)
        self._tinted: Latest[TintLayer] = Latest(jobs)

    @property
    def shown(self) -> Overlay | None:
        return self._measured.value

    @property
    def layers(self) -> list[TintLayer]:
        return [self._tinted.value] if self._tinted.value else []

    @property
    def busy(self) -> bool:
        return self._measured.busy

    def choose(self, key: str) -> None:
        self.key = key
        self._measured.forget()
        self._tinted.forget()

    def follow(self, layout: Layout, dragging: bool) -> None:
        """Ask for the latest layout whenever the process is free, and coarsely during a drag."""
        if not self.key:
            return
        without_picture = layout.model_copy(update={"image": "", "tracing": None})
        overlay = self._measured.ask(
            (layout, dragging), partial(measure, without_picture, self.rules, self.key, dragging)
        )
        if overlay and overlay.bands:
            self._tinted.ask(overlay, lambda _: _layer(overlay))

    def draw(self, marks: Marks) -> None:
        """The lines and pins. Bands are drawn with the ground, as `layers`."""
        if not self.shown:
            return
        floor = marks.view.table.floor
        for points, text, zone, heights in self.shown.lines:
            color = theme.GOLD if zone is None else theme.SIDE[zone]
            path = zip(points, heights or map(floor, points), strict=True)
            marks.path([(x, y, z + 0.1) for (x, y), z in path], color, 3, dashed=zone == 1)
            marks.label(text, (*label_spot(points), 0), 0, color, theme.INK)
        for at, text, z in self.shown.pins:
            marks.label(text, (*at, floor(at) if z is None else z), 0, theme.GOLD, theme.INK)
