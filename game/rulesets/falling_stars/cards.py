"""A suit's card and its gear in words, as both the hangar and a battle show them."""

from collections.abc import Iterable, Sequence

from game.engine.options import Choice
from game.engine.views import Card, Meter, Stat, inches
from game.rulesets.falling_stars.components import Suit
from game.rulesets.falling_stars.numbers import Gear

LABELS = {
    "armor": "Armor",
    "output": "Output",
    "precision": "Prec.",
    "maneuverability": "Maneuv.",
    "power": "Power",
    "soak": "Soak",
}


def effects(gear: Gear, ammo: bool = True) -> str:
    """What a maneuver, weapon or item does, in a line. Without `ammo`, its full load is left out."""
    parts = []
    if gear.mount != "none" or not gear.cp:
        parts += [f"{gear.ap} AP", f"acc {gear.accuracy:+d}"]
    if gear.damage is not None:
        parts.append(f"dmg {gear.damage:+d} unsoakable" if gear.unsoakable else f"dmg {gear.damage:+d}")
    if gear.range:
        parts.append(inches(gear.range))
    if gear.maneuverability:
        parts.append(f"+{gear.maneuverability} Maneuverability")
    if gear.rage:
        parts.append(f"a Newtype's rage after {gear.rage.threshold} damage")
    if gear.ammo and ammo:
        parts.append(f"{gear.ammo} shots")
    if gear.rapid:
        parts.append("rapid")
    if gear.hold:
        parts.append("holds")
    if gear.blocks == "anything":
        parts.append("blocks and guards" if gear.mount == "remote" else "blocks")
    if gear.flight:
        parts.append("flight")
    if gear.verniers:
        parts.append("no loss of Maneuverability in space")
    return " · ".join(parts)


def price_tag(gear: Gear) -> str:
    """What it costs, does and needs."""
    parts = [f"{gear.cp} cp", effects(gear)]
    if gear.twin:
        parts.append("twin")
    if gear.output:
        parts.append(f"Output {gear.output}")
    return " · ".join(parts)


def suit_card(
    name: str, points: int, suit: Suit, meters: Sequence[Meter], arms: Iterable[Choice], notes: Iterable[str]
) -> Card:
    stats = tuple(Stat(key, label, getattr(suit, key), str(getattr(suit, key))) for key, label in LABELS.items())
    subtitle = " · ".join([f"Pilot {suit.pilot}", *suit.titles])
    missing = [f"No {limb}" for limb in suit.lacks]
    return Card(name, subtitle, f"{points} cp", tuple(meters), stats, tuple(arms), (*notes, *missing))
