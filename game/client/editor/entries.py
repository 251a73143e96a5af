"""A map's pieces, zones and objectives in one form, so that one set of tools edits them all."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

import shapely

from game.table import shapes
from game.table.layout import Circle, Compound, Entry, Layout, Objective, PieceSpec, Shape, TableRules

Section = Literal["terrain", "zones", "objectives"]
SECTIONS: tuple[Section, ...] = ("terrain", "zones", "objectives")
Thing = Shape | Compound
"""A piece, a zone or a `Goal`."""


class Item(NamedTuple):
    """Which entry of a map. `number` counts from 0 within its section."""

    section: Section
    number: int


Changes = dict[Item, Thing]


class Goal(Shape):
    """An objective as a shape."""

    circle: Circle
    z: float | None = None


class Bounds(NamedTuple):
    west: float
    south: float
    east: float
    north: float


area_of = lru_cache(8000)(shapes.area_of)
_ground_of = lru_cache(500)(shapes.ground_of)


def ground_of(thing: Thing) -> shapely.geometry.base.BaseGeometry:
    """What it covers, without the gaps between a group's members."""
    return _ground_of(thing) if isinstance(thing, Compound) else area_of(thing)


def bounds_of(things: Iterable[Thing]) -> Bounds:
    return Bounds(*shapely.total_bounds([area_of(thing) for thing in things]).tolist())


def goal_of(objective: Objective) -> Goal:
    circle = Circle(at=objective.at, radius=objective.radius)
    return Goal(name=objective.name, circle=circle, z=objective.z, locked=objective.locked)


def shapes_in(layout: Layout, rules: TableRules) -> Changes:
    """Every entry, in the order of the file. The default zones are included."""
    sections: list[Iterable[Thing]] = [layout.terrain, layout.deployment(rules), map(goal_of, layout.objectives)]
    found: Changes = {}
    for section, members in zip(SECTIONS, sections, strict=True):
        found |= {Item(section, number): thing for number, thing in enumerate(members)}
    return found


def pieces_among(things: Changes) -> dict[Item, Entry]:
    return {item: thing for item, thing in things.items() if isinstance(thing, Entry)}


def height_of(entry: Entry, rules: TableRules) -> float:
    """That of its highest part."""
    return max(piece.extent(rules.kinds[piece.kind])[1] for piece in entry.flattened())


def is_solid(entry: Entry, rules: TableRules) -> bool:
    """Whether any part of it is."""
    return any(rules.kinds[piece.kind].solid for piece in entry.flattened())


def top_of(entry: Entry, rules: TableRules) -> float:
    """Where its outline is drawn: on a simple solid's top, and for anything else on the ground."""
    return height_of(entry, rules) if isinstance(entry, PieceSpec) and is_solid(entry, rules) else 0


def rests_on(goal: Goal, piece: Thing) -> bool:
    """Whether an objective is up on a floor or roof there, and would be left in the air without it."""
    return bool(goal.z) and ground_of(piece).intersects(shapely.Point(goal.circle.at))


def section_of(new: Thing) -> Section:
    """Where a new thing goes. Zones are laid out all together, so it is never one of those."""
    return "objectives" if isinstance(new, Goal) else "terrain"


def stored(thing: Thing) -> Thing | Objective:
    """A thing as its section of a layout holds it."""
    if not isinstance(thing, Goal):
        return thing
    circle = thing.circle
    return Objective.model_construct(
        name=thing.name or "Objective", at=circle.at, radius=circle.radius, z=thing.z, locked=thing.locked
    )


def fault_of(thing: Thing, layout: Layout) -> str:
    """Why the editor could not keep hold of a thing: it has no outline, or none of it is on the table."""
    try:
        outline = thing.outline()
    except ValueError as error:
        return str(error).capitalize()
    width, depth = layout.size
    is_on_table = shapely.box(0, 0, width, depth).intersects(shapely.MultiPoint(outline).convex_hull)
    return "" if is_on_table else "That would be off the table"
