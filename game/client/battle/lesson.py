"""The screen of a guided first battle."""

import math
from functools import partial

from pygame import FRect

from game.bots.players import EASY, PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle.course import CAMERA_USES, YOUR_SIDE, Course
from game.client.battle.play import PlayScreen
from game.client.battle.status_line import StatusLine
from game.client.ui import LEADING, Ui, columns
from game.client.view.marks import Marks
from game.client.widgets.dialogs import Answer, Question
from game.client.widgets.waiting import go_when_ready
from game.files.lessons import CAMERA
from game.files.scenarios import new_battle
from game.match.match import Match

WIDTH = 370
INNER = WIDTH - 32
MISSED = "Not quite. Press Try again, and then:"
RING = 0.9  # inches
CHECKLIST = 28  # high


class Lesson(PlayScreen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.course = Course(match)
        self.overlays.on.clear()
        self.recapping.indent = WIDTH + 20
        self._camera = self.view.camera
        self._judged = match.version  # the last state in which the attempt was looked over

    def opened(self) -> None:
        super().opened()
        self.briefing.dismiss()
        self.begin(self.course.number)

    def begin(self, number: int) -> None:
        self.course.set_out(number)
        self.playback.skip()
        self.playback.clear_card()
        self.log.entries.clear()
        self.view.fit()
        self._camera = self.view.camera

    def tick(self, seconds: float) -> bool:
        course = self.course
        course.watch_the_camera(self._camera, self.view.camera)
        self._camera = self.view.camera
        if self.ready and not self.playback.busy and not course.on_last_task and self._judged != self.match.version:
            self._judged = self.match.version
            if course.turn_over and course.ended_by_choice:
                self.begin(course.number + 1 if course.done else course.number)
        return super().tick(seconds)

    def play_automatically(self) -> None:
        decision = self.battle.decision
        if self.course.on_last_task or self.match.held_up or (decision and decision.side == YOUR_SIDE):
            super().play_automatically()
        else:
            self.course.play_the_foe()

    def status(self) -> StatusLine:
        course = self.course
        if self.playback.busy or self.battle.result or course.on_last_task or not (course.done or course.missed):
            return super().status()
        return StatusLine("Press Next to go on" if course.done else "Press Try again")

    def ended(self) -> None:
        def play_a_bot() -> None:
            rules = self.setup.ruleset.rules.id
            go_when_ready(self.app, lambda: to.Play(new_battle(rules=rules), (PERSON, EASY)), self.close)

        won = self.battle.result and self.battle.result.winner == YOUR_SIDE
        answers = (Answer("Main menu", self.close), Answer("Play a bot", play_a_bot, "primary"))
        title = "Well fought" if won else "Beaten this time"
        self.app.open(Question(self.app, title, self.course.script.ending, *answers))

    def draw_over(self, ui: Ui) -> None:
        self._draw_ring(ui)
        super().draw_over(ui)
        if not self.battle.result:
            self._draw_task(ui)

    def _draw_ring(self, ui: Ui) -> None:
        """It is labelled, and in a color that no other mark has. It goes once a figure stands in it."""
        ring = self.course.task.ring
        if not ring or self.course.done:
            return
        if any(math.dist(actor.figure.at, ring) < RING for actor in self.playback.actors.values()):
            return
        with ui.clipped(self.stage.area):
            marks = Marks(ui, self.view)
            floor = self.setup.table.floor(ring)
            marks.ring(ring, floor, RING, theme.INK, 7)
            marks.ring(ring, floor, RING, theme.GREEN, 4)
            x, y = marks.spot(*ring, floor)
            ui.pill("Move here", x - marks.span(RING) - 46, y, theme.GREEN, theme.INK, 12)

    def _draw_task(self, ui: Ui) -> None:
        course = self.course
        task = course.task
        done = course.done and not self.playback.busy
        missed = course.missed and not self.playback.busy
        title = f"{course.number + 1} of {len(course.tasks)}: {task.title}"
        text = f"{MISSED} {task.text}" if missed else task.text
        if done:
            title += " ✓"
            text = task.praise
        checklist = CHECKLIST if task.until == CAMERA else 0
        text = self.app.bindings.reworded(text)
        height = len(ui.lines(text, INNER, 15)) * 15 * LEADING + checklist + (56 if course.on_last_task else 100)
        rect = FRect(self.stage.area.x + 10, self.stage.area.y + 10, WIDTH, height)
        ui.hotspot(rect)
        ui.box(rect, theme.PANEL, 10, theme.GOLD)
        ui.text(title, rect.x + 16, rect.y + 24, 16, theme.GOLD, True)
        ui.paragraph(text, rect.x + 16, rect.y + 42, INNER, 15)
        if course.on_last_task:
            return
        foot = FRect(rect.x + 16, rect.bottom - 46, INNER, 34)
        if checklist:
            self._draw_checklist(ui, foot.move(0, -CHECKLIST - 6))
        left, right = columns(foot, 2)
        again = partial(self.begin, course.number) if task.you else None
        onward = partial(self.begin, course.number + 1)
        ui.button(left, "Try again", again, "primary" if missed else "plain", accent=theme.GOLD)
        ui.button(right, "Next" if done else "Skip", onward, "primary" if done else "plain", accent=theme.GOLD)

    def _draw_checklist(self, ui: Ui, row: FRect) -> None:
        for cell, use in zip(columns(row, len(CAMERA_USES)), CAMERA_USES, strict=True):
            used = use in self.course.camera_uses
            ui.text(f"✓ {use}" if used else use, *cell.center, 14, theme.GREEN if used else theme.MUTED, True, "center")
