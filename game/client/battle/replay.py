"""Watching a battle. Every moment comes from the record's stored changes, so no rule is run again."""

from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import export, note_marks, side_panel
from game.client.battle.annotating import Annotating
from game.client.battle.branching import Branching
from game.client.battle.debrief import Debrief
from game.client.battle.notebook import Notebook
from game.client.battle.review.mode import ReviewMode
from game.client.battle.screen import BattleScreen, Button
from game.client.battle.status_line import StatusLine
from game.client.battle.timeline import Timeline
from game.client.jobs import Progress
from game.client.ui import Action, Style, Ui, columns
from game.client.view.marks import Marks
from game.client.widgets import controls
from game.engine.battle import Battle
from game.engine.options import Choice
from game.files.records import Journal
from game.lab.review.findings import Better

STRIDES = (Choice("order", "Order"), Choice("activation", "Activation"), Choice("round", "Round"))
SPEEDS = tuple(Choice(key, f"{key}×") for key in ("0.5", "1", "2", "4"))
FOOTER = 118
PAUSE = 0.15  # seconds between orders
UNANIMATED_SPEED = 4  # for a player who has turned animations off


class ReplayScreen(BattleScreen):
    """`whole` is the battle, and `battle` is how it stood after the step `index`."""

    footer: float = FOOTER

    def __init__(self, app: App, battle: Battle, journal: Journal) -> None:
        super().__init__(app, battle.at(0))
        self.last = len(battle.steps) - 1
        self.whole = battle.at(self.last)
        self.journal = journal
        self.timeline = Timeline(self.battle.steps, self.setup.sides)
        self.notebook = Notebook(app, journal, journal.title(self.setup), self.last)
        self.review = ReviewMode(self, self.whole, self.jump, self._play_from_here)
        self.index = 0
        self.playing = False
        self.stride = "order"
        self.pace = "1"
        self._rested = 0.0  # seconds since the last order was shown

    def prepare(self, progress: Progress) -> None:
        self.log.rewrite(self.whole.steps, progress=progress)
        self.timeline = Timeline(self.whole.steps, self.setup.sides, progress)

    @property
    def speed(self) -> float:
        return (self.app.settings.animation_speed or UNANIMATED_SPEED) * float(self.pace)

    @property
    def resting(self) -> bool:
        return not self.playing

    # Moving through the battle

    def _go_to(self, index: int) -> None:
        self.index = min(max(index, 0), self.last)
        self.battle = self.whole.at(self.index)
        self.notebook.step = self.review.step = self.index
        self.log.scrolled_back = 0

    def seek(self, index: int) -> None:
        """Show how things stood after a step."""
        self._go_to(index)
        self.playback.show(self.battle.steps)

    def jump(self, index: int) -> None:
        self.playing = False
        self.seek(index)
        self.framing.rest(going_back=True)

    def _animate_next(self) -> None:
        if self.playback.busy:
            self.seek(self.index)
        self._go_to(self.index + 1)
        self.playback.add(self.whole.steps[self.index])

    def _stops(self) -> list[int]:
        if self.stride == "order":
            return list(range(self.last + 1))
        between = self.timeline.rounds if self.stride == "round" else self.timeline.activations
        return [0, *between, self.last]

    def step_forward(self) -> None:
        self.playing = False
        if self.stride == "order" and self.index < self.last:
            self._animate_next()
        else:
            self.seek(min((stop for stop in self._stops() if stop > self.index), default=self.last))

    def step_back(self) -> None:
        self.jump(max((stop for stop in self._stops() if stop < self.index), default=0))

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        from_the_start = self.playing and self.index == self.last
        self.seek(0 if from_the_start else self.index)

    def tick(self, seconds: float) -> bool:
        changed = super().tick(seconds) | self.review.tick()
        if not self.playing or self.playback.busy:
            return changed
        self._rested += seconds * self.speed
        if self.index == self.last:
            self.playing = False
        elif self._rested > PAUSE + self.notebook.present.reading_time * self.speed:
            self._rested = 0
            self._animate_next()
        return True

    def key(self, event: pygame.Event) -> None:
        actions: dict[int, Action] = {
            pygame.K_SPACE: self.play_or_pause,
            pygame.K_COMMA: self.step_back,
            pygame.K_PERIOD: self.step_forward,
            pygame.K_HOME: partial(self.jump, 0),
            pygame.K_END: partial(self.jump, self.last),
        }
        if event.key in actions:
            actions[event.key]()

    # Leading elsewhere

    def _play_from_here(self, better: Better | None = None) -> None:
        self.playing = False
        self.app.open(Branching(self.app, self.battle, self.journal, better))

    def _report(self) -> None:
        self.app.open(Debrief(self.app, self.whole, self.journal, self.view.camera))

    def _export(self) -> None:
        export.menu(self.app, self.whole, self.journal, self.battle, self.view.camera, self.view.storeys.level)

    def _toggle_notes(self) -> None:
        pen = Annotating(self.app, self.stage, self.notebook, self.jump, partial(self.set_aside, None))
        self.set_aside(None if isinstance(self.aside, Annotating) else pen)

    def _toggle_review(self) -> None:
        self.review.toggle()
        self.set_aside(None)
        self.tool = self.review.tool if self.review.on else self.looking
        self.footer = FOOTER + self.review.height

    def lit_buttons(self) -> list[str]:
        return [*super().lit_buttons(), *["Review"] * self.review.on]

    def closed(self) -> None:
        self.review.reviewer.stop()
        super().closed()

    def buttons(self) -> list[Button]:
        own: list[Button] = [
            ("Review", self._toggle_review, ""),
            ("Notes", self._toggle_notes, ""),
            ("Report", self._report, ""),
            ("Export", self._export, ""),
        ]
        return [*own, *self.shared_buttons(), ("Close", self.close, "")]

    # Drawing

    def _caption(self) -> str:
        fallen = self.timeline.caption(self.index)
        if fallen and not self.playback.busy:  # it would give the dice away
            return fallen
        entries = self.log.of_step(self.index)
        if entries and self.index:
            return self.log.words(entries[0])
        side = self.whole.steps[self.index].side
        who = "the referee" if side is None else self.setup.lineup.names[side]
        if self.index == 0:
            who = "the opening"
        shown = "card and sight lines" if self.setup.ruleset.showing.sight_lines else "card"
        return f"{who} · click a unit for its {shown}"

    def status(self) -> StatusLine:
        if (result := self.battle.result) and not self.playback.busy:
            words = " · ".join(filter(None, (self.timeline.caption(self.index), result.verdict)))
            return StatusLine(words, result.winner)
        return StatusLine(f"Order {self.index} of {self.last}: {self._caption()}", self.whole.steps[self.index].side)

    def draw_side(self, ui: Ui, panel: FRect) -> None:
        if self.review.on and not (self.aside or self.stage.selected):
            self.review.draw_panel(ui, panel)
            self.draw_foot(ui, side_panel.foot_of(panel))
        else:
            super().draw_side(ui, panel)

    def draw_log(self, ui: Ui, rect: FRect) -> None:
        self.log.draw(ui, rect, self.index, self.jump)

    def draw_foot(self, ui: Ui, rect: FRect) -> None:
        if isinstance(self.aside, Annotating):
            self.aside.foot(ui, rect)
        else:
            ui.button(rect, "Play from here", None if self.battle.result else self._play_from_here, "primary", size=15)

    def draw_marks(self, marks: Marks) -> None:
        if not self.playback.busy:
            note_marks.draw_arrows(marks, self.notebook.present.arrows)

    def draw_under_the_cards(self, ui: Ui) -> None:
        if not self.playback.busy:
            note_marks.draw_comment(ui, self.stage.area, self.notebook.present.comment)

    def draw_over(self, ui: Ui) -> None:
        area = self.stage.area
        rect = FRect(0, area.bottom, area.width, self.footer)
        ui.panel(rect)
        line = FRect(20, rect.y + 8 + self.review.height, rect.width - 40, 60)
        self.review.draw_chart(ui, line)
        self.timeline.draw(ui, line, self.index, self.jump)
        note_marks.draw_pins(ui, line, self.last, self.notebook.annotations, self.jump)
        y = rect.bottom - 40
        middle = "Pause" if self.playing else "Play"
        transport: list[tuple[str, str, Action, str]] = [
            ("Start", "to-start", partial(self.jump, 0), "Home"),
            ("Back", "step-back", self.step_back, "Comma"),
            (middle, middle.lower(), self.play_or_pause, "Space"),
            ("Step", "step", self.step_forward, "Period"),
            ("End", "to-end", partial(self.jump, self.last), "End"),
        ]
        cells = columns(FRect(20, y, 316, 30), len(transport), 4)
        for cell, (label, icon, action, key) in zip(cells, transport, strict=True):
            style: Style = "primary" if action == self.play_or_pause else "plain"
            ui.button(cell, label, action, style, tip=key, icon=icon, bare=True)
        ui.text("by", 350, y + 15, 13, theme.MUTED)
        controls.segments(ui, FRect(372, y, 250, 30), STRIDES, self.stride, partial(setattr, self, "stride"))
        ui.text("Lines show strength; marks show kills", 636, y + 15, 11.5, theme.MUTED, width=rect.right - 854)
        controls.segments(ui, FRect(rect.right - 210, y, 190, 30), SPEEDS, self.pace, partial(setattr, self, "pace"))
