"""Stats, weapons and equipment in a pool edition's words."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.orders import Choice
from game.engine.views import FormField, Stat, inches
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.design import Derived, working
from game.rulesets.mechastellar.numbers import Bonus
from game.rulesets.mechastellar.pools.numbers import PoolBonus, PoolItem, PoolNumbers


class Label(NamedTuple):
    """A stat's name, and the format of its value."""

    name: str
    form: str = "{}"


Labels = Mapping[str, Label]
"""An edition's combat stats, by key."""
HP: Labels = {"hp": Label("HP")}
CHASSIS: Labels = {"move": Label("Move", "{}″"), "sensors": Label("Sensors", "{}″"), "slots": Label("Slots")}
WEIGHT: Labels = {"weight": Label("Weight")}


def effects(bonus: Bonus, labels: Labels, shielding: str) -> str:
    """What a role, frame type or item does, in words. `shielding` is the format of what a shield does."""
    parts = []
    for key, label in {**HP, **CHASSIS, **labels, **WEIGHT}.items():
        if value := getattr(bonus, key, 0):
            parts.append(f"{value:+d} {label.name}")
    assert isinstance(bonus, PoolBonus)
    if bonus.dice:
        parts.append(f"{bonus.dice:+d}d10 on every attack")
    if bonus.armor:
        parts.append(f"enemy PEN −{bonus.armor}")
    if isinstance(bonus, PoolItem):
        if bonus.shield:
            parts.append(shielding.format(bonus.shield))
        if bonus.melee_shield:
            parts.append(f"{shielding.format(bonus.melee_shield)} in melee")
        if bonus.about:
            parts.append(bonus.about)
    return ", ".join(parts)


def weapon_line(rules: PoolNumbers, key: str, dice: str) -> Choice:
    """A weapon's name and profile. `dice` is the edition's words for what it rolls, if it has any."""
    weapon = rules.weapons[key]
    parts = [dice] if dice else []
    parts += [inches(weapon.range), str(weapon.damage)]
    if weapon.pen:
        parts.append(f"PEN {weapon.pen}")
    if weapon.rapid_fire:
        parts.append("rapid" if weapon.rapid_fire == 1 else f"rapid +{weapon.rapid_fire}")
    return Choice(key, weapon.name, " · ".join([*parts, *hangar.traits(weapon)]))


def class_fields(rules: PoolNumbers, details: Mapping[str, str]) -> list[FormField]:
    """The hangar's fields for a class and a defense profile. `details` describes each class, by key."""
    classes = tuple(Choice(key, kind.name, details[key]) for key, kind in rules.classes.items())
    usual = (Choice("0", "As its class"),)
    return [
        FormField("class", "Class", "choice", classes),
        FormField("evade-dice", "Evade dice", "number", usual),
        FormField("melee-def-dice", "M.DEF dice", "number", usual),
        FormField("evade-reroll", "Evade reroll", "flag"),
    ]


def figures(derived: Derived, labels: Labels) -> tuple[Stat, ...]:
    """Every number on a design's sheet, with its working."""
    values = {**derived.stats, "slots_used": derived.used, "weight": derived.weight}
    workings = {key: working(terms) for key, terms in derived.terms.items()}
    workings["weight"] = working(derived.weight_terms)
    workings["slots_used"] = " + ".join(map(str, derived.sizes))
    shown = {"points": Label("Points"), **HP, **labels, **CHASSIS, "slots_used": Label("Slots used"), **WEIGHT}
    return tuple(
        Stat(key, label.name, values[key], label.form.format(values[key]), workings[key])
        for key, label in shown.items()
    )
