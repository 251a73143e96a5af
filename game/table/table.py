"""The table: one immutable battlefield, and the questions that can be asked of it."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar, cast

import shapely
from shapely import Polygon

from game.table import walking
from game.table.figure import EPSILON, Figure, Mover, distance, intersect, snap
from game.table.layout import Layout, PieceSpec, Point, TableRules
from game.table.plan import Piece, Plan, polygons
from game.table.routes import Route, cheapest
from game.table.sight import Optics, Sight

T = TypeVar("T")
REMEMBERED = 10_000  # answers of each kind; bounded, so that memory stays flat over a batch


class Zone(NamedTuple):
    name: str
    polygon: Polygon


class Table:
    def __init__(self, layout: Layout, rules: TableRules) -> None:
        self.layout = layout
        self.rules = rules
        self.name = layout.name
        self.size = layout.size
        self.space = layout.environment == "space"
        self.objectives = layout.objectives
        self.pieces = tuple(self._piece(index, spec) for index, spec in enumerate(layout.terrain))
        self.zones = tuple(
            Zone(zone.name or f"Zone {index + 1}", Polygon(zone.outline()))
            for index, zone in enumerate(layout.deployment(rules))
        )
        self.plan = Plan(self.pieces)
        self.optics = Optics(Plan(p for p in self.pieces if p.solid or p.screen), rules, self.groves)
        self.sight: Callable[[Figure, Figure], Sight] = lru_cache(REMEMBERED)(self.optics.sight)
        self.walk: Callable[[Point, Point, Mover], walking.Crossing] = lru_cache(REMEMBERED)(self._walk)
        self.footing: Callable[[Point, Mover], tuple[float, str]] = lru_cache(REMEMBERED)(self._footing)
        self._derived: dict[Hashable, Any] = {}

    def _piece(self, index: int, spec: PieceSpec) -> Piece:
        kind = self.rules.kinds[spec.kind]
        height = kind.height if spec.height is None else spec.height
        stand = kind.solid and kind.stand and not self.space
        traits = (kind.solid, stand, kind.difficult, kind.screen, kind.impassable, kind.road)
        return Piece(index, spec.name or spec.kind, spec.kind, height, Polygon(spec.outline()), *traits)

    @cached_property
    def groves(self) -> dict[Piece, int]:
        """Touching screens of one kind and height are one screen, so that splitting a wood changes nothing."""
        alike: dict[tuple[str, float], list[Piece]] = {}
        for piece in self.pieces:
            if piece.screen:
                alike.setdefault((piece.kind, piece.height), []).append(piece)
        groves = {}
        for pieces in alike.values():
            for whole in polygons(shapely.union_all([p.polygon.buffer(1e-5, quad_segs=1) for p in pieces])):
                members = [p for p in pieces if whole.intersects(p.polygon)]
                groves.update(dict.fromkeys(members, members[0].index))
        return groves

    def derived(self, make: Callable[..., T], *key: Hashable) -> T:
        """`make(table, *key)`, worked out once for this table."""
        if (make, key) not in self._derived:
            self._derived[make, key] = make(self, *key)
        return cast(T, self._derived[make, key])

    def floor(self, point: Point) -> float:
        """The top of the highest solid under a point, or 0."""
        return max((piece.height for piece, _ in self.plan.around(point) if piece.solid), default=0.0)

    def place(self, x: float, y: float, base: float = 1.5, height: float = 2) -> Figure:
        """A figure standing on whatever is there. `obstruction` says whether it may."""
        return Figure(x, y, self.floor((x, y)), base, height)

    def distance(self, a: Figure, b: Figure) -> float:
        return distance(a, b)

    def on_table(self, point: Point, base: float) -> bool:
        edge = base / 2 - EPSILON
        return edge <= point[0] <= self.size[0] - edge and edge <= point[1] <= self.size[1] - edge

    def _footing(self, point: Point, mover: Mover) -> tuple[float, str]:
        """The height of the feet at a point, and why the terrain forbids stopping there, if it does."""
        near = self.plan.around(point, mover.base / 2 - walking.GRAZE)
        under = [piece for piece, gap in near if gap <= 0 and piece.solid]
        top = max(under, key=lambda piece: (piece.height, piece.stand), default=None)
        feet = top.height if top else 0.0
        if not self.on_table(point, mover.base):
            return feet, "The base would overhang the table's edge"
        if top and not top.stand:
            return feet, f"Nothing can stand on the {top.name}"
        for piece, _ in near:
            too_high = piece.solid and piece.height > feet + self.rules.step + EPSILON
            if (piece.impassable or too_high) and piece.kind not in mover.ignores:
                return feet, f"The base would overlap the {piece.name}"
        return feet, ""

    def obstruction(self, figure: Figure, others: Sequence[Figure] = (), mover: Mover | None = None) -> str:
        """Why a figure may not stand where it is, or nothing if it may."""
        fault = self.footing((figure[0], figure[1]), mover or Mover(figure.base, figure.height))[1]
        if not fault and any(intersect(figure, other) for other in others):
            return "Another figure is standing there"
        return fault

    def _walk(self, start: Point, end: Point, mover: Mover) -> walking.Crossing:
        return walking.walk(self.plan, start, end, mover, self.rules.step)

    def jump(self, start: Point, end: Point) -> walking.Crossing:
        return walking.jump(self.plan, start, end, self.floor(start))

    def leg(
        self, start: Point, end: Point, mover: Mover, avoid: Sequence[Figure] = (), jump: bool = False
    ) -> tuple[walking.Crossing, str]:
        """One leg of a route, and why it cannot be taken, if it cannot."""
        if jump:
            return self.jump(start, end), self.footing(end, mover)[1] if mover.jumps else "This unit cannot jump"
        crossing = self.walk(start, end, mover)
        if crossing.blocker:
            return crossing, f"The {crossing.blocker.name} is in the way"
        if not self.on_table(end, mover.base):
            return crossing, "The route leaves the table"
        if avoid and walking.first_base(start, end, crossing, mover, avoid):
            return crossing, "An enemy's base is in the way"
        return crossing, ""

    def route(
        self,
        figure: Figure,
        goal: Point,
        avoid: Sequence[Figure] = (),
        mover: Mover | None = None,
        budget: float = math.inf,
    ) -> Route | None:
        """The cheapest route to a place where the figure may stand, or None."""
        mover = mover or Mover(figure.base, figure.height)
        goal = snap(goal)
        if self.obstruction(self.place(*goal, mover.base, mover.height), avoid, mover):
            return None
        return cheapest(self, figure.at, goal, mover, avoid, budget)
