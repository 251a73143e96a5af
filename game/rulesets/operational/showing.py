"""Showing the operational game."""

from game.engine.articles import Article
from game.engine.components import BATTLE, Health, Unit
from game.engine.views import Card
from game.engine.world import World
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.reference import table
from game.rulesets.one_year_war.showing import WargameShowing
from game.rulesets.one_year_war.wargame import Wargame
from game.rulesets.operational import cards, primer, reference
from game.rulesets.operational.attack import reach
from game.rulesets.operational.components import WHOLE, Rating
from game.rulesets.operational.numbers import Numbers


class CounterShowing(WargameShowing):
    own_pointers = primer.POINTERS
    own_terms = primer.TERMS
    fallen = "eliminated"

    def __init__(self, game: Wargame, rules: Numbers) -> None:
        super().__init__(game)
        self.rules = rules

    def own_card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        return cards.card(self.rules, unit.name, unit.points, world.get(uid, Rating), world.get(uid, Health).left)

    def badge(self, world: World, uid: str) -> str:
        rating = world.get(uid, Rating).text
        return f"½ {rating}" if world.get(uid, Health).left < WHOLE else rating

    def ranges(self, world: World, uid: str) -> set[float]:
        return {reach(self.rules, world.get(uid, Rating), world.get(BATTLE, Phase).name)}

    def reference(self) -> list[Article]:
        return [*table(self.rules), *reference.articles(self.rules)]
