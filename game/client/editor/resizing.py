"""Stretching a compound, and fitting a map to a table of another size."""

import math
from collections.abc import Sequence

from game.client.editor import presets
from game.client.editor.entries import Changes, Item, Thing, bounds_of, shapes_in
from game.table import shapes
from game.table.layout import LARGEST_SIDE, Compound, Layout, Point, Rect, TableRules
from game.table.ruin import LONGEST_WALL, SHORTEST_WALL

LEAST_FRAME = 0.5  # inches


def frame_of(compound: Compound) -> Rect:
    """The rectangle round it, turned as it is."""
    if compound.ruin:
        return Rect(at=compound.at, size=compound.ruin.size, angle=compound.angle)
    west, south, east, north = bounds_of(compound.parts or ())
    middle = compound.on_table(((west + east) / 2, (south + north) / 2))
    return Rect.model_construct(at=middle, size=(east - west, north - south), angle=compound.angle)


def side_limits(compound: Compound) -> Point:
    """The least and the most that a side of its frame can be."""
    return (SHORTEST_WALL, LONGEST_WALL) if compound.ruin else (LEAST_FRAME, LARGEST_SIDE)


def framed(compound: Compound, middle: Point, size: Point) -> Compound:
    """Stretched along its own sides, and moved, until its frame has this middle and size."""
    if compound.ruin:
        resized = compound.model_copy(update={"ruin": compound.ruin.model_copy(update={"size": size})})
    else:
        across, along = (new / old for new, old in zip(size, frame_of(compound).size, strict=True))
        parts = tuple(_stretched(part, (across, along)) for part in compound.parts or ())
        resized = compound.model_copy(update={"parts": parts})
    east, north = (to - now for to, now in zip(middle, frame_of(resized).at, strict=True))
    return shapes.shifted(resized, east, north)


def zones_for(layout: Layout, size: Point) -> Changes:
    """Ready-made zones as they would be on a table of a new size, in proportion. Any others give nothing."""
    gap = presets.gap_between(layout.zones) if layout.zones else 0
    deployment = presets.deployment_of(layout.zones, layout.size, gap) if gap else ""
    if not deployment:
        return {}
    share = gap / presets.widest_gap(deployment, layout.size)
    new_gap = max(math.floor(share * presets.widest_gap(deployment, size)), 1)
    changes: Changes = {}
    for number, (old, new) in enumerate(zip(layout.zones, presets.zones(deployment, size, new_gap), strict=True)):
        name = new.name if old.name in presets.COMPASS else old.name
        changes[Item("zones", number)] = new.model_copy(update={"name": name, "locked": old.locked})
    return changes


def refitted(layout: Layout, rules: TableRules, size: Point) -> dict[Item, Thing]:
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
    _, _, east, north = bounds_of(entries.values())
    if not (width < min(east, old_width) or depth < min(north, old_depth)):
        return {}
    stacks = shapes.stacks(layout.terrain, lambda piece: rules.kinds[piece.kind].solid)
    moved = {item: _stretched(shape, factors) for item, shape in entries.items() if item.section == "zones"}
    groups = [[item] for item in entries if item.section == "objectives"]
    for numbers in stacks:
        groups.append([Item("terrain", number) for number in numbers])
    for group in groups:
        moved.update(zip(group, _drawn_in([entries[item] for item in group], factors, size), strict=True))
    return moved


def _drawn_in(group: Sequence[Thing], factors: Point, size: Point) -> list[Thing]:
    west, south, east, north = bounds_of(group)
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


def _stretched(shape: Thing, factors: Point) -> Thing:
    across, along = factors

    def move(point: Point) -> Point:
        x, y = point
        return x * across, y * along

    if isinstance(shape, Compound) and shape.angle % 90 == 0:
        frame = frame_of(shape)
        least, most = side_limits(shape)
        width, depth = (min(max(side, least), most) for side in _stretched_sides(frame, factors))
        return framed(shape, move(frame.at), (width, depth))
    if isinstance(shape, Compound) or shape.circle or shape.line:
        return shapes.mapped(shape, move, scale=min(factors))
    if shape.rect and shape.rect.angle % 90 == 0:
        rect = Rect(
            at=shapes.tidy(move(shape.rect.at)), size=_stretched_sides(shape.rect, factors), angle=shape.rect.angle
        )
        return shape.model_copy(update={"rect": rect})
    return shapes.mapped(shape.model_copy(update={"rect": None, "polygon": tuple(shape.outline())}), move)


def _stretched_sides(rect: Rect, factors: Point) -> Point:
    """Of a rectangle that lies square to the axes."""
    own_factors = factors[::-1] if rect.angle % 180 == 90 else factors
    width, depth = (max(round(side * factor, 2), 0.1) for side, factor in zip(rect.size, own_factors, strict=True))
    return width, depth
