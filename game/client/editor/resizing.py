"""Keeping everything on a table that is made smaller."""

from collections.abc import Sequence

import shapely

from game.client.editor.entries import Item, area_of, shapes_in
from game.table import shapes
from game.table.layout import Layout, Point, Rect, Shape, TableRules


def refitted(layout: Layout, rules: TableRules, size: Point) -> dict[Item, Shape]:
    """The entries as they should lie on a table of a new size, or nothing if they can all stay where they are.

    Everything is drawn together in proportion, so that the arrangement and any symmetry last. Pieces keep their
    sizes, and a stack stays whole; zones, and anything too long for the new table, shrink with it.
    """
    entries = shapes_in(layout, rules)
    if not layout.zones:  # the default strips follow the table by themselves
        entries = {item: shape for item, shape in entries.items() if item.section != "zones"}
    width, depth = size
    old_width, old_depth = layout.size
    factors = (width / old_width, depth / old_depth)
    if not entries:
        return {}
    _, _, east, north = _bounds(list(entries.values()))
    if not (width < min(east, old_width) or depth < min(north, old_depth)):
        return {}
    stacks = shapes.stacks(layout.flattened(), lambda piece: rules.kinds[piece.kind].solid)
    moved = {item: _stretched(shape, factors) for item, shape in entries.items() if item.section == "zones"}
    groups = [[item] for item in entries if item.section == "objectives"]
    for numbers in stacks:
        groups.append([Item("terrain", number) for number in numbers])
    for group in groups:
        moved.update(zip(group, _drawn_in([entries[item] for item in group], factors, size), strict=True))
    return moved


def _bounds(group: Sequence[Shape]) -> list[float]:
    """West, south, east and north."""
    return list(map(float, shapely.total_bounds([area_of(shape) for shape in group])))


def _drawn_in(group: Sequence[Shape], factors: Point, size: Point) -> list[Shape]:
    west, south, east, north = _bounds(group)
    width, depth = size
    across, along = factors
    if (across < 1 and east - west > width) or (along < 1 and north - south > depth):
        return [_stretched(shape, factors) for shape in group]

    def shift(low: float, high: float, factor: float, side: float) -> float:
        if factor == 1:
            return 0
        middle = (low + high) / 2
        half = min((high - low) / 2, side / 2)
        return min(max(middle * factor, half), side - half) - middle

    dx, dy = shift(west, east, across, width), shift(south, north, along, depth)
    return [shapes.shifted(shape, dx, dy) for shape in group]


def _stretched(shape: Shape, factors: Point) -> Shape:
    across, along = factors

    def move(point: Point) -> Point:
        x, y = point
        return x * across, y * along

    if shape.circle or shape.line:
        return shapes.mapped(shape, move, scale=min(factors))
    if shape.rect and shape.rect.angle % 90 == 0:
        is_turned = shape.rect.angle % 180 == 90
        width, depth = shape.rect.size
        sides = (width * along, depth * across) if is_turned else (width * across, depth * along)
        width, depth = (max(round(side, 2), 0.1) for side in sides)
        rect = Rect(at=shapes.tidy(move(shape.rect.at)), size=(width, depth), angle=shape.rect.angle)
        return shape.model_copy(update={"rect": rect})
    return shapes.mapped(shape.model_copy(update={"rect": None, "polygon": tuple(shape.outline())}), move)
