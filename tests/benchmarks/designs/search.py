"""Climbing through the design space for the strongest force of one design."""

from functools import cache
from itertools import product
from typing import NamedTuple

LIMIT = 170  # points, as in the shipped forces
FILLER = "reinforced-exoskeleton"
CHEAP = "low-production-cost"
PILOTS = (0, 1, 2, 3, 4, 6, 10)
SHIELDS = ((), ("shield",), ("super-shield",))
EXTRAS = ((), ("thrusters",), ("scout",), *[("reinforced-armor",) * levels for levels in (1, 2, 4)])
CLASSES = ("mobile-suit", "super-robot", "kaiju")


class Plan(NamedTuple):
    """A force of one design, with all the Performance that the limit allows, and exoskeleton in spare slots."""

    weapon: str
    frame: int
    count: int = 1
    pilot: int = 0
    cheap: int = 0  # levels of low production cost
    role: str = "gunner"
    type: str = "standard"
    items: tuple = ()
    overload: int = 0  # slots over its own
    kind: str = CLASSES[0]
    evade_dice: int = 0
    evade_reroll: bool = False


def fitted(ruleset, unit, overload=0):
    """A unit file's design, with its spare slots filled. None if it is not legal."""
    designing = ruleset.designing
    design = designing.design_schema.model_validate({"name": "Suit"} | unit)
    derived = designing.work_out(design)
    spare = derived.stats["slots"] + overload - derived.used
    design = design.model_copy(update={"equipment": design.equipment + (FILLER,) * spare})
    return None if designing.work_out(design).faults() else design


def describe(design):
    gear = [*design.weapons, *design.equipment]
    kit = [f"{key} ×{gear.count(key)}" if gear.count(key) > 1 else key for key in dict.fromkeys(gear)]
    profile = [design.class_] * (design.class_ != CLASSES[0])
    profile += [f"Evade {design.evade_dice}d10"] * bool(design.evade_dice) + ["reroll"] * design.evade_reroll
    levels = f"{design.frame}/{design.performance}/{design.pilot} {design.role} {design.type}"
    return ", ".join([levels, *profile, *kit])


class Search:
    """Finds the plans that the arithmetic likes best against whichever of the `answers` troubles them most."""

    def __init__(self, arithmetic, answers):
        self.arithmetic = arithmetic
        self.ruleset = arithmetic.ruleset
        self.answers = answers
        self.performance = cache(self._performance)
        self.score = cache(self._score)

    def _unit(self, plan, performance):
        return {
            "frame": plan.frame,
            "performance": performance,
            "pilot": plan.pilot,
            "role": plan.role,
            "type": plan.type,
            "weapons": [plan.weapon],
            "equipment": [*plan.items, *[CHEAP] * plan.cheap],
            "class": plan.kind,
            "evade-dice": plan.evade_dice,
            "evade-reroll": plan.evade_reroll,
        }

    def _performance(self, plan):
        designing = self.ruleset.designing
        affordable = None
        for performance in range(11):
            design = designing.design_schema.model_validate({"name": "Suit"} | self._unit(plan, performance))
            if designing.sheet(design).points * plan.count > LIMIT:
                break
            affordable = performance
        return affordable

    def design(self, plan):
        """None if there is no such legal design within the limit."""
        priced = plan._replace(weapon="fists", role="gunner", type="standard", items=(), overload=0)
        performance = self.performance(priced)
        return None if performance is None else fitted(self.ruleset, self._unit(plan, performance), plan.overload)

    def _score(self, plan):
        design = self.design(plan)
        if design is None:
            return -float("inf")
        return min(self.arithmetic.edge([(design, plan.count)], answer) for answer in self.answers)

    def _moves(self, frame):
        """Groups of changes. The climb takes the best of each group in turn."""
        rules = self.ruleset.rules
        counts = range(1, LIMIT // rules.points.per_unit + 1)
        yield [{"count": count, "cheap": cheap} for count, cheap in product(counts, range(frame + 1))]
        yield [{"role": role, "type": kind} for role, kind in product(rules.roles, rules.types)]
        yield [{"items": shield + extra} for shield, extra in product(SHIELDS, EXTRAS)]
        yield [{"overload": slots} for slots in range(rules.extra_item.slots + 1)]
        yield [{"pilot": pilot} for pilot in PILOTS]
        if not self.arithmetic.is_d20:
            profiles = product(CLASSES, (0, 8, 10), (False, True))
            yield [{"kind": kind, "evade_dice": dice, "evade_reroll": reroll} for kind, dice, reroll in profiles]

    def climb(self, plan):
        before = None
        while plan != before:
            before = plan
            for changes in self._moves(plan.frame):
                plan = max([plan, *(plan._replace(**change) for change in changes)], key=self.score)
        return plan

    def finalists(self):
        """The best plan for each weapon at each Frame, the best first."""
        weapons = [key for key in self.ruleset.rules.weapons if key != "fists"]
        plans = [self.climb(Plan(weapon, frame)) for weapon, frame in product(weapons, range(1, 5))]
        return sorted(plans, key=self.score, reverse=True)
