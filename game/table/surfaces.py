"""The surfaces over one spot: the table itself, and the tops that can be stood on."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.table.figure import EPSILON, TOLERANCE
from game.table.layout import Position
from game.table.plan import Piece

TOUCHING = TOLERANCE + EPSILON  # a bottom this near to a top rests on it


class Surface(NamedTuple):
    """A `height` to stand at. It is `aloft` if it is a raised piece's top. `ceiling` is the next floor's bottom."""

    height: float
    aloft: bool
    ceiling: float


def surfaces_among(pieces: Iterable[Piece]) -> list[Surface]:
    """The surfaces at a spot that these pieces cover, lowest first. One that another top is built on is left out."""
    found = []
    height = 0.0
    aloft = False
    for bottom, top in sorted([(piece.bottom, piece.height) for piece in pieces if piece.stand]):
        if bottom > height + TOUCHING:
            found.append(Surface(height, aloft, bottom))
        if top >= height:
            height = top
            aloft = bottom > 0
    found.append(Surface(height, aloft, math.inf))
    return found


def named(surfaces: Sequence[Surface], position: Position) -> Surface:
    """The surface that a position names: the highest, or the nearest to its height. A tie goes to the lower."""
    if len(position) == 2 or len(surfaces) == 1:
        return surfaces[-1]
    height = position[2]
    return min(surfaces, key=lambda surface: abs(surface.height - height))
