"""Focus, Valor and Flash are bought after seeing the dice. They combine, and each is bought once a roll at most."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.components import Health
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar.pools.dice import Hand, Worth, certain, counting
from game.rulesets.mechastellar.pools.exchange import Exchange, odds_of
from game.rulesets.mechastellar.ver10 import momentum
from game.rulesets.mechastellar.ver10.components import Roll
from game.rulesets.mechastellar.ver10.numbers import MomentumRules, Ver10Numbers

NO_FACE = 11
REMEMBERED = 256  # rolls: the prompt, the bot and the answer all ask about the same few


@lru_cache(200)
def _focused(worth: Worth, success: int) -> Worth:
    return tuple(map(max, worth, counting(success)))


class Purchase(NamedTuple):
    """Something that Momentum buys for one hand: faces from `success` up count, and the bonus gains `adds`."""

    picks: tuple[str, ...]
    cost: int
    success: int = NO_FACE
    adds: int = 0

    @property
    def name(self) -> str:
        return " + ".join(map(str.capitalize, self.picks))

    def improve(self, hand: Hand) -> Hand:
        """The hand with this bought for it."""
        worth = _focused(hand.worth, self.success)
        return Hand(hand.dice, worth, hand.bonus + self.adds, hand.reroll)


NOTHING = Purchase((), 0)


class Purse(NamedTuple):
    """The Momentum that one side brings to a roll, and what is for sale to it."""

    left: int
    for_sale: tuple[Purchase, ...]

    def affordable(self) -> tuple[Purchase, ...]:
        """Everything that it can pay for, cheapest first, starting with nothing."""
        within_means = [purchase for purchase in self.for_sale if purchase.cost <= self.left]
        return (NOTHING, *sorted(within_means, key=lambda purchase: purchase.cost))


class Stakes(NamedTuple):
    """What each side holds as a roll is made: its Momentum, and the target's health."""

    attacker: Purse
    defender: Purse
    health: int


class Offer(NamedTuple):
    """A purchase, the roll as it would leave it, and why it cannot be had, if it cannot."""

    purchase: Purchase
    after: Roll
    refusal: str


@lru_cache(50)
def _for_sale(prices: MomentumRules) -> dict[str, tuple[Purchase, ...]]:
    focus = Purchase(("focus",), prices.focus.cost, success=prices.focus.success)
    for_sale: dict[str, tuple[Purchase, ...]] = {}
    for name, surge in (("valor", prices.valor), ("flash", prices.flash)):
        alone = Purchase((name,), surge.cost, adds=surge.adds)
        together = Purchase(("focus", name), focus.cost + surge.cost, focus.success, surge.adds)
        for_sale[name] = (focus, alone, together)
    return for_sale


def stakes_of(world: World, rules: Ver10Numbers, by: str, target: str) -> Stakes:
    """The stakes of a roll as things stand. Nothing is bought against a friend."""
    for_sale = _for_sale(rules.momentum)
    attacking = world.side(by)
    defending = world.side(target)
    attacker = Purse(momentum.left(world, attacking), for_sale["valor"] if world.hostile(by, target) else ())
    defender = Purse(momentum.left(world, defending), for_sale["flash"])
    return Stakes(attacker, defender, world.get(target, Health).left)


def bought(roll: Roll, purchase: Purchase) -> Roll:
    """The roll once its present buyer has made a purchase."""
    by, target, attack, defense, harm = roll.exchange
    if roll.defending:
        defense = purchase.improve(defense)
    else:
        attack = purchase.improve(attack)
    return Roll(Exchange(by, target, attack, defense, harm), roll.attack, roll.defense, roll.defending)


@lru_cache(REMEMBERED)
def offers(roll: Roll, stakes: Stakes) -> tuple[Offer, ...]:
    """All that is for sale to the present buyer. What would be wasted is refused, so that nobody is asked in vain."""
    purse = stakes.defender if roll.defending else stakes.attacker
    fatal = roll.exchange.harm.fatal_hits(stakes.health)
    before = roll.hits
    doomed = not roll.defending and before >= fatal and not open_offers(roll.passed_on(), stakes)
    found = []
    had_for_less = []
    for purchase in purse.for_sale:
        after = bought(roll, purchase)
        hits = after.hits
        refusal = ""
        if hits == before:
            refusal = "It would change nothing"
        elif doomed or (roll.defending and hits >= fatal):
            refusal = "It is destroyed either way"
        elif len(purchase.picks) > 1 and hits in had_for_less:
            refusal = "One of them does as much"
        elif purchase.cost > purse.left:
            refusal = f"It costs {purchase.cost} Momentum, and there is {purse.left}"
        had_for_less.append(hits)
        found.append(Offer(purchase, after, refusal))
    return tuple(found)


def open_offers(roll: Roll, stakes: Stakes) -> list[Offer]:
    """The offers that can be taken."""
    return [offer for offer in offers(roll, stakes) if not offer.refusal]


@lru_cache(REMEMBERED)
def strongest(roll: Roll, stakes: Stakes) -> Offer | None:
    """The open offer that moves the hits furthest, and the cheapest of those. It is what a standing order buys."""
    before = roll.hits

    def rank(offer: Offer) -> tuple[int, int]:
        return -abs(offer.after.hits - before), offer.purchase.cost

    return min(open_offers(roll, stakes), key=rank, default=None)


def as_it_lies(roll: Roll, stakes: Stakes) -> Odds:
    """What the dice come to if nothing more is bought. Only the saves are still to be rolled."""
    return odds_of(certain(roll.hits), roll.exchange.harm, stakes.health)


def answered(roll: Roll, stakes: Stakes) -> Roll:
    """The roll once its present buyer has done, and the defender has had any last word that is due to it."""
    if roll.defending:
        return roll
    reply = strongest(roll.passed_on(), stakes)
    return reply.after if reply else roll.passed_on()


@lru_cache(REMEMBERED)
def prospect(roll: Roll, stakes: Stakes) -> Odds:
    """What the dice come to if the present buyer buys no more, and the defender then does all that it still may."""
    return as_it_lies(answered(roll, stakes), stakes)


@lru_cache(REMEMBERED)
def best_prospect(roll: Roll, stakes: Stakes) -> Odds:
    """What the dice come to under best play. More hits are never better for the defender, so each buys all it can."""
    offer = strongest(roll, stakes)
    return prospect(offer.after if offer else roll, stakes)
