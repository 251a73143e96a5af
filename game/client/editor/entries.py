"""A map's pieces, zones and objectives, each as a shape, so that one set of tools edits them all."""

from functools import lru_cache
from typing import Literal, NamedTuple

import shapely

from game.table import shapes
from game.table.layout import Circle, Layout, Objective, PieceSpec, Shape, TableRules

Section = Literal["terrain", "zones", "objectives"]
SECTIONS: tuple[Section, ...] = ("terrain", "zones", "objectives")


class Item(NamedTuple):
    """Which entry of a map. `number` counts from 0 within its section."""

    section: Section
    number: int


area_of = lru_cache(8000)(shapes.area_of)


def shapes_in(layout: Layout, rules: TableRules) -> dict[Item, Shape]:
    """Every entry, in the order of the file. The default zones are included."""
    rings = [Shape(name=goal.name, circle=Circle(at=goal.at, radius=goal.radius)) for goal in layout.objectives]
    found: dict[Item, Shape] = {}
    for section, members in zip(SECTIONS, (layout.flattened(), layout.deployment(rules), rings), strict=True):
        found |= {Item(section, number): shape for number, shape in enumerate(members)}
    return found


def height_of(piece: PieceSpec, rules: TableRules) -> float:
    """Its own, or else that of its kind."""
    return rules.kinds[piece.kind].height if piece.height is None else piece.height


def top_of(piece: PieceSpec, rules: TableRules) -> float:
    """The height of its upper surface. Woods, water and the like lie on the ground."""
    return height_of(piece, rules) if rules.kinds[piece.kind].solid else 0


def section_of(new: Shape) -> Section:
    """Where a new shape goes. There are always two zones, so it is never one of those."""
    return "terrain" if isinstance(new, PieceSpec) else "objectives"


def stored(section: Section, shape: Shape) -> Shape | Objective:
    """The shape as its section of a layout holds it."""
    if section == "objectives" and shape.circle:
        return Objective.model_construct(name=shape.name or "Objective", at=shape.circle.at, radius=shape.circle.radius)
    return shape


def is_off_table(shape: Shape, layout: Layout) -> bool:
    """Whether none of it is on the table, where it could be picked up."""
    width, depth = layout.size
    return not shapely.box(0, 0, width, depth).intersects(shapely.MultiPoint(shape.outline()).convex_hull)
