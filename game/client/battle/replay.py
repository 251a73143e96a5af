"""Watching a battle. Every moment comes from the record's stored changes, so no rule is run again."""

from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import export
from game.client.battle.debrief import Debrief
from game.client.battle.screen import BattleScreen, Button
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import Action, Ui, columns
from game.engine.battle import Battle
from game.engine.components import BATTLE, SIDES, Clock, Unit, strength
from game.engine.log import verdict
from game.engine.orders import Choice, Order
from game.files.records import Journal
from game.files.scenarios import fresh_seed

GRAINS = (Choice("order", "Order"), Choice("activate", "Activation"), Choice("round", "Round"))
SPEEDS = tuple(Choice(key, f"{key}×") for key in ("0.5", "1", "2", "4"))
PAUSE = 0.15  # seconds between orders


class ReplayScreen(BattleScreen):
    footer = 118

    def __init__(self, app: App, battle: Battle, journal: Journal) -> None:
        self.whole, self.journal = battle.at(len(battle.steps) - 1), journal
        super().__init__(app, self.whole)
        self.steps = steps = self.whole.steps
        self.last = len(steps) - 1
        self.playing, self.grain, self.pace, self._rest = False, "order", "1", 0.0
        happened = [(index, event) for index, step in enumerate(steps) for event in step.events]
        self.rounds = [index for index, event in happened if event.kind == "round"]
        # An activation is over just before the next begins.
        activations = [index - 1 for index, event in happened if event.kind == "activate"]
        self.stops = {"order": list(range(len(steps))), "round": self.rounds, "activate": activations}
        self.kills = [
            (i, steps[i].state[event.data["unit"]][Unit].side)
            for i, event in happened
            if event.kind in ("destroyed", "disabled")
        ]
        sampled = sorted({*range(0, len(steps), len(steps) // 150 + 1), self.last})
        self.strengths = [
            (index, strength(steps[index].state, 0), strength(steps[index].state, 1)) for index in sampled
        ]
        self.index = 0
        self.seek(0)

    @property
    def speed(self) -> float:
        return (self.app.settings.animation_speed or 4) * float(self.pace)

    def seek(self, index: int) -> None:
        self.index = min(max(index, 0), self.last)
        self.battle, self.log.back = self.whole.at(self.index), 0
        self.playback.show(self.battle.state)
        entries = self.log.entries[self.log.count(self.index - 1) : self.log.count(self.index)]
        self.pools = next((entry.line.pools for entry in reversed(entries) if entry.line.pools), ())

    def jump(self, index: int) -> None:
        self.playing = False
        self.seek(index)

    def _advance(self) -> None:
        self.seek(self.index)
        self.index += 1
        self.battle = self.whole.at(self.index)
        self.playback.add(self.steps[self.index])

    def step(self, way: int) -> None:
        stops = [0, *self.stops[self.grain], self.last]
        beyond = [stop for stop in stops if (stop - self.index) * way > 0]
        self.playing = False
        if beyond and way > 0 and self.grain == "order":
            self._advance()
        elif beyond:
            self.seek(min(beyond) if way > 0 else max(beyond))

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        self.seek(0 if self.playing and self.index == self.last else self.index)

    def tick(self, seconds: float) -> bool:
        busy = super().tick(seconds)
        if self.playing and not self.playback.busy:
            self._rest += seconds * self.speed
            self.playing = self.index < self.last
            if self.playing and self._rest > PAUSE:
                self._rest, flashes = 0, self.playback.flashes
                self._advance()
                self.playback.flashes = flashes
            return True
        return busy

    def key(self, key: int) -> None:
        if key == pygame.K_SPACE:
            self.play_or_pause()
        elif key in (pygame.K_COMMA, pygame.K_PERIOD):
            self.step(1 if key == pygame.K_PERIOD else -1)
        elif key in (pygame.K_HOME, pygame.K_END):
            self.jump(0 if key == pygame.K_HOME else self.last)

    def _branch(self, fresh: bool) -> None:
        from game.client.opening import begin, seats_of

        battle = self.whole.at(self.index)
        if fresh:
            battle.apply(Order("referee-reseed", count=fresh_seed()))
        self.playing = False
        title = f"{self.journal.title(self.setup)}, from order {self.index}"
        seats = seats_of(self.journal.notes)
        begin(self.app, battle, seats if "person" in seats else None, title=title)

    def _play_from_here(self) -> None:
        text = "This moment becomes a new battle, and the original stays as it is. The same dice give the same rolls."
        same, fresh = partial(self._branch, False), partial(self._branch, True)
        self.app.open(
            dialogs.Question(
                self.app,
                "Play from here",
                text,
                ("Cancel", None, "plain"),
                ("Same dice", same, "plain"),
                ("Fresh dice", fresh, "primary"),
            )
        )

    def _debrief(self) -> None:
        self.app.open(Debrief(self.app, self.whole, self.journal))

    def buttons(self) -> list[Button]:
        share = partial(export.menu, self.app, self.whole, self.journal, self.battle)
        return [("Report", self._debrief, ""), ("Export", share, ""), *self.shared_buttons(), ("Close", self.close, "")]

    def status(self) -> tuple[int | None, str]:
        if result := self.battle.result:
            return result.winner, verdict(*result)
        side = self.steps[self.index].side
        who = "the opening" if self.index == 0 else "the referee" if side is None else SIDES[side]
        entries = self.log.entries[self.log.count(self.index - 1) : self.log.count(self.index)]
        shows = "card and sight lines" if self.setup.ruleset.sight_lines else "card"
        what = entries[0].line.text if entries and self.index else f"{who} · click a unit for its {shows}"
        return side, f"Order {self.index} of {self.last}: {what}"

    def draw_log(self, ui: Ui, rect: FRect) -> None:
        self.log.draw(ui, rect, self.index, self.jump)

    def draw_foot(self, ui: Ui, rect: FRect) -> None:
        ui.button(rect, "Play from here", None if self.battle.result else self._play_from_here, "primary", size=15)

    def draw_over(self, ui: Ui) -> None:
        self.draw_tray(ui, self.pools, self.area.bottom - 58)
        rect = FRect(0, self.area.bottom, self.area.width, self.footer)
        ui.panel(rect)
        self._timeline(ui, FRect(20, rect.y + 8, rect.width - 40, 60))
        y = rect.bottom - 40
        transport: tuple[tuple[str, Action, str], ...] = (
            ("Start", partial(self.jump, 0), "Home"),
            ("Back", partial(self.step, -1), "Comma"),
            ("Pause" if self.playing else "Play", self.play_or_pause, "Space"),
            ("Step", partial(self.step, 1), "Period"),
            ("End", partial(self.jump, self.last), "End"),
        )
        for cell, (label, action, tip) in zip(columns(FRect(20, y, 316, 30), 5, 4), transport, strict=True):
            ui.button(cell, label, action, "primary" if tip == "Space" else "plain", tip=tip, size=13)
        ui.text("Lines show strength; marks show kills", 636, y + 15, 11.5, theme.MUTED, width=rect.right - 854)
        ui.text("by", 350, y + 15, 13, theme.MUTED)
        controls.segments(ui, FRect(372, y, 250, 30), GRAINS, self.grain, partial(setattr, self, "grain"))
        controls.segments(ui, FRect(rect.right - 210, y, 190, 30), SPEEDS, self.pace, partial(setattr, self, "pace"))

    def _timeline(self, ui: Ui, rect: FRect) -> None:
        """Each side's strength over the battle, with rounds and kills marked. Dragging it seeks."""

        def x_of(index: int) -> float:
            return rect.x + rect.width * index / max(self.last, 1)

        ui.box(rect, theme.INK, 5)
        ui.hot(rect, "Timeline", drag=lambda share: self.jump(round(share * self.last)))
        for index in self.rounds[:: len(self.rounds) // 24 + 1]:
            ui.fill(FRect(x_of(index), rect.y, 1, rect.height), theme.LINE)
            ui.text(
                f"R{self.steps[index].state[BATTLE][Clock].round}", x_of(index) + 4, rect.bottom - 9, 10.5, theme.FAINT
            )
        most = max(max(point[1:]) for point in self.strengths) or 1
        for side in (0, 1):
            line = [
                (x_of(point[0]), rect.bottom - 16 - (rect.height - 22) * point[1 + side] / most + side)
                for point in self.strengths
            ]
            controls.polyline(ui, line, theme.SIDE[side], 2)
            for index in (index for index, fallen in self.kills if fallen == side):
                ui.emblem(
                    side, x_of(index), min(line, key=lambda point: abs(point[0] - x_of(index)))[1], 14, hollow=True
                )
        ui.box(FRect(x_of(self.index) - 2, rect.y - 3, 4, rect.height + 6), theme.WHITE, 2)
