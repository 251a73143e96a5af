"""A design worked out for the d20 edition, and its odds away from any battle."""

from collections.abc import Collection

from game.engine.names import Names
from game.engine.options import Choice
from game.engine.views import Odds, Sheet, Stat
from game.engine.world import World
from game.rulesets.mechastellar import assessing, hangar, points
from game.rulesets.mechastellar.d20 import cards, odds, saves
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.d20.profile import profile_of
from game.rulesets.mechastellar.design import STATS, Derived, suit_of, working
from game.rulesets.mechastellar.designing import SuitDesigning


class D20Designing(SuitDesigning):
    situations = (*SuitDesigning.situations, "charge")
    numbers: D20Numbers

    def weapon_line(self, weapon: str) -> Choice:
        return cards.weapon_line(self.numbers, weapon)

    def make_sheet(self, derived: Derived) -> Sheet:
        health, stats, skill = profile_of(derived)
        suit = suit_of(derived)
        cost = points.points(derived)
        shields = [(-item.shield, item.name) for item in derived.items if item.shield]
        values = derived.stats | {"save": saves.save(self.numbers, stats)}
        terms = derived.terms | {"save": [*derived.terms["save"], *shields]}
        figures = (
            cards.stat("points", cost, working(points.terms(derived))),
            *[cards.stat(key, values[key], working(terms[key])) for key in STATS],
            Stat("slots_used", "Slots used", derived.used, str(derived.used), " + ".join(map(str, derived.sizes))),
            cards.stat("weight", derived.weight, working(derived.weight_terms)),
        )
        card = cards.card(self.numbers, derived.design.name, cost, suit, stats, health, skill, suit.ap)
        card = Names.of(derived.design).on_card(card)
        return Sheet(card, cost, figures, hangar.look(self.numbers, derived.design), tuple(derived.faults()))

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        attack = assessing.assume(world, self.numbers, attacker, target, weapon, given)
        return odds.of_volley(world, self.numbers, attack, shots)
