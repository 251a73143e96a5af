"""How miniatures move on stage: components that last for a time, and the esper processors that play them."""

import math
from dataclasses import dataclass
from itertools import pairwise

import esper

from game.client.view.actors import Actor
from game.client.view.points import Vertex, between, in_plan
from game.render.poses import Motion
from game.table.figure import bearing, turn

TURNING = 800  # degrees a second
STRIDES = 2.4  # pairs a second


@dataclass
class Timer:
    """How long an entity lasts."""

    seconds: float
    elapsed: float = 0.0

    @property
    def share(self) -> float:
        return min(self.elapsed / self.seconds, 1.0) if self.seconds else 1.0

    @property
    def over(self) -> bool:
        return self.share >= 1 - 1e-9


class Tween:
    """A change to one miniature, over the time of its entity's `Timer`."""

    def played(self, actor: Actor, timer: Timer, seconds: float) -> Actor:
        """The miniature once another `seconds` have passed, which the timer has counted already."""
        raise NotImplementedError


@dataclass(frozen=True)
class Plays:
    """The entity of the miniature that a tween changes."""

    miniature: int


def length_of(path: list[Vertex]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def _turned(actor: Actor, facing: float, seconds: float) -> Actor:
    most = TURNING * seconds
    return actor._replace(facing=(actor.facing + min(max(turn(actor.facing, facing), -most), most)) % 360)


def _doing(actor: Actor, motion: Motion, phase: float, timer: Timer) -> Actor:
    if timer.over:
        return actor._replace(motion=Motion.STILL, phase=0.0)
    return actor._replace(motion=motion, phase=phase)


@dataclass(frozen=True)
class Turn(Tween):
    facing: float

    def played(self, actor: Actor, timer: Timer, seconds: float) -> Actor:
        return _turned(actor, self.facing, seconds)


@dataclass(frozen=True)
class Gesture(Tween):
    motion: Motion

    def played(self, actor: Actor, timer: Timer, seconds: float) -> Actor:
        return actor if actor.wrecked else _doing(actor, self.motion, timer.share, timer)


@dataclass(frozen=True)
class Walk(Tween):
    """It turns to face its way unless it is `backing`. Each of its `jumps` is from and to so many inches along."""

    path: list[Vertex]
    backing: bool = False
    jumps: tuple[tuple[float, float], ...] = ()

    def _leg_at(self, distance: float) -> tuple[Vertex, Vertex, float]:
        """The ends of a part of the path, and the share of the way between them."""
        for start, end in pairwise(self.path):
            length = math.dist(start, end)
            if 0 < length >= distance:
                return start, end, distance / length
            distance -= length
        return self.path[-1], self.path[-1], 1.0

    def played(self, actor: Actor, timer: Timer, seconds: float) -> Actor:
        distance = timer.share * length_of(self.path)
        start, end, share = self._leg_at(distance)
        x, y, feet = between(start, end, share)
        actor = actor._replace(figure=actor.figure._replace(x=x, y=y, feet=feet))
        climbing = in_plan(start) == in_plan(end)
        if not self.backing and not climbing:
            actor = _turned(actor, bearing(in_plan(start), in_plan(end)), seconds)
        for takeoff, landing in self.jumps:
            if takeoff <= distance < landing:
                return _doing(actor, Motion.JUMP, (distance - takeoff) / (landing - takeoff), timer)
        strides = timer.share * max(round(timer.seconds * STRIDES), 1)
        return _doing(actor, Motion.WALK, (-strides if self.backing else strides) % 1, timer)


class Ageing(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, timer in esper.get_component(Timer):
            timer.elapsed += seconds


class Tweening(esper.Processor):
    """A later tween has the last word."""

    def process(self, seconds: float) -> None:
        for _, (tween, plays, timer) in sorted(esper.get_components(Tween, Plays, Timer)):
            if esper.entity_exists(plays.miniature):
                actor = esper.component_for_entity(plays.miniature, Actor)
                esper.add_component(plays.miniature, tween.played(actor, timer, seconds))


class Expiry(esper.Processor):
    def process(self, seconds: float) -> None:
        for entity, timer in esper.get_component(Timer):
            if timer.over:
                esper.delete_entity(entity, immediate=True)


PROCESSORS = (Ageing, Tweening, Expiry)
"""In the order that they run."""
