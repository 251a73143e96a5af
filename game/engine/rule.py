"""Rules are esper processors. Each is about one type of subject, such as an attack, a move or an order's aftermath."""

from typing import Generic, TypeVar

import esper

from game.engine.views import Modifier
from game.engine.world import World

S = TypeVar("S")
N = TypeVar("N")


class Rule(esper.Processor, Generic[S]):
    """List it in `Playing.processors`, and it meets each `subject` that is given to `World.process`."""

    subject: type[S]

    def process(self, world: World, subject: object) -> None:
        if isinstance(subject, self.subject):
            self.apply(world, subject)

    def apply(self, world: World, subject: S, /) -> None:
        """Add to the subject what this rule makes of it, or change the world."""
        raise NotImplementedError


class RuleWithNumbers(Rule[S], Generic[S, N]):
    """A rule that is handed its system's loaded `rules`."""

    def __init__(self, rules: N) -> None:
        self.rules = rules


class Assessment:
    """What the rules have found so far about a move or an attack. A preview is this with no dice rolled."""

    def __init__(self) -> None:
        self.refusal = ""
        self.modifiers: list[Modifier] = []

    def refuse(self, reason: str) -> None:
        """Forbid it, unless `reason` is empty. The first reason is the one that is given."""
        self.refusal = self.refusal or reason

    def applied(self) -> list[str]:
        """The names of the modifiers that hold."""
        return [modifier.name for modifier in self.modifiers if modifier.applies]


class Aftermath:
    """The subject once blows have landed, or the referee has moved or destroyed a unit.

    Its rules clear up: they end a battle that is decided, and reach a decision that still makes sense.
    """
