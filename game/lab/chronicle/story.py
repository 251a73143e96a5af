"""What clips and battle reports are made from. It comes from the stored steps, and no rule is run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Bout
from game.engine.components import BATTLE, Clock
from game.engine.events import Event
from game.engine.steps import standing_steps
from game.files.records import title_of
from game.lab.review.findings import Review
from game.lab.review.reviewing import glance

Place = tuple[float, float, float]


class Remark(NamedTuple):
    """What a person has noted of the moment after a step. Each arrow runs from one place on the table to another."""

    step: int
    text: str = ""
    arrows: tuple[tuple[Place, Place], ...] = ()


class Passage(NamedTuple):
    """The steps from `first` to `last`: one order, or an attack with all the answers to it, which has a `bout`."""

    first: int
    last: int
    round: int
    events: tuple[Event, ...]
    bout: Bout | None = None

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


@dataclass(frozen=True)
class Story:
    """A battle with its title, and what people have said of it."""

    battle: Battle
    title: str
    remarks: Sequence[Remark] = ()

    @classmethod
    def of(cls, battle: Battle, notes: dict[str, Any]) -> Self:
        """With what its record's notes say."""
        return cls(battle, title_of(notes, battle.setup))

    @property
    def last(self) -> int:
        """The number of its last order."""
        return len(self.battle.steps) - 1

    @cached_property
    def review(self) -> Review:
        return glance(self.battle)

    def round_of(self, step: int) -> int:
        """The round in which an order was given. Deployment is 0."""
        return int(self.battle.steps[max(step - 1, 0)].state[BATTLE][Clock].round)

    def whole_attacks(self, first: int, last: int) -> tuple[int, int]:
        """A stretch of orders, widened so that it cuts no attack short."""
        cut = [passage for passage in self.passages if passage.first <= last and first <= passage.last]
        return (min(first, cut[0].first), max(last, cut[-1].last)) if cut else (first, last)

    def remarks_on(self, first: int, last: int) -> list[Remark]:
        return [remark for remark in self.remarks if first <= remark.step <= last]

    @cached_property
    def rounds(self) -> dict[int, range]:
        """The orders of each round that has any, by its number."""
        found: dict[int, range] = {}
        for step in standing_steps(self.battle.steps)[1:]:
            number = self.round_of(step)
            found[number] = range(found[number].start if number in found else step, step + 1)
        return found

    @cached_property
    def passages(self) -> list[Passage]:
        """In order, without the opening and whatever the referee took back."""
        steps = self.battle.steps
        found: list[Passage] = []
        bout = telling.no_bout(self.battle.ruleset.rules, self.battle.state)
        standing = set(standing_steps(steps))
        attack = 0  # which passage the bout began in
        for index, step in enumerate(steps[1:], 1):
            carried = telling.carried_into(bout, step)
            bout = telling.after(bout, step)
            if index not in standing:
                continue
            if not carried.first:
                attack = len(found)
            found.append(Passage(index, index, self.round_of(index), step.events))
            if bout.first and bout != carried:
                parts = found[attack:]
                events = tuple(event for part in parts for event in part.events)
                found[attack:] = [parts[0]._replace(last=index, events=events, bout=bout)]
        return found
