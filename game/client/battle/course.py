"""The tasks of a guided first battle. The referee sets each one out, and the enemy stands still until the last."""

import json
from collections.abc import Iterator
from dataclasses import replace

from game.bots.players import PERSON
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.events import Attacked, Event, RoundBegan
from game.engine.options import Kind
from game.engine.orders import AttackOrder, Order, RefereeMove, RefereeRevive, RefereeSet
from game.files import lessons
from game.files.catalog import DEFAULT_RULES
from game.files.lessons import CAMERA, Task
from game.match.match import Match
from game.match.notes import LESSON
from game.render.camera import Camera
from game.table.figure import Figure

YOUR_SIDE = 0
PARKING = 2.5  # inches between figures that wait at the north edge while others are set out
CAMERA_USES = ("Turn", "Zoom", "Slide")


def new_match(rules_id: str = DEFAULT_RULES) -> Match:
    opening = lessons.script(rules_id).tasks[0].title
    return Match.begin(Battle(lessons.setup(rules_id, YOUR_SIDE)), (PERSON, "quick"), **{LESSON: opening})


class Course:
    """Leads a match through the tasks. It has reached the one of index `number`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.battle = match.battle
        self.script = lessons.script(lessons.teaching(self.battle.ruleset.rules) or DEFAULT_RULES)
        self.tasks = self.script.tasks
        self.number = self.script.reached(match.journal.notes.get(LESSON))
        self.camera_uses: set[str] = set()
        self._first_step = len(self.battle.steps)  # of the present attempt
        self._round = self.battle.round

    @property
    def task(self) -> Task:
        return self.tasks[self.number]

    @property
    def on_last_task(self) -> bool:
        return self.number == len(self.tasks) - 1

    # Setting a task out

    def _give(self, order: Order) -> None:
        self.match.submit(self.match.seat_for(order), self.match.version, order, automatic=True)

    def _take_least_option(self) -> None:
        options = [option for option in self.battle.options if not option.refusal]
        passing = [option for option in options if option.role in ("end", "no")]
        self._give((passing or options)[0].order)

    def _at_a_fresh_round(self) -> bool:
        """Whether a round has just begun with the player to act, so that every unit has its whole turn before it."""
        began = any(isinstance(event, RoundBegan) for event in self.battle.steps[-1].events)
        return began and self.battle.decision is not None and self.battle.decision.side == YOUR_SIDE

    def _force(self, yours: bool) -> list[str]:
        units = {uid: parts[Unit] for uid, parts in self.battle.state.items() if Unit in parts}
        return [uid for uid, unit in units.items() if (unit.side == YOUR_SIDE) == yours]

    def _place(self, task: Task) -> None:
        foes = self._force(yours=False)
        places = [*zip(foes, task.foes, strict=False), *zip(self._force(yours=True), task.you, strict=False)]
        _, north = self.battle.table.size
        for number, (uid, _) in enumerate(places[1:], 1):
            if Figure in self.battle.state[uid]:
                self._give(RefereeMove(unit=uid, at=(number * PARKING, north - PARKING / 2)))
        for uid, (x, y, facing) in places:
            put = RefereeMove if Figure in self.battle.state[uid] else RefereeRevive
            self._give(put(unit=uid, at=(x, y), facing=facing))
            for meter in self.battle.card(uid).meters:
                value = task.foe_hp if task.foe_hp and uid in foes and meter.key == "hp" else int(meter.full)
                if meter.key and meter.left != value:
                    self._give(RefereeSet(unit=uid, meter=meter.key, value=value))

    def _arrange(self, task: Task) -> None:
        battle = self.battle
        if not battle.round:
            self.match.deploy_automatically()
            self.match.play_automatic_turns()
        while battle.decision and not self._at_a_fresh_round():
            self._take_least_option()
        if battle.decision:
            self._place(task)
        while (decision := battle.decision) and not (decision.unit and task.phase in ("", decision.topic)):
            self._take_least_option()

    def set_out(self, number: int) -> None:
        """Begin a task afresh, with one of the player's units in hand. One with no stances is taken as it stands."""
        self.number = number
        if self.task.you:
            self._arrange(self.task)
        self.match.journal.note(**{LESSON: self.task.title})
        self.match.history.seal()
        self.camera_uses.clear()
        self._first_step = len(self.battle.steps) if self.task.you else 1
        self._round = self.battle.round

    # Following the attempt

    def play_the_foe(self) -> None:
        """It answers prompts, and attacks if the task is about that. Otherwise the next move is the player's."""
        decision = self.battle.decision
        assert decision
        if decision.reaction:
            self._take_least_option()
        elif self.task.foe_attacks and not self.done and not self.turn_over:
            if attack := next(self._legal_attacks(), None):
                self._give(attack)
            else:
                self._take_least_option()

    def _legal_attacks(self) -> Iterator[Order]:
        for option in self.battle.options:
            if isinstance(option.order, AttackOrder):
                aimed = [replace(option.order, target=target) for target in option.targets]
                yield from (order for order in aimed if not self.battle.refusal(order))

    def watch_the_camera(self, before: Camera, after: Camera) -> None:
        if after.yaw != before.yaw:
            self.camera_uses.add("Turn")
        if after.zoom != before.zoom:
            self.camera_uses.add("Zoom")
        elif after.focus != before.focus:  # zooming to the cursor moves the focus too
            self.camera_uses.add("Slide")

    def _events(self) -> Iterator[Event]:
        for step in self.battle.steps[self._first_step :]:
            yield from step.events

    @property
    def done(self) -> bool:
        task = self.task
        if task.until == CAMERA:
            return len(self.camera_uses) == len(CAMERA_USES)
        if self.battle.decision and self.battle.decision.reaction:
            return False
        return any(event.kind == task.until and task.showing in json.dumps(event.data) for event in self._events())

    @property
    def turn_over(self) -> bool:
        """Whether the player has had the turn that the task gives."""
        decision = self.battle.decision
        if decision is None or decision.reaction or not self.task.you:
            return False
        return self.battle.round != self._round or (decision.side != YOUR_SIDE and not self.task.foe_attacks)

    @property
    def ended_by_choice(self) -> bool:
        """Whether the last order was the main button's, and the turn did not just run out."""
        steps = self.battle.steps
        before = self.battle.at(len(steps) - 2)
        ends = [option.order for option in before.options if option.role == "end"]
        return steps[-1].side == YOUR_SIDE and steps[-1].order in ends

    @property
    def missed(self) -> bool:
        """Whether the attempt has gone wrong in a way that only trying again can mend."""
        task = self.task
        decision = self.battle.decision
        if self.done or self.on_last_task or decision is None or decision.reaction or not task.you:
            return False
        if self.turn_over or task.foe_attacks or task.until == CAMERA:
            return self.turn_over and task.until != CAMERA
        usable = {option.kind for option in self.battle.options if not option.refusal}
        if task.until == "move":
            return Kind.MOVE not in usable
        return any(isinstance(event, Attacked) for event in self._events()) or not usable & {Kind.MOVE, Kind.AIM}
