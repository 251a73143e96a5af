"""Showing the result card over the table, where it hides least."""

from collections.abc import Sequence
from itertools import product

import pygame
from pygame import FRect

from game.client.battle import dice_tray, result_card
from game.client.battle.spectacle import Rolling
from game.client.battle.stage import Stage
from game.client.ui import Ui
from game.client.view.labels import area_hidden
from game.client.view.marks import Marks
from game.engine.bouts import Bout

EDGE = 10
TOP = 52  # clear of the camera's buttons and the overlay's legend
COST_OF_A_PANEL = 100  # measured against hiding as much of a fighter
FADED = 45  # its opacity when it is in the way


def _picture(ui: Ui, bout: Bout, roll: dice_tray.Roll) -> pygame.Surface:
    return result_card.picture(bout, tuple(unit.side for unit in bout.units.values()), roll, ui.scale)


def floor_beside_card(ui: Ui, stage: Stage, left: float) -> float:
    """How low a panel at the right of the table may reach, from `left` on, and leave the card its usual place."""
    bout = stage.playback.bout
    if not bout.first or stage.area.centerx + result_card.WIDTH / 2 <= left:
        return stage.floor
    return stage.floor - _picture(ui, bout, dice_tray.SETTLED).height / ui.scale - EDGE


class CardPlace:
    """The card takes no clicks, so the table under it can be played on. `rect` is where it was last drawn."""

    def __init__(self, stage: Stage, dodges: bool = True) -> None:
        """Unless it `dodges` the fighters, the camera has to keep them clear of it."""
        self.stage = stage
        self.dodges = dodges
        self.rect: FRect | None = None
        self._place = 0  # among those that it can have

    def _roll(self) -> dice_tray.Roll:
        for effect, share in self.stage.playback.world.now.effects:
            if isinstance(effect, Rolling):
                return dice_tray.Roll(effect.first, share)
        return dice_tray.SETTLED

    def _fighters(self, ui: Ui) -> list[FRect]:
        stage = self.stage
        uids = {uid for shot in stage.playback.bout.shots for aim in shot.aims for uid in (aim.unit, aim.target)}
        boxes = Marks(ui, stage.view).figure_boxes()
        return [box.inflate(20, 40) for uid, box in boxes.items() if uid in uids or uid == stage.acting]

    def _choose(self, ui: Ui, height: float, floor: float, panels: Sequence[FRect]) -> FRect:
        """At the foot of the table if it can be. It moves only when it has to."""
        area = self.stage.area
        width = result_card.WIDTH
        lefts = [area.centerx - width / 2, area.right - width - EDGE, area.x + EDGE]
        tops = [floor - height, area.y + TOP]
        places = [FRect(left, top, width, height) for top, left in product(tops, lefts)]
        fighters = self._fighters(ui) if self.dodges else []
        costs = [area_hidden(place, panels) * COST_OF_A_PANEL + area_hidden(place, fighters) for place in places]
        if costs[self._place] > min(costs):
            self._place = costs.index(min(costs))
        return places[self._place]

    def hide(self) -> None:
        self.rect = None
        self._place = 0

    def draw(self, ui: Ui, floor: float, yielding: bool = False) -> None:
        """Call it after the panels over the table, which it keeps off. If `yielding`, it fades under the mouse."""
        bout = self.stage.playback.bout
        if not bout.first:
            self.hide()
            return
        image = _picture(ui, bout, self._roll())
        panels = [spot.rect for spot in ui.hotspots]
        rect = self._choose(ui, image.height / ui.scale, floor, panels)
        self.rect = None if area_hidden(rect, panels) else rect
        if self.rect:
            image.set_alpha(FADED if yielding and rect.collidepoint(ui.mouse) else 255)
            ui.image(image, rect.x, rect.y)
