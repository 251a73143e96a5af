"""Sight and cover. pymunk finds the crossings; their heights are arithmetic."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import shapely

from game.table.figure import Figure, Heights
from game.table.layout import Point, TableRules
from game.table.plan import SKIN, Part, Piece, Plan, polygons, span

TOUCH = 1e-9  # touching a solid blocks


class Sight(NamedTuple):
    """What a viewer sees of a target. `exposure` runs from 0 to 1, and `blockers` are what hides or screens it."""

    visible: bool
    exposure: float
    cover: bool
    blockers: tuple[Piece, ...]


CLEAR = Sight(True, 1.0, False, ())


class PlanPoints(NamedTuple):
    """Where a figure's three eyes, or its three columns, are in plan."""

    center: Point
    left: Point
    right: Point


def shadow(eye: Heights, top: Heights, share: Heights) -> Heights:
    """How high a top, standing that share of the way to a target, hides it from an eye. Takes arrays too."""
    return eye + (top - eye) / share


class Optics:
    """Exact sight among some pieces."""

    def __init__(self, pieces: Sequence[Piece], rules: TableRules) -> None:
        self._plan = Plan(piece for piece in pieces if piece.solid or piece.screen)
        self._groves = _groves(pieces)
        self._spread = rules.eye_spread / 2
        self._cover_below = rules.cover_below

    def sight(self, viewer: Figure, target: Figure) -> Sight:
        """What one figure sees of another."""
        # Whatever could block is cast from the same end in both directions, which makes sight mutual.
        viewer_is_low = (viewer.feet + viewer.height, viewer) <= (target.feet + target.height, target)
        low, high = (viewer, target) if viewer_is_low else (target, viewer)
        length = math.hypot(high.x - low.x, high.y - low.y)
        if length < TOUCH:
            return CLEAR
        half_width = max(low.base, high.base) * self._spread + 1e-3
        floor = min(low.feet, high.feet)
        solids: list[Part] = []
        screens: list[Part] = []
        for hit in self._plan.along((low.x, low.y), (high.x, high.y), half_width):
            part = hit.shape
            if part.piece.height > floor:
                (solids if part.piece.solid else screens).append(part)

        exposure = 1.0
        blockers: tuple[Piece, ...] = ()
        if solids:
            leftward = ((low.y - high.y) / length, (high.x - low.x) / length)
            lows = self._plan_points(low, leftward)
            highs = self._plan_points(high, leftward)
            if wall := _across_every_line(solids, lows, highs, high.head):
                return Sight(False, 0.0, False, (wall,))
            eyes, columns = (lows, highs) if viewer_is_low else (highs, lows)
            exposure, blockers = _exposure(solids, eyes, columns, viewer.head, target, viewer_is_low)
            if exposure == 0:
                return Sight(False, 0.0, False, blockers)
        if screens and (screen := self._screen(screens, viewer, target)):
            return Sight(True, exposure, True, (*blockers, screen))
        return Sight(True, exposure, exposure < self._cover_below - TOUCH, blockers)

    def _plan_points(self, figure: Figure, leftward: Point) -> PlanPoints:
        x, y, _, base, _ = figure
        east, north = leftward
        aside = base * self._spread
        return PlanPoints((x, y), (x + east * aside, y + north * aside), (x - east * aside, y - north * aside))

    def _screen(self, screens: Sequence[Part], viewer: Figure, target: Figure) -> Piece | None:
        """A screen on the line from the viewer's center eye to the target's middle, unless the viewer stands in it."""
        crossed = [(part.piece, *inside) for part in screens if (inside := span(part, viewer.at, target.at))]
        stood_in = {self._groves[piece] for piece, entry, _ in crossed if entry == 0}
        eye = viewer.head
        slope = target.feet + target.height / 2 - eye
        for piece, entry, leave in crossed:
            lowest = eye + min(slope * entry, slope * leave)
            if self._groves[piece] not in stood_in and lowest <= piece.height + TOUCH:
                return piece
        return None


def _groves(pieces: Sequence[Piece]) -> dict[Piece, Piece]:
    """Each screen with the first of those that it touches and is like, so that splitting a wood changes nothing."""
    alike: dict[tuple[str, float], list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.screen:
            alike[piece.kind, piece.height].append(piece)
    groves: dict[Piece, Piece] = {}
    for screens in alike.values():
        for grove in polygons(shapely.union_all([screen.sealed.buffer(SKIN, quad_segs=1) for screen in screens])):
            members = [screen for screen in screens if grove.intersects(screen.polygon)]
            groves |= dict.fromkeys(members, members[0])
    return groves


def _across_every_line(solids: Sequence[Part], lows: PlanPoints, highs: PlanPoints, head: float) -> Piece | None:
    """A shortcut: a convex part as tall as both heads that lies across the two outer lines is across all nine."""
    for part in solids:
        tall = part.piece.height >= head
        if tall and part.segment_query(lows.left, highs.left) and part.segment_query(lows.right, highs.right):
            return part.piece
    return None


def _exposure(
    solids: Sequence[Part], eyes: PlanPoints, columns: PlanPoints, eye_height: float, target: Figure, from_low: bool
) -> tuple[float, tuple[Piece, ...]]:
    """The mean share of the columns that the best eye sees, and the pieces that hide the rest from it."""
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
        hit = part.segment_query(eye, column) if near_edge else part.segment_query(column, eye)
        if hit is None:
            continue
        if tall and low_head + abs(head - eye_height) * hit.alpha <= top + TOUCH:
            return head, part.piece
        share = hit.alpha if near_edge else 1 - hit.alpha
        height = min(shadow(eye_height, top, max(share, TOUCH)), head - TOUCH)
        if height > hidden_to + TOUCH:
            hidden_to = height
            culprit = part.piece
    return hidden_to, culprit
