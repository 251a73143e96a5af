"""Who plays each side, what they are called, and whose each unit is where people share a side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeVar

from game.bots.players import NORMAL, PERSON, read_seats
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.setup import Setup
from game.match import notes
from game.schema import one_line

T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def usual_seats(setup: Setup) -> notes.Seats:
    """People, but for any sides that the scenario leaves to bots."""
    return tuple(NORMAL if side in setup.bots else PERSON for side in setup.sides)


class Seating(NamedTuple):
    """All three are in side order. `names` are as typed, with commas between people who share a side.

    A side's squad says, unit by unit, which of its people has it. Units beyond its end are dealt out in turn.
    """

    seats: notes.Seats
    names: tuple[str, ...]
    squads: tuple[tuple[int, ...], ...]

    @classmethod
    def noted(cls, stored: Mapping[str, Any], sides: int) -> Self:
        """As a record's notes have it."""
        return cls(notes.seats_in(stored, sides), notes.names_in(stored, sides), notes.squads_in(stored, sides))

    def resized(self, sides: Sequence[int]) -> Self:
        """For those of its sides, in that order. One that it does not have is played as the last that it does."""
        last = len(self.seats) - 1
        return self._replace(
            seats=tuple(self.seats[min(side, last)] for side in sides),
            names=tuple(self.names[side] if side <= last else "" for side in sides),
            squads=tuple(self.squads[side] if side <= last else () for side in sides),
        )

    @property
    def names_noted(self) -> dict[str, Any]:
        """The notes for all but the seats. There are none if nobody has a name."""
        if not any(self.names):
            return {}
        return {notes.PLAYERS: list(self.names), notes.SQUADS: [list(squad) for squad in self.squads]}

    def with_seat(self, side: int, name: str) -> Self:
        """Raises InputError unless the name is `PERSON` or a bot's."""
        (seat,) = read_seats(name, PERSON, sides=1)
        return self._replace(seats=with_item(self.seats, side, seat))

    def with_names(self, side: int, typed: str) -> Self:
        names = ", ".join(notes.people_of(one_line(typed)[: notes.LONGEST_NAME]))
        return self._replace(names=with_item(self.names, side, names))

    def with_owner(self, side: int, unit: int, person: int) -> Self:
        """`unit` is its place in the force, and `person` theirs among the side's `people`."""
        dealt = tuple(self.owner(side, place) for place in range(max(len(self.squads[side]), unit + 1)))
        return self._replace(squads=with_item(self.squads, side, with_item(dealt, unit, person)))

    def people(self, side: int) -> tuple[str, ...]:
        """The names of a side's people. It has none if they gave none, or while a bot plays it."""
        return notes.people_of(self.names[side]) if self.seats[side] == PERSON else ()

    def owner(self, side: int, unit: int) -> int:
        """Which of the side's `people` has the unit of that place in the force."""
        squad = self.squads[side]
        return (squad[unit] if unit < len(squad) else unit) % max(len(self.people(side)), 1)

    def owners(self, battle: Battle, side: int) -> dict[str, str]:
        """The name of the person who has each of a side's units, by id. It is empty if they gave no names."""
        people = self.people(side)
        force = [uid for uid, parts in battle.state.items() if Unit in parts and parts[Unit].side == side]
        return {uid: people[self.owner(side, place)] for place, uid in enumerate(force)} if people else {}

    def shared_units(self, battle: Battle) -> dict[str, str]:
        """The `owners` on every side that has more than one person."""
        shared = [side for side in battle.setup.sides if len(self.people(side)) > 1]
        return {uid: owner for side in shared for uid, owner in self.owners(battle, side).items()}

    def person_for(self, battle: Battle) -> str:
        """Whose decision it is: its unit's owner's, or if a unit is to be picked, theirs who has most on offer."""
        decision = battle.decision
        people = self.people(decision.side) if decision else ()
        if decision is None or len(people) < 2:
            return "".join(people)
        owners = self.owners(battle, decision.side)
        offered = {option.order.unit for option in battle.options if not option.refusal}
        counts = Counter(owners.get(uid) for uid in ({decision.unit} if decision.unit in owners else offered))
        return max(people, key=lambda person: counts[person])
