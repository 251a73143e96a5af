"""Whether a layout is fair, from bot battles in which only the ground differs."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from game.engine.setup import Setup
from game.lab.batch import CHUNK, Batch, Match, Outcome, battle_seed, cores
from game.lab.tally import interval
from game.table.layout import Point

TEMPERAMENTS = ("cautious", "aggressive")
MELEE_SHARE = 10  # one melee-against-shooting battle for this many others
Verdict = Literal["fair", "unfair", "too close to call"]


def verdict_of(wins: Sequence[int]) -> Verdict:
    low, high = interval(wins[0], sum(wins))
    if low >= 0.45 and high <= 0.55:
        return "fair"
    return "unfair" if low > 0.52 or high < 0.48 else "too close to call"


@dataclass
class Fairness:
    """Wins are by zone, but for `melee`, which is the melee force's wins and then the shooting force's."""

    battles: int = 0
    by_temperament: dict[str, list[int]] = field(default_factory=lambda: {name: [0, 0] for name in TEMPERAMENTS})
    deaths: list[tuple[int, Point]] = field(default_factory=list)  # the fallen unit's zone, and where
    advantages: Counter[str] = field(default_factory=Counter)
    melee: list[int] = field(default_factory=lambda: [0, 0])
    melee_battles: int = 0

    @property
    def wins(self) -> list[int]:
        return [sum(wins[zone] for wins in self.by_temperament.values()) for zone in (0, 1)]

    @property
    def temperaments_disagree(self) -> bool:
        first, second = self.by_temperament.values()
        (low, high), (other_low, other_high) = interval(first[0], sum(first)), interval(second[0], sum(second))
        return low > other_high or other_low > high or {verdict_of(first), verdict_of(second)} == {"fair", "unfair"}

    def add(self, outcome: Outcome) -> None:
        match, winner = outcome.match, outcome.winner
        if match.setup:
            self.melee_battles += 1
            if winner is not None:
                self.melee[winner] += 1
            return
        self.battles += 1
        self.advantages.update(outcome.advantages)
        if len(self.deaths) < 50_000:
            self.deaths += [(unit.side ^ match.swap_zones, unit.fell_at) for unit in outcome.units if unit.fell_at]
        if winner is not None:
            self.by_temperament[match.bots[0]][winner ^ match.swap_zones] += 1


def _matches(counts: Sequence[int], seed: int) -> Iterator[Match]:
    """Every eight battles try each force in each zone, with each going first, under each temperament.

    The two that differ only in zones share their dice, so that some of the luck cancels.
    """
    for setup, count in enumerate(counts):
        for index in range(count):
            bot = TEMPERAMENTS[index >> 1 & 1]
            yield Match(battle_seed(seed, index >> 1), (bot, bot), setup, index >> 2 & 1, bool(index & 1))


def play_for_fairness(
    setups: Sequence[Setup], battles: int, seed: int, jobs: int | None, progress: Callable[[float], None]
) -> Fairness:
    """`setups` is the test of the zones, and then, if there is one, a melee force against a shooting one."""
    counts = [battles, max(battles // MELEE_SHARE // 8 * 8, 8)][: len(setups)]
    fairness = Fairness()
    batch = Batch(setups, jobs or min(cores(), -(-battles // (CHUNK * 10))))
    for done, outcome in enumerate(batch.run(_matches(counts, seed)), 1):
        fairness.add(outcome)
        progress(done / sum(counts))
    return fairness
