"""Placing a unit by mouse."""

from collections.abc import Sequence

import pygame

from game.client import theme
from game.client.battle.tool import Gesture, Give, Tool, pressed, released
from game.client.view.drape import Drape, Tint
from game.client.view.marks import Marks
from game.client.view.table_view import Actor, TableView
from game.engine.battle import Battle
from game.engine.components import Facing, Unit
from game.engine.deployment import facing_the_enemy
from game.engine.orders import Order


class Placing(Tool):
    """A PLACE option, or the referee's move, which may go anywhere."""

    def __init__(self, view: TableView, battle: Battle, order: Order, give: Give) -> None:
        self.view, self.battle, self.order, self.give = view, battle, order, give
        self.gesture, self.unit = Gesture(view), battle.state[order.unit][Unit]
        self.hint = f"click to place {self.unit.name}" + " · drag to set its facing" * battle.ruleset.arcs
        self.pointing = False
        self._drapes = []
        with battle.world() as world:
            self._facing = facing_the_enemy(world, self.unit.side)
            if order.refereed:
                self._facing = world.get(order.unit, Facing).degrees
            else:
                color = theme.SIDE[self.unit.side]
                self._drapes = [
                    Drape(view.scenery, [Tint(battle.ruleset.area(world, order), (*color, 60), (*color, 255))])
                ]

    def drapes(self) -> Sequence[Drape]:
        return self._drapes

    def _whole(self) -> Order:
        facing = self.gesture.facing
        return self.order._replace(at=self.gesture.at, facing=self._facing if facing is None else facing)

    def ghosts(self) -> Sequence[Actor]:
        order, unit = self._whole(), self.unit
        if not (self.pointing or self.gesture.anchor) or not self.view.table.on_table(self.gesture.at, 0):
            return ()
        figure = self.view.table.place(*self.gesture.at, unit.base, unit.height)
        return [Actor("", figure, order.facing or 0, unit.look, unit.side, "ghost")]

    def over(self, marks: Marks) -> None:
        for ghost in self.ghosts():
            if refusal := self.battle.refusal(self._whole()):
                marks.below(refusal, ghost.figure, theme.RED, theme.INK)
            elif self.gesture.facing is not None:
                marks.facing_arrow(ghost.figure, ghost.facing)

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self.gesture.press()
        elif released(event) and self.gesture.anchor:
            order = self._whole()
            self.gesture.cancel()
            self.give(order)

    def cancel(self) -> bool:
        return self.gesture.cancel()
