"""The guided first battle. The referee sets each step out, and the enemy stands still until the last."""

import json
from dataclasses import replace
from functools import cache

from pygame import FRect

from game.bots.players import PERSON
from game.client import opening, theme
from game.client.app import App
from game.client.battle.play import PlayScreen
from game.client.view.marks import Marks
from game.client.widgets.dialogs import Answer, Question
from game.client.widgets.ui import LEADING, Ui, columns
from game.engine.battle import Battle
from game.engine.orders import Order
from game.files.catalog import load_rules
from game.files.document import Document, load
from game.files.folders import SHIPPED
from game.files.records import Journal
from game.files.scenarios import new_battle, read_scenario
from game.schema import Model, Number, Text

YOU, FOE = "a1", "b1"


class Task(Model):
    title: Text
    text: Text
    praise: Text = ""
    you: tuple[Number, Number, Number]
    foe: tuple[Number, Number, Number]
    foe_hp: int | None = None
    ring: tuple[Number, Number] | None = None
    until: Text
    showing: Text = ""


@cache
def _script() -> Document:
    return load(SHIPPED / "assets" / "lesson.yaml")


class Lesson(PlayScreen):
    def __init__(self, app: App, battle: Battle, journal: Journal, seats: tuple[str, str]) -> None:
        super().__init__(app, battle, journal, seats)
        steps = _script()["steps"]
        self.tasks = [steps[index].read(Task) for index in range(len(steps.data))]
        self.overlays.clear()
        reached = journal.notes.get("lesson")
        self.begin(reached if isinstance(reached, int) and 0 <= reached < len(self.tasks) else 0)

    def _pass(self) -> None:
        """Take the option that does least."""
        options = [option for option in self.battle.options if not option.refusal]
        self.give(next((o for o in options if o.role in ("end", "no")), options[0]).order, unasked=True)

    @property
    def _foe_must_wait(self) -> bool:
        """In the last step the drone is to answer the player's first activation."""
        with self.battle.world() as world:
            return self.number == len(self.tasks) - 1 and self.battle.ruleset.status(world, FOE).done

    def begin(self, number: int) -> None:
        self.number, task = number, self.tasks[number]
        while (decision := self.battle.decision) and (decision.unit or decision.side or self._foe_must_wait):
            self._pass()
        if decision:
            for uid, (x, y, facing) in ((YOU, (1, 25, 0)), (FOE, task.foe), (YOU, task.you)):
                self.give(Order("referee-move", uid, at=(x, y), facing=facing), unasked=True)
            full = int(self.battle.card(FOE).meters[0].full)
            self.give(Order("referee-set", FOE, choice="hp", count=task.foe_hp or full), unasked=True)
            self._pass()
        self.playback.skip()
        self.journal.note(lesson=number)
        self.view.fit()
        self._from = len(self.battle.steps)
        self.log.cut(-1)

    @property
    def done(self) -> bool:
        task, events = (
            self.tasks[self.number],
            [event for step in self.battle.steps[self._from :] for event in step.events],
        )
        return any(event.kind == task.until and task.showing in json.dumps(event.data) for event in events)

    def tick(self, seconds: float) -> bool:
        decision = self.battle.decision
        if (
            decision
            and (decision.side or not decision.unit)
            and not self.playback.busy
            and self.number < len(self.tasks) - 1
        ):
            self._pass()
            return True
        return super().tick(seconds)

    def ended(self) -> None:
        def onward() -> None:
            self.close()
            opening.begin(self.app, new_battle(), (PERSON, "quick"))

        won = self.battle.result and self.battle.result.winner == 0
        text = "That is the whole game: move, find an advantage, and fire. Next, try four suits a side against a bot."
        answers: tuple[Answer, ...] = (("Main menu", self.close, "plain"), ("Play a bot", onward, "primary"))
        self.app.open(Question(self.app, "Well fought" if won else "The drone won this time", text, *answers))

    def draw_over(self, ui: Ui) -> None:
        task, done = self.tasks[self.number], self.done and not self.playback.busy
        if task.ring and not self.done:
            with ui.clipped(self.area):
                Marks(ui, self.view).ring(task.ring, self.setup.table.floor(task.ring), 0.9, theme.GOLD, 4)
        super().draw_over(ui)
        if self.battle.result:
            return
        text, last = task.praise if done else task.text, self.number == len(self.tasks) - 1
        rect = FRect(
            self.area.x + 10, self.area.y + 10, 370, len(ui.lines(text, 338, 15)) * 15 * LEADING + (56 if last else 100)
        )
        ui.hot(rect)
        ui.box(rect, theme.PANEL, 10, theme.GOLD)
        ui.text(
            f"{self.number + 1} of {len(self.tasks)}: {task.title}{' ✓' * done}",
            rect.x + 16,
            rect.y + 24,
            16,
            theme.GOLD,
            True,
        )
        ui.paragraph(text, rect.x + 16, rect.y + 42, 338, 15)
        if not last:
            again, onward = columns(FRect(rect.x + 16, rect.bottom - 46, 338, 34), 2)
            ui.button(again, "Try again", lambda: self.begin(self.number))
            ui.button(
                onward,
                "Next" if done else "Skip",
                lambda: self.begin(self.number + 1),
                "primary" if done else "plain",
                accent=theme.GOLD,
            )


def start(app: App) -> None:
    setup = read_scenario(_script()["scenario"], load_rules())
    opening.begin(app, Battle(replace(setup, first=0)), (PERSON, "quick"), Lesson)
