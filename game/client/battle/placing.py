"""Placing a unit by mouse."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from shapely.geometry.base import BaseGeometry

from game.client import theme
from game.client.battle import levels
from game.client.battle.tool import Gesture, Give, Tool
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.mouse import pressed, released
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.view.table_view import TableView
from game.client.view.tints import Tint, TintLayer
from game.engine.battle import Battle
from game.engine.components import Facing, Unit
from game.engine.deployment import facing_the_enemy
from game.engine.orders import PlaceOrder, RefereeOrder
from game.table.figure import Figure


class Placing(Tool):
    """A PLACE option, or the referee's move, which may go anywhere."""

    def __init__(self, jobs: Jobs, view: TableView, battle: Battle, order: PlaceOrder, give: Give) -> None:
        self.view = view
        self.battle = battle
        self.order = order
        self.give = give
        self.unit: Unit = battle.state[order.unit][Unit]
        self.pointing = False  # whether the mouse is on open ground
        self.hint = f"click to place {self.unit.name}"
        if battle.ruleset.showing.arcs:
            self.hint += " · drag to set its facing"
        self._area: Latest[TintLayer] = Latest(jobs)
        self._room_aloft: Latest[BaseGeometry] = Latest(jobs)
        self._refusal: Latest[str] = Latest(jobs)
        with battle.world() as world:
            self.gesture = Gesture(view, battle.ruleset.playing.flying_height(world, order))
            if isinstance(order, RefereeOrder):
                self._usual_facing = world.get(order.unit, Facing).degrees
            else:
                self._usual_facing = facing_the_enemy(world, self.unit.side)

    def close(self) -> None:
        self._area.forget()
        self._room_aloft.forget()
        self._refusal.forget()

    def _tint_area(self, progress: Progress) -> TintLayer:
        with self.battle.world() as world:
            areas = self.battle.ruleset.playing.area_by_level(world, self.order)
        color = theme.SIDE[self.unit.side]
        tints = [Tint(area, (*color, 60), (*color, 255), z=level) for level, area in areas.items()]
        return TintLayer(tints)

    def layers(self) -> Sequence[TintLayer]:
        if self.gesture.height or isinstance(self.order, RefereeOrder):
            return []
        layer = self._area.ask(self.order, self._tint_area)
        return [layer] if layer else []

    def _room(self, progress: Progress) -> BaseGeometry:
        with self.battle.world() as world:
            return self.battle.ruleset.playing.area(world, self.order)

    def under(self, marks: Marks) -> None:
        if not self.gesture.height or isinstance(self.order, RefereeOrder):
            return
        if room := self._room_aloft.ask(self.order, self._room):
            levels.sheet(marks, room, self.gesture.height, theme.SIDE[self.unit.side])

    def _whole_order(self) -> PlaceOrder:
        facing = self.gesture.facing
        return replace(self.order, at=self.gesture.at, facing=self._usual_facing if facing is None else facing)

    def ghosts(self) -> Sequence[Actor]:
        table = self.view.table
        if not (self.pointing or self.gesture.anchor) or not table.on_table(self.gesture.at[:2], 0):
            return ()
        unit = self.unit
        figure = self.gesture.figure(self.gesture.at, Figure(0, 0, 0, unit.base, unit.height))
        return [Actor("", figure, self._whole_order().facing or 0, unit.look, unit.side, ghost=True)]

    def over(self, marks: Marks) -> None:
        ghost = next(iter(self.ghosts()), None)
        if ghost is None:
            return
        order = self._whole_order()
        if refusal := self._refusal.ask(order, lambda _: self.battle.refusal(order)):
            marks.below(refusal, ghost.figure, theme.RED, theme.INK)
        elif self.gesture.facing is not None:
            marks.facing_arrow(ghost.figure, ghost.facing)

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self.gesture.press()
        elif released(event) and self.gesture.anchor:
            order = self._whole_order()
            self.gesture.cancel()
            self.give(order)

    def cancel(self) -> bool:
        return self.gesture.cancel()
