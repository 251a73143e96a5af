"""How a VER9 battle is shown."""

from game.engine.articles import Article
from game.rulesets.mechastellar.pools.showing import PoolShowing
from game.rulesets.mechastellar.ver9 import primer, reference
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Ver9Showing(PoolShowing):
    """It has nothing to show that the pool editions do not share, but for its own articles."""

    numbers: Ver9Numbers
    own_pointers = primer.POINTERS

    def combat_articles(self) -> list[Article]:
        return reference.combat(self.numbers, self.cards)
