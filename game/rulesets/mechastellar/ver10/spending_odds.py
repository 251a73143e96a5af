"""The exact chances of a roll that both sides may spend Momentum on once they have seen it.

This is `purchases.py` applied to every way that the dice can fall at once. In each array the rows are the ways that
the attacker's dice fall, and the columns the defender's. More hits are never better for the defender, so best play
is to buy as many, or as few, as can be had, at the least cost.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.standing_orders import Answer
from game.rulesets.mechastellar.pools.dice import FACES, Hand, Spread, certain
from game.rulesets.mechastellar.pools.exchange import Exchange, odds_of
from game.rulesets.mechastellar.pools.pen import Harm
from game.rulesets.mechastellar.ver10.purchases import Purchase, Stakes
from game.rulesets.mechastellar.ver10.standing import BEST_PLAY, Habits, makes_a_kill_likely

Counts = NDArray[np.int64]
Chances = NDArray[np.float64]
Menu = tuple[Purchase, ...]
"""What a side can afford, cheapest first, starting with nothing."""


class Falls(NamedTuple):
    """Every way that a hand can fall: its chance, and its total under each affordable purchase, cheapest first."""

    chances: Chances
    totals: Counts  # by purchase, then by fall
    costs: Counts  # by purchase


class Grid(NamedTuple):
    """How a roll ends for each way that both hands can fall."""

    chances: Chances
    hits: Counts
    attacker_spends: Counts
    defender_spends: Counts


class Ending(NamedTuple):
    """One way for a roll to end, and its chance."""

    hits: int
    attacker_spends: int
    defender_spends: int
    chance: float


class Settled(NamedTuple):
    """The hits that get through in the end, and the most Momentum that each side might spend on them."""

    hits: Spread
    attacker_spends: int
    defender_spends: int


class Peril(NamedTuple):
    """What hits mean to the target. Only standing orders look at more than `fatal`."""

    fatal: float
    harm: Harm | None = None
    health: int = 0

    def destroy(self, hits: Counts) -> Chances:
        """The chance to destroy with each of those numbers of hits."""
        assert self.harm
        by_hits = [odds_of(certain(count), self.harm, self.health).destroy for count in range(hits.max() + 1)]
        return np.array(by_hits)[hits]


@lru_cache(2000)
def _counts(plain: Hand, focused: Hand) -> dict[tuple[int, int], float]:
    """The chance of each pair of what the same dice count without Focus and with it."""
    if not plain.dice:
        return {(0, 0): 1.0}
    fewer = _counts(plain._replace(dice=plain.dice - 1), focused._replace(dice=plain.dice - 1))
    chances: defaultdict[tuple[int, int], float] = defaultdict(float)
    for (without, with_focus), chance in fewer.items():
        for face in FACES:
            if plain.chance(face):
                chances[without + plain.counts(face), with_focus + focused.counts(face)] += chance * plain.chance(face)
    return chances


@lru_cache(5000)
def _falls(hand: Hand, affordable: Menu) -> Falls:
    focus = min(affordable, key=lambda purchase: purchase.success)
    counts = _counts(hand._replace(bonus=0), focus.improve(hand)._replace(bonus=0))
    plain, focused = np.array(list(counts)).T
    totals = [(focused if "focus" in purchase.picks else plain) + purchase.adds for purchase in affordable]
    return Falls(
        chances=np.array(list(counts.values())),
        totals=np.maximum(np.array(totals) + hand.bonus, 0),
        costs=np.array([purchase.cost for purchase in affordable]),
    )


def _last_word(highest: int, defense: Falls, peril: Peril, answer: Answer) -> tuple[Counts, Counts]:
    """The hits after the defender's purchase, and its cost, for every attack total from 0 to `highest`."""
    attack_totals = np.arange(highest + 1).reshape(-1, 1)
    by_purchase = np.maximum(attack_totals - defense.totals[:, np.newaxis], 0)
    as_they_lie = by_purchase[0]
    fewest = by_purchase.min(axis=0)
    buys = fewest < peril.fatal
    if answer is Answer.NEVER:
        buys[:] = False
    elif answer is Answer.IF_LETHAL:
        buys &= peril.destroy(as_they_lie) > 0
    cheapest = defense.costs[by_purchase.argmin(axis=0)]
    return np.where(buys, fewest, as_they_lie), np.where(buys, cheapest, 0)


