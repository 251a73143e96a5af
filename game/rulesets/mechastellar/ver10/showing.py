"""How a VER10 battle is shown: each side's Momentum, and the dice that it may be spent on."""

from game.engine.articles import Article
from game.engine.components import BATTLE
from game.engine.views import Card, Meter, Pool
from game.engine.world import World
from game.rulesets.mechastellar.pools.showing import PoolShowing
from game.rulesets.mechastellar.ver10 import momentum, primer, prompts, reference, rolling
from game.rulesets.mechastellar.ver10.components import Roll
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


class Ver10Showing(PoolShowing):
    """A side's Momentum is on each of its cards too, so that the referee can set it there."""

    numbers: Ver10Numbers
    own_pointers = primer.POINTERS
    own_terms = primer.TERMS

    def gauges(self, world: World, side: int) -> list[Meter]:
        return [Meter("Momentum", momentum.left(world, side), self.numbers.momentum.most, momentum.METER)]

    def card(self, world: World, uid: str) -> Card:
        card = super().card(world, uid)
        return card._replace(meters=(*card.meters, *self.gauges(world, world.side(uid))))

    def tray(self, world: World) -> tuple[Pool, ...]:
        roll = world.maybe(BATTLE, Roll)
        if roll is None:
            return ()
        return prompts.dice_tray(world, roll, rolling.stakes_of(world, self.numbers, roll))

    def combat_articles(self) -> list[Article]:
        return reference.combat(self.numbers, self.cards)
