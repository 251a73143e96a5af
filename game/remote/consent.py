"""What one player may do only if the others agree: undo, redo, and the referee's orders."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

from game.engine.battle import Battle
from game.engine.components import unit_names
from game.engine.orders import RefereeOrder, Refusal
from game.engine.steps import Step
from game.files import codec, pledges
from game.match.match import REFEREE, Match
from game.remote.messages import Ask, Question, Reply, cut
from game.remote.room import Member, Room


@dataclass
class Motion:
    """It lapses if the match leaves the state `version`."""

    number: int
    asker: Member
    ask: Ask
    words: str
    carry_out: Callable[[], None]
    waiting: list[Member]


def _told(step: Step) -> str:
    """The first thing that the log says of a step."""
    names = unit_names(step.state)
    return next((line.text for event in step.events for line in event.lines(names)), step.order.action.capitalize())


def _proposal(match: Match, seat: int | None, ask: Ask) -> tuple[str, Callable[[], None]]:
    """What is asked for, in words that follow "asks to", and how to do it. Raises Refusal if it cannot be done."""
    if ask.version != match.version:
        raise Refusal("The battle has moved on since that was chosen")
    if ask.wish == "undo":
        steps = match.history.undoable()
        if not steps:
            raise Refusal("Only what came after the last roll of the dice can be undone")
        return f"undo: {_told(steps[0])}", partial(match.undo, seat, ask.version, agreed=True)
    if ask.wish == "redo":
        if not match.history.can_redo:
            raise Refusal("There is nothing to redo")
        return "redo what was undone", partial(match.redo, seat, ask.version)
    order = codec.read_order(match.battle.ruleset, ask.order)
    pledges.check_dice(order)
    if not isinstance(order, RefereeOrder):
        raise Refusal("That is not an order of the referee's")
    trial = Battle(match.battle.setup, steps=match.battle.steps)  # without the real dice, which it must not give away
    trial.apply(order)
    return f"make a ruling: {_told(trial.steps[-1])}", partial(match.submit, REFEREE, ask.version, order)


class Floor:
    """One request is open at a time. Every other player must agree to it, and so must the host."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._motion: Motion | None = None
        self._numbers = count()

    @property
    def question(self) -> Question | None:
        if not (motion := self._motion):
            return None
        return Question(
            number=motion.number,
            asker=motion.asker.number,
            wish=motion.ask.wish,
            words=cut(motion.words),
            waiting=tuple(member.number for member in motion.waiting),
        )

    def ask(self, match: Match, member: Member, ask: Ask) -> None:
        seat = member.side if member.hosts else member.own_side
        if self._motion:
            raise Refusal(f"{self._motion.asker.name}'s request is still open")
        words, carry_out = _proposal(match, seat, ask)
        others = [voter for voter in self._room.voters if voter is not member]
        self._motion = Motion(next(self._numbers), member, ask, words, carry_out, others)

    def reply(self, member: Member, reply: Reply) -> None:
        motion = self._motion
        if not motion or motion.number != reply.number or member not in (motion.asker, *motion.waiting):
            return
        if not reply.agreed:
            self._motion = None
            asker = motion.asker.name
            withdrawn = member is motion.asker
            self._room.announce(f"{asker} no longer asks" if withdrawn else f"{member.name} declines {asker}'s request")
        elif member in motion.waiting:
            motion.waiting.remove(member)

    def decide(self, match: Match) -> None:
        """Carry out a request that all have agreed to, or drop one that has lapsed."""
        if not (motion := self._motion):
            return
        motion.waiting = [member for member in motion.waiting if member in self._room.voters]
        if motion.ask.version != match.version:
            self._motion = None
            self._room.announce(f"Play went on, so {motion.asker.name}'s request has lapsed")
        elif not motion.waiting:
            self._motion = None
            try:
                motion.carry_out()
                self._room.announce(f"It is agreed to {motion.words}")
            except Refusal as refusal:
                self._room.announce(str(refusal))
