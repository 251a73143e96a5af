"""Finding room for stamps on a table, at random. No two are put closer than a base is wide."""

from collections.abc import Sequence
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from game.lab.stamps import Stamp, between
from game.table import shapes
from game.table.layout import Layout, TableRules

GAP = 1.9  # between stamps, and from the table's edge
OBJECTIVE_ROOM = 1.6  # kept free of obstacles about an objective's center
ZONE_FRINGE = 1.5  # how far an obstacle may reach into a zone
TRIES = 150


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
        """Puts a stamp down, with its half-turn twin if `paired`. Gives the area covered, or None if there is no room.

        Obstacles are kept out of the deployment zones, unless `in_zones`.
        """
        for _ in range(TRIES):
            copies = [self._somewhere(stamp)]
            if paired:
                copies.append([shapes.twin(piece, "half-turn", self._start.size) for piece in copies[0]])
            if (areas := self._room_for(copies, in_zones)) is not None:
                for copy in copies:
                    self._terrain += copy
                self._taken += areas
                return sum(area.area for area in areas)
        return None

    def _is_obstacle(self, stamp: Stamp) -> bool:
        kinds = [self._rules.kinds[piece.kind] for entry in stamp for piece in entry.flattened()]
        return any(kind.solid or kind.impassable for kind in kinds)

    def _somewhere(self, stamp: Stamp) -> Stamp:
        width, depth = self._start.size
        middle_x, middle_y = middle = shapes.middle(stamp)
        east = between(self._rng, 0, width) - middle_x
        north = between(self._rng, 0, depth) - middle_y
        angle = between(self._rng, 0, 360, self._angle_step)
        return [shapes.shifted(shapes.turned(piece, angle, middle), east, north) for piece in stamp]

    def _room_for(self, copies: Sequence[Stamp], in_zones: bool) -> list[BaseGeometry] | None:
        """The ground that some stamps would take up, or None if they do not all fit. A road takes up none."""
        areas: list[BaseGeometry] = []
        for stamp in copies:
            area = shapely.union_all([shapes.area_of(piece) for piece in stamp])
            if not self._inside.contains(area):
                return None
            if all(self._rules.kinds[piece.kind].road for entry in stamp for piece in entry.flattened()):
                continue
            barred: list[BaseGeometry] = [*self._fixed]
            if self._is_obstacle(stamp):
                barred += self._objectives if in_zones else self._objectives + self._zones
            too_near = any(area.dwithin(other, GAP) for other in self._taken + areas)
            if too_near or any(map(area.intersects, barred)):
                return None
            areas.append(area)
        return areas
