"""A design in the hangar: its sums, and the form that changes it."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.names import Names
from game.engine.options import Choice
from game.engine.views import FormField, Meter, Sheet, Stat
from game.rulesets.falling_stars import hands
from game.rulesets.falling_stars.cards import LABELS, effects, price_tag, suit_card
from game.rulesets.falling_stars.design import Built
from game.rulesets.falling_stars.numbers import STATS, TOP_LEVEL, TOP_STAT, Gear, Numbers, Stock


def _figure(key: str, label: str, value: int, working: str) -> Stat:
    return Stat(key, label, value, str(value), working)


def _fighting_figures(built: Built) -> list[Stat]:
    building = built.rules.building
    sign = "−" if building.power < 0 else "+"
    unskilled = "" if built.skilled else f"none: the suit needs pilot skill {built.difficulty}"
    newtype = ", less 1 for a Newtype" if built.design.newtype else ""
    return [
        _figure("ap", "AP", built.ap, f"{building.ap} + pilot skill, {building.most_ap} at most"),
        _figure("tolerance", "Tolerance", built.tolerance, f"Armor + Output + {building.tolerance}"),
        _figure("power", "Power", built.power, f"Output {sign} {abs(building.power)}"),
        _figure("soak", "Soak", built.soak, "Armor ÷ 2"),
        _figure("attack_bonus", "Attack bonus", built.attack_bonus, unskilled or "pilot skill ÷ 2"),
        _figure("evade_bonus", "Evade bonus", built.evade_bonus, unskilled or "pilot skill ÷ 4"),
        _figure("difficulty", "Difficulty", built.difficulty, f"the pilot skill it needs{newtype}"),
    ]


def _cost_figures(built: Built) -> list[Stat]:
    building = built.rules.building
    limit = "" if built.stock or built.design.veteran else f", {building.stat_cp} at most"
    budget = f"(Output + {built.budget_stat.capitalize()}) ÷ 2 + {building.budget}"
    figures = [
        _figure("stat_cp", "Stat cp", built.stat_cp, f"the four stats{limit}"),
        _figure("budget", "Budget", built.budget, "a stock suit's" if built.stock else budget),
        _figure("spent", "Spent", built.spent, " + ".join(f"{item.what} {item.cp}" for item in built.bill)),
    ]
    if not built.design.veteran:
        rate = built.rules.experience.per_spare_cp
        working = f"{rate} for each spare cp, in a campaign"
        figures.append(_figure("experience", "Upgrade exp.", max(built.spare, 0) * rate, working))
    return figures


def sheet(built: Built) -> Sheet:
    """A design's card, its sums and its faults."""
    rules = built.rules
    design = built.design
    suit = built.suit()
    meters = [Meter("Tolerance", built.tolerance, built.tolerance), Meter("AP", built.ap, built.ap)]
    arms = [Choice(key, rules.gear[key].name, effects(rules.gear[key])) for key in design.weapons or ("punch",)]
    notes = [rules.gear[key].name for key in design.equipment]
    notes += [f"No ammo for the {rules.gear[key].name}" for key in dict.fromkeys(design.empty) if key in design.weapons]
    card = Names.of(design).on_card(suit_card(design.name, built.points, suit, meters, arms, notes))
    figures = (*_fighting_figures(built), *_cost_figures(built))
    gear = hands.models(rules, hands.issue(rules, "", built.keys, ()), suit.fittings)
    return Sheet(card, built.points, figures, design.look(gear), tuple(built.faults()))


def gear_fields(rules: Numbers, only: Sequence[str] | None = None) -> list[FormField]:
    def field(key: str, table: dict[str, Gear]) -> FormField:
        goods = [
            Choice(item, gear.name, price_tag(gear)) for item, gear in table.items() if only is None or item in only
        ]
        return FormField(key, key.capitalize(), "list", tuple(goods))

    return [field("weapons", rules.weapons), field("equipment", rules.equipment)]


def stat_fields() -> list[FormField]:
    return [FormField(stat, stat.capitalize(), "number", least=1, most=TOP_STAT) for stat in STATS]


def _stat_line(stock: Stock) -> str:
    return ", ".join(f"{LABELS[stat]} {getattr(stock, stat)}" for stat in STATS)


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
        models = tuple(Choice(key, model.name, _stat_line(model)) for key, model in rules.stock.items())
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
