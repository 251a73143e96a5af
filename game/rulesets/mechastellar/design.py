"""A suit's design, and the stats that follow from it."""

from collections import Counter
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from game.engine.schemas import Design
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.numbers import Bonus, Formulas, Item, Numbers
from game.schema import Count, Id, Model, Whole, one_of

STATS = tuple(Formulas.model_fields)
MOST_AP = 60
BEST_PILOT = 10
REMEMBERED = 500  # designs
CLASSES = ("mobile-suit", "super-robot", "kaiju")
DefenseDice = Annotated[Count, Field(le=10)]


def listed_in(table: str, what: str) -> AfterValidator:
    def check(word: str, info: ValidationInfo) -> str:
        return one_of(what, word, getattr(info.context, table)) if info.context else word

    return AfterValidator(check)


class Printed(Model):
    """A published profile's numbers, which replace the derived ones."""

    hp: Annotated[Count, Field(ge=1)] | None = None
    ap: Annotated[Count, Field(le=MOST_AP)] | None = None
    save: Count | None = None
    sensors: Count | None = None
    slots: Count | None = None
    ranged: Whole | None = None
    melee: Whole | None = None
    evade: Whole | None = None
    move: Annotated[Count, Field(le=100)] | None = None
    skill: Count | None = None


class SuitDesign(Design):
    frame: Annotated[Whole, Field(ge=1, le=5)]
    performance: Annotated[Whole, Field(ge=0, le=10)] = 0
    pilot: Annotated[Whole, Field(ge=0, le=BEST_PILOT)] = 0
    role: Annotated[Id, listed_in("roles", "role")]
    type: Annotated[Id, listed_in("types", "type")] = "standard"
    weapons: Annotated[tuple[Annotated[Id, listed_in("weapons", "weapon")], ...], Field(max_length=30)] = ()
    equipment: Annotated[tuple[Annotated[Id, listed_in("equipment", "item")], ...], Field(max_length=30)] = ()
    printed: Printed = Printed()
    damage: Count | None = None  # that it begins a battle with, though it keeps 1 HP
    # The d20 edition has no use for these, but one file serves every edition. 0 dice means the class's own.
    class_: Annotated[Id, AfterValidator(lambda word: one_of("class", word, CLASSES))] = CLASSES[0]
    evade_dice: DefenseDice = 0
    evade_reroll: bool = False
    melee_def_dice: DefenseDice = 0


class Derived:
    """Each stat with the terms of its sum, the slots used, and the building rules that are broken."""

    def __init__(self, rules: Numbers, design: SuitDesign) -> None:
        self.rules = rules
        self.design = design
        self.items: list[Item] = [rules.equipment[key] for key in design.equipment]
        self._bonuses: list[Bonus] = [rules.roles[design.role], rules.types[design.type], *self.items]
        self.sizes = [rules.weapons[key].slots for key in design.weapons] + [item.size for item in self.items]
        self.used = sum(self.sizes)
        self.stats: dict[str, int] = {}
        self.terms: dict[str, list[tuple[float, str]]] = {}
        self.weight = 0
        self._derive("slots")
        self.weight_terms: list[tuple[float, str]] = [(b.weight, b.name) for b in self._bonuses if b.weight]
        if self.used > self.stats["slots"]:
            self.weight_terms.append((rules.extra_item.weight, "extra item"))
        self.weight = int(sum(value for value, _ in self.weight_terms))
        for stat in STATS:
            if stat != "slots":
                self._derive(stat)
        self.stats["hp"] = max(self.stats["hp"], 1)
        self.stats["ap"] = min(max(self.stats["ap"], 0), MOST_AP)

    def _derive(self, stat: str) -> None:
        design = self.design
        formula = getattr(self.rules.stats, stat)
        levels = {"frame": design.frame, "performance": design.performance, "pilot": design.pilot}
        terms = formula.terms({**levels, "weight": self.weight})
        terms += [(getattr(bonus, stat), bonus.name) for bonus in self._bonuses if getattr(bonus, stat)]
        printed = getattr(design.printed, stat)
        self.terms[stat] = terms if printed is None else [(printed, "as printed")]
        self.stats[stat] = formula.total(terms) if printed is None else printed

    def levels(self, trait: str) -> int:
        """How many of its items have that trait."""
        return sum(trait in item.traits for item in self.items)

    def faults(self) -> list[str]:
        """Each building rule that the design breaks, in words."""
        rules = self.rules
        design = self.design
        slots = self.stats["slots"]
        faults = []
        over = self.used - slots
        if over > rules.extra_item.slots:
            faults.append(
                f"It uses {self.used} slots of {slots}; one item may go over by {rules.extra_item.slots} at most"
            )
        elif over > max(self.sizes, default=0):
            faults.append(f"It uses {self.used} slots of {slots}; only one item may go over")
        if sum(bool(item.shield or item.melee_shield) for item in self.items) > 1:
            faults.append("A unit carries one shield at most")
        cheap = self.levels("low-production-cost")
        if cheap and not rules.points.low_production_cost[design.frame - 1]:
            faults.append(f"Low production cost is not open to Frame {design.frame}")
        elif cheap > design.frame:
            faults.append(f"Low production cost has {cheap} levels, and may not exceed Frame {design.frame}")
        for key, count in Counter(design.equipment).items():
            if count > (item := rules.equipment[key]).most:
                faults.append(f"{item.name} may be taken {'once' if item.most == 1 else f'{item.most} times'} at most")
        return faults


@lru_cache(REMEMBERED)
def suit_of(derived: Derived) -> Suit:
    """The component that a design gives its unit under any edition. Every suit has fists."""
    design = derived.design
    traits: set[str] = set()
    for item in derived.items:
        traits.update(item.traits)
    return Suit(
        frame=design.frame,
        performance=design.performance,
        pilot=design.pilot,
        role=design.role,
        type=design.type,
        weapons=tuple(dict.fromkeys((*design.weapons, "fists"))),
        equipment=design.equipment,
        traits=tuple(sorted(traits)),
        move=derived.stats["move"],
        sensors=derived.stats["sensors"],
        ap=derived.stats["ap"],
        printed=bool(design.printed.plain()),
    )


def working(terms: list[tuple[float, str]]) -> str:
    """A sum in words: `10 base + 2 from Performance − 2 from Weight`."""
    parts = []
    for value, label in terms:
        parts.append(f"{value:g} {label}" if label in ("base", "as printed") else f"{value:g} from {label}")
    return " + ".join(parts).replace("+ -", "− ")
