"""A map's pieces laid out, and what they do to a figure that stands on them or takes one straight leg."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar, cast

import shapely
from shapely import LineString, Polygon

from game.schema import InputError
from game.table.cracks import seal_cracks
from game.table.crossing import Crossing, cost_among, first_base, jump
from game.table.figure import HAIR, Figure, Mover, intersect, snap
from game.table.layout import Compound, Layout, PieceSpec, Point, Position, TableRules
from game.table.masses import fused
from game.table.plan import Piece, Plan, span
from game.table.standing import Footing, on_table
from game.table.surfaces import Surface, named, surfaces_among
from game.table.walking import Walker

T = TypeVar("T")
Named = TypeVar("Named", Point, Position)
REMEMBERED = 10_000  # answers of each kind; bounded, so that memory stays flat over a batch


class Terrain:
    """The part of a `Table` that the route finder stands on. It never changes, so its answers are remembered.

    `pieces` are as the map gives them, and `masses` are the same with the stacked ones fused. It is `storeyed` if any
    of those is raised. `levels` are 0, which stands for the ground with its hills and roofs, and each raised top.

    `over(point)` gives the masses that cover a point.
    `walk(start, end, mover)`, `clear_walk`, `low_walk` and `footing(position, mover)` are those of `walker(mover)`.
    """

    def __init__(self, layout: Layout, rules: TableRules) -> None:
        self.layout = layout
        self.rules = rules
        self.size = layout.size
        self.space = layout.environment == "space"
        pieces = [self._piece(index, *part) for index, part in enumerate(layout.parts())]
        self.masses = seal_cracks(fused(pieces))
        for mass in self.masses:
            if mass.height == pieces[mass.index].height:
                pieces[mass.index] = mass
        self.pieces = tuple(pieces)
        self.storeyed = any(mass.raised for mass in self.masses)
        self.levels = tuple(sorted({0.0, *(mass.height for mass in self.masses if mass.raised and mass.stand)}))
        self.plan = Plan(self.masses)
        self.walker: Callable[[Mover], Walker] = cache(self._walker)
        self.walk: Callable[[Position, Position, Mover], Crossing] = lru_cache(REMEMBERED)(self._walk)
        self.clear_walk: Callable[[Position, Position, Mover], Crossing | None] = lru_cache(REMEMBERED)(
            self._clear_walk
        )
        self.low_walk: Callable[[Position, Position, Mover], Crossing | None] = lru_cache(REMEMBERED)(self._low_walk)
        self.footing: Callable[[Position, Mover], Footing] = lru_cache(REMEMBERED)(self._footing)
        self.over: Callable[[Point], list[Piece]] = lru_cache(REMEMBERED)(self._pieces_over)
        self._derived: dict[Hashable, Any] = {}

    def _piece(self, index: int, entry: int, spec: PieceSpec) -> Piece:
        kind = self.rules.kinds[spec.kind]
        if fault := spec.bottom_fault(kind):
            raise InputError(f"{self.layout.name}, piece {entry + 1}: {fault}")
        bottom, top = spec.extent(kind)
        whole = self.layout.terrain[entry]
        return Piece(
            index=index,
            name=whole.title,
            kind=spec.kind,
            height=top,
            polygon=Polygon(spec.outline()),
            solid=kind.solid,
            stand=kind.solid and kind.stand and not self.space,
            difficult=kind.difficult,
            screen=kind.screen,
            impassable=kind.impassable,
            road=kind.road,
            obscures=kind.obscures and not kind.solid,
            flat=kind.flat,
            bottom=bottom,
            entry=entry,
            part=spec.title if isinstance(whole, Compound) else "",
            look=spec.look or "",
        )

    @cached_property
    def _underfoot(self) -> tuple[Plan, Sequence[Piece]]:
        """The pieces that do anything to a walker, after their plan."""
        felt = [mass for mass in self.masses if mass.solid or mass.difficult or mass.impassable or mass.road]
        return self.plan if len(felt) == len(self.masses) else Plan(felt), felt

    def _walker(self, mover: Mover) -> Walker:
        return Walker(*self._underfoot, self.size, self.rules.step, mover)

    def _walk(self, start: Position, end: Position, mover: Mover) -> Crossing:
        return self.walker(mover).walk(self.exact(start), self.exact(end))

    def _clear_walk(self, start: Position, end: Position, mover: Mover) -> Crossing | None:
        return self.walker(mover).clear_walk(start, end)

    def _low_walk(self, start: Position, end: Position, mover: Mover) -> Crossing | None:
        return self.walker(mover).low_walk(start, end)

    def _footing(self, point: Position, mover: Mover) -> Footing:
        return self.walker(mover).footing(point)

    def _pieces_over(self, point: Point) -> list[Piece]:
        return [piece for piece, _ in self.plan.around(point)]

    def derived(self, make: Callable[..., T], *key: Hashable) -> T:
        """`make(table, *key)`, worked out once for this table."""
        try:
            found: T = self._derived[make, key]
        except KeyError:
            found = self._derived[make, key] = make(self, *key)
        return found

    def surfaces(self, point: Point) -> tuple[float, ...]:
        """The heights of the surfaces over a point, lowest first. `footing` says whether a figure fits on one."""
        return tuple(surface.height for surface in self._surfaces(point))

    def _surfaces(self, point: Point) -> list[Surface]:
        return surfaces_among(self.over(point))

    def level(self, position: Position) -> float:
        """Which of the `levels` a position is on."""
        surface = named(self._surfaces(position[:2]), position)
        return surface.height if surface.aloft else 0.0

    def floor(self, position: Position) -> float:
        """The surface nearest to a position's height. With no height, the top of the highest solid there, or 0."""
        if len(position) == 3:
            return named(self._surfaces(position[:2]), position).height
        return max((piece.height for piece in self.over(position) if piece.solid), default=0.0)

    def ceiling(self, position: Position) -> float:
        """The lowest bottom over a surface, or infinity under the open sky."""
        feet = self.floor(position)
        overhead = [piece.bottom for piece in self.over(position[:2]) if piece.bottom > feet]
        return min(overhead, default=math.inf)

    def exact(self, position: Position) -> Position:
        """A position with the height of the surface that a walk to it ends on, or with none if there is no choice."""
        point = position[:2]
        return (*point, named(self._surfaces(point), position).height) if self.storeyed else point

    def position(self, point: Point, feet: float) -> Position:
        """The shortest name of a surface: the point alone for the highest top, and otherwise with the height."""
        return (*point, feet) if self.storeyed and self.floor(point) != feet else point

    def place(self, x: float, y: float, base: float = 1.5, height: float = 2, z: float | None = None) -> Figure:
        """A figure on the surface nearest to the height `z`, or on the highest top. It may not fit there."""
        return Figure(x, y, self.floor((x, y) if z is None else (x, y, z)), base, height)

    def slab_between(self, one: Figure, other: Figure) -> Piece | None:
        """A raised piece on the line between two figures' middles, if there is one."""
        if not self.storeyed:
            return None
        one, other = sorted((one, other))
        start = one.feet + one.height / 2
        rise = other.feet + other.height / 2 - start
        end = other.at if other.at != one.at else (one.x + HAIR, one.y)
        for hit in self.plan.along(one.at, end):
            piece = hit.shape.piece
            if piece.raised and (inside := span(hit.shape, one.at, end)):
                low, high = sorted(start + rise * share for share in inside)
                if low <= piece.height and piece.bottom <= high:
                    return piece
        return None

    def on_table(self, point: Point, base: float) -> bool:
        """Whether a base of this width, centered on a point, is wholly on the table."""
        return on_table(point, base, self.size)

    def obstruction(self, figure: Figure, others: Sequence[Figure] = (), mover: Mover | None = None) -> str:
        """Why a figure may not stand where it is, among the terrain and other figures, or nothing if it may."""
        fault = self.footing(self.position(figure.at, figure.feet), mover or Mover(figure.base, figure.height)).fault
        if not fault and any(intersect(figure, other) for other in others):
            return "Another figure is standing there"
        return fault

    def into_doorway(self, point: Named, mover: Mover) -> Named:
        """A point that is in a doorway, moved onto the one line on which the base fits. Any other is unchanged."""
        if not self.footing(point, mover).fault:
            return point
        spot = shapely.Point(point[0], point[1])
        lines = self.derived(_center_lines, mover)
        for line in lines.geometries[lines.query_nearest(spot, max_distance=mover.base / 2)]:
            x, y = _nearest_on(line, spot)
            centered = cast(Named, (x, y, *point[2:]))
            if not self.footing(centered, mover).fault:
                return centered
        return point

    def jump(self, start: Position, end: Position) -> Crossing:
        """A jump from whatever is at `start`. `leg` says whether it may land."""
        return jump(self.plan, start[:2], end[:2], self.floor(start))

    def leg(
        self, start: Position, end: Position, mover: Mover, avoid: Sequence[Figure] = (), jump: bool = False
    ) -> tuple[Crossing, str]:
        """One leg of a route that must `avoid` some figures, and why it cannot be taken, if it cannot."""
        if jump:
            return self.jump(start, end), self._jump_fault(start, end, mover)
        crossing = self.walk(start, end, mover)
        if crossing.blocker:
            return crossing, f"The {crossing.blocker.name} is in the way"
        if not on_table(end[:2], mover.base, self.size):
            return crossing, "The route leaves the table"
        if avoid and first_base(start, end, crossing, mover, avoid) < math.inf:
            return crossing, "An enemy's base is in the way"
        return crossing, ""

    def _jump_fault(self, start: Position, end: Position, mover: Mover) -> str:
        if not mover.jumps:
            return "This unit cannot jump"
        if self.storeyed and self.ceiling(start) < math.inf:
            return "A jump cannot start with something overhead"
        if self.storeyed and self.ceiling(end) < math.inf:
            return "A jump cannot land with something overhead"
        return self.footing(end, mover).fault

    def leg_cost(self, start: Position, end: Position, mover: Mover, avoid: Sequence[Figure] = ()) -> float:
        """What `leg` would cost on foot, or infinity if it cannot be taken."""
        return cost_among(self.clear_walk(start, end, mover), start, end, mover, avoid)


def _nearest_on(line: LineString, spot: shapely.Point) -> Point:
    nearest = line.interpolate(line.project(spot))
    return snap((nearest.x, nearest.y))


def _center_lines(terrain: Terrain, mover: Mover) -> shapely.STRtree:
    return shapely.STRtree([LineString(doorway.way()) for doorway in terrain.walker(mover).doorways])
