"""The battle report: who won, what each unit did, where it went, and how the dice ran."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import export
from game.client.jobs import Job, Progress
from game.client.ui import Ui
from game.client.view.actors import actors_of
from game.client.view.marks import Marks
from game.client.view.points import raised
from game.client.view.table_view import TableView
from game.client.widgets import controls
from game.client.widgets.dialogs import Answer, Dialog, foot_of
from game.engine.battle import Battle
from game.files.records import Journal
from game.lab.debrief import UnitSummary, advantage_words, debrief, luck
from game.render.camera import OVERHEAD, Camera
from game.table.figure import Figure

ROW = 26
MAP_WIDTH = 390
DIMMING = (185, 185, 185)


class Row(NamedTuple):
    unit: str
    damage: str
    kills: str
    taken: str
    advantages: str

    def draw(self, ui: Ui, rect: FRect, y: float, size: float, color: theme.Color) -> None:
        ui.text(self.unit, rect.x + 4, y, size, color, width=170)
        for figure, right in ((self.damage, 232), (self.kills, 280), (self.taken, 336)):
            ui.text(figure, rect.x + right, y, size, color, align="right")
        ui.text(self.advantages, rect.x + 356, y, size, color, width=rect.width - 370)


class Debrief(Dialog):
    """An exported picture is framed by `camera`. Each of the `answers` is a button that closes the report."""

    def __init__(
        self, app: App, battle: Battle, journal: Journal, camera: Camera, answers: Sequence[Answer] = ()
    ) -> None:
        super().__init__(app)
        self.battle = battle
        self.answers = answers
        self.units: dict[str, UnitSummary] = {}
        self.hovered = ""
        self.view = TableView(battle.table)
        self.view.camera = replace(self.view.camera, yaw=0, pitch=OVERHEAD)
        self._export = partial(export.menu, app, battle, journal, battle, camera)
        self._map: pygame.Surface | None = None  # with every trail on it
        self._working: Job[None] | None = None

    def closed(self) -> None:
        if self._working:
            self._working.cancel()

    def draw(self, ui: Ui) -> None:
        result = self.battle.result
        title = result.verdict if result else f"The battle so far, in round {self.battle.round}"
        body = self.frame(ui, title, 1180, 660)
        table = FRect(body.right - MAP_WIDTH, body.y, MAP_WIDTH, body.height - 84)
        if self._working is None or (self._working.done and self.view.rect != ui.pixels(table)):
            self._map = None
            self.view.resize(ui.pixels(table))
            self._working = self.app.jobs.start(self._work_out)
        if self._map:
            self._draw_units(ui, FRect(body.x, body.y, body.width - MAP_WIDTH - 20, body.height - 56))
            self._draw_trails(ui, table, self._map)
        caption = "Movement trails. Point at a unit to pick out its own."
        ui.text(caption, table.centerx, table.bottom + 14, 12, theme.MUTED, align="center")
        buttons = [
            Answer("Export", self._export),
            *(answer._replace(action=self.then(answer.action)) for answer in self.answers),
            Answer("Back to the table", self.close),
        ]
        for cell, button in zip(foot_of(body, len(buttons)), buttons, strict=True):
            ui.button(cell, *button)

    def _work_out(self, progress: Progress) -> None:
        """The figures, and the map without its figures. `_map` is set last, since it says that all is ready."""
        self.units = debrief(self.battle.steps)
        view = self.view
        view.warm_up([], list(actors_of(self.battle.state).values()), progress)
        ui = Ui()
        ui.begin(pygame.Surface(view.rect.bottomright), self.app.ui.scale)
        view.draw_ground(ui.surface)
        ui.surface.fill(DIMMING, view.rect, pygame.BLEND_MULT)
        for summary in self.units.values():
            progress()
            _draw_trail(Marks(ui, view), summary, theme.SIDE[summary.side], 2)
        self._map = ui.surface.subsurface(view.rect).copy()

    def _draw_units(self, ui: Ui, rect: FRect) -> None:
        self.hovered = ""
        any_advantages = any(summary.advantages for summary in self.units.values())
        headings = Row("UNIT", "DAMAGE", "KILLS", "TAKEN", "ADVANTAGES" if any_advantages else "")
        with ui.scrolling("debrief", rect) as scroll:
            for side in self.battle.setup.sides:
                self._draw_luck(ui, FRect(rect.x, scroll.y, rect.width - 14, 44), side)
                headings.draw(ui, rect, scroll.y + 58, 10.5, theme.MUTED)
                scroll.y += 70
                for uid, summary in self.units.items():
                    if summary.side == side:
                        self._draw_unit(ui, FRect(rect.x, scroll.y, rect.width - 12, ROW), uid)
                        scroll.y += ROW
                scroll.y += 18
            key = "† out of the fight. The white mark on each bar is the damage expected."
            ui.text(key, rect.x, scroll.y + 4, 12, theme.MUTED)
            scroll.y += 16

    def _draw_luck(self, ui: Ui, rect: FRect, side: int) -> None:
        setup = self.battle.setup
        full_scale = max(1, *(max(luck(self.units, each)) for each in setup.sides))
        dealt, expected = luck(self.units, side)
        words = f"{dealt} damage dealt, {expected:.0f} expected"
        if expected > 0:
            words += f": luck {dealt / expected - 1:+.0%}"
        middle = rect.y + 12
        ui.emblem(side, rect.x + 8, middle, 15)
        name = f"{setup.lineup.names[side]} · {setup.forces[side].name}"
        ui.text(name, rect.x + 22, middle, 15, theme.SIDE[side], True, width=230)
        ui.text(words, rect.right, middle, 13, align="right")
        controls.bar(ui, FRect(rect.x, rect.y + 30, rect.width, 8), dealt / full_scale, theme.SIDE[side])
        ui.fill(FRect(rect.x + rect.width * max(expected, 0) / full_scale - 2, rect.y + 26, 2, 16), theme.WHITE)

    def _draw_unit(self, ui: Ui, rect: FRect, uid: str) -> None:
        if not ui.visible(rect):
            return
        summary = self.units[uid]
        advantages = advantage_words(summary)
        if ui.hotspot(rect, uid, tip=advantages):
            self.hovered = uid
            ui.box(rect, theme.RAISED, 5)
        name = f"{summary.name} †" if summary.fell_at or summary.withdrawn else summary.name
        row = Row(name, str(summary.damage), str(summary.kills), str(summary.taken), advantages)
        row.draw(ui, rect, rect.centery, 13, theme.MUTED if summary.fell_at else theme.TEXT)

    def _draw_trails(self, ui: Ui, rect: FRect, trails: pygame.Surface) -> None:
        ui.surface.blit(trails, self.view.rect)
        with ui.clipped(rect):
            marks = Marks(ui, self.view)
            if self.hovered:
                _draw_trail(marks, self.units[self.hovered], theme.WHITE, 3.5)
            self.view.draw_actors(ui.surface, list(actors_of(self.battle.state).values()))
            for uid, summary in self.units.items():
                if figure := self.battle.state[uid].get(Figure):
                    ui.emblem(summary.side, *marks.spot(figure.x, figure.y, 0), 15)
                if summary.fell_at:
                    ui.text("×", *marks.spot(*summary.fell_at, 0), 22, theme.SIDE[summary.side], True, "center")


def _draw_trail(marks: Marks, summary: UnitSummary, color: theme.Color, width: float) -> None:
    for trail in summary.trails:
        marks.line(raised(trail, 0), color, width, dashed=summary.side > 0)
