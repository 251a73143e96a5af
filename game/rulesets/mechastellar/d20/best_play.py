"""Solving a small game of dice and choices exactly. It knows no rules: `exchange.py` supplies the game."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P", bound=Hashable)
Lottery = Sequence[tuple[float, P]]
"""The positions that the dice may lead to, each after its chance."""

SAME = 12  # decimal places, beyond which two stakes differ only by rounding


class Stakes(NamedTuple):
    """What the attacker wants more of and the defender less, in order of importance."""

    destroy: float
    damage: float
    hit: float


def _rounded(stakes: Stakes) -> Stakes:
    return Stakes(round(stakes.destroy, SAME), round(stakes.damage, SAME // 2), round(stakes.hit, SAME))


class Fork(NamedTuple, Generic[P]):
    """What may follow a position. With several options, one side picks; between equals it picks the first."""

    options: Sequence[Lottery[P]]
    attacker_picks: bool = False


class BestPlay(Generic[P]):
    """Both sides' best choices from `start`. `follow` gives a position's fork, or its stakes if the game is over."""

    def __init__(self, start: P, follow: Callable[[P], Fork[P] | Stakes]) -> None:
        self.start = start
        self.stakes: dict[P, Stakes] = {}  # each position comes after all that can follow it
        self._chosen: dict[P, Lottery[P]] = {}
        self._forks: dict[P, Fork[P]] = {}
        # A long volley is deeper than Python lets a recursion go.
        unsolved = [start]
        while unsolved:
            position = unsolved.pop()
            if position in self.stakes:
                continue
            if position in self._forks:
                self._choose(position)
            elif isinstance(fork := follow(position), Stakes):
                self.stakes[position] = fork
            else:
                self._forks[position] = fork
                unsolved.append(position)
                for option in fork.options:
                    unsolved += [after for _, after in option]

    def _worth(self, lottery: Lottery[P]) -> Stakes:
        destroy = damage = hit = 0.0
        for chance, after in lottery:
            stakes = self.stakes[after]
            destroy += chance * stakes.destroy
            damage += chance * stakes.damage
            hit += chance * stakes.hit
        return Stakes(destroy, damage, hit)

    def _choose(self, position: P) -> None:
        fork = self._forks[position]
        worths = [self._worth(option) for option in fork.options]
        pick = max if fork.attacker_picks else min
        best = pick(worths, key=_rounded) if len(worths) > 1 else worths[0]
        self._chosen[position] = fork.options[worths.index(best)]
        self.stakes[position] = best

    def first_options(self) -> list[Stakes]:
        """What each option at the start is worth, if the play after it is best."""
        return [_rounded(self._worth(option)) for option in self._forks[self.start].options]

    def endings(self) -> dict[P, float]:
        """Each last position that best play can reach, with its chance."""
        reached: dict[P, float] = defaultdict(float, {self.start: 1.0})
        for position in reversed(self._chosen):
            if share := reached.pop(position, 0.0):
                for chance, after in self._chosen[position]:
                    reached[after] += share * chance
        return reached
