"""A design in the hangar: its sums, and the form that changes it."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.components import Look
from game.engine.orders import Choice
from game.engine.views import FormField, Meter, Sheet, Stat
from game.rulesets.falling_stars import hands
from game.rulesets.falling_stars.cards import SHORT, effects, price_tag, suit_card
from game.rulesets.falling_stars.design import Built
from game.rulesets.falling_stars.numbers import STATS, TOP_LEVEL, TOP_STAT, Gear, Numbers


def _figures(built: Built) -> tuple[Stat, ...]:
    rules, design, building = built.rules, built.design, built.rules.building
    budget = f"(Output + {built.budget_stat.capitalize()}) ÷ 2 + {building.budget}"
    bonus = "" if built.skilled else f"none: the suit needs pilot skill {built.difficulty}"
    limit = "" if built.stock or design.veteran else f", {building.stat_cp} at most"
    rows = [
        ("ap", "AP", built.ap, f"{building.ap} + pilot skill, {building.most_ap} at most"),
        ("tolerance", "Tolerance", built.tolerance, f"Armor + Output + {building.tolerance}"),
        ("power", "Power", built.power, f"Output {'−' if building.power < 0 else '+'} {abs(building.power)}"),
        ("soak", "Soak", built.soak, "Armor ÷ 2"),
        ("attack_bonus", "Attack bonus", built.attack_bonus, bonus or "pilot skill ÷ 2"),
        ("evade_bonus", "Evade bonus", built.evade_bonus, bonus or "pilot skill ÷ 4"),
        (
            "difficulty",
            "Difficulty",
            built.difficulty,
            "the pilot skill it needs" + ", less 1 for a Newtype" * design.newtype,
        ),
        ("stat_cp", "Stat cp", built.stat_cp, f"the four stats{limit}"),
        ("budget", "Budget", built.budget, "a stock suit's" if built.stock else budget),
        ("spent", "Spent", built.spent, " + ".join(f"{what} {cp}" for cp, what in built.bill)),
    ]
    if not design.veteran:
        start = max(built.spare, 0) * rules.experience.per_spare_cp
        rows.append(
            ("experience", "Upgrade exp.", start, f"{rules.experience.per_spare_cp} for each spare cp, in a campaign")
        )
    return tuple(Stat(key, label, value, str(value), working) for key, label, value, working in rows)


def sheet(built: Built) -> Sheet:
    rules, design, suit = built.rules, built.design, built.suit()
    meters = [Meter("Tolerance", built.tolerance, built.tolerance), Meter("AP", built.ap, built.ap)]
    arms = [Choice(key, rules.gear[key].name, effects(rules.gear[key])) for key in design.weapons or ("punch",)]
    notes = [rules.gear[key].name for key in design.equipment]
    notes += [f"No ammo for the {rules.gear[key].name}" for key in dict.fromkeys(design.empty) if key in design.weapons]
    gear = hands.models(rules, hands.issue(rules, "", built.keys, ()), suit.fittings)
    shown = suit_card(design.name, built.points, suit, meters, arms, notes)
    return Sheet(shown, built.points, _figures(built), Look(design.build, design.paint, gear), tuple(built.faults()))


def gear_fields(rules: Numbers, only: Sequence[str] | None = None) -> list[FormField]:
    def field(key: str, table: dict[str, Gear]) -> FormField:
        goods = [Choice(k, gear.name, price_tag(gear)) for k, gear in table.items() if only is None or k in only]
        return FormField(key, key.capitalize(), "list", tuple(goods))

    return [field("weapons", rules.weapons), field("equipment", rules.equipment)]


def stat_fields() -> list[FormField]:
    return [FormField(stat, stat.capitalize(), "number", least=1, most=TOP_STAT) for stat in STATS]


def form(rules: Numbers, draft: Mapping[str, Any]) -> list[FormField]:
    """A suit that starts from a stock one chooses its model, and any other its stats."""
    billings = (
        Choice("regular", "Regular"),
        Choice("boss", "Boss", "any battle with it is a boss fight"),
        Choice("fodder", "Fodder", "a force of these is lawn mowing"),
    )
    pilot = [
        FormField("pilot", "Pilot skill", "number", least=1, most=TOP_LEVEL),
        FormField("newtype", "Newtype", "flag"),
    ]
    billing = FormField("billing", "Billing", "choice", billings)
    if stock := rules.stock.get(str(draft.get("stock"))):
        models = tuple(
            Choice(key, model.name, ", ".join(f"{SHORT[stat]} {getattr(model, stat)}" for stat in STATS))
            for key, model in rules.stock.items()
        )
        return [FormField("stock", "Stock suit", "choice", models), *pilot, billing, *gear_fields(rules, stock.takes)]
    body = [FormField("gundam", "Gundam", "flag"), FormField("height", "Height, meters", "number", least=1, most=100)]
    limbs = tuple(Choice(limb, limb.capitalize()) for limb in ("arms", "legs", "head"))
    return [
        *stat_fields(),
        *pilot,
        *body,
        billing,
        *gear_fields(rules),
        FormField("lacks", "Missing limbs", "list", limbs),
    ]
