"""Moving a unit by mouse."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import levels
from game.client.battle.regions import Regions
from game.client.battle.stage import Stage
from game.client.battle.tool import Gesture, Give, Tool
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.mouse import pressed, released
from game.client.ui import Ui
from game.client.view.actors import Actor, actors_of
from game.client.view.marks import Marks
from game.client.view.paths import Climb, track
from game.client.view.points import Vertex
from game.client.view.tints import TintLayer
from game.client.widgets import controls
from game.engine.advice import planner_for
from game.engine.battle import Battle
from game.engine.floors import position_of
from game.engine.orders import MoveOrder, Refusal
from game.engine.planning import MovePlan, Planner
from game.engine.snapping import Snapper
from game.engine.views import Card, inches
from game.table.figure import Figure
from game.table.layout import Position

GRIP = 7  # interface units
MOST_GRIP = 0.4  # inches


class Wanted(NamedTuple):
    """A move as the mouse asks for it."""

    goal: Position
    via: tuple[Position, ...]
    facing: float | None
    gait: str
    grip: float  # how near an edge the goal must be to snap to it, in inches


class Sketch(NamedTuple):
    """A plan, ready to draw: its path and climbs, a figure where it was meant to end, and a ghost of each mover."""

    plan: MovePlan
    path: list[Vertex]
    climbs: list[Climb]
    there: Figure
    ghosts: list[Actor]
    card: Card | None  # the unit's, as the move would leave it


def sketch_of(planner: Planner, plan: MovePlan, there: Figure) -> Sketch:
    ghosts = []
    if plan.after:
        before = actors_of(planner.battle.state)
        for uid, actor in actors_of(plan.after.state).items():
            if actor != before.get(uid) and not actor.wrecked:
                ghosts.append(actor._replace(uid="", ghost=True))
    assert isinstance(plan.order, MoveOrder)
    path, climbs = track(planner.table, planner.figure, plan.order.legs, planner.mover)
    return Sketch(plan, path, climbs, there, ghosts, plan.after.card(plan.order.unit) if plan.after else None)


def _mark_climb(marks: Marks, climb: Climb) -> None:
    x, y, z = climb.foot
    marks.line([climb.foot, climb.head], theme.GOLD, 4)
    for height in (z, z + climb.inches):
        marks.ring((x, y), height, 0.18, theme.GOLD)
    marks.label(f"climb +{inches(climb.inches)}", climb.head, -16, theme.GOLD, theme.INK, 11)


class Moving(Tool):
    """A MOVE option: the regions in reach, the route, waypoints, and the ghost at its end. Routes are found as jobs."""

    def __init__(self, app: App, stage: Stage, battle: Battle, order: MoveOrder, give: Give) -> None:
        self.app = app
        self.stage = stage
        self.battle = battle
        self.order = order
        self.give = give
        self.planner = self.new_planner()
        self._snapper = Snapper(self.planner)
        self.gesture = Gesture(stage.view, self.planner.figure.feet if battle.table.space else 0)
        self.gait = self.planner.gaits[0].key
        self.waypoints: list[Position] = []
        self.pointing = False  # whether the mouse is on open ground
        self.suggested: Sketch | None = None  # shown while the mouse is on an enemy
        self.sketch: Sketch | None = None
        self.regions = Regions(app.jobs, self.new_planner)
        self._routes: Latest[Sketch] = Latest(app.jobs)
        self._visits = 0  # rises when the mouse leaves the ground, so that a route is asked for afresh
        self._clicked: Wanted | None = None  # until its route has been found
        self._clicked_as_waypoint = False

    def new_planner(self) -> Planner:
        """A planner remembers its searches, so each job needs its own."""
        return planner_for(self.battle, self.order)

    def close(self) -> None:
        self.regions.job.cancel()
        self._routes.forget()

    @property
    def plan(self) -> MovePlan | None:
        return self.sketch.plan if self.sketch else None

    def next_gait(self) -> None:
        gaits = [gait.key for gait in self.planner.gaits]
        self.gait = gaits[(gaits.index(self.gait) + 1) % len(gaits)]

    # The mouse

    def _wanted(self) -> Wanted:
        unsnapped = self.app.mods & (pygame.KMOD_CTRL | pygame.KMOD_META)
        grip = 0 if unsnapped else min(GRIP * self.app.ui.scale / self.stage.view.camera.zoom, MOST_GRIP)
        return Wanted(self.gesture.at, tuple(self.waypoints), self.gesture.facing, self.gait, grip)

    def _route(self, wanted: Wanted, progress: Progress) -> Sketch:
        plan = self._snapper.plan(*wanted, progress)
        end = plan.order.legs[-1].end if plan.after and plan.order.legs else wanted.goal
        return sketch_of(self.planner, plan, self.gesture.figure(end, self.planner.figure))

    def point(self) -> None:
        on_ground = self.pointing and self.battle.table.on_table(self.gesture.at[:2], 0)
        if not (on_ground or self.gesture.anchor or self._clicked):
            self.sketch = self.suggested
            self._routes.value = None  # or the ghost would show for a moment where the mouse last left the ground
            self._visits += 1
            return
        wanted = self._clicked or self._wanted()
        self.sketch = self._routes.ask((wanted, self._visits), partial(self._route, wanted))

    def event(self, event: pygame.Event) -> None:
        own_place = self.planner.start
        if pressed(event):
            on_the_unit = self.stage.view.actor_at() == self.order.unit and len(self.planner.group) < 2
            self.gesture.press(own_place if on_the_unit else None)
        elif released(event) and self.gesture.anchor:
            wanted = self._wanted()
            self.gesture.cancel()
            if wanted.goal != own_place or wanted.via or wanted.facing is not None:
                self._clicked = wanted
                self._clicked_as_waypoint = self.app.shifted

    def tick(self) -> None:
        wanted = self._clicked
        sketch = wanted and self._routes.exactly((wanted, self._visits), partial(self._route, wanted))
        if not wanted or not sketch:
            return
        self._clicked = None
        if sketch.plan.refusal:
            raise Refusal(sketch.plan.refusal)
        if self._clicked_as_waypoint:
            self.waypoints.append(
                sketch.there.at if self.gesture.height else position_of(self.battle.table, sketch.there)
            )
        else:
            self.give(sketch.plan.order)

    def cancel(self) -> bool:
        if self.gesture.cancel():
            return True
        return bool(self.waypoints and self.waypoints.pop())

    # Drawing

    def layers(self) -> Sequence[TintLayer]:
        return () if self.gesture.height else self.regions.layers

    def ghosts(self) -> Sequence[Actor]:
        return self.sketch.ghosts if self.sketch else ()

    def under(self, marks: Marks) -> None:
        height = self.gesture.height
        for shown in self.regions.found if height else ():
            levels.sheet(marks, shown.tint.area, height, theme.BLUE)
        for waypoint in self.waypoints:
            marks.ring(waypoint[:2], height or self.battle.table.floor(waypoint), 0.25, theme.WHITE)
        if sketch := self.sketch:
            marks.path(sketch.path, theme.RED if sketch.plan.refusal else theme.WHITE, 2.5, dashed=True)

    def over(self, marks: Marks) -> None:
        if not (sketch := self.sketch):
            return
        plan = sketch.plan
        for climb in sketch.climbs:
            _mark_climb(marks, climb)
        if plan.refusal:
            marks.round_base(sketch.there, 0, theme.RED, dashed=True)
            marks.below(plan.refusal, sketch.there, theme.RED, theme.INK)
            return
        words = [plan.summary, *plan.reasons]
        if sketch is self.suggested:
            words.insert(0, "Click to close in" if len(sketch.path) > 1 else "Click to face it")
        marks.below(" · ".join(words), sketch.there, theme.WHITE, theme.INK)
        if sketch.ghosts and self.battle.ruleset.showing.arcs:
            ghost = sketch.ghosts[0]
            marks.rear_arc(ghost.figure, ghost.facing, theme.WHITE, 1.7, filled=False)
            if self.gesture.facing is not None:
                marks.facing_arrow(ghost.figure, ghost.facing)

    def floating(self, ui: Ui) -> None:
        """The regions' legend and the ways of moving, at the table's lower left."""
        gaits = self.planner.gaits
        height = self.regions.legend_height + (32 if len(gaits) > 1 else 0)
        if not height:
            return
        rect = FRect(self.stage.area.x + 10, self.stage.floor - height - 12, 212, height + 12)
        ui.panel(rect, 9)
        self.regions.draw_legend(ui, rect.x + 10, rect.y + 10)
        if len(gaits) > 1:
            row = FRect(rect.x + 6, rect.bottom - 32, 200, 26)
            controls.segments(ui, row, gaits, self.gait, partial(setattr, self, "gait"), 12)
