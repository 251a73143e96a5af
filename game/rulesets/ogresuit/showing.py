"""Showing Ogresuit."""

from game.engine.articles import Article, Term
from game.engine.components import BATTLE, Unit
from game.engine.views import Card, Marker
from game.engine.world import World
from game.rulesets.ogresuit import aiming, cards, mobility, primer, reference
from game.rulesets.ogresuit.attack import limits, ready_guns
from game.rulesets.ogresuit.components import Aiming, Disabled
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.reference import table
from game.rulesets.one_year_war.showing import WargameShowing
from game.rulesets.one_year_war.wargame import Wargame


class MachineShowing(WargameShowing):
    own_pointers = primer.POINTERS
    own_terms = primer.TERMS

    def __init__(self, game: Wargame, rules: Numbers) -> None:
        super().__init__(game)
        self.rules = rules

    def own_card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        return cards.card(self.rules, unit.name, unit.points, world.parts(uid), mobility.pace(world, self.rules, uid))

    def badge(self, world: World, uid: str) -> str:
        return "disabled" if world.has(uid, Disabled) else ""

    def ranges(self, world: World, uid: str) -> set[float]:
        edges: set[float] = set()
        for gun in ready_guns(world, uid):
            edges.update(limits(self.rules, self.rules.weapons[gun.weapon]))
        return {edge for edge in edges if edge > 0}

    def markers(self, world: World) -> list[Marker]:
        aimed = world.maybe(BATTLE, Aiming)
        return aiming.markers(world, self.rules, aimed) if aimed else super().markers(world)

    def terms(self) -> list[Term]:
        """A weapon has a meter on the card if it has ammo, or can be shot away."""
        meaning = "The shots that this weapon has left or, on a tracked suit, whether it is still there."
        return [*super().terms(), *(Term(weapon.name, meaning, "Weapons") for weapon in self.rules.weapons.values())]

    def reference(self) -> list[Article]:
        return [*table(self.rules), *reference.articles(self.rules)]
