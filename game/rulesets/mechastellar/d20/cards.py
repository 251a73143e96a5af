"""A suit's stats and weapons as its card gives them."""

from game.engine.components import Health
from game.engine.options import Choice
from game.engine.views import Card, Meter, Stat, inches
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20 import saves
from game.rulesets.mechastellar.d20.components import Skill, Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers

FORMATS = {"move": "{}″", "sensors": "{}″", "ranged": "{:+d}", "melee": "{:+d}", "save": "{}+"}


def stat(key: str, value: int, working: str = "") -> Stat:
    return Stat(key, hangar.label(key), value, FORMATS.get(key, "{}").format(value), working)


def weapon_line(rules: D20Numbers, key: str) -> Choice:
    weapon = rules.weapons[key]
    parts = [f"{weapon.ap} AP", inches(weapon.range), str(weapon.damage)]
    if weapon.pen:
        parts.append(f"PEN {weapon.pen}")
    return Choice(key, weapon.name, " · ".join([*parts, *hangar.traits(weapon)]))


def card(
    rules: D20Numbers, name: str, points: int, suit: Suit, stats: Stats, health: Health, skill: Skill, ap: int
) -> Card:
    """The card of a suit that has that much health, Skill and AP left."""
    meters = (
        Meter("HP", health.left, health.full, "hp"),
        Meter("AP", ap, suit.ap),
        Meter("Skill", skill.left, skill.full, "skill"),
    )
    row = (
        stat("move", suit.move),
        stat("ranged", stats.ranged),
        stat("melee", stats.melee),
        stat("evade", stats.evade),
        stat("save", saves.save(rules, stats)),
    )
    weapons = tuple(weapon_line(rules, key) for key in suit.weapons)
    notes = (*hangar.notes(rules, suit), f"Sensors {suit.sensors}″")
    return Card(name, hangar.subtitle(rules, suit), f"{points} pts", meters, row, weapons, notes)
