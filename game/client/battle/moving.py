"""Moving a unit by mouse."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle.playback import actors_of
from game.client.battle.tool import Gesture, Give, Tool, pressed, released
from game.client.pacing import SLICE, advance
from game.client.view.drape import Drape, Tint
from game.client.view.marks import Marks, over_terrain
from game.client.view.table_view import Actor, TableView
from game.client.widgets import controls
from game.client.widgets.ui import Ui
from game.engine.battle import Battle
from game.engine.orders import Order, Refusal
from game.engine.planning import MovePlan, Region
from game.table.figure import Figure
from game.table.layout import Point


class Moving(Tool):
    """A MOVE option: the regions in reach, the route, waypoints, and the ghost at its end."""

    def __init__(self, view: TableView, battle: Battle, order: Order, give: Give, shifted: Callable[[], bool]) -> None:
        self.view, self.battle, self.order, self.give, self.shifted = view, battle, order, give, shifted
        self.planner, self.gesture = battle.planner(order), Gesture(view)
        self.gait = self.planner.gaits[0].key
        self.waypoints: list[Point] = []
        self.pointing = False
        self.suggested: MovePlan | None = None  # shown while the mouse is on an enemy and not on the ground
        self.regions: list[Region] = []
        self._pending, self._working = self._find_regions(), True
        self._drapes: list[Drape] = []
        self._asked: object = None
        self._plan: MovePlan | None = None

    def style(self, tier: int) -> tuple[theme.Color | None, theme.Color, bool]:
        # Blue for either side, since orange is too like the gold beyond it.
        styles = [((*theme.BLUE, 78), (*theme.BLUE, 255), False), ((*theme.GOLD, 56), (*theme.GOLD, 235), True)]
        return styles[tier] if tier < 2 else (None, (*theme.WHITE, 150), True)

    def tick(self) -> bool:
        """A little work each frame. The first region gets more, since the player is waiting for it."""
        working = self._working
        if region := advance(self._pending, SLICE if self.regions else 0.04):
            self._add(region)
        return working

    def _find_regions(self) -> Iterator[Region | None]:
        yield from self.planner.regions()
        self._working = False

    def _add(self, region: Region) -> None:
        shown = region.area
        if region.tier == 1:
            beyond = shown.difference(self.regions[-1].area.buffer(0.02, quad_segs=1))
            shown = beyond.buffer(-0.12, quad_segs=1).buffer(0.12, quad_segs=1)
        elif region.tier > 1:  # one outline, not one round every wall
            shown = shown.buffer(0.8, quad_segs=2).buffer(-0.8, quad_segs=2).simplify(0.05)
        self.regions.append(region)
        self._drapes.insert(0, Drape(self.view.scenery, [Tint(shown, *self.style(region.tier))]))

    def drapes(self) -> Sequence[Drape]:
        return self._drapes

    @property
    def plan(self) -> MovePlan | None:
        if not (self.gesture.anchor or (self.pointing and self.view.table.on_table(self.gesture.at, 0))):
            return self.suggested
        asked = (self.gesture.at, tuple(self.waypoints), self.gesture.facing, self.gait)
        if asked != self._asked:
            self._asked, self._plan = asked, self.planner.plan(*asked)
        return self._plan

    def ghosts(self) -> Sequence[Actor]:
        if not (plan := self.plan) or not plan.after:
            return ()
        before = self.battle.state
        changed = {uid: parts for uid, parts in plan.after.state.items() if parts is not before.get(uid)}
        was = actors_of({uid: before[uid] for uid in changed if uid in before})
        moved = [actor for uid, actor in actors_of(changed).items() if actor != was.get(uid) and not actor.style]
        return [actor._replace(uid="", style="ghost") for actor in moved]

    def under(self, marks: Marks) -> None:
        table, figure = self.view.table, self.planner.figure
        for point in self.waypoints:
            marks.ring(point, table.floor(point), 0.25, theme.WHITE)
        if plan := self.plan:
            path = over_terrain(table, figure, [(), *plan.order.legs])
            marks.line(path, theme.RED if plan.refusal else theme.WHITE, 2.5, dashed=True)

    def over(self, marks: Marks) -> None:
        if not (plan := self.plan):
            return
        there = self.view.table.place(*self.gesture.at, self.planner.figure.base)
        if plan.after and plan is self.suggested:
            there = plan.after.state[self.order.unit][Figure]
        if plan.refusal:
            marks.ring(there.at, there.feet, there.base / 2, theme.RED, dashed=True)
            marks.below(plan.refusal, there, theme.RED, theme.INK)
            return
        lead = ["Click to close in" if plan.order.legs else "Click to face it"] if plan is self.suggested else []
        marks.below(" · ".join([*lead, plan.summary, *plan.reasons]), there, theme.WHITE, theme.INK)
        for ghost in self.ghosts()[:1] if self.battle.ruleset.arcs else ():
            marks.rear_arc(ghost.figure, ghost.facing, theme.WHITE, 1.7, filled=False)
            if self.gesture.facing is not None:
                marks.facing_arrow(ghost.figure, ghost.facing)

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self.gesture.press(self.planner.figure.at if self.view.actor_at() == self.order.unit else None)
        elif released(event) and (plan := self.plan) and (anchor := self.gesture.anchor):
            idle = not plan.order.legs and self.gesture.facing is None and anchor == self.planner.figure.at
            self.gesture.cancel()
            if plan.refusal:
                raise Refusal(plan.refusal)
            if self.shifted() and not idle:
                self.waypoints.append(anchor)
            elif not idle:
                self.give(plan.order)

    def cancel(self) -> bool:
        return self.gesture.cancel() or bool(self.waypoints and self.waypoints.pop())

    def legend(self, ui: Ui, area: FRect) -> None:
        """The regions and the ways of moving, at the table's lower left."""
        gaits, regions = self.planner.gaits, [region for region in self.regions if not region.area.is_empty]
        waiting = self._working and not self.regions
        rect = FRect(area.x + 10, 0, 212, 12 + 20 * (len(regions) + waiting) + 32 * (len(gaits) > 1))
        rect.bottom = area.bottom - 58
        if rect.height > 12:
            ui.panel(rect, 9)
        if waiting:
            ui.text("Working out the reach…", rect.x + 10, rect.y + 16, 12, theme.MUTED)
        for index, (tier, label, _) in enumerate(regions):
            fill, edge, _ = self.style(tier)
            ui.box(FRect(rect.x + 10, rect.y + 10 + index * 20, 16, 12), fill, 3, edge[:3])
            ui.text(label, rect.x + 34, rect.y + 16 + index * 20, 12, theme.MUTED, width=170)
        if len(gaits) > 1:
            row = FRect(rect.x + 6, rect.bottom - 32, 200, 26)
            controls.segments(ui, row, gaits, self.gait, partial(setattr, self, "gait"), 12)
