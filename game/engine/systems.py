"""Moves and attacks are assessed by an ordered list of processors, each named after its rule."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import esper

from game.engine.views import Modifier
from game.engine.world import World


class Assessment:
    """What the processors have found so far. A preview is this with no dice rolled."""

    def __init__(self) -> None:
        self.refusal = ""
        self.modifiers: list[Modifier] = []

    def refuse(self, reason: str) -> None:
        self.refusal = self.refusal or reason

    def applied(self) -> list[str]:
        return [modifier.name for modifier in self.modifiers if modifier.applies]


A = TypeVar("A", bound=Assessment)
R = TypeVar("R")


class System(esper.Processor, Generic[R, A]):
    def __init__(self, rules: R) -> None:
        self.rules = rules

    def process(self, world: World, subject: A) -> None:
        raise NotImplementedError


def assess(world: World, subject: A, systems: Iterable[System[R, A]]) -> A:
    for system in systems:
        system.process(world, subject)
    return subject
