"""The surfaces over one spot: the table itself, and the tops that can be stood on."""

from collections.abc import Sequence

from game.table.figure import EPSILON, TOLERANCE
from game.table.plan import Piece

TOUCHING = TOLERANCE + EPSILON  # a bottom this near to a top rests on it


def surfaces_among(pieces: Sequence[Piece]) -> tuple[float, ...]:
    """The surfaces at a spot that these pieces cover, lowest first. One that another top is built on is left out."""
    heights = [0.0]
    for bottom, top in sorted((piece.bottom, piece.height) for piece in pieces if piece.stand):
        if bottom > heights[-1] + TOUCHING:
            heights.append(top)
        elif top > heights[-1]:
            heights[-1] = top
    return tuple(heights)


def nearest(surfaces: Sequence[float], height: float) -> float:
    """The surface that a height names. Of two that are as near, it is the lower."""
    return min(surfaces, key=lambda surface: abs(surface - height))
