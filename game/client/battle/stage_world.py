"""What is on stage, as esper entities in a world of its own: miniatures, and effects that last for a time."""

from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

import esper

from game.client.battle.spectacle import Effect
from game.client.battle.tweens import PROCESSORS, Plays, Timer, Tween
from game.client.view.actors import Actor
from game.engine.loan import Loan

_numbers = count()


class Moment(NamedTuple):
    """The stage at one moment: the miniatures by unit, and each effect with the share of its time that has run."""

    actors: dict[str, Actor]
    effects: list[tuple[Effect, float]]
    still: bool  # nothing is left to play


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

    def play(self, uid: str, tween: Tween, seconds: float) -> None:
        with self._loan:
            entity = esper.create_entity(Plays(self._miniatures[uid]), Timer(seconds))
            esper.add_component(entity, tween, type_alias=Tween)
        self._moment = None

    def show(self, *effects: Effect) -> None:
        with self._loan:
            for effect in effects:
                entity = esper.create_entity(Timer(effect.seconds))
                esper.add_component(entity, effect, type_alias=Effect)
        self._moment = None

    def dismiss(self, kind: type[Effect]) -> None:
        with self._loan:
            for entity, effect in esper.get_component(Effect):
                if isinstance(effect, kind):
                    esper.delete_entity(entity, immediate=True)
        self._moment = None

    def advance(self, seconds: float) -> None:
        """Let time pass. An infinite time ends every tween and effect."""
        with self._loan:
            esper.process(seconds)
        self._moment = None

    @property
    def now(self) -> Moment:
        if self._moment is None:
            with self._loan:
                actors = {uid: esper.component_for_entity(entity, Actor) for uid, entity in self._miniatures.items()}
                timed = sorted(esper.get_components(Effect, Timer))
                still = not esper.get_component(Timer)
            self._moment = Moment(actors, [(effect, timer.share) for _, (effect, timer) in timed], still)
        return self._moment
