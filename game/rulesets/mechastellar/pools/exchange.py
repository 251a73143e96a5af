"""One roll against one unit: its dice and its chances, shared by the preview, the bots and play."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.components import Health
from game.engine.views import Odds, percent
from game.engine.world import World
from game.rulesets.mechastellar.pools.dice import Hand, Spread, added, at_least, certain, gathered, through
from game.rulesets.mechastellar.pools.pen import Harm, wounds

CERTAIN = 1 - 1e-9


class Exchange(NamedTuple):
    """The dice that `by` throws at `target`, the dice that meet them, and what each hit through does."""

    by: str
    target: str
    attack: Hand
    defense: Hand
    harm: Harm

    @property
    def hits(self) -> Spread:
        """The hits that get through, on the dice alone."""
        return through(self.attack, self.defense)

    def odds(self, world: World) -> Odds:
        """The odds on the dice alone, against the target's present health."""
        return odds_of(self.hits, self.harm, world.get(self.target, Health).left)

    def repeated(self, world: World, times: int) -> Odds:
        """The odds of several such rolls, on the dice alone."""
        once = self.odds(world)
        damage = certain(0)
        for _ in range(times):
            damage = added(damage, once.damage)
        all_miss = (1 - once.hit) ** times
        return Odds(1 - all_miss, at_least(damage, world.get(self.target, Health).left), damage)


@lru_cache(20_000)
def odds_of(hits: Spread, harm: Harm, health: int) -> Odds:
    """What those hits come to, against a unit with that much health left."""
    damage = wounds(hits, harm)
    return Odds(at_least(hits, 1), at_least(damage, health), damage)


@lru_cache(20_000)
def severity(odds: Odds) -> tuple[float, float]:
    """What best play compares: the chance to destroy, then the damage. Rounded, so that ties fall alike everywhere."""
    return round(odds.destroy, 12), round(odds.mean_damage, 6)


def only_if(odds: Odds, chance: float) -> Odds:
    """The odds of a roll that is made only with that `chance`, such as a shot that may stray."""
    damage = gathered([(0, 1 - chance), *((amount, also * chance) for amount, also in odds.damage)])
    bare = only_if(odds.bare, chance) if odds.bare else None
    return odds._replace(hit=odds.hit * chance, destroy=odds.destroy * chance, damage=damage, bare=bare)


def outlook(odds: Odds) -> str:
    """Odds in a few words, such as `about 700 damage, 16% to destroy`."""
    if not odds.hit:
        return "no damage"
    known = len(odds.damage) == 1
    damage = f"{odds.mean_damage:.0f} damage" if known else f"about {round(odds.mean_damage, -1):.0f} damage"
    if odds.destroy > CERTAIN:
        return f"{damage}, destroyed"
    return f"{damage}, {percent(odds.destroy)} to destroy" if odds.destroy else damage
