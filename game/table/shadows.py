"""How much of a target some solids hide. pymunk finds the crossings; their heights are arithmetic."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from game.table.figure import Figure, Heights
from game.table.layout import Point
from game.table.plan import Part, Piece, first_touch, span

TOUCH = 1e-9  # touching a solid blocks
SLIT = 1e-7  # inches of a column that rounding may leave between two shadows that meet
Shadow = tuple[float, float, Piece]  # the heights between which a piece hides a column
Exposure = tuple[float, tuple[Piece, ...]]  # the mean share of the columns that is seen, and what hides the rest


class PlanPoints(NamedTuple):
    """Where a figure's three eyes, or its three columns, are in plan."""

    center: Point
    left: Point
    right: Point


def shadow(eye: Heights, top: Heights, share: Heights) -> Heights:
    """How high a top, standing that share of the way to a target, hides it from an eye. Takes arrays too."""
    return eye + (top - eye) / share


def across_every_line(solids: Sequence[Part], lows: PlanPoints, highs: PlanPoints, head: float) -> Piece | None:
    """A shortcut: a convex part as tall as both heads that lies across the two outer lines is across all nine."""
    for part in solids:
        if part.piece.height >= head and span(part, lows.left, highs.left) and span(part, lows.right, highs.right):
            return part.piece
    return None


def exposure_over(
    solids: Sequence[Part], eyes: PlanPoints, columns: PlanPoints, eye_height: float, target: Figure, from_low: bool
) -> Exposure:
    """What the best eye sees over solids that all rise from under the feet, and so hide a column from the feet up."""
    feet = target.feet
    head = target.head
    most_seen = -1.0
    blockers: dict[Piece, None] = {}
    for eye in eyes:
        seen = 0.0
        hiding: dict[Piece, None] = {}
        for column in columns:
            hidden_to, piece = _hidden(solids, eye, column, eye_height, feet, head, from_low)
            seen += head - hidden_to
            if piece:
                hiding[piece] = None
        if not hiding:
            return 1.0, ()
        if seen > most_seen:
            most_seen = seen
            blockers = hiding
    return most_seen / (len(columns) * target.height), tuple(blockers)


def _hidden(
    solids: Sequence[Part], eye: Point, column: Point, eye_height: float, feet: float, head: float, from_low: bool
) -> tuple[float, Piece | None]:
    """The height up to which a column is hidden from an eye, and by what. `from_low` if the eye is the lower head."""
    low_head = eye_height if from_low else head
    hidden_to = feet
    culprit = None
    for part in solids:
        top = part.piece.height
        # A top above the eye hides most from its near edge, and one below from its far edge.
        tall = top >= low_head - TOUCH
        near_edge = tall and from_low
        met = first_touch(part, eye, column) if near_edge else first_touch(part, column, eye)
        if met is None:
            continue
        if tall and low_head + abs(head - eye_height) * met <= top + TOUCH:
            return head, part.piece
        share = met if near_edge else 1 - met
        height = min(shadow(eye_height, top, max(share, TOUCH)), head - TOUCH)
        if height > hidden_to + TOUCH:
            hidden_to = height
            culprit = part.piece
    return hidden_to, culprit


def exposure_through(
    solids: Sequence[Part], eyes: PlanPoints, columns: PlanPoints, eye_height: float, target: Figure
) -> Exposure:
    """What the best eye sees over, under and between any solids."""
    feet = target.feet
    head = target.head
    most_seen = -1.0
    blockers: dict[Piece, None] = {}
    for eye in eyes:
        seen = 0.0
        hiding: dict[Piece, None] = {}
        for column in columns:
            seen += _seen_between(_shadows(solids, eye, column, eye_height, feet, head), feet, head, hiding)
        if not hiding:
            return 1.0, ()
        if seen > most_seen:
            most_seen = seen
            blockers = hiding
    return most_seen / (len(columns) * target.height), tuple(blockers)


def _shadows(
    solids: Sequence[Part], eye: Point, column: Point, eye_height: float, feet: float, head: float
) -> list[Shadow]:
    """The heights between which each solid hides a column, lowest first."""
    found = []
    for part in solids:
        if not (inside := span(part, eye, column)):
            continue
        near, far = inside
        piece = part.piece
        top = piece.height - eye_height
        bottom = piece.bottom - eye_height
        high = eye_height + top / ((near if top > 0 else far) or TOUCH)
        low = eye_height + bottom / ((near if bottom < 0 else far) or TOUCH)
        if low <= feet and head <= high:
            return [(low, high, piece)]
        if low < head and feet < high:
            found.append((low, high, piece))
    found.sort(key=itemgetter(0))
    return found


def _seen_between(shadows: Sequence[Shadow], feet: float, head: float, hiding: dict[Piece, None]) -> float:
    """The inches of a column that some shadows leave, lowest first. Those that hide any are added to `hiding`."""
    seen = 0.0
    hidden_to = feet
    for low, high, piece in shadows:
        if low > hidden_to + SLIT:
            seen += low - hidden_to
        if high > hidden_to + SLIT:
            hidden_to = high
            hiding[piece] = None
    return seen + head - hidden_to if head > hidden_to + SLIT else seen
