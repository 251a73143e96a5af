"""A design worked out for a pool edition, and its odds away from any battle."""

from collections.abc import Collection, Mapping
from typing import Any

from game.engine.components import Health
from game.engine.names import Names
from game.engine.options import Choice
from game.engine.views import FormField, Odds, Sheet, Stat
from game.engine.world import World
from game.rulesets.mechastellar import assessing, hangar
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.design import CLASSES, Derived, SuitDesign, suit_of, working
from game.rulesets.mechastellar.designing import SuitDesigning
from game.rulesets.mechastellar.pools import rapid_fire
from game.rulesets.mechastellar.pools.cards import CHASSIS, HP, WEIGHT, Label
from game.rulesets.mechastellar.pools.combat import PoolCombat
from game.rulesets.mechastellar.pools.numbers import PoolNumbers
from game.rulesets.mechastellar.pools.profile import PoolDerived
from game.schema import InputError

MOST_ACTIONS = 12


class PoolDesigning(SuitDesigning):
    """Adds a class and a defense profile to what every edition designs."""

    situations = (*SuitDesigning.situations, rapid_fire.KEY)
    numbers: PoolNumbers

    def __init__(self, combat: PoolCombat) -> None:
        super().__init__(combat.numbers)
        self.combat = combat
        self.cards = combat.cards

    def work_out(self, design: SuitDesign) -> PoolDerived:
        return PoolDerived(self.numbers, design)

    def weapon_line(self, weapon: str) -> Choice:
        return self.cards.weapon_line(weapon)

    def blank(self) -> dict[str, Any]:
        return super().blank() | {"class": CLASSES[0]}

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        arms = map(self.weapon_line, self.numbers.weapons)
        *levels, weapons, equipment = hangar.form(self.numbers, arms, self.cards.effects)
        classes = tuple(
            Choice(key, kind.name, f"{self.cards.defense(kind)}, HP × {kind.hp:g}")
            for key, kind in self.numbers.classes.items()
        )
        usual = (Choice("0", "As its class"),)
        return [
            *levels,
            FormField("class", "Class", "choice", classes),
            FormField("evade-dice", "Evade dice", "number", usual),
            FormField("melee-def-dice", "M.DEF dice", "number", usual),
            FormField("evade-reroll", "Evade reroll", "flag"),
            weapons,
            equipment,
        ]

    def make_sheet(self, derived: Derived) -> Sheet:
        assert isinstance(derived, PoolDerived)
        design = derived.design
        points = derived.stats["points"]
        health = Health(derived.stats["hp"], derived.stats["hp"])
        card = self.cards.card(design.name, points, suit_of(derived), derived.profile(), health, actions=1)
        figures = tuple(self.figures(derived).values())
        card = Names.of(design).on_card(card)
        return Sheet(card, points, figures, hangar.look(self.numbers, design), tuple(derived.faults()))

    def figures(self, derived: PoolDerived) -> dict[str, Stat]:
        """Every number on a design's sheet with its working, by key, in the order in which they are shown."""
        labels = {"points": Label("Points"), **HP, **self.cards.labels, **CHASSIS}
        found = {key: label.stat(key, derived.stats[key], working(derived.terms[key])) for key, label in labels.items()}
        found["slots_used"] = Label("Slots used").stat("slots_used", derived.used, " + ".join(map(str, derived.sizes)))
        found["weight"] = WEIGHT["weight"].stat("weight", derived.weight, working(derived.weight_terms))
        return found

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """Several `shots` are that many combat actions, each in the same situation."""
        if shots > MOST_ACTIONS:
            edition = self.numbers.name
            raise InputError(f"a shot is a whole combat action in {edition}; ask about {MOST_ACTIONS} at most")
        attack = assessing.assume(world, self.numbers, attacker, target, weapon, given)
        bare = self.combat.exchange(world, attack).repeated(world, shots)
        return self.best_play(world, attack, shots, bare)

    def best_play(self, world: World, attack: Attack, actions: int, bare: Odds) -> Odds:
        """What best play makes of that many `actions`, given the odds of their `bare` dice. By default, nothing."""
        return bare
