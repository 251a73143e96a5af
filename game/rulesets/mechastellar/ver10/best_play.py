"""An attack's odds before the dice, when both pilots pick and both sides spend as well as they can.

The attacker picks, the defender picks, the dice are rolled, the attacker spends and the defender spends. The defender
makes its chance of being destroyed as small as it can, and then its damage. The attacker does the reverse.
"""

from typing import NamedTuple

from game.engine.standing_orders import Answer
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.exchange import Exchange, odds_of, severity
from game.rulesets.mechastellar.ver10 import opposed, pilot_picks, spending_odds
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.purchases import Stakes, stakes_of
from game.rulesets.mechastellar.ver10.spending_odds import Settled
from game.rulesets.mechastellar.ver10.standing import BEST_PLAY, Habits


class Play(NamedTuple):
    """One pick for each pilot, the dice that those give, and how the roll then ends."""

    pick: str
    reply: str
    exchange: Exchange
    settled: Settled
    odds: Odds


def _severity(play: Play) -> tuple[float, float]:
    return severity(play.odds)


class Contest(NamedTuple):
    """An attack before its dice are rolled: the picks that are still open to each pilot, and the stakes."""

    rules: Ver10Numbers
    plain: Exchange
    picks: tuple[str, ...]
    replies: tuple[str, ...]
    stakes: Stakes

    def play(self, pick: str, reply: str, habits: Habits = BEST_PLAY) -> Play:
        """How it goes with those two picks."""
        exchange = opposed.with_picks(self.rules, self.plain, pick, reply)
        settled = spending_odds.settle(exchange, self.stakes, habits)
        return Play(pick, reply, exchange, settled, odds_of(settled.hits, exchange.harm, self.stakes.health))

    def best_reply(self, pick: str, habits: Habits = BEST_PLAY) -> Play:
        """How it goes with the defender's better pick."""
        return min((self.play(pick, reply, habits) for reply in self.replies), key=_severity)

    def best(self) -> Play:
        """How it goes under best play by both."""
        return max(map(self.best_reply, self.picks), key=_severity)

    def under(self, habits: Habits) -> Play:
        """How it goes under standing orders. The rules make an unnamed pick, and they know of no standing orders."""
        best = self.best()
        if habits == BEST_PLAY:
            return best
        if habits.dodging is Answer.ASK or best.reply == pilot_picks.NO_PICK:
            return self.best_reply(best.pick, habits)
        dodges = habits.dodging.says_yes(lethal=best.odds.destroy > 0)
        return self.play(best.pick, "dodge" if dodges else "guard", habits)


def contest_of(world: World, rules: Ver10Numbers, attack: Attack, picks: tuple[str, ...] = ()) -> Contest:
    """An attack as things stand. `picks` holds the attacking pilot's pick, if it has been made."""
    return Contest(
        rules,
        plain=opposed.exchange(world, rules, attack),
        picks=picks or pilot_picks.open_to(world, rules, attack.attacker, pilot_picks.ATTACKING),
        replies=pilot_picks.open_to(world, rules, attack.target, pilot_picks.DEFENDING),
        stakes=stakes_of(world, rules, attack.attacker, attack.target),
    )


def with_caveat(odds: Odds, bare: Odds, attacker_spends: int, defender_spends: int) -> Odds:
    """Those odds with the `bare` roll beside them, and the most Momentum that each side spends on the difference."""
    spenders = (("defending", defender_spends), ("attacking", attacker_spends))
    costs = [f"{who} spends up to {most} Momentum" for who, most in spenders if most]
    if attacker_spends and defender_spends:
        costs = [f"defending spends up to {defender_spends} Momentum, and attacking up to {attacker_spends}"]
    words = "on the dice alone" if attacker_spends else "if undefended"
    return odds._replace(bare=bare, cost="".join(costs), bare_words=words)


def headline(play: Play, stakes: Stakes) -> Odds:
    """The odds to show for a play. Its bare roll keeps the picks, which are free, and has no Momentum."""
    exchange = play.exchange
    bare = odds_of(exchange.hits, exchange.harm, stakes.health)
    if severity(bare) == severity(play.odds):
        return bare
    return with_caveat(play.odds, bare, play.settled.attacker_spends, play.settled.defender_spends)
