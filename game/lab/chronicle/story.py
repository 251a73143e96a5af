"""What clips and battle reports are made from. It comes from the stored steps, and no rule is run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from game.engine.battle import Battle
from game.engine.passages import Passage, passages_of, round_of
from game.engine.steps import standing_steps
from game.files.annotations import Annotation, annotations_in
from game.lab.review.findings import Review
from game.lab.review.reviewing import glance
from game.match.notes import players_in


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
        return round_of(self.battle, step)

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
        return passages_of(self.battle)
