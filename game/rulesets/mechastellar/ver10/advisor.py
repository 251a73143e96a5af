"""How a bot picks for its pilots and spends Momentum."""

from typing import TYPE_CHECKING

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Clock, other
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.mechastellar.pools.advisor import PoolAdvisor
from game.rulesets.mechastellar.ver10 import momentum, pilot_picks, purchases, rolling
from game.rulesets.mechastellar.ver10.components import Roll

if TYPE_CHECKING:
    from game.rulesets.mechastellar.ver10.ruleset import Ver10

PRICE = 0.1  # of a point of Momentum at the start, as a share of an average unit's worth


class Ver10Advisor(PoolAdvisor):
    edition: "Ver10"

    def price(self, world: World, side: int) -> float:
        """What a point would do if kept: less as the battle runs out, and more as the pool does."""
        worths = [self.worth(world, uid) for uid, _ in world.figures()]
        to_come = min(world.setup.mission.rounds - world.get(BATTLE, Clock).round + 0.5, 3) / 3
        scarcity = 1.4 - 0.7 * momentum.left(world, side) / max(self.edition.ver10.momentum.most, 1)
        last = min(len(world.figures(side)), 2) / 2  # nothing is kept by a side that is wiped out
        return PRICE * sum(worths) / len(worths) * to_come * scarcity * last

    def _toll(self, world: World, roll: Roll) -> float:
        """What a roll costs the defender, in harm and in Momentum, if the defender still answers as best it can."""
        harm = self.cost(world, roll.exchange, roll.hits)
        if roll.defending:
            return harm
        price = self.price(world, other(world.side(roll.buyer)))
        replies = purchases.open_offers(world, self.edition.ver10, roll._replace(defending=True))
        return min([harm, *[self._toll(world, reply.after) + reply.cost * price for reply in replies]])

    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        edition, roll = self.edition, world.maybe(BATTLE, Roll)
        if roll is None:
            attack = edition.present(world)
            costs = {
                key: self.cost(world, rolling.braced(world, edition, attack, key)) for key in pilot_picks.DEFENDING
            }
            return [Advice(-cost, Order(key, attack.target), "it lets less through") for key, cost in costs.items()]
        price, before = self.price(world, world.side(roll.buyer)), self._toll(world, roll)
        found = [Advice(0, Order("keep", roll.buyer), "the Momentum is better kept for another roll")]
        for offer in purchases.open_offers(world, edition.ver10, roll):
            gain = (self._toll(world, offer.after) - before) * (-1 if roll.defending else 1)
            why = f"it turns {roll.hits} hits into {offer.after.hits}"
            found.append(Advice(gain - offer.cost * price, Order("spend", roll.buyer, picks=offer.picks), why))
        return found
