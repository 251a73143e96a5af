"""What clips and battle reports are made from. It comes from the stored steps, and no rule is run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Bout
from game.engine.components import BATTLE, Clock
from game.engine.events import Event
from game.engine.steps import standing_steps
from game.files.annotations import Annotation, annotations_in
from game.lab.review.findings import Review
from game.lab.review.reviewing import glance
from game.match.notes import players_in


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
    """A battle with its title, its `notes` by step, and who played each side."""

    battle: Battle
    title: str
    notes: Mapping[int, Annotation] = field(default_factory=dict)
    players: Sequence[str] = ()
    reviewed: Review | None = None

    @classmethod
    def of(cls, battle: Battle, title: str, stored: Mapping[str, Any]) -> Self:
        """With what is `stored` in its record's notes."""
        notes = {step: note for step, note in annotations_in(stored).items() if step < len(battle.steps)}
        return cls(battle, title, notes, players_in(stored, battle.setup.lineup))

    @property
    def last(self) -> int:
        """The number of its last order."""
        return len(self.battle.steps) - 1

    @cached_property
    def review(self) -> Review:
        """At a glance, unless it has been `reviewed`."""
        return self.reviewed or glance(self.battle)

    def round_of(self, step: int) -> int:
        """The round in which an order was given. Deployment is 0."""
        return int(self.battle.steps[max(step - 1, 0)].state[BATTLE][Clock].round)

    def whole_attacks(self, first: int, last: int) -> tuple[int, int]:
        """A stretch of orders, widened so that it cuts no attack short."""
        cut = [passage for passage in self.passages if passage.first <= last and first <= passage.last]
        return (min(first, cut[0].first), max(last, cut[-1].last)) if cut else (first, last)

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
