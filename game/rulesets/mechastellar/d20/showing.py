"""The d20 edition's cards and reference."""

from functools import partial

from game.engine.articles import Article
from game.engine.components import BATTLE, Health, Unit
from game.engine.views import Card
from game.engine.world import World
from game.rulesets.mechastellar import reference
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.d20 import cards, primer
from game.rulesets.mechastellar.d20.components import Skill, Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.d20.reference import combat
from game.rulesets.mechastellar.showing import SuitShowing


class D20Showing(SuitShowing):
    numbers: D20Numbers
    own_pointers = primer.POINTERS
    own_terms = primer.TERMS

    def card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        suit = world.get(uid, Suit)
        activation = world.maybe(BATTLE, Activation)
        card = cards.card(
            self.numbers,
            unit.name,
            unit.points,
            suit,
            world.get(uid, Stats),
            world.get(uid, Health),
            world.get(uid, Skill),
            ap=activation.ap if activation and activation.unit == uid else suit.ap,
        )
        return self.with_movement(world, uid, card)

    def reference(self) -> list[Article]:
        rules = self.numbers
        building = reference.building(rules, partial(cards.weapon_line, rules))
        return [*reference.battle(rules), *combat(rules), *building]
