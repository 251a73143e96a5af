"""Figures, and the measurements between them that need no terrain."""

import math
from typing import Any, NamedTuple, Protocol, TypeVar, overload

from game.table.layout import Point, Position

Heights = TypeVar("Heights", float, Any)  # one height, or an array of them
EPSILON = 1e-6  # lets "exactly 6 inches" and "exactly 90 degrees" survive float arithmetic
HAIR = 1e-6  # a figure right over another lies this far to its east
TOLERANCE = 0.02  # inches by which a map's measurements may be out: see cracks.py and doorways.py


class Figure(NamedTuple):
    """An upright cylinder. `base` is its diameter."""

    x: float
    y: float
    feet: float = 0.0
    base: float = 1.5
    height: float = 2.0

    @property
    def head(self) -> float:
        """The height of its top above the table."""
        return self.feet + self.height

    @property
    def at(self) -> Point:
        """Its center, in plan."""
        return (self.x, self.y)

    @property
    def position(self) -> tuple[float, float, float]:
        """Its center, and the height of its feet."""
        return (self.x, self.y, self.feet)


class Mover(NamedTuple):
    """What the route finder needs to know of a unit. It passes through terrain of the kinds that it `ignores`."""

    base: float = 1.5
    height: float = 2.0
    climbs: bool = True
    jumps: bool = False
    ignores: frozenset[str] = frozenset()


class Spot(Protocol):
    """Anything that has a place in plan."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


@overload
def snap(point: Point) -> Point: ...
@overload
def snap(point: Position) -> Position: ...
def snap(point: Position) -> Position:
    """A point to the nearest 0.001″, as positions are kept, so that a battle replays alike on every platform."""
    x, y = round(point[0], 3), round(point[1], 3)
    return (x, y) if len(point) == 2 else (x, y, point[2])


def apart(start: Position, end: Position) -> float:
    """Inches between two positions, in plan."""
    return math.hypot(end[0] - start[0], end[1] - start[1])


def distance(a: Figure, b: Figure) -> float:
    """Inches between the nearest points of two figures' cylinders."""
    across = math.hypot(a.x - b.x, a.y - b.y) - (a.base + b.base) / 2
    if across < 0:
        across = 0.0
    if a.feet == b.feet:
        return across
    upward = a.feet - b.feet - b.height if a.feet > b.feet else b.feet - a.feet - a.height
    return math.hypot(across, upward) if upward > 0 else across


def intersect(a: Figure, b: Figure) -> bool:
    """Whether two figures share any space. Those that only touch do not."""
    return (
        math.hypot(a.x - b.x, a.y - b.y) < (a.base + b.base) / 2 - EPSILON
        and a.feet < b.head - EPSILON
        and b.feet < a.head - EPSILON
    )


def bearing(start: Point, end: Point) -> float:
    """The heading from one point to another, in degrees counter-clockwise from east, to 0.001°."""
    start_x, start_y = start
    end_x, end_y = end
    return round(math.degrees(math.atan2(end_y - start_y, end_x - start_x)), 3) % 360


def turn(start: float, end: float) -> float:
    """The shorter way from one facing to another, in degrees, counter-clockwise positive."""
    return (end - start + 180) % 360 - 180


def ahead(start: Point, facing: float, inches: float) -> Point:
    """The point that lies so many inches from `start` on a heading."""
    x, y = start
    angle = math.radians(facing)
    return (x + inches * math.cos(angle), y + inches * math.sin(angle))


def in_front(origin: Spot, facing: float, other: Spot) -> bool:
    """Whether `other` is in the 180° front arc, boundary included."""
    angle = math.radians(facing)
    east = other.x - origin.x
    north = other.y - origin.y
    forward = east * math.cos(angle) + north * math.sin(angle)
    # Facings are kept to 0.001°, and the boundary has that much width.
    return forward >= -2e-5 * (abs(east) + abs(north))


def above(feet: Heights, head: Heights) -> Any:
    """Whether feet are strictly over a head. Takes arrays too."""
    return feet > head + EPSILON
