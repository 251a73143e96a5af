"""Finding room for stamps on a table, at random. No two are put closer than a base is wide."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.lab.stamps import Stamp, between
from game.table import shapes, zones
from game.table.layout import Layout, TableRules
from game.table.merging import union

GAP = 1.9  # between stamps, and from the table's edge
OBJECTIVE_ROOM = 1.6  # kept free of obstacles about an objective's center
ZONE_FRINGE = 1.5  # how far an obstacle may reach into a zone
TRIES = 150
SIFTED = 4000  # places, tried all at once where there is little room


class Placer:
    """Adds stamps to a layout, keeping off its own pieces. With `square`, they are turned only by right angles."""

    def __init__(self, layout: Layout, rules: TableRules, rng: Random, square: bool = False) -> None:
        self._start = layout
        self._rules = rules
        self._rng = rng
        self._angle_step = 90 if square else 5
        self._terrain = list(layout.terrain)
        self._taken = [shapes.ground_of(entry) for entry in layout.terrain if self._is_obstacle([entry])]
        width, depth = layout.size
        self._inside = shapely.box(GAP, GAP, width - GAP, depth - GAP)
        self._fixed = [shapes.ground_of(entry) for entry in layout.terrain]
        self._objectives = [shapely.Point(objective.at).buffer(OBJECTIVE_ROOM) for objective in layout.objectives]
        self._zones = [shapes.area_of(zone).buffer(-ZONE_FRINGE) for zone in layout.deployment(rules)]

    @property
    def layout(self) -> Layout:
        """The layout with everything that has been placed."""
        return self._start.model_copy(update={"terrain": tuple(self._terrain)})

    def place(self, stamp: Stamp, paired: bool, in_zones: bool = False) -> float | None:
        """Puts a stamp down, with a twin for each other zone if `paired`. Gives the area covered, or None if no room.

        Obstacles are kept out of the deployment zones, unless `in_zones`.
        """
        return self._place_first((self._somewhere(stamp) for _ in range(TRIES)), paired, in_zones)

    def squeeze(self, stamp: Stamp, paired: bool, in_zones: bool = False) -> float | None:
        """As `place`, for a crowded table: it tries far more places, and takes the one that wastes the least room."""
        return self._place_first(self._snug_places(stamp, in_zones), paired, in_zones)

    def _place_first(self, places: Iterable[Stamp], paired: bool, in_zones: bool) -> float | None:
        for placed in places:
            copies = [placed]
            if paired:
                twins = [zones.twins(piece, len(self._zones), self._start.size) for piece in placed]
                copies += map(list, zip(*twins, strict=True))
            if (areas := self._room_for(copies, in_zones)) is not None:
                for copy in copies:
                    self._terrain += copy
                self._taken += areas
                return sum(area.area for area in areas)
        return None

    def _is_obstacle(self, stamp: Stamp) -> bool:
        kinds = [self._rules.kinds[piece.kind] for entry in stamp for piece in entry.flattened()]
        return any(kind.solid or kind.impassable for kind in kinds)

    def _pose(self) -> tuple[float, float, float]:
        """A place for a stamp's middle, and an angle."""
        width, depth = self._start.size
        x = between(self._rng, 0, width)
        y = between(self._rng, 0, depth)
        return x, y, between(self._rng, 0, 360, self._angle_step)

    def _somewhere(self, stamp: Stamp) -> Stamp:
        return _posed(stamp, *self._pose())

    def _snug_places(self, stamp: Stamp, in_zones: bool) -> Iterator[Stamp]:
        """Those that the stamp's hull fits in, with the ones that are most hemmed in first."""
        poses = np.array([self._pose() for _ in range(SIFTED)])
        poses[::2, 2] = poses[::2, 2] // 90 * 90  # square to the table and its roads
        hull = union([shapes.area_of(entry) for entry in stamp]).convex_hull
        east, north = (shapely.get_coordinates(hull) - shapes.middle(stamp)).T
        x, y, angle = poses.T[..., np.newaxis]
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        hulls = np.asarray(shapely.polygons(np.dstack([x + east * cos - north * sin, y + east * sin + north * cos])))
        margins = [area.buffer(GAP, quad_segs=3) for area in self._taken]
        free = self._inside.difference(union([*margins, *self._barred(stamp, in_zones)]))
        shapely.prepare(free)
        fitting = np.flatnonzero(shapely.contains(free, hulls))[:TRIES]
        room_around = shapely.area(shapely.intersection(shapely.buffer(hulls[fitting], GAP, quad_segs=1), free))
        for index in fitting[np.argsort(room_around.round(2), kind="stable")]:
            yield _posed(stamp, *poses[index].tolist())

    def _barred(self, stamp: Stamp, in_zones: bool) -> list[BaseGeometry]:
        """What it may come close to, but not touch."""
        if not self._is_obstacle(stamp):
            return self._fixed
        return [*self._fixed, *self._objectives, *([] if in_zones else self._zones)]

    def _room_for(self, copies: Sequence[Stamp], in_zones: bool) -> list[BaseGeometry] | None:
        """The ground that some stamps would take up, or None if they do not all fit. A road takes up none."""
        areas: list[BaseGeometry] = []
        for stamp in copies:
            area = union([shapes.area_of(piece) for piece in stamp])
            if not self._inside.contains(area):
                return None
            if all(self._rules.kinds[piece.kind].road for entry in stamp for piece in entry.flattened()):
                continue
            too_near = any(area.dwithin(other, GAP) for other in self._taken + areas)
            if too_near or any(map(area.intersects, self._barred(stamp, in_zones))):
                return None
            areas.append(area)
        return areas


def _posed(stamp: Stamp, x: float, y: float, angle: float) -> Stamp:
    middle_x, middle_y = middle = shapes.middle(stamp)
    return [shapes.shifted(shapes.turned(piece, angle, middle), x - middle_x, y - middle_y) for piece in stamp]
