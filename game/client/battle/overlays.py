"""What the player can have drawn over the table: rings, arcs, sight lines, and everything that a unit can see."""

import math
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from functools import partial

import numpy as np
import pygame
import shapely
from pygame import FRect
from shapely.geometry.base import BaseGeometry

from game.client import theme
from game.client.app import App
from game.client.battle.eye_view import EyeView
from game.client.battle.stage import Stage
from game.client.battle.threats import ThreatView
from game.client.battle.tool import Tool
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.ui import Ui
from game.client.view import storeys
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.view.tints import Tint, TintLayer
from game.client.view.viewport import BUTTONS_WIDTH
from game.client.widgets import dialogs
from game.engine.options import Decision
from game.table.figure import Figure
from game.table.merging import union
from game.table.region import strips
from game.table.sight import Sight
from game.table.table import Table

CELLS = 6000  # places at which a unit's sight is tried
HIDDEN, IN_COVER, IN_THE_OPEN = range(3)


class Overlay(Enum):
    THREATS = "Threats to the unit in hand"
    DANGER = "Danger to it, everywhere"
    SIGHT = "What a unit sees"
    ARCS = "Every unit's arcs"
    EYE = "The view from a unit's eye"
    FORCE_LIST = "Force list"


KEYS = {
    pygame.K_k: Overlay.THREATS,
    pygame.K_x: Overlay.DANGER,
    pygame.K_v: Overlay.SIGHT,
    pygame.K_i: Overlay.EYE,
    pygame.K_c: Overlay.ARCS,
    pygame.K_l: Overlay.FORCE_LIST,
}


def _how_seen(sight: Sight) -> int:
    if not sight.visible:
        return HIDDEN
    return IN_COVER if sight.cover else IN_THE_OPEN


def _sight_tints(table: Table, viewer: Figure, level: float, progress: Progress) -> list[Tint]:
    width, height = table.size
    cell = math.sqrt(width * height / CELLS)
    boxes: dict[int, list[BaseGeometry]] = defaultdict(list)
    floors = [piece.polygon for piece in table.pieces if piece.raised and piece.height == level]
    covered = union(floors).buffer(cell) if level else shapely.box(0, 0, width + cell, height + cell)
    across = (np.arange(math.ceil(width / cell)) + 0.5) * cell
    for row in range(math.ceil(height / cell)):
        y = (row + 0.5) * cell
        seen = [IN_THE_OPEN] * len(across)
        for column in np.flatnonzero(shapely.contains_xy(covered, across, y)).tolist():
            x = float(across[column])
            target = Figure(x, y, level) if level else table.place(x, y, z=0)
            seen[column] = _how_seen(table.optics.sight(viewer, target))
            progress()
        for how, box in strips(seen, row, (0, 0), cell):
            boxes[how].append(box)
    hidden = union(boxes[HIDDEN]).simplify(cell * 0.8)
    cover = union(boxes[IN_COVER]).simplify(cell * 0.8)
    return [Tint(cover, (*theme.GOLD, 70), (*theme.GOLD, 220), True, level), Tint(hidden, (8, 10, 20, 150), z=level)]


def sight_layer(table: Table, viewer: Figure, progress: Progress) -> TintLayer:
    """Where a suit on each level would be in cover or hidden from a figure, by the table's exact sight."""
    return TintLayer([tint for level in table.levels for tint in _sight_tints(table, viewer, level, progress)])


class Overlays:
    def __init__(self, app: App, stage: Stage) -> None:
        self.app = app
        self.stage = stage
        self.on = {Overlay.FORCE_LIST, Overlay.THREATS}
        self._sight: Latest[TintLayer] = Latest(app.jobs)
        self._sight_of: Figure | None = None
        self._eye = EyeView(app.jobs, stage)
        self.threats = ThreatView(app.jobs, stage)

    def close(self) -> None:
        self._eye.close()
        self.threats.close()
        self._sight.forget()

    def toggle(self, overlay: Overlay) -> None:
        self.on ^= {overlay}

    def open_menu(self) -> None:
        items = [(overlay.value, chr(key).upper(), partial(self.toggle, overlay)) for key, overlay in KEYS.items()]
        dialogs.menu(self.app, items, [overlay.value for overlay in self.on])

    def _viewer(self) -> Actor | None:
        stage = self.stage
        return stage.standing(stage.selected or stage.acting or stage.hovered)

    def point(self, tool: Tool, decision: Decision | None) -> None:
        """Call it before each frame, once the tool has caught up with the mouse."""
        self.threats.follow(tool, decision, Overlay.THREATS in self.on, Overlay.DANGER in self.on)

    def layers(self, of_the_tool: Sequence[TintLayer] = ()) -> list[TintLayer]:
        """Every tint to draw, from the lowest."""
        viewer = self._viewer() if Overlay.SIGHT in self.on else None
        figure = viewer.figure if viewer else None
        if figure != self._sight_of:
            self._sight.forget()
            self._sight_of = figure
        if figure and not self.stage.playback.busy:
            self._sight.ask(figure, partial(sight_layer, self.stage.view.table, figure))
        return [*([self._sight.value] if self._sight.value else []), *self.threats.layers(of_the_tool)]

    def under(self, marks: Marks) -> None:
        """Rings round the units in hand, rear arcs, and the worst threat."""
        stage = self.stage
        self.threats.under(marks)
        arcs = stage.setup.ruleset.showing.arcs
        for uid, actor in stage.playback.actors.items():
            if actor.wrecked or actor.side is None:
                continue
            acting = uid == stage.acting
            looked_at = uid in (stage.selected, stage.hovered)
            if acting or looked_at:
                marks.round_base(actor.figure, 0.22, theme.WHITE, dashed=not acting)
            if arcs and not acting and (looked_at or Overlay.ARCS in self.on):
                marks.rear_arc(actor.figure, actor.facing, theme.SIDE[actor.side])

    def over(self, marks: Marks) -> None:
        """Sight lines from the selected unit to its enemies."""
        stage = self.stage
        viewer = stage.standing(stage.selected)
        if not viewer or not stage.setup.ruleset.showing.sight_lines or stage.playback.busy:
            return
        for uid, actor in stage.playback.actors.items():
            if stage.opposed(actor.side, viewer.side) and not actor.wrecked:
                marks.measure(viewer.figure, actor.figure, strong=uid == stage.hovered)

    def _draw_eye(self, ui: Ui) -> None:
        """Its button, beside the camera's, and its window."""
        area = self.stage.area
        shown = Overlay.EYE in self.on
        button = FRect(area.right - 10 - BUTTONS_WIDTH - 37, area.y + 10, 31, 30)
        tip = "Look from the chosen unit's eye, to see why a shot has cover (I)"
        ui.button(button, "Eye", partial(self.toggle, Overlay.EYE), chosen=shown, tip=tip, icon="eye", bare=True)
        if shown:
            level_control = storeys.WIDTH + 12 if self.stage.view.table.storeyed else 0
            self._eye.draw(ui, area.right - 10 - level_control, button.bottom + 8)

    def draw_legend(self, ui: Ui) -> None:
        self._draw_eye(ui)
        self.app.dirty |= self.threats.draw(ui)
        if Overlay.SIGHT not in self.on:
            return
        words = "Point at a unit to see what it sees"
        if viewer := self._viewer():
            words = f"Sight of {self.stage.facts.units[viewer.uid].name}: dark is hidden, gold is cover"
        ui.pill(words, self.stage.area.centerx, self.stage.area.y + 60, size=12)
