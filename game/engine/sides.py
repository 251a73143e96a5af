"""What the sides are called, and which of them fight together."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

T = TypeVar("T")
N = TypeVar("N", int, float)

COLORS = ("Blue", "Orange", "Green", "Rose")  # a side with no name of its own goes by its color
MOST_SIDES = len(COLORS)
LONGEST_NAME = 16


def listed(names: Sequence[str]) -> str:
    """As a sentence has them: "Blue, Orange and Green"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


class Lineup(NamedTuple):
    """Each side's name and team. Teams are numbered from 0 as they are first met, and a side alone is a team of one."""

    names: tuple[str, ...]
    teams: tuple[int, ...]

    def hostile(self, side: int, other: int) -> bool:
        return self.teams[side] != self.teams[other]

    def friends(self, side: int) -> tuple[int, ...]:
        """A side and its allies, in side order."""
        return self.members[self.teams[side]]

    def rivals(self, side: int) -> list[int]:
        """A side's enemies, starting with the one seated next."""
        others = (*range(side + 1, len(self.teams)), *range(side))
        return [other for other in others if self.hostile(side, other)]

    @property
    def members(self) -> tuple[tuple[int, ...], ...]:
        """Each team's sides."""
        return _members(self.teams)

    @property
    def has_allies(self) -> bool:
        return len(self.members) < len(self.teams)

    def team_name(self, side: int) -> str:
        """That of a side with its allies: "Blue and Green"."""
        return listed([self.names[friend] for friend in self.friends(side)])

    def team_does(self, side: int, verb: str) -> str:
        """With a verb to agree: "Blue wins", or "Blue and Green win"."""
        return f"{self.team_name(side)} {verb}{'s' if len(self.friends(side)) == 1 else ''}"

    def by_team(self, counts: Sequence[N]) -> tuple[N, ...]:
        """Counts that are in side order, added up for each team."""
        totals: list[N] = [0] * (max(self.teams) + 1)
        for team, count in zip(self.teams, counts, strict=True):
            totals[team] += count
        return tuple(totals)

    @property
    def fault(self) -> str:
        """Why these sides cannot fight a battle, or nothing."""
        if len(self.members) < 2:
            return "every side is in the same team, so there is nobody to fight"
        folded = [name.casefold() for name in self.names]
        twice = next((name for name in self.names if folded.count(name.casefold()) > 1), "")
        return f"two sides are called '{twice}'" if twice else ""


@lru_cache(100)
def _members(teams: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(side for side, own in enumerate(teams) if own == team) for team in range(max(teams) + 1))


def numbered(labels: Iterable[Hashable]) -> tuple[int, ...]:
    """Any labels for teams, as numbers from 0 in the order in which they are first met."""
    numbers: dict[Hashable, int] = {}
    return tuple(numbers.setdefault(label, len(numbers)) for label in labels)


@lru_cache(100)
def lineup_of(count: int, names: tuple[str, ...] = (), teams: tuple[Hashable, ...] = ()) -> Lineup:
    """So many sides. One with no name goes by its color, and one with no team is for itself."""
    own_names = dict(enumerate(names))
    own_teams = dict(enumerate(teams))
    return Lineup(
        tuple(own_names.get(side) or COLORS[side] for side in range(count)),
        numbered(own_teams.get(side, ("alone", side)) for side in range(count)),
    )


PAIR = lineup_of(2)


class Cast(dict[str, T]):
    """Something about each unit, by id, together with the battle's `lineup`."""

    def __init__(self, units: Mapping[str, T], lineup: Lineup = PAIR) -> None:
        super().__init__(units)
        self.lineup = lineup

    def side(self, side: int) -> str:
        """A side's name."""
        return self.lineup.names[side]
