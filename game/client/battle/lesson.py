"""The screen of the guided first battle."""

from functools import partial

from pygame import FRect

from game.bots.players import PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle.course import YOUR_SIDE, Course
from game.client.battle.play import PlayScreen
from game.client.ui import LEADING, Ui, columns
from game.client.view.marks import Marks
from game.client.widgets.dialogs import Answer, Question
from game.client.widgets.waiting import go_when_ready
from game.files.scenarios import new_battle
from game.match.match import Match

WIDTH = 370
INNER = WIDTH - 32
MISSED = "Not quite. Press Try again, and then:"


class Lesson(PlayScreen):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.course = Course(match)
        self.overlays.on.clear()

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

    def tick(self, seconds: float) -> bool:
        course = self.course
        if self.ready and not self.playback.busy and not course.on_last_task and course.activation_over:
            self.begin(course.number + 1 if course.done else course.number)
        return super().tick(seconds)

    def play_automatically(self) -> None:
        if self.course.on_last_task or self.match.held_up:
            super().play_automatically()
        elif not self.course.activation_over:
            self.course.take_least_option()

    def ended(self) -> None:
        def play_a_bot() -> None:
            go_when_ready(self.app, lambda: to.Play(new_battle(), (PERSON, "quick")), self.close)

        won = self.battle.result and self.battle.result.winner == YOUR_SIDE
        text = "That is the whole game: move, find an advantage, and fire. Next, try four suits a side against a bot."
        answers = (Answer("Main menu", self.close), Answer("Play a bot", play_a_bot, "primary"))
        self.app.open(Question(self.app, "Well fought" if won else "The drone won this time", text, *answers))

    def draw_over(self, ui: Ui) -> None:
        ring = self.course.task.ring
        if ring and not self.course.done:
            with ui.clipped(self.stage.area):
                Marks(ui, self.view).ring(ring, self.setup.table.floor(ring), 0.9, theme.GOLD, 4)
        super().draw_over(ui)
        if not self.battle.result:
            self._draw_task(ui)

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
        height = len(ui.lines(text, INNER, 15)) * 15 * LEADING + (56 if course.on_last_task else 100)
        rect = FRect(self.stage.area.x + 10, self.stage.area.y + 10, WIDTH, height)
        ui.hotspot(rect)
        ui.box(rect, theme.PANEL, 10, theme.GOLD)
        ui.text(title, rect.x + 16, rect.y + 24, 16, theme.GOLD, True)
        ui.paragraph(text, rect.x + 16, rect.y + 42, INNER, 15)
        if course.on_last_task:
            return
        left, right = columns(FRect(rect.x + 16, rect.bottom - 46, INNER, 34), 2)
        again = partial(self.begin, course.number)
        onward = partial(self.begin, course.number + 1)
        ui.button(left, "Try again", again, "primary" if missed else "plain", accent=theme.GOLD)
        ui.button(right, "Next" if done else "Skip", onward, "primary" if done else "plain", accent=theme.GOLD)
