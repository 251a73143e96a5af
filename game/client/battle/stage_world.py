"""What is on stage, as esper entities in a world of its own: miniatures, and effects that last for a time."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, pairwise
from typing import NamedTuple

import esper

from game.client.view.actors import Actor
from game.client.view.mesh import Vertex, between, in_plan
from game.engine.loan import Loan
from game.table.figure import Figure, bearing

_numbers = count()


@dataclass
class Timer:
    """How long an entity lasts."""

    seconds: float
    elapsed: float = 0.0

    @property
    def share(self) -> float:
        return min(self.elapsed / self.seconds, 1.0) if self.seconds else 1.0


@dataclass(frozen=True)
class Walk:
    """A tween that carries the entity `miniature` along a path. It turns to face its way unless it is `backing`."""

    miniature: int
    path: list[Vertex]
    backing: bool


class Effect:
    """Something that is seen for as long as its entity's `Timer` runs. `effects.py` draws each kind."""


@dataclass(frozen=True)
class Projectile(Effect):
    """A shot or a blow, in one of the styles of `Attacked`."""

    style: str
    attacker: Figure
    target: Figure


@dataclass(frozen=True)
class Explosion(Effect):
    figure: Figure
    size: float


@dataclass(frozen=True)
class FloatingText(Effect):
    text: str
    over: Figure


@dataclass(frozen=True)
class Title(Effect):
    """Large words across the table."""

    text: str


def length_of(path: list[Vertex]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


class Ageing(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, timer in esper.get_component(Timer):
            timer.elapsed += seconds


class Walking(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, (walk, timer) in esper.get_components(Walk, Timer):
            actor = esper.component_for_entity(walk.miniature, Actor)
            esper.add_component(walk.miniature, _walked(actor, walk, timer.share * length_of(walk.path)))


class Expiry(esper.Processor):
    def process(self, seconds: float) -> None:
        for entity, timer in esper.get_component(Timer):
            if timer.share >= 1 - 1e-9:
                esper.delete_entity(entity, immediate=True)


PROCESSORS = (Ageing, Walking, Expiry)
"""In the order that they run."""


def _walked(actor: Actor, walk: Walk, distance: float) -> Actor:
    for start, end in pairwise(walk.path):
        length = math.dist(start, end)
        x, y, feet = between(start, end, distance / max(length, 1e-9))
        actor = actor._replace(figure=actor.figure._replace(x=x, y=y, feet=feet))
        climbing = in_plan(start) == in_plan(end)
        if not walk.backing and not climbing:
            actor = actor._replace(facing=bearing(in_plan(start), in_plan(end)))
        distance -= length
        if distance <= 0:
            break
    return actor


class Moment(NamedTuple):
    """The stage at one moment: the miniatures by unit, and each effect with the share of its time that has run."""

    actors: dict[str, Actor]
    effects: list[tuple[Effect, float]]


class StageWorld:
    """Borrows esper only to change the stage, so that drawing a still one never waits for a bot. Call `close`."""

    def __init__(self) -> None:
        self._loan = Loan(f"stage {next(_numbers)}")
        self._miniatures: dict[str, int] = {}
        self._moment: Moment | None = None
        with self._loan:
            for rank, processor in enumerate(PROCESSORS):
                esper.add_processor(processor(), priority=-rank)

    def close(self) -> None:
        self._loan.delete()

    def cast(self, actors: Mapping[str, Actor]) -> None:
        """Have exactly these miniatures on stage."""
        with self._loan:
            for uid in self._miniatures.keys() - actors.keys():
                esper.delete_entity(self._miniatures.pop(uid), immediate=True)
            for actor in actors.values():
                self.put(actor)
        self._moment = None

    def put(self, actor: Actor) -> None:
        """Bring a miniature on, or change it."""
        with self._loan:
            if actor.uid in self._miniatures:
                esper.add_component(self._miniatures[actor.uid], actor)
            else:
                self._miniatures[actor.uid] = esper.create_entity(actor)
        self._moment = None

    def walk(self, uid: str, path: list[Vertex], backing: bool, seconds: float) -> None:
        with self._loan:
            esper.create_entity(Walk(self._miniatures[uid], path, backing), Timer(seconds))

    def show(self, effect: Effect, seconds: float) -> None:
        with self._loan:
            entity = esper.create_entity(Timer(seconds))
            esper.add_component(entity, effect, type_alias=Effect)
        self._moment = None

    def advance(self, seconds: float) -> None:
        """Let time pass. An infinite time ends every walk and effect."""
        with self._loan:
            esper.process(seconds)
        self._moment = None

    @property
    def now(self) -> Moment:
        if self._moment is None:
            with self._loan:
                actors = {uid: esper.component_for_entity(entity, Actor) for uid, entity in self._miniatures.items()}
                timed = sorted(esper.get_components(Effect, Timer))
            self._moment = Moment(actors, [(effect, timer.share) for _, (effect, timer) in timed])
        return self._moment
