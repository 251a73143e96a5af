"""How a VER9 battle is shown."""

from game.engine.articles import Article
from game.engine.orders import NumberOrder
from game.engine.world import World
from game.rulesets.mechastellar.pools.showing import PoolShowing
from game.rulesets.mechastellar.ver9 import primer, prompts, reference
from game.rulesets.mechastellar.ver9.combat import Ver9Combat
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Ver9Showing(PoolShowing):
    """The stakes of every split are slow to work out, so only the one that is asked for is."""

    numbers: Ver9Numbers
    own_pointers = primer.POINTERS
    own_terms = primer.TERMS

    def __init__(self, combat: Ver9Combat) -> None:
        super().__init__(combat.cards)
        self.combat = combat

    def outcome(self, world: World, order: NumberOrder) -> str:
        return prompts.stakes(world, self.combat.duel(world), order.value)

    def combat_articles(self) -> list[Article]:
        return reference.combat(self.numbers, self.cards)
