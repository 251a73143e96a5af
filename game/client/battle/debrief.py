"""The result screen: who won, what each unit did, where it went, and how the dice ran."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import export
from game.client.battle.playback import actors_of
from game.client.view.marks import Marks
from game.client.view.table_view import TableView
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.client.widgets.ui import Action, Ui, columns
from game.engine.battle import Battle
from game.engine.components import SIDES
from game.engine.log import verdict
from game.files.records import Journal
from game.files.scenarios import fresh_seed
from game.lab.debrief import advantage_words, debrief, luck
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.client.battle.play import PlayScreen


class Debrief(Dialog):
    def __init__(self, app: App, battle: Battle, journal: Journal, screen: "PlayScreen | None" = None) -> None:
        super().__init__(app)
        self.battle, self.journal, self.screen = battle, journal, screen
        self.units, self.view = debrief(battle.steps), TableView(battle.table)
        self.view.camera = replace(self.view.camera, yaw=0, pitch=90)
        self.hovered = ""

    def _watch(self) -> None:
        from game.client.battle.replay import ReplayScreen

        self.app.open(ReplayScreen(self.app, self.battle, self.journal))

    def _rematch(self, screen: "PlayScreen") -> None:
        from game.client.opening import begin

        def again() -> None:
            begin(self.app, Battle(replace(self.battle.setup, seed=fresh_seed())), screen.seats)
            screen.close()

        screen.leaving(again)

    def draw(self, ui: Ui) -> None:
        result = self.battle.result
        body = self.frame(
            ui, verdict(*result) if result else f"The battle so far, in round {self.battle.round}", 1180, 660
        )
        table = FRect(body.right - 390, body.y, 390, body.height - 84)
        self._units(ui, FRect(body.x, body.y, body.width - 410, body.height - 56))
        self._trails(ui, table)
        ui.text(
            "Movement trails. Point at a unit to pick out its own.",
            table.centerx,
            table.bottom + 14,
            12,
            theme.MUTED,
            align="center",
        )
        buttons: list[tuple[str, Action]] = [("Export", partial(export.menu, self.app, self.battle, self.journal))]
        if screen := self.screen:
            buttons += [
                ("Watch the replay", self.then(self._watch)),
                ("Rematch", self.then(partial(self._rematch, screen))),
            ]
            buttons.append(("Leave the battle", self.then(partial(screen.leaving, screen.close))))
        buttons.append(("Back to the table", self.close))
        for cell, (label, action) in zip(
            columns(FRect(body.x, body.bottom - 40, body.width, 40), len(buttons), 8), buttons, strict=True
        ):
            ui.button(cell, label, action, "primary" if label == "Watch the replay" else "plain")

    def _units(self, ui: Ui, rect: FRect) -> None:
        self.hovered = ""
        last = "ADVANTAGES" if any(deeds.advantages for deeds in self.units.values()) else ""
        most = max(1, *luck(self.units, 0), *luck(self.units, 1))
        with ui.scrolling("debrief", rect) as scroll:
            for side in (0, 1):
                (dealt, expected), y = luck(self.units, side), scroll.y
                ui.emblem(side, rect.x + 8, y + 12, 15)
                ui.text(
                    f"{SIDES[side]} · {self.battle.setup.forces[side].name}",
                    rect.x + 22,
                    y + 12,
                    15,
                    theme.SIDE[side],
                    True,
                    width=230,
                )
                swing = f": luck {dealt / expected - 1:+.0%}" if expected > 0 else ""
                ui.text(
                    f"{dealt} damage dealt, {expected:.0f} expected{swing}", rect.right - 14, y + 12, 13, align="right"
                )
                controls.bar(ui, track := FRect(rect.x, y + 30, rect.width - 14, 8), dealt / most, theme.SIDE[side])
                ui.fill(FRect(track.x + track.width * max(expected, 0) / most - 2, y + 26, 2, 16), theme.WHITE)
                self._row(ui, rect, y + 58, ("UNIT", "DAMAGE", "KILLS", "TAKEN", last), 10.5, theme.MUTED)
                scroll.y += 70
                for uid, deeds in ((uid, deeds) for uid, deeds in self.units.items() if deeds.side == side):
                    if ui.hot(row := FRect(rect.x, scroll.y, rect.width - 12, 26), uid, tip=advantage_words(deeds)):
                        self.hovered = uid
                        ui.box(row, theme.RAISED, 5)
                    cells = (
                        deeds.name + " †" * bool(deeds.fell_at),
                        deeds.damage,
                        deeds.kills,
                        deeds.taken,
                        advantage_words(deeds),
                    )
                    self._row(ui, rect, row.centery, cells, 13, theme.MUTED if deeds.fell_at else theme.TEXT)
                    scroll.y += 26
                scroll.y += 18
            ui.text(
                "† out of the fight. The white mark on each bar is the damage expected.",
                rect.x,
                scroll.y + 4,
                12,
                theme.MUTED,
            )
            scroll.y += 16

    def _row(self, ui: Ui, rect: FRect, y: float, cells: tuple[object, ...], size: float, color: theme.Color) -> None:
        ui.text(str(cells[0]), rect.x + 4, y, size, color, width=170)
        for cell, right in zip(cells[1:4], (232, 280, 336), strict=True):
            ui.text(str(cell), rect.x + right, y, size, color, align="right")
        ui.text(str(cells[4]), rect.x + 356, y, size, color, width=rect.width - 370)

    def _trails(self, ui: Ui, rect: FRect) -> None:
        self.view.resize(ui.pixels(rect))
        self.view.draw_ground(ui.surface)
        with ui.clipped(rect):
            marks = Marks(ui, self.view)
            ui.surface.fill((185, 185, 185), self.view.rect, pygame.BLEND_MULT)
            for uid, deeds in self.units.items():
                color = theme.WHITE if uid == self.hovered else theme.SIDE[deeds.side]
                for trail in deeds.trails:
                    marks.line(
                        [(x, y, 0) for x, y in trail], color, 3.5 if uid == self.hovered else 2, bool(deeds.side)
                    )
            self.view.draw_actors(ui.surface, list(actors_of(self.battle.state).values()))
            for uid, deeds in self.units.items():
                if figure := self.battle.state[uid].get(Figure):
                    ui.emblem(deeds.side, *marks.spot(figure.x, figure.y, 0), 15)
                if deeds.fell_at:
                    ui.text("×", *marks.spot(*deeds.fell_at, 0), 22, theme.SIDE[deeds.side], True, "center")
