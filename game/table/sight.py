"""Sight and cover: which pieces lie between two figures, and what their shadows come to."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.table.figure import HAIR, Figure
from game.table.layout import Point, TableRules
from game.table.masses import shims
from game.table.merging import union
from game.table.plan import SKIN, Part, Piece, Plan, holds, polygons, span
from game.table.shadows import TOUCH, PlanPoints, across_every_line, exposure_over, exposure_through


class Sight(NamedTuple):
    """What a viewer sees of a target. `exposure` runs from 0 to 1, and `blockers` are what hides or screens it."""

    visible: bool
    exposure: float
    cover: bool
    blockers: tuple[Piece, ...]


CLEAR = Sight(True, 1.0, False, ())


class Optics:
    """Exact sight among some pieces."""

    def __init__(self, pieces: Sequence[Piece], rules: TableRules) -> None:
        in_the_way = [piece for piece in pieces if piece.solid or piece.screen or piece.obscures]
        self._plan = Plan([*in_the_way, *shims(pieces)])
        self._groves = groves(pieces)
        self._spread = rules.eye_spread / 2
        self._cover_below = rules.cover_below

    def sight(self, viewer: Figure, target: Figure) -> Sight:
        """What one figure sees of another."""
        # Whatever could block is cast from the same end in both directions, which makes sight mutual.
        viewer_is_low = (viewer.feet + viewer.height, viewer) <= (target.feet + target.height, target)
        low, high = (viewer, target) if viewer_is_low else (target, viewer)
        length = math.hypot(high.x - low.x, high.y - low.y)
        if length < TOUCH:
            return self._one_over_the_other(viewer, target)
        solids, screens = self._between(low, high)
        exposure = 1.0
        blockers: tuple[Piece, ...] = ()
        if solids:
            leftward = ((low.y - high.y) / length, (high.x - low.x) / length)
            lows = self._plan_points(low, leftward)
            highs = self._plan_points(high, leftward)
            grounded = [part for part in solids if not part.piece.raised]
            if wall := across_every_line(grounded, lows, highs, high.head):
                return Sight(False, 0.0, False, (wall,))
            eyes, columns = (lows, highs) if viewer_is_low else (highs, lows)
            if len(grounded) == len(solids):
                exposure, blockers = exposure_over(solids, eyes, columns, viewer.head, target, viewer_is_low)
                visible = exposure > 0
            else:
                exposure, blockers = exposure_through(solids, eyes, columns, viewer.head, target)
                visible = exposure > 0 or exposure_through(solids, columns, eyes, target.head, viewer)[0] > 0
            if exposure == 0:
                return Sight(visible, 0.0, visible, blockers)
        if screens and (screen := self._screen(screens, viewer, target)):
            return Sight(True, exposure, True, blockers if screen in blockers else (*blockers, screen))
        return Sight(True, exposure, exposure < self._cover_below - TOUCH, blockers)

    def _one_over_the_other(self, viewer: Figure, target: Figure) -> Sight:
        if viewer.feet == target.feet:
            return CLEAR
        if viewer.feet > target.feet:
            return self.sight(viewer._replace(x=viewer.x + HAIR), target)
        return self.sight(viewer, target._replace(x=target.x + HAIR))

    def _between(self, low: Figure, high: Figure) -> tuple[list[Part], list[Part]]:
        """The parts that may hide one figure from the other, and those that may screen it. `high` has the top head."""
        start = (low.x, low.y)
        end = (high.x, high.y)
        half_width = max(low.base, high.base) * self._spread + 1e-3
        floor = min(low.feet, high.feet)
        solids: list[Part] = []
        screens: list[Part] = []
        veils: list[Part] = []
        for hit in self._plan.along(start, end, half_width, below=high.feet + high.height):
            part = hit.shape
            piece = part.piece
            if piece.height <= floor:
                continue
            if piece.solid:
                solids.append(part)
                continue
            if piece.screen:
                screens.append(part)
            if piece.obscures:
                veils.append(part)
        if veils:
            entered = {self._groves[part.piece] for part in veils if holds(part, start) or holds(part, end)}
            solids += [part for part in veils if self._groves[part.piece] not in entered]
        return solids, screens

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


def groves(pieces: Sequence[Piece]) -> dict[Piece, Piece]:
    """Each screen with the first of those that it touches and is like, so that splitting a wood changes nothing."""
    alike: dict[tuple[str, float], list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.screen or piece.obscures:
            alike[piece.kind, piece.height].append(piece)
    firsts: dict[Piece, Piece] = {}
    for screens in alike.values():
        wholes = polygons(union([screen.sealed.buffer(SKIN, quad_segs=1) for screen in screens]))
        tree = shapely.STRtree([screen.polygon for screen in screens])
        first_of: dict[int, Piece] = {}
        for whole, member in sorted(tree.query(np.array(wholes, dtype=object), "intersects").T.tolist()):
            firsts[screens[member]] = first_of.setdefault(whole, screens[member])
    return firsts
