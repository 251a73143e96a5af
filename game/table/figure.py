"""Figures, and the measurements between them that need no terrain."""

import math
from typing import Any, NamedTuple, Protocol, TypeVar

from game.table.layout import Point

Heights = TypeVar("Heights", float, Any)
EPSILON = 1e-6  # lets "exactly 6 inches" and "exactly 90 degrees" survive float arithmetic


class Figure(NamedTuple):
    """An upright cylinder. `base` is its diameter."""

    x: float
    y: float
    feet: float = 0.0
    base: float = 1.5
    height: float = 2.0

    @property
    def head(self) -> float:
        return self.feet + self.height

    @property
    def at(self) -> Point:
        return (self.x, self.y)


class Mover(NamedTuple):
    """What the route finder needs to know of a unit. It passes through terrain of the kinds that it `ignores`."""

    base: float = 1.5
    height: float = 2.0
    climbs: bool = True
    jumps: bool = False
    ignores: frozenset[str] = frozenset()


class Spot(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...


def snap(point: Point) -> Point:
    """Positions are kept to 0.001", so that a battle replays alike on every platform."""
    return (round(point[0], 3), round(point[1], 3))


def distance(a: Figure, b: Figure) -> float:
    """Between the nearest points of the two cylinders."""
    ax, ay, a_feet, a_base, a_height = a
    bx, by, b_feet, b_base, b_height = b
    across = math.hypot(ax - bx, ay - by) - (a_base + b_base) / 2
    if across < 0:
        across = 0.0
    if a_feet == b_feet:
        return across
    return math.hypot(across, max(0.0, a_feet - b_feet - b_height, b_feet - a_feet - a_height))


def intersect(a: Figure, b: Figure) -> bool:
    return (
        math.hypot(a.x - b.x, a.y - b.y) < (a.base + b.base) / 2 - EPSILON
        and a.feet < b.feet + b.height - EPSILON
        and b.feet < a.feet + a.height - EPSILON
    )


def bearing(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 3) % 360


def turn(start: float, end: float) -> float:
    """The shorter way from one facing to another, counter-clockwise positive."""
    return (end - start + 180) % 360 - 180


def ahead(start: Point, facing: float, inches: float) -> Point:
    angle = math.radians(facing)
    return (start[0] + inches * math.cos(angle), start[1] + inches * math.sin(angle))


def in_front(origin: Spot, facing: float, other: Spot) -> bool:
    """Whether `other` is in the 180° front arc, boundary included."""
    angle, dx, dy = math.radians(facing), other.x - origin.x, other.y - origin.y
    # Facings are kept to 0.001°, and the boundary has that much width.
    return dx * math.cos(angle) + dy * math.sin(angle) >= -2e-5 * (abs(dx) + abs(dy))


def above(feet: Heights, head: Heights) -> Any:
    """Whether feet are strictly over a head. Takes arrays too."""
    return feet > head + EPSILON
