"""Which pieces to leave out of a picture, so that what is under them or behind them shows. All are by number."""

import math

from game.render.camera import Camera
from game.table.figure import Figure
from game.table.plan import Piece
from game.table.table import Table

Numbers = frozenset[int]
NONE: Numbers = frozenset()
HEADROOM = 1.05  # inches; a piece that begins no higher than this above a level is a step on it
ANKLES = 0.35  # of a figure's height; what hides no more than this is not in the way
FURTHEST = 40  # inches in front of a figure


def _roofs_over(piece: Piece, z: float) -> bool:
    return piece.solid and piece.bottom > z + HEADROOM and piece.kind != "wall"


def _with_what_they_carry(table: Table, roofs: list[Piece]) -> Numbers:
    """The roofs, and all of the same compounds that begins as high."""
    lowest: dict[int, float] = {}
    for roof in roofs:
        lowest[roof.entry] = min(roof.bottom, lowest.get(roof.entry, math.inf))
    if not lowest:
        return NONE
    return frozenset(piece.index for piece in table.pieces if piece.bottom >= lowest.get(piece.entry, math.inf))


def above_level(table: Table, z: float) -> Numbers:
    """Every floor that is higher than a level."""
    return _with_what_they_carry(table, [piece for piece in table.pieces if _roofs_over(piece, z)])


def above_figure(table: Table, figure: Figure) -> Numbers:
    """The floors over a figure's base."""
    if not table.storeyed:
        return NONE
    near = table.plan.around(figure.at, figure.base / 2)
    return _with_what_they_carry(table, [piece for piece, _ in near if _roofs_over(piece, figure.feet)])


def in_front_of(table: Table, camera: Camera, figure: Figure) -> Numbers:
    """The pieces that stand between a figure and the viewer."""
    east, north, up = camera.toward.tolist()
    across = math.hypot(east, north)
    if across < 1e-6:
        return frozenset(piece.index for piece, _ in table.plan.around(figure.at) if piece.screen)
    end = (figure.x + east / across * FURTHEST, figure.y + north / across * FURTHEST)
    ankles = figure.feet + figure.height * ANKLES
    hiding = set()
    for hit in table.plan.along(figure.at, end, figure.base / 4):
        piece = hit.shape.piece
        stands_up = piece.solid or (piece.screen and not piece.flat)
        if stands_up and piece.height > ankles + hit.alpha * FURTHEST * up / across:
            hiding.add(piece.index)
    return frozenset(hiding)
