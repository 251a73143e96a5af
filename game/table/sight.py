"""Sight and cover. pymunk finds the crossings; their heights are arithmetic."""

import math
from typing import NamedTuple

from game.table.figure import Figure, Heights
from game.table.layout import Point, TableRules
from game.table.plan import Part, Piece, Plan, span

TOUCH = 1e-9  # touching a solid blocks


class Sight(NamedTuple):
    visible: bool
    exposure: float
    cover: bool
    blockers: tuple[Piece, ...]


CLEAR = Sight(True, 1.0, False, ())


def shadow(eye: Heights, top: Heights, share: Heights) -> Heights:
    """How high a top, standing that share of the way to a target, hides it from an eye. Takes arrays too."""
    return eye + (top - eye) / share


class Optics:
    def __init__(self, plan: Plan, rules: TableRules, groves: dict[Piece, int]) -> None:
        self._plan = plan
        self._groves = groves
        self._spread = rules.eye_spread / 2
        self._cover_below = rules.cover_below

    def sight(self, viewer: Figure, target: Figure) -> Sight:
        # Whatever could block is cast from the same end in both directions, which makes sight mutual.
        eye, head = viewer[2] + viewer[4], target[2] + target[4]
        viewer_low = (eye, viewer) <= (head, target)
        low, high, low_head, high_head = (viewer, target, eye, head) if viewer_low else (target, viewer, head, eye)
        lx, ly, hx, hy = low[0], low[1], high[0], high[1]
        length = math.hypot(hx - lx, hy - ly)
        if length < TOUCH:
            return CLEAR
        low_side, high_side = low[3] * self._spread, high[3] * self._spread
        floor = min(low[2], high[2])
        solids: list[Part] = []
        screens: list[Part] = []
        for part, _ in self._plan.along((lx, ly), (hx, hy), max(low_side, high_side) + 1e-3):
            piece = part.piece
            if piece.height > floor:
                (solids if piece.solid else screens).append(part)

        exposure = 1.0
        blockers: tuple[Piece, ...] = ()
        if solids:
            nx, ny = (ly - hy) / length, (hx - lx) / length
            lows = ((lx, ly), (lx + nx * low_side, ly + ny * low_side), (lx - nx * low_side, ly - ny * low_side))
            highs = ((hx, hy), (hx + nx * high_side, hy + ny * high_side), (hx - nx * high_side, hy - ny * high_side))
            for part in solids:
                # A tall convex part across both outer lines is across all nine.
                if (
                    part.piece.height >= high_head
                    and part.segment_query(lows[1], highs[1])
                    and part.segment_query(lows[2], highs[2])
                ):
                    return Sight(False, 0.0, False, (part.piece,))
            eyes, columns = (lows, highs) if viewer_low else (highs, lows)
            exposure, blockers = _exposure(solids, eyes, columns, eye, target, low_head, high_head, viewer_low)
            if exposure == 0:
                return Sight(False, 0.0, False, blockers)
        screen = self._screen(screens, viewer, target) if screens else None
        if screen:
            return Sight(True, exposure, True, (*blockers, screen))
        return Sight(True, exposure, exposure < self._cover_below - TOUCH, blockers)

    def _screen(self, screens: list[Part], viewer: Figure, target: Figure) -> Piece | None:
        crossed = [(inside, part.piece) for part in screens if (inside := span(part, viewer.at, target.at))]
        own = {self._groves[piece] for (entry, _), piece in crossed if entry == 0}
        eye = viewer.head
        drop = target.feet + target.height / 2 - eye
        for (entry, leave), piece in crossed:
            if self._groves[piece] not in own and eye + min(drop * entry, drop * leave) <= piece.height + TOUCH:
                return piece
        return None


def _exposure(
    solids: list[Part],
    eyes: tuple[Point, ...],
    columns: tuple[Point, ...],
    eye: float,
    target: Figure,
    low_head: float,
    high_head: float,
    viewer_low: bool,
) -> tuple[float, tuple[Piece, ...]]:
    feet, height = target[2], target[4]
    head, rise = feet + height, high_head - low_head
    tops = [(part.segment_query, part.piece, part.piece.height) for part in solids]
    best, hiding = -1.0, {}
    for start in eyes:
        seen = 0.0
        pieces: dict[Piece, None] = {}
        for end in columns:
            hidden, culprit = feet, None
            for query, piece, top in tops:
                # A top above the eye hides most from its near edge, and one below from its far edge.
                tall = top >= low_head - TOUCH
                forward = tall and viewer_low
                hit = query(start, end) if forward else query(end, start)
                if hit is None:
                    continue
                alpha = hit[3]
                if tall and low_head + rise * alpha <= top + TOUCH:
                    hidden, culprit = head, piece
                    break
                level = min(shadow(eye, top, max(alpha if forward else 1 - alpha, TOUCH)), head - TOUCH)
                if level > hidden + TOUCH:
                    hidden, culprit = level, piece
            seen += head - hidden
            if culprit:
                pieces[culprit] = None
        if not pieces:
            return 1.0, ()
        if seen > best:
            best, hiding = seen, pieces
    return best / (3 * height), tuple(hiding)
