"""The odds of several combat actions against one target. Each is played at its best with the Momentum still left."""

from collections import defaultdict
from typing import NamedTuple

from game.engine.views import Odds
from game.rulesets.mechastellar.pools.dice import at_least, gathered
from game.rulesets.mechastellar.pools.exchange import severity
from game.rulesets.mechastellar.pools.pen import wounds_from
from game.rulesets.mechastellar.ver10 import spending_odds
from game.rulesets.mechastellar.ver10.best_play import Contest, with_caveat
from game.rulesets.mechastellar.ver10.purchases import Purse, Stakes


class Toll(NamedTuple):
    """What one or more actions have come to."""

    hit: bool = False
    damage: int = 0
    attacker_spent: int = 0
    defender_spent: int = 0


Tolls = dict[Toll, float]


def _one_action(contest: Contest) -> Tolls:
    exchange = contest.best().exchange
    tolls: Tolls = defaultdict(float)
    for hits, attacker_spends, defender_spends, chance in spending_odds.endings(exchange, contest.stakes):
        for damage, also in wounds_from(hits, exchange.harm):
            tolls[Toll(hits > 0, damage, attacker_spends, defender_spends)] += chance * also
    return tolls


def _after(purse: Purse, spent: int) -> Purse:
    """Momentum beyond the dearest purchase makes no difference to one roll, so such purses count as alike."""
    dearest = max(purchase.cost for purchase in purse.for_sale)
    return purse._replace(left=min(purse.left - spent, dearest))


class _Sequence:
    """Actions in a row. Dice thrown at a target that has fallen still count as damage, and nobody spends on them."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.actions: dict[Stakes, Tolls] = {}
        self.most_spent = Toll()

    def next_action(self, so_far: Toll) -> Tolls:
        attacker, defender, health = self.contest.stakes
        stakes = Stakes(
            _after(attacker, so_far.attacker_spent),
            _after(defender, so_far.defender_spent),
            max(health - so_far.damage, 0),
        )
        if stakes not in self.actions:
            self.actions[stakes] = _one_action(self.contest._replace(stakes=stakes))
        return self.actions[stakes]

    def extended(self, tolls: Tolls) -> Tolls:
        sums: defaultdict[tuple[bool, int, int, int], float] = defaultdict(float)
        for so_far, chance in tolls.items():
            was_hit, taken, attacker_spent, defender_spent = so_far
            for (hit, damage, attacking, defending), also in self.next_action(so_far).items():
                total = (was_hit or hit, taken + damage, attacker_spent + attacking, defender_spent + defending)
                sums[total] += chance * also
        return self._merged({Toll(*total): chance for total, chance in sums.items()})

    def _merged(self, tolls: Tolls) -> Tolls:
        """Forget what was spent on a target that has fallen, since nothing further depends on it."""
        self.most_spent = Toll(
            attacker_spent=max(toll.attacker_spent for toll in (self.most_spent, *tolls)),
            defender_spent=max(toll.defender_spent for toll in (self.most_spent, *tolls)),
        )
        merged: Tolls = defaultdict(float)
        for toll, chance in tolls.items():
            fallen = toll.damage >= self.contest.stakes.health
            merged[Toll(toll.hit, toll.damage) if fallen else toll] += chance
        return merged


def odds(contest: Contest, actions: int, bare: Odds) -> Odds:
    """The odds of that many `actions` in the same situation. `bare` is the same rolls with no picks or Momentum."""
    sequence = _Sequence(contest)
    tolls = {Toll(): 1.0}
    for _ in range(actions):
        tolls = sequence.extended(tolls)
    damage = gathered((toll.damage, chance) for toll, chance in tolls.items())
    hit = sum(chance for toll, chance in tolls.items() if toll.hit)
    played = Odds(min(hit, 1.0), at_least(damage, contest.stakes.health), damage)
    if severity(played) == severity(bare):
        return bare
    return with_caveat(played, bare, sequence.most_spent.attacker_spent, sequence.most_spent.defender_spent)
