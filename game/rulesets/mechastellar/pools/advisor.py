"""What handfuls of d10s mean to a bot."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TypeVar

from game.engine.advice import loss
from game.engine.components import Health
from game.engine.world import World
from game.rulesets.mechastellar.advisor import SuitAdvisor
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.pools.combat import PoolCombat
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import Spread
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.pen import Harm, wounds

T = TypeVar("T")
STEPS = 5  # forecasts see health in this many steps, so that a scratch does not call for new ones
# How much of best play's chance to destroy a bot will give up, to keep Momentum or to strike back. These bound how
# far the kills in a bot's battles can be from the chances shown.
ATTACKERS_LEEWAY = 0.03
DEFENDERS_LEEWAY = 0.10


def close_to_best(choices: Sequence[T], chances: Sequence[float], defending: bool) -> list[T]:
    """The choices that a bot considers, given each one's chance that the target is destroyed."""
    best = min(chances) if defending else max(chances)
    leeway = DEFENDERS_LEEWAY if defending else ATTACKERS_LEEWAY
    return [choice for choice, chance in zip(choices, chances, strict=True) if abs(chance - best) < leeway]


def roughly(health: Health) -> Health:
    """Health rounded up to the next step."""
    steps = math.ceil(health.left * STEPS / health.full)
    return Health(max(steps * health.full // STEPS, 1), health.full)


@lru_cache(50_000)
def mean_loss(hits: Spread, harm: Harm, health: Health) -> float:
    """The share of a unit's worth that those hits take."""
    return sum(chance * loss(health, damage) for damage, chance in wounds(hits, harm))


class PoolAdvisor(SuitAdvisor):
    """Judges attacks on their bare dice, since the Momentum of later turns cannot be known."""

    combat: PoolCombat

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        ours = world.parts(attacker)
        theirs = world.parts(target)
        return ours[Suit], ours[Profile], ours[Health].full, theirs[Suit], theirs[Profile], roughly(theirs[Health])

    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]:
        exchange = self.combat.exchange(world, attack)
        return [(mean_loss(exchange.hits, exchange.harm, roughly(world.get(attack.target, Health))), 1.0)]

    def cost(self, world: World, exchange: Exchange, hits: Spread) -> float:
        """What those `hits` of an exchange take from its target's side, on average."""
        target = exchange.target
        return mean_loss(hits, exchange.harm, world.get(target, Health)) * self.worth(world, target)
