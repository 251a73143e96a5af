"""Pieces as sight and movement meet them: what is stacked is one mass, and no crack is left between storeys."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

import shapely

from game.table.cracks import NOTHING
from game.table.plan import Piece, polygons
from game.table.surfaces import TOUCHING


def fused(pieces: Sequence[Piece]) -> list[Piece]:
    """Pieces of one kind and outline that rest on each other as one, so that a level cut changes nothing."""
    if not any(piece.raised for piece in pieces):
        return list(pieces)
    stacks: dict[Hashable, list[Piece]] = defaultdict(list)
    masses = []
    for piece in sorted(pieces, key=lambda piece: piece.bottom):
        stack = stacks[piece.kind, frozenset(piece.polygon.exterior.coords)]
        if stack and piece.raised and piece.bottom <= stack[-1].height + TOUCHING:
            stack[-1] = replace(stack[-1], height=max(piece.height, stack[-1].height))
        else:
            stack.append(piece)
    for stack in stacks.values():
        masses += stack
    return sorted(masses, key=lambda mass: mass.index)


def shims(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """What fills each crack between a raised piece and a solid just under it. It passes for the raised piece."""
    raised = [piece for piece in pieces if piece.raised]
    solids = [piece for piece in pieces if piece.solid]
    if not raised:
        return
    tree = shapely.STRtree([solid.sealed for solid in solids])
    for one, other in tree.query([piece.sealed for piece in raised]).T.tolist():
        upper = raised[one]
        lower = solids[other]
        if 0 < upper.bottom - lower.height <= TOUCHING:
            for shared in polygons(upper.sealed.intersection(lower.sealed)):
                if shared.area > NOTHING:
                    yield replace(upper, polygon=shared, seals=(), bottom=lower.height, height=upper.bottom)
