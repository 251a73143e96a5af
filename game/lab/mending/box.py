"""Sharing one club's box of pieces among an evening's tables."""

from collections import Counter
from collections.abc import Sequence

from game.files.collection import Collection, Owned
from game.lab.generator import arrange
from game.lab.stamps import Stamp, stamps_of
from game.schema import InputError
from game.table import shapes
from game.table.layout import Layout, TableRules

MOST_COVER = 0.24  # of a table; what would take it past this stays in the box

Share = Counter[int]
"""How many of each piece a table has, by the piece's number in the club's list."""


def stamp_of(owned: Owned) -> Stamp:
    return stamps_of(Collection(pieces=(owned,)))[0]


def _area(owned: Owned) -> float:
    return max(shapes.area_of(entry).area for entry in stamp_of(owned))


def dealt(box: Collection, tables: int, size: tuple[float, float]) -> list[Share]:
    """Each table's share, with about as much terrain in each. Raises InputError if some table would have none.

    Two alike stay together where they can, since they can be set half a turn apart, and that favors neither zone.
    """
    areas = [_area(owned) for owned in box.pieces]
    pairs = [(piece, 2) for piece, owned in enumerate(box.pieces) for _ in range(owned.count // 2)]
    singles = [(piece, 1) for piece, owned in enumerate(box.pieces) if owned.count % 2]
    while pairs and len(pairs) + len(singles) < tables:
        singles += [(pairs.pop()[0], 1)] * 2
    if len(pairs) + len(singles) < tables:
        raise InputError(f"{tables} tables need a piece each, and the list has only {len(singles)}")

    width, depth = size
    shares = [Share() for _ in range(tables)]
    covered = [0.0] * tables
    for piece, count in sorted(pairs + singles, key=lambda lot: -areas[lot[0]] * lot[1]):
        barest = covered.index(min(covered))
        area = areas[piece] * count
        if not shares[barest] or covered[barest] + area <= MOST_COVER * width * depth:
            shares[barest][piece] += count
            covered[barest] += area
    return shares


def laid_out(
    box: Collection, share: Share, rules: TableRules, seed: int, size: tuple[float, float]
) -> tuple[Layout, Share]:
    """A table of a share's pieces, and which those are: if they do not all fit, the largest go back in the box.

    Raises InputError if none fits.
    """
    used = share.copy()
    while True:
        try:
            return arrange(rules, _stamps(box.pieces, used), seed, size=size), used
        except InputError:
            largest = max(used, key=lambda piece: _area(box.pieces[piece]))
            used -= Share({largest: 1 if used[largest] % 2 else 2})
            if not used:
                width, depth = size
                name = box.pieces[largest].entry().title
                raise InputError(f"the {name} does not fit on a {width:g} × {depth:g}″ table") from None


def _stamps(pieces: Sequence[Owned], share: Share) -> list[Stamp]:
    return [stamp_of(pieces[piece]) for piece in sorted(share.elements())]
