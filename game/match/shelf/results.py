"""How each player and each force has fared."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from game.match.shelf.entries import Entry

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
NAMES_IN: dict[str, Callable[[Entry], Sequence[Sequence[str]]]] = {
    "player": lambda entry: entry.everyone,
    "force": lambda entry: [[force] for force in entry.forces],
}


class Game(NamedTuple):
    began: float
    score: float


class Career(NamedTuple):
    """One player's or force's `games`, the oldest first."""

    name: str
    games: list[Game]

    def count_of(self, score: float) -> int:
        return sum(game.score == score for game in self.games)

    def form(self, index: int, span: int) -> float:
        """The mean score of the game of that index and those before it, `span` at most."""
        return fmean(game.score for game in self.games[max(index + 1 - span, 0) : index + 1])


def counted(entries: Sequence[Entry]) -> list[Entry]:
    """The finished battles, each once however many copies there are. Lessons and branches are only practice."""
    real = [entry for entry in entries if entry.finished and entry.branched_at is None and not entry.lesson]
    once = {(entry.identity, entry.orders, entry.outcome): entry for entry in real}
    return sorted(once.values(), key=lambda entry: entry.began)


def _score(entry: Entry, side: int) -> float:
    if side in entry.winners:
        return WIN
    return LOSS if entry.winners or side in entry.beaten else DRAW


def careers(entries: Sequence[Entry], names_in: Callable[[Entry], Sequence[Sequence[str]]]) -> list[Career]:
    """The most played first. A battle counts for nothing to a name that both won and lost it, or drew with itself.

    `names_in` gives the names on each side.
    """
    games: dict[str, list[Game]] = defaultdict(list)
    for entry in counted(entries):
        names = names_in(entry)
        for name in dict.fromkeys(chain.from_iterable(names)):
            sides = [side for side, others in enumerate(names) if name in others]
            scores = {_score(entry, side) for side in sides}
            if len(scores) == 1 and len(sides) < len(names):
                games[name].append(Game(entry.began, scores.pop()))
    return sorted((Career(*item) for item in games.items()), key=lambda career: (-len(career.games), career.name))
