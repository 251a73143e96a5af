"""Laying a map's own pieces out afresh, round those that stay put."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from game.lab.generator import arrange
from game.table import shapes
from game.table.figure import TOLERANCE
from game.table.layout import Entry, Layout, PieceSpec, TableRules
from game.table.merging import union
from game.table.plan import polygons

CENTER_REACH = 0.5  # inches


def rearranged(layout: Layout, rules: TableRules, seed: int = 0, symmetric: bool = True) -> Layout:
    """The same pieces in new places. Raises InputError if they do not fit.

    Roads, rivers, whatever bridges them, locked pieces and those with an objective on a floor stay, each with all that
    would be lifted with it. If `symmetric`, so does a piece at the center, which has no twin to balance it.
    """
    terrain = layout.terrain
    width, depth = layout.size
    staying = staying_put(layout, rules)
    for number, entry in enumerate(terrain):
        if symmetric and math.dist(shapes.middle([entry]), (width / 2, depth / 2)) < CENTER_REACH:
            staying.add(number)
    loose = []
    for stack in shapes.stacks(terrain, lambda piece: rules.kinds[piece.kind].solid):
        if staying.isdisjoint(stack):
            loose.append([terrain[number] for number in stack])
        else:
            staying.update(stack)
    kept = tuple(terrain[number] for number in sorted(staying))
    return arrange(rules, loose, seed, symmetric, base=layout.model_copy(update={"terrain": kept, "tracing": None}))


def staying_put(layout: Layout, rules: TableRules) -> set[int]:
    """The numbers of the roads, rivers and bridges, and of the pieces that are locked or carry an objective."""
    ways = _ways(layout, rules)
    courses = [shapes.ground_of(layout.terrain[number]) for number in ways]
    raised_objectives = [shapely.Point(objective.at) for objective in layout.objectives if objective.z]

    def stays(entry: Entry) -> bool:
        carries_an_objective = any(map(shapes.ground_of(entry).intersects, raised_objectives))
        return entry.locked or carries_an_objective or _bridges(entry, courses, rules)

    return {number for number, entry in enumerate(layout.terrain) if stays(entry)}.union(ways)


def _ways(layout: Layout, rules: TableRules) -> list[int]:
    """The numbers of the roads and rivers. Water is a river, and no pond, if it is a line or reaches the edge."""

    def consists_of(entry: Entry, kinds: list[str]) -> bool:
        return all(piece.kind in kinds for piece in entry.flattened())

    def is_a_line(entry: Entry) -> bool:
        return isinstance(entry, PieceSpec) and entry.line is not None

    entries = dict(enumerate(layout.terrain))
    roads = [name for name, kind in rules.kinds.items() if kind.road]
    ways = [number for number, entry in entries.items() if consists_of(entry, roads)]
    waters = {number: shapes.ground_of(entry) for number, entry in entries.items() if consists_of(entry, ["water"])}
    edge = shapely.box(0, 0, *layout.size).exterior
    for body in polygons(union(list(waters.values())).buffer(TOLERANCE)):
        numbers = [number for number, area in waters.items() if body.intersects(area)]
        if body.intersects(edge) or any(is_a_line(entries[number]) for number in numbers):
            ways += numbers
    return ways


def _bridges(entry: Entry, courses: list[BaseGeometry], rules: TableRules) -> bool:
    """Whether what can be stood on of it lies right across a road or a river."""
    decks = [shapes.area_of(piece) for piece in entry.flattened() if rules.kinds[piece.kind].stand]
    deck = union(decks)
    return any(len(polygons(course.difference(deck))) > len(polygons(course)) for course in courses)
