"""How a bot picks for its pilots and spends Momentum."""

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Clock
from game.engine.orders import PickOrder, SeveralOrder
from game.engine.world import World
from game.rulesets.mechastellar.pools.advisor import PoolAdvisor, close_to_best
from game.rulesets.mechastellar.pools.dice import certain
from game.rulesets.mechastellar.ver10 import momentum, purchases, rolling
from game.rulesets.mechastellar.ver10.combat import Ver10Combat
from game.rulesets.mechastellar.ver10.components import Roll
from game.rulesets.mechastellar.ver10.purchases import NOTHING, Offer, Stakes

PRICE = 0.1  # of a point of Momentum at the start, as a share of an average unit's worth


class Ver10Advisor(PoolAdvisor):
    """Weighs what a purchase does now against what its Momentum might do later."""

    combat: Ver10Combat

    def price(self, world: World, side: int) -> float:
        """What a point would do if kept: less as the battle runs out, and more as the pool does."""
        worths = [self.worth(world, uid) for uid, _ in world.figures()]
        to_come = min(world.setup.mission.rounds - world.get(BATTLE, Clock).round + 0.5, 3) / 3
        scarcity = 1.4 - 0.7 * momentum.left(world, side) / max(self.combat.numbers.momentum.most, 1)
        last = min(len(world.figures(side)), 2) / 2  # nothing is kept by a side that is wiped out
        return PRICE * sum(worths) / len(worths) * to_come * scarcity * last

    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        roll = world.maybe(BATTLE, Roll)
        if roll is None:
            best = self.combat.contest(world, self.combat.present(world)).best()
            return [Advice(0, PickOrder(best.reply, best.exchange.target), "it lets less through")]
        stakes = rolling.stakes_of(world, self.combat.numbers, roll)
        defenders_price = self.price(world, world.side(roll.exchange.target))
        price = defenders_price if roll.defending else self.price(world, world.side(roll.buyer))
        before = self._toll(world, roll, stakes, defenders_price)
        advice = []
        for purchase, after, _ in _sound_choices(roll, stakes):
            if purchase is NOTHING:
                advice.append(Advice(0, PickOrder("keep", roll.buyer), "the Momentum is better kept for another roll"))
                continue
            added_toll = self._toll(world, after, stakes, defenders_price) - before
            gain = -added_toll if roll.defending else added_toll
            order = SeveralOrder("spend", roll.buyer, picks=purchase.picks)
            advice.append(Advice(gain - purchase.cost * price, order, f"it turns {roll.hits} hits into {after.hits}"))
        return advice

    def _toll(self, world: World, roll: Roll, stakes: Stakes, price: float) -> float:
        """What a roll costs the defender, in harm and in Momentum at its `price`, after any reply still due."""
        if roll.defending:
            return self.cost(world, roll.exchange, certain(roll.hits))
        replies = _sound_choices(roll.passed_on(), stakes)
        return min(self._toll(world, reply.after, stakes, price) + reply.purchase.cost * price for reply in replies)


def _sound_choices(roll: Roll, stakes: Stakes) -> list[Offer]:
    """The buyer's choices, spending nothing among them, that keep the chance to destroy near to best play's."""
    choices = [Offer(NOTHING, roll, ""), *purchases.open_offers(roll, stakes)]
    chances = [purchases.prospect(choice.after, stakes).destroy for choice in choices]
    return close_to_best(choices, chances, roll.defending)
