"""The tasks of the guided first battle. The referee sets each one out, and the enemy stands still until the last."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game.bots.players import PERSON
from game.engine.battle import Battle
from game.engine.components import Health
from game.engine.events import Attacked, Event
from game.engine.options import Kind
from game.engine.orders import Order, RefereeMove, RefereeSet
from game.files.catalog import load_rules
from game.files.document import Document, load
from game.files.folders import SHIPPED
from game.files.scenarios import read_scenario
from game.match.match import Match
from game.schema import Model, Number, Text

YOU = "a1"
FOE = "b1"
YOUR_SIDE = 0
OUT_OF_THE_WAY = (1, 25, 0)  # where the player's suit waits while the foe is set out
NOTE = "lesson"  # in the record: the number of the task that has been reached

Stance = tuple[Number, Number, Number]
"""x, y and a facing."""


class Task(Model):
    """It is done when an event of the kind `until` mentions the words `showing`."""

    title: Text
    text: Text
    praise: Text = ""
    you: Stance
    foe: Stance
    foe_hp: int | None = None
    ring: tuple[Number, Number] | None = None
    until: Text
    showing: Text = ""


@cache
def _script() -> Document:
    return load(SHIPPED / "assets" / "lesson.yaml")


def new_match() -> Match:
    setup = read_scenario(_script()["scenario"], load_rules())
    return Match.begin(Battle(replace(setup, first=YOUR_SIDE)), (PERSON, "quick"), **{NOTE: 0})


class Course:
    """Leads a match through the tasks. It has reached the one of index `number`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.battle = match.battle
        steps = _script()["steps"]
        self.tasks = [steps[index].read(Task) for index in range(len(steps.data))]
        reached = match.journal.notes.get(NOTE)
        self.number = reached if isinstance(reached, int) and 0 <= reached < len(self.tasks) else 0
        self._first_step = len(self.battle.steps)  # of the present attempt

    @property
    def task(self) -> Task:
        return self.tasks[self.number]

    @property
    def on_last_task(self) -> bool:
        return self.number == len(self.tasks) - 1

    def _give(self, order: Order) -> None:
        self.match.submit(self.match.seat_for(order), self.match.version, order, automatic=True)

    def take_least_option(self) -> None:
        options = [option for option in self.battle.options if not option.refusal]
        passing = [option for option in options if option.role in ("end", "no")]
        self._give((passing or options)[0].order)

    def _your_turn_to_pick(self) -> bool:
        decision = self.battle.decision
        if decision is None or decision.unit or decision.side != YOUR_SIDE:
            return False
        # In the last task the drone is to answer the player's first activation.
        with self.battle.world() as world:
            return not (self.on_last_task and self.battle.ruleset.showing.status(world, FOE).done)

    def set_out(self, number: int) -> None:
        """Begin a task afresh, with the player's suit activated."""
        self.number = number
        task = self.task
        while self.battle.decision and not self._your_turn_to_pick():
            self.take_least_option()
        if self.battle.decision:
            for uid, (x, y, facing) in ((YOU, OUT_OF_THE_WAY), (FOE, task.foe), (YOU, task.you)):
                self._give(RefereeMove(unit=uid, at=(x, y), facing=facing))
            self._give(RefereeSet(unit=FOE, meter="hp", value=task.foe_hp or self.battle.state[FOE][Health].full))
            self.take_least_option()
        self.match.journal.note(**{NOTE: number})
        self.match.history.seal()
        self._first_step = len(self.battle.steps)

    def _events(self) -> Iterator[Event]:
        for step in self.battle.steps[self._first_step :]:
            yield from step.events

    @property
    def done(self) -> bool:
        task = self.task
        return any(event.kind == task.until and task.showing in json.dumps(event.data) for event in self._events())

    @property
    def activation_over(self) -> bool:
        decision = self.battle.decision
        return decision is not None and not decision.reaction and decision.unit != YOU

    @property
    def missed(self) -> bool:
        """Whether the attempt has gone wrong in a way that only trying again can mend."""
        decision = self.battle.decision
        if self.done or self.on_last_task or decision is None or decision.reaction:
            return False
        usable = {option.kind for option in self.battle.options if not option.refusal}
        if self.task.until == "move":
            return Kind.MOVE not in usable
        attacked = any(isinstance(event, Attacked) and event.unit == YOU for event in self._events())
        return attacked or Kind.AIM not in usable
