"""A pool edition's cards and reference."""

from abc import abstractmethod

from game.engine.articles import Article, Term
from game.engine.components import BATTLE, Health, Unit
from game.engine.views import Card
from game.engine.world import World
from game.rulesets.mechastellar import reference as shared
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.pools import primer, reference
from game.rulesets.mechastellar.pools.cards import Cards
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.showing import SuitShowing


class PoolShowing(SuitShowing):
    """An edition adds its articles on combat."""

    def __init__(self, cards: Cards) -> None:
        super().__init__(cards.rules)
        self.cards = cards

    @abstractmethod
    def combat_articles(self) -> list[Article]:
        """The edition's articles on fighting."""

    def card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        suit = world.get(uid, Suit)
        profile = world.get(uid, Profile)
        card = self.cards.card(unit.name, unit.points, suit, profile, world.get(uid, Health), self._actions(world, uid))
        return self.with_movement(world, uid, card)

    def _actions(self, world: World, uid: str) -> int:
        activation = world.maybe(BATTLE, Activation)
        if activation and activation.unit == uid:
            return activation.ap
        return 0 if self.status(world, uid).done else 1

    def terms(self) -> list[Term]:
        return [*primer.TERMS, *super().terms()]

    def reference(self) -> list[Article]:
        cards = self.cards
        building = shared.building(cards.rules, cards.weapon_line, ("sensors", "slots"), cards.effects)
        return [
            *shared.battle(cards.rules),
            *self.combat_articles(),
            *reference.stats(cards.rules, cards.labels),
            *reference.roles(cards),
            *[article for article in building if article.section != reference.ROLES],
        ]
