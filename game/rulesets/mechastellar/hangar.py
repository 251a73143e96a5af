"""A suit's design in words: the hangar's form, and what its card says of weapons and equipment."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from game.engine.components import Look
from game.engine.options import Choice
from game.engine.views import FormField, inches
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.design import STATS, SuitDesign
from game.rulesets.mechastellar.numbers import Bonus, Item, Numbers, Weapon

LABELS = {"hp": "HP", "ap": "AP", "ranged": "R.ATK", "melee": "M.ATK"}


def label(stat: str) -> str:
    return LABELS.get(stat, stat.capitalize())


def effects(bonus: Bonus) -> str:
    """What a role, frame type or item does, in a few words."""
    parts = []
    if bonus.save:
        parts.append(f"save {abs(bonus.save)} {'better' if bonus.save < 0 else 'worse'}")
    for stat in (*STATS, "weight"):
        if stat != "save" and (value := getattr(bonus, stat)):
            parts.append(f"{value:+d} {label(stat)}")
    if isinstance(bonus, Item):
        if bonus.shield:
            parts.append(f"save {bonus.shield} better")
        if bonus.melee_shield:
            parts.append(f"save {bonus.melee_shield} better in melee")
        if bonus.about:
            parts.append(bonus.about)
    return ", ".join(parts)


def traits(weapon: Weapon) -> list[str]:
    blast = [f"blast {inches(weapon.blast)}"] if weapon.blast else []
    return [*weapon.traits, *blast]


def slots(count: int) -> str:
    return "1 slot" if count == 1 else f"{count} slots"


def form(rules: Numbers, weapons: Iterable[Choice], effects: Callable[[Bonus], str] = effects) -> list[FormField]:
    """The hangar's fields, given the edition's line for each weapon and its words for each bonus."""

    def choices(table: Mapping[str, Bonus]) -> tuple[Choice, ...]:
        return tuple(Choice(key, bonus.name, effects(bonus)) for key, bonus in table.items())

    arms = [
        line._replace(detail=f"{slots(rules.weapons[line.key].slots)} · {line.detail}")
        for line in weapons
        if line.key != "fists"
    ]
    items = [Choice(key, item.name, f"{slots(item.size)} · {effects(item)}") for key, item in rules.equipment.items()]
    return [
        FormField("frame", "Frame", "number", least=1, most=5),
        FormField("performance", "Performance", "number"),
        FormField("pilot", "Pilot", "number"),
        FormField("role", "Role", "choice", choices(rules.roles)),
        FormField("type", "Type", "choice", choices(rules.types)),
        FormField("weapons", "Weapons", "list", tuple(arms)),
        FormField("equipment", "Equipment", "list", tuple(items)),
    ]


def look(rules: Numbers, design: SuitDesign) -> Look:
    """The miniature for a design, holding what it carries."""
    models = [rules.weapons[key].model for key in design.weapons]
    models += [rules.equipment[key].model for key in design.equipment]
    gear = () if design.class_ == "kaiju" else dict.fromkeys(filter(None, models))  # a kaiju's weapons are its body
    return design.look(tuple(gear))


def subtitle(rules: Numbers, suit: Suit) -> str:
    return f"Frame {suit.frame} · Perf {suit.performance} · Pilot {suit.pilot} · {rules.roles[suit.role].name}"


def notes(rules: Numbers, suit: Suit) -> list[str]:
    """What a card says besides stats and weapons."""
    found = []
    if suit.type != "standard":
        found.append(f"{rules.types[suit.type].name} frame")
    for key, count in Counter(suit.equipment).items():
        name = rules.equipment[key].name
        found.append(f"{name} ×{count}" if count > 1 else name)
    if suit.printed:
        found.append("Printed profile")
    return found
