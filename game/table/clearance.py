"""What a base may not overlap, and the one time that it may: on its way up or down a cliff."""

from collections.abc import Sequence
from typing import NamedTuple

from game.table.crossing import GRAZE, Stretch
from game.table.doorways import Doorway
from game.table.figure import EPSILON, Mover
from game.table.layout import Point
from game.table.plan import Hit, Piece, broad_span


class Overlap(NamedTuple):
    """The inches along a leg for which the base, or the center, is within a piece's outline."""

    start: float
    end: float
    piece: Piece


class Body:
    """One kind of mover's size and stride. `step` is the rise that it takes for nothing."""

    def __init__(self, mover: Mover, step: float) -> None:
        self.mover = mover
        self.step = step
        self.stride = step + EPSILON
        self.stature = mover.height - EPSILON
        self.radius = mover.base / 2 - GRAZE
        self.gives: dict[Piece, float] = {}

    def squeeze_through(self, doorways: Sequence[Doorway]) -> None:
        """Let the base overlap the pieces beside some doorways by the little that each lacks."""
        for doorway in doorways:
            for piece in doorway.pieces:
                if doorway.give > self.give(piece):
                    self.gives[piece] = doorway.give

    def give(self, piece: Piece) -> float:
        """How far a base may overlap a piece all the same: nothing, unless the piece is beside a doorway."""
        return self.gives.get(piece, 0.0)

    def bars(self, piece: Piece, feet: float, aloft: bool = False) -> bool:
        """Whether a base at this height may not overlap a piece. `aloft` if it is on a raised one."""
        if aloft:
            return piece.height > feet + self.stride and self.meets(piece, feet)
        return piece.barrier > feet + self.stride and piece.bottom < feet + self.stature

    def meets(self, piece: Piece, feet: float) -> bool:
        """Whether a piece is a solid that reaches into the space between its feet and its head."""
        return piece.solid and piece.height > feet and piece.bottom < feet + self.stature

    def passes_under(self, piece: Piece) -> bool:
        """Whether a piece is over its head when it stands on the table."""
        return piece.bottom >= self.stature

    def touching(self, hit: Hit, start: Point, end: Point) -> tuple[float, float] | None:
        """The shares of a leg between which the base overlaps a part."""
        part = hit.shape
        if part.piece in self.gives:
            return broad_span(part, start, end, self.radius - self.gives[part.piece])
        back = part.segment_query(end, start, self.radius)
        return (hit.alpha, 1 - back.alpha) if back else None

    def scales(self, cliff: Overlap, stretches: Sequence[Stretch], length: float, climber: bool) -> bool:
        """Whether the base is on its way up a cliff onto one of some stretches, or down it from one."""
        top = cliff.piece.height - self.stride
        ends_clear = cliff.end < length - EPSILON
        goes_up = comes_down = climbs = False
        for first, last, floor, rise, _ in stretches:
            if floor >= top:
                goes_up = goes_up or abs(first - cliff.end) < GRAZE
                comes_down = comes_down or (ends_clear and abs(last - cliff.start) < GRAZE)
            if rise and cliff.start <= first <= cliff.end + GRAZE:
                climbs = True
        if climber:
            return goes_up or comes_down
        return comes_down and not climbs


def joined(cliffs: Sequence[Overlap]) -> Sequence[Overlap]:
    """Overlaps that run into each other as one, with the tallest piece, so that splitting a piece changes nothing."""
    if len(cliffs) < 2:
        return cliffs
    runs: list[Overlap] = []
    for cliff in sorted(cliffs, key=lambda cliff: (cliff.start, cliff.end, cliff.piece.index)):
        if runs and cliff.start <= runs[-1].end + GRAZE:
            run = runs[-1]
            tallest = cliff.piece if cliff.piece.height > run.piece.height else run.piece
            runs[-1] = Overlap(run.start, max(run.end, cliff.end), tallest)
        else:
            runs.append(cliff)
    return runs


def first_stop(stops: Sequence[Overlap], length: float) -> tuple[float, Piece | None]:
    """How many inches of a leg are clear of some overlaps, and the piece that it then meets."""
    clear = length
    blocker = None
    for stop in stops:
        if stop.start < clear:
            clear = stop.start
            blocker = stop.piece
    return clear, blocker
