"""The ground that a unit can reach, tinted, and its legend."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import FRect
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.client import theme
from game.client.jobs import Jobs
from game.client.ui import Ui
from game.client.view.tints import Tint, TintLayer
from game.engine.planning import Planner, Region

ROW = 20


def _tint(area: BaseGeometry, tier: int) -> Tint:
    if tier == 0:  # blue for either side, since orange is too like the gold beyond it
        return Tint(area, (*theme.BLUE, 78), (*theme.BLUE, 255))
    if tier == 1:
        return Tint(area, (*theme.GOLD, 56), (*theme.GOLD, 235), dashed=True)
    return Tint(area, None, (*theme.WHITE, 150), dashed=True)


def _tidied(region: Region, level: float, nearer: Region | None) -> BaseGeometry:
    area = region.levels[level]
    if nearer is None:
        return area
    if region.tier == 1:  # only what it adds, without slivers
        beyond = area.difference(nearer.levels.get(level, Polygon()).buffer(0.02, quad_segs=1))
        return beyond.buffer(-0.12, quad_segs=1).buffer(0.12, quad_segs=1)
    # One outline, not one round every wall.
    return area.buffer(0.8, quad_segs=2).buffer(-0.8, quad_segs=2).simplify(0.05)


class Shown(NamedTuple):
    """A region, its `tint` in plan for the legend, and the `layer` that tints it on each level."""

    region: Region
    tint: Tint
    layer: TintLayer


def _find(make_planner: Callable[[], Planner]) -> Iterator[Shown | None]:
    yield None
    nearer = None
    for region in make_planner().regions():
        yield None
        if region:
            tints = [_tint(_tidied(region, level, nearer), region.tier)._replace(z=level) for level in region.levels]
            yield Shown(region, _tint(region.area, region.tier), TintLayer(tints))
            nearer = region


class Regions:
    """They are found as a job, with a planner of their own, and appear nearest first."""

    def __init__(self, jobs: Jobs, make_planner: Callable[[], Planner]) -> None:
        self.found: list[Shown] = []
        self.job = jobs.follow(_find(make_planner), self.found.append)

    @property
    def layers(self) -> list[TintLayer]:
        return [shown.layer for shown in reversed(self.found)]

    def _listed(self) -> list[Shown]:
        return [shown for shown in self.found if not shown.tint.area.is_empty]

    @property
    def _awaited(self) -> bool:
        return not self.found and not self.job.done

    @property
    def legend_height(self) -> float:
        return ROW if self._awaited else ROW * len(self._listed())

    def draw_legend(self, ui: Ui, x: float, y: float) -> None:
        if self._awaited:
            ui.text("Working out the reach…", x, y + 6, 12, theme.MUTED)
        for shown in self._listed():
            red, green, blue, *_ = shown.tint.edge or theme.WHITE
            ui.box(FRect(x, y, 16, 12), shown.tint.fill, 3, (red, green, blue))
            ui.text(shown.region.label, x + 24, y + 6, 12, theme.MUTED, width=170)
            y += ROW
