"""A suit's design in words: the hangar's form, and what its card says of weapons and equipment."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from game.engine.components import Look
from game.engine.orders import Choice
from game.engine.views import FormField, inches
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.design import STATS, SuitDesign
from game.rulesets.mechastellar.numbers import Bonus, Item, Numbers, Weapon

LABELS = {"hp": "HP", "ap": "AP", "ranged": "R.ATK", "melee": "M.ATK"}


def label(stat: str) -> str:
    return LABELS.get(stat, stat.capitalize())


def effects(bonus: Bonus) -> str:
    parts = [
        f"{value:+d} {label(stat)}" for stat in (*STATS, "weight") if (value := getattr(bonus, stat)) and stat != "save"
    ]
    if bonus.save:
        parts.insert(0, f"save {abs(bonus.save)} {'better' if bonus.save < 0 else 'worse'}")
    if isinstance(bonus, Item):
        parts += [f"save {bonus.shield} better"] * bool(bonus.shield)
        parts += [f"save {bonus.melee_shield} better in melee"] * bool(bonus.melee_shield)
        parts += [bonus.about] * bool(bonus.about)
    return ", ".join(parts)


def traits(weapon: Weapon) -> list[str]:
    return [*weapon.traits, *[f"blast {inches(weapon.blast)}"] * bool(weapon.blast)]


def slots(count: int) -> str:
    return f"{count} slot{'s' * (count != 1)}"


def form(rules: Numbers, weapons: Iterable[Choice], effects: Callable[[Bonus], str] = effects) -> list[FormField]:
    def choices(table: Mapping[str, Bonus]) -> tuple[Choice, ...]:
        return tuple(Choice(key, bonus.name, effects(bonus)) for key, bonus in table.items())

    arms = [w._replace(detail=f"{slots(rules.weapons[w.key].slots)} · {w.detail}") for w in weapons if w.key != "fists"]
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
    models = [rules.weapons[key].model for key in design.weapons] + [rules.equipment[k].model for k in design.equipment]
    gear = () if design.class_ == "kaiju" else dict.fromkeys(filter(None, models))  # a kaiju's weapons are its body
    return Look(design.build, design.paint, tuple(gear))


def subtitle(rules: Numbers, suit: Suit) -> str:
    return f"Frame {suit.frame} · Perf {suit.performance} · Pilot {suit.pilot} · {rules.roles[suit.role].name}"


def notes(rules: Numbers, suit: Suit) -> list[str]:
    carried = [rules.equipment[key].name + f" ×{n}" * (n > 1) for key, n in Counter(suit.equipment).items()]
    frame = [f"{rules.types[suit.type].name} frame"] * (suit.type != "standard")
    return [*frame, *carried, *["Printed profile"] * suit.printed]
