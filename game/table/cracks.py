"""Pieces within 0.02″ of each other touch. The crack between them is filled, and neither gets any fatter."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon

from game.table.figure import EPSILON, TOLERANCE
from game.table.merging import union
from game.table.plan import SKIN, Piece, polygons

FACING = -0.99  # the cosine between two sides that run against each other, to within 8°
NOTHING = 1e-9  # square inches


class Side(NamedTuple):
    """One straight side of a piece."""

    piece: Piece
    line: LineString


def seal_cracks(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    """The same pieces, with each crack given as a seal to the lower of the two beside it."""
    fillings: dict[tuple[Piece, Piece], list[Polygon]] = defaultdict(list)
    for one, other in _sides_of_cracks(pieces):
        if _alike(one.piece, other.piece):
            lower, higher = sorted((one.piece, other.piece), key=_lowness)
            fillings[lower, higher] += _filling(one.line, other.line)
    seals: dict[Piece, list[Polygon]] = defaultdict(list)
    for (lower, higher), candidates in fillings.items():
        seals[lower] += _needed(candidates, lower, higher)
    return tuple(replace(piece, seals=tuple(seals[piece])) if seals[piece] else piece for piece in pieces)


def _lowness(piece: Piece) -> tuple[float, float, int]:
    """Of two with one top, the thinner takes the seal."""
    return piece.height, -piece.bottom, piece.index


def _alike(one: Piece, other: Piece) -> bool:
    """Whether the two do something that a crack between them would interrupt."""
    if max(one.bottom, other.bottom) > min(one.height, other.height) + TOLERANCE + EPSILON:
        return False
    traits = ("solid", "difficult", "screen", "impassable", "road")
    return any(getattr(one, trait) and getattr(other, trait) for trait in traits)


def _sides_of_cracks(pieces: Sequence[Piece]) -> Iterator[tuple[Side, Side]]:
    """Pairs of sides that nearly meet, or that meet at so fine an angle that a wedge is left between them."""
    if not pieces:
        return
    outlines = shapely.orient_polygons([piece.polygon for piece in pieces])
    points, owners = shapely.get_coordinates(outlines, return_index=True)
    same_outline = owners[:-1] == owners[1:]
    starts = points[:-1][same_outline]
    ends = points[1:][same_outline]
    owners = owners[1:][same_outline]
    lines = np.asarray(shapely.linestrings(np.stack([starts, ends], axis=1)))
    headings = (ends - starts) / shapely.length(lines).clip(EPSILON)[:, None]

    near = shapely.STRtree(lines).query(lines, "dwithin", TOLERANCE + EPSILON)
    ones, others = near[:, np.less(*near)]
    apart = shapely.distance(lines[ones], lines[others]) > SKIN
    facing = (headings[ones] * headings[others]).sum(axis=1) < FACING
    for one, other in zip(ones[apart | facing], others[apart | facing], strict=True):
        yield Side(pieces[owners[one]], lines[one]), Side(pieces[owners[other]], lines[other])


def _filling(one: LineString, other: LineString) -> list[Polygon]:
    """The ground between two sides, as far along as they stay within the tolerance."""
    reach = TOLERANCE * 1.05  # a little over, so that a crack of exactly the tolerance has some length
    banks = [one.intersection(other.buffer(reach)), other.intersection(one.buffer(reach))]
    return polygons(shapely.GeometryCollection(banks).convex_hull)


def _needed(fillings: Sequence[Polygon], lower: Piece, higher: Piece) -> Iterator[Polygon]:
    """The fillings that cover something which the pieces and the larger fillings do not."""
    covered = [lower.polygon, higher.polygon]
    for filling in sorted(fillings, key=lambda filling: -filling.area):
        if filling.area > NOTHING and filling.difference(union(covered)).area > NOTHING:
            covered.append(filling)
            yield filling