def _first_word(
    attack: Falls, defense: Falls, peril: Peril, answer: Answer, replied: Counts, resisted: Counts
) -> Counts:
    """Which purchase the attacker makes.

    `replied` holds the hits, by attack total, after the reply that the defender will make, and `resisted` after its
    best reply. They differ only under a standing order.
    """
    after_best_reply = resisted[attack.totals[0]]
    buys = after_best_reply < peril.fatal
    if answer is Answer.ASK:
        return np.where(buys, replied[attack.totals].argmax(axis=0), 0)
    if answer is Answer.NEVER:
        buys[:] = False
    elif answer is Answer.IF_LETHAL:
        at_most = resisted[attack.totals.max(axis=0)]
        buys &= makes_a_kill_likely(peril.destroy(after_best_reply), peril.destroy(at_most))
    before_reply = np.maximum(attack.totals[..., np.newaxis] - defense.totals[0], 0)
    return np.where(buys, before_reply.argmax(axis=0), 0)


def _play_out(attack: Falls, defense: Falls, peril: Peril, habits: Habits) -> Grid:
    highest = int(attack.totals.max())
    replied, reply_cost = _last_word(highest, defense, peril, habits.defending)
    resisted = replied
    if habits.defending is not Answer.ASK:
        resisted, _ = _last_word(highest, defense, peril, Answer.ASK)
    purchase = _first_word(attack, defense, peril, habits.attacking, replied, resisted)
    rows = np.arange(len(attack.chances)).reshape(-1, 1)
    columns = np.arange(len(defense.chances))
    total = attack.totals[purchase, rows]
    return Grid(
        chances=np.outer(attack.chances, defense.chances),
        hits=replied[total, columns],
        attacker_spends=attack.costs[purchase],
        defender_spends=reply_cost[total, columns],
    )


@lru_cache(2000)
def _endings(attack: Hand, buys: Menu, defense: Hand, replies: Menu, fatal: float) -> tuple[Ending, ...]:
    grid = _play_out(_falls(attack, buys), _falls(defense, replies), Peril(fatal), BEST_PLAY)
    hits_and_costs = (grid.hits, grid.attacker_spends, grid.defender_spends)
    shape = tuple(int(counts.max()) + 1 for counts in hits_and_costs)
    distinct, which = np.unique(np.ravel_multi_index(hits_and_costs, shape), return_inverse=True)
    chances = np.bincount(which.ravel(), grid.chances.ravel())
    columns = [column.tolist() for column in (*np.unravel_index(distinct, shape), chances)]
    return tuple(map(Ending, *columns))


def endings(exchange: Exchange, stakes: Stakes) -> tuple[Ending, ...]:
    """Every way that a roll can end under best play, with what each side spends on it."""
    buys = stakes.attacker.affordable()
    replies = stakes.defender.affordable()
    return _endings(exchange.attack, buys, exchange.defense, replies, exchange.harm.fatal_hits(stakes.health))


@lru_cache(20_000)
def _settle(attack: Hand, buys: Menu, defense: Hand, replies: Menu, peril: Peril, habits: Habits) -> Settled:
    grid = _play_out(_falls(attack, buys), _falls(defense, replies), peril, habits)
    by_hits = np.bincount(grid.hits.ravel(), grid.chances.ravel()).tolist()
    hits = tuple((count, chance) for count, chance in enumerate(by_hits) if chance)
    return Settled(hits, int(grid.attacker_spends.max()), int(grid.defender_spends.max()))


def settle(exchange: Exchange, stakes: Stakes, habits: Habits = BEST_PLAY) -> Settled:
    """How a roll ends when each side follows its standing orders, or plays its best if it has none."""
    peril = Peril(exchange.harm.fatal_hits(stakes.health))
    if Answer.IF_LETHAL in (habits.attacking, habits.defending):
        peril = peril._replace(harm=exchange.harm, health=stakes.health)
    buys = stakes.attacker.affordable()
    replies = stakes.defender.affordable()
    return _settle(exchange.attack, buys, exchange.defense, replies, peril, habits)
