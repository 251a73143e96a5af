"""What handfuls of d10s mean to a bot."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from game.engine.components import Health
from game.engine.world import World
from game.rulesets.mechastellar.advisor import SuitAdvisor, loss
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import Spread
from game.rulesets.mechastellar.pools.edition import PoolEdition
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.pen import Harm, wounds

STEPS = 5  # forecasts see health in this many steps, so that a scratch does not call for new ones


def roughly(health: Health) -> Health:
    return Health(-(-health.left * STEPS // health.full) * health.full // STEPS or 1, health.full)


@lru_cache(50_000)
def mean_loss(hits: Spread, harm: Harm, health: Health) -> float:
    """The share of a unit's worth that those hits take."""
    return sum(chance * loss(health, damage) for damage, chance in wounds(hits, harm))


class PoolAdvisor(SuitAdvisor):
    edition: PoolEdition

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        a, b = world.state[attacker], world.state[target]
        return (a[Suit], a[Profile], a[Health].full, b[Suit], b[Profile], roughly(b[Health]))

    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]:
        exchange = self.edition.exchange(world, attack)
        return [(mean_loss(exchange.hits, exchange.harm, roughly(world.get(attack.target, Health))), 1.0)]

    def cost(self, world: World, exchange: Exchange, hits: int | None = None) -> float:
        """What an exchange takes from its target's side: on average, or once the `hits` are known."""
        spread, target = exchange.hits if hits is None else ((hits, 1.0),), exchange.target
        return mean_loss(spread, exchange.harm, world.get(target, Health)) * self.worth(world, target)
