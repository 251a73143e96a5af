"""Stats, weapons and equipment in a pool edition's words."""

from collections.abc import Mapping

from game.engine.orders import Choice
from game.engine.views import FormField, Stat, inches
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.design import Derived, working
from game.rulesets.mechastellar.numbers import Bonus
from game.rulesets.mechastellar.pools.numbers import PoolItem, PoolNumbers

Labels = Mapping[str, tuple[str, str]]
"""An edition's combat stats: each one's name, and the format of its value."""
PLAIN: Labels = {"hp": ("HP", "{}"), "move": ("Move", "{}″"), "sensors": ("Sensors", "{}″"), "slots": ("Slots", "{}")}


def effects(bonus: Bonus, labels: Labels, shielding: str) -> str:
    """`shielding` is the format of what a shield does."""
    names = {key: name for key, (name, _) in {**PLAIN, **labels}.items()} | {"weight": "Weight"}
    parts = [f"{value:+d} {name}" for key, name in names.items() if (value := getattr(bonus, key, 0))]
    parts += [text.format(value) for key, text in _EXTRAS.items() if (value := getattr(bonus, key))]
    if isinstance(bonus, PoolItem):
        parts += [
            shielding.format(n) + when for n, when in ((bonus.shield, ""), (bonus.melee_shield, " in melee")) if n
        ]
        parts += [bonus.about] * bool(bonus.about)
    return ", ".join(parts)


_EXTRAS = {"dice": "{:+d}d10 on every attack", "armor": "enemy PEN −{}"}


def weapon_line(rules: PoolNumbers, key: str, dice: str) -> Choice:
    arm = rules.weapons[key]
    parts = [dice, inches(arm.range), str(arm.damage), f"PEN {arm.pen}" * bool(arm.pen), "rapid" * bool(arm.rapid_fire)]
    return Choice(key, arm.name, " · ".join(filter(None, [*parts, *hangar.traits(arm)])))


def class_fields(rules: PoolNumbers, details: Mapping[str, str]) -> list[FormField]:
    classes = tuple(Choice(key, kind.name, details[key]) for key, kind in rules.classes.items())
    usual = (Choice("0", "As its class"),)
    return [
        FormField("class", "Class", "choice", classes),
        FormField("evade-dice", "Evade dice", "number", usual),
        FormField("melee-def-dice", "M.DEF dice", "number", usual),
    ]


def figures(derived: Derived, labels: Labels) -> tuple[Stat, ...]:
    stats = {**derived.stats, "slots_used": derived.used, "weight": derived.weight}
    sums = {**derived.terms, "weight": derived.weight_terms}
    texts = {key: working(terms) for key, terms in sums.items()} | {"slots_used": " + ".join(map(str, derived.sizes))}
    shown = {"points": ("Points", "{}"), "hp": PLAIN["hp"], **labels, **PLAIN}
    shown |= {"slots_used": ("Slots used", "{}"), "weight": ("Weight", "{}")}
    return tuple(
        Stat(key, name, stats[key], form.format(stats[key]), texts[key]) for key, (name, form) in shown.items()
    )
