"""TRANSITION: use engine.rule."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import esper

from game.engine.rule import Assessment as Assessment
from game.engine.world import World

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
