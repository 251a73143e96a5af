"""Drawing a piece click by click: a box, a polygon, a road or a river."""

from dataclasses import dataclass, field

from pygame import Vector2

from game.table import shapes
from game.table.figure import bearing
from game.table.layout import Line, PieceSpec, Point, Rect

BOX = "Draw a box"
POLYGON = "Draw a polygon"
ROAD = "Draw a road"
RIVER = "Draw a river"
HINTS = {
    BOX: "Click two corners along one side, then the far side",
    POLYGON: "Click each corner, then the first again",
    ROAD: "Click along its middle, then the last point again",
    RIVER: "Click along its middle, then the last point again",
}
EDGE_REACH = 0.75  # inches from the table's edge, within which a line's end runs off it
LEAST_SIDE = 0.1


@dataclass
class Sketch:
    """The settings last from one piece to the next. `kind` is that of a box or a polygon."""

    tool: str
    kind: str = "building"
    width: float = 3
    curved: bool = False
    points: list[Point] = field(default_factory=list)

    @property
    def is_line(self) -> bool:
        return self.tool in (ROAD, RIVER)

    @property
    def can_finish(self) -> bool:
        return len(self.points) >= (2 if self.is_line else 3)

    def closing_points(self) -> list[Point]:
        """Those that a click on ends the drawing."""
        if self.tool == BOX:
            return []
        return self.points[-1:] if self.is_line else self.points[:1] + self.points[-1:]

    def piece(self, size: Point, *more: Point) -> PieceSpec | None:
        """What its points and any `more` would make, unchecked, or None if they are too few."""
        points = list(dict.fromkeys([*self.points, *more]))
        if len(points) < (2 if self.is_line else 3):
            return None
        if self.tool == BOX:
            return PieceSpec.model_construct(kind=self.kind, rect=_box(*points[:3]))
        if self.tool == POLYGON:
            return PieceSpec.model_construct(kind=self.kind, polygon=tuple(points))
        first = _run_off(points[0], points[1], self.width, size)
        last = _run_off(points[-1], points[-2], self.width, size)
        line = Line.model_construct(points=(first, *points[1:-1], last), width=self.width, curved=self.curved)
        if self.tool == RIVER:
            return PieceSpec.model_construct(name="river", kind="water", line=line)
        return PieceSpec.model_construct(kind="road", line=line)


def sketches() -> dict[str, Sketch]:
    """One for each tool."""
    every = (Sketch(BOX), Sketch(POLYGON), Sketch(ROAD), Sketch(RIVER, width=4, curved=True))
    return {sketch.tool: sketch for sketch in every}


def _box(start: Point, end: Point, across: Point) -> Rect:
    side = Vector2(end) - start
    outward = side.normalize().rotate(90)
    depth = outward.dot(Vector2(across) - start)
    x, y = start + side / 2 + outward * depth / 2
    size = shapes.tidy((side.length(), max(abs(depth), LEAST_SIDE)))
    return Rect.model_construct(at=shapes.tidy((x, y)), size=size, angle=round(bearing(start, end), 1) % 180)


def _run_off(end: Point, before: Point, width: float, size: Point) -> Point:
    """An end by the table's edge is carried on until the whole width is past it, so that it leaves no dry corner."""
    heading = (Vector2(end) - before).normalize()
    further = 0.0
    for axis, side in enumerate(size):
        outward = abs(heading[axis])
        to_edge = side - end[axis] if heading[axis] > 0 else end[axis]
        if to_edge <= EDGE_REACH and outward > 0.3:
            further = max(further, (to_edge + abs(heading[1 - axis]) * width / 2) / outward)
    x, y = end + heading * further
    return shapes.tidy((x, y))
