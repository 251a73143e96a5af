"""Openings that look as if a unit could pass, but are too narrow or too low."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.views import inches
from game.lab.floors import SUIT, open_part, pieces_at
from game.lab.survey.finding import Fault, pin
from game.table.figure import EPSILON, TOLERANCE
from game.table.layout import Point
from game.table.levels import union_of
from game.table.plan import Piece, polygons
from game.table.table import Table

SILL_SETBACK = 0.25  # inches by which a sill may lie behind the faces of its piers


def narrow_gaps(table: Table, base: float) -> Iterator[Fault]:
    """Gaps between two obstacles, or one and the table's edge, that look open but are too narrow for a base."""
    obstacles = [piece for piece in table.masses if piece.barrier > table.rules.step + EPSILON]
    structures = _structures(table)
    tabletop = shapely.box(0, 0, *table.size)
    outlines: list[BaseGeometry] = [*(piece.polygon for piece in obstacles), tabletop.exterior]
    pinned: list[Point] = []
    for first, second in shapely.STRtree(outlines).query(outlines, "dwithin", base - TOLERANCE - EPSILON).T.tolist():
        pieces = [obstacles[index] for index in (first, second) if index < len(obstacles)]
        if first >= second or (len(pieces) == 2 and structures[pieces[0]] is structures[pieces[1]]):
            continue
        gap = shapely.shortest_line(outlines[first], outlines[second])
        if gap.length <= TOLERANCE + EPSILON or not tabletop.contains(gap.centroid):
            continue
        at = (round(gap.centroid.x, 2), round(gap.centroid.y, 2))
        feet = _walled_surface(table, at, pieces)
        if feet is not None and all(math.dist(at, earlier) > base for earlier in pinned):
            pinned.append(at)
            width = round(gap.length, 2)
            text = f"The gap between {_both(pieces)} is {width:g}″, too narrow for a {inches(base)} base."
            yield Fault("narrow gap", at, text, feet)


def _structures(table: Table) -> dict[Piece, Piece]:
    """For each piece, one that stands for all the solids that it is joined to in its compound.

    Whatever lies between those is part of the model, such as a window, and not a way through.
    """
    found = {piece: piece for piece in table.masses}
    compounds: dict[int, list[Piece]] = defaultdict(list)
    for piece in table.masses:
        if piece.part and piece.solid:
            compounds[piece.entry].append(piece)
    for parts in compounds.values():
        for whole in polygons(union_of(parts).buffer(TOLERANCE, quad_segs=1)):
            joined = [part for part in parts if whole.intersects(part.polygon)]
            found |= dict.fromkeys(joined, joined[0])
    return found


def _walled_surface(table: Table, at: Point, sides: Sequence[Piece]) -> float | None:
    """The height of a surface in a gap on which both sides are in the way. A sill in it makes it a window."""
    walker = table.walker(SUIT)
    spot = shapely.Point(at)
    near = [piece for piece in pieces_at(table, spot.buffer(SILL_SETBACK)) if piece.solid and piece not in sides]
    there = [piece for piece in near if not piece.stand or piece.polygon.intersects(spot)]
    for feet in table.surfaces(at):
        is_filled = any(piece.height > feet and piece.bottom < feet + SUIT.height for piece in there)
        if not is_filled and all(side.impassable or walker.bars(side, feet) for side in sides):
            return feet
    return None


def _both(pieces: Sequence[Piece]) -> str:
    """Names what is on each side of a gap. With only one piece, the other is the edge."""
    if len(pieces) == 1:
        return f"the {pieces[0].name} and the table's edge"
    one, another = pieces
    if one.entry == another.entry:
        return f"two parts of the {one.name}"
    return f"the {one.name} and another" if one.name == another.name else f"the {one.name} and the {another.name}"


def low_ceilings(table: Table) -> Iterator[Fault]:
    """Spaces under raised pieces that are broad enough for a suit, and over half its height, but not all of it."""
    for piece in table.masses:
        if not piece.raised:
            continue
        for feet, ground in _grounds_under(table, piece):
            clear = round(piece.bottom - feet, 2)
            if not SUIT.height / 2 < clear < SUIT.height:
                continue
            spaces = polygons(open_part(table, ground, feet, headroom=clear - TOLERANCE))
            if space := next((space for space in spaces if _invites(space, piece)), None):
                where = f"the {piece.name}'s {piece.part}" if piece.part else f"the {piece.name}"
                text = f"There is {clear:g}″ of headroom under {where}, too little for a {inches(SUIT.height)} suit."
                yield Fault("low headroom", pin(space), text, feet)


def _grounds_under(table: Table, piece: Piece) -> Iterator[tuple[float, BaseGeometry]]:
    """The height of each surface under a piece, with the part of it that is there. A mere sill is not one."""
    yield 0.0, piece.polygon
    for top in pieces_at(table, piece.polygon):
        if top.stand and top.height < piece.bottom and not top.polygon.buffer(-SUIT.base / 4).is_empty:
            yield top.height, piece.polygon.intersection(top.polygon)


def _invites(space: BaseGeometry, ceiling: Piece) -> bool:
    """Whether a base would fit under a floor, or between the posts of a lintel."""
    if ceiling.stand:
        return not space.buffer(TOLERANCE - SUIT.base / 2).is_empty
    return bool(2 * shapely.minimum_bounding_radius(space) >= SUIT.base)
