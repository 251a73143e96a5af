"""A unit's card."""

from collections.abc import Mapping
from typing import Any

from game.engine.components import Health
from game.engine.options import Choice
from game.engine.views import Card, Meter, Stat, inches
from game.rulesets.ogresuit import guntank
from game.rulesets.ogresuit.attack import limits
from game.rulesets.ogresuit.components import Amended, Ammo, Disabled, Machine, Shield
from game.rulesets.ogresuit.design import as_amended, suit_defense
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war.hexes import hexes

KINDS = {"suit": "Mobile suit", "tracked": "Tracked suit", "vehicle": "Vehicle", "infantry": "Infantry"}
BARS = {"suit": "Armor", "vehicle": "Hull", "infantry": "Squads"}


def weapon_line(rules: Numbers, key: str, shots: int | None = None) -> Choice:
    """A weapon in a line, with so many `shots` left or else a full load."""
    weapon = rules.weapons[key]
    parts = [f"Atk {weapon.armor}×{weapon.attacks}" if weapon.attacks > 1 else f"Atk {weapon.armor}"]
    if weapon.infantry != weapon.armor:
        parts.append(f"Inf {weapon.infantry or '–'}")
    least, reach = limits(rules, weapon)
    parts.append(f"{least:g}–{inches(reach)}" if least > 0 else inches(reach))
    if weapon.ammo:
        parts.append(f"ammo {weapon.ammo if shots is None else shots}")
    return Choice(key, weapon.name, " · ".join(parts))


def _meters(rules: Numbers, chassis: Chassis, parts: Mapping[type, Any]) -> list[Meter]:
    machine = parts[Machine]
    health = parts[Health]
    if chassis.kind == "tracked":
        meters = [Meter("Treads", guntank.treads(machine, health), chassis.armor, guntank.TREADS)]
        for key in machine.weapons:
            meters.append(Meter(rules.weapons[key].name, int(key not in machine.lost), 1, f"part-{key}"))
    else:
        meters = [Meter(BARS[chassis.kind], health.left, health.full, "hp")]
    for key, left in parts[Ammo].shots:
        meters.append(Meter(rules.weapons[key].name, left, rules.weapons[key].ammo or 0, f"ammo-{key}"))
    if chassis.shield:
        meters.append(Meter("Shield", int(Shield in parts), 1, "shield"))
    return meters


def _stats(rules: Numbers, chassis: Chassis, parts: Mapping[type, Any], pace: float) -> list[Stat]:
    move = chassis.move * pace
    stats = [Stat("move", "Move", move, inches(move * rules.hex), hexes(move))]
    if second := chassis.second_move:
        stats.append(Stat("second_move", "Then", second, inches(second * rules.hex), f"{hexes(second)}, after firing"))
    if chassis.kind != "tracked":
        if chassis.kind == "suit":
            defense = suit_defense(rules, parts.get(Amended))
            against = f"{defense} against suits; others attack at {rules.suits.attacked_at}"
        else:
            defense = chassis.defense * (parts[Health].left if chassis.kind == "infantry" else 1)
            against = f"{defense}, but {rules.suits.conventional_defense} against suits"
        stats.append(Stat("defense", "Defense", defense, str(defense), against))
    return stats


def _notes(rules: Numbers, chassis: Chassis, parts: Mapping[type, Any]) -> list[str]:
    weapons = [rules.weapons[key] for key in parts[Machine].weapons]
    notes = []
    if disabled := parts.get(Disabled):
        notes.append("Disabled: recovers at its next turn" if disabled.missed else "Disabled: misses its next turn")
    for weapon in weapons:
        if every := weapon.recharge:
            notes.append(f"{weapon.name} regains a shot in rounds {every}, {2 * every}, {3 * every}…")
    if chassis.kind == "tracked":
        notes += [f"{weapon.name}: defense {weapon.defense}" for weapon in weapons]
        notes.append(f"Half move at {rules.treads.halved_at} treads")
    if chassis.kind == "infantry":
        notes.append("Attack is for each squad")
    return notes


def card(rules: Numbers, name: str, points: int, parts: Mapping[type, Any], pace: float = 1.0) -> Card:
    """From a unit's components. `pace` is the share of its move that it still has."""
    machine = parts[Machine]
    shots = dict(parts[Ammo].shots)
    chassis = as_amended(rules.chassis[machine.chassis], parts.get(Amended))
    kind = KINDS[chassis.kind]
    lines = [weapon_line(rules, key, shots.get(key)) for key in machine.weapons]
    return Card(
        name,
        kind if name.startswith(chassis.name) or chassis.name == kind else f"{chassis.name} · {kind}",
        f"{points} pts",
        tuple(_meters(rules, chassis, parts)),
        tuple(_stats(rules, chassis, parts, pace)),
        tuple(line._replace(detail="destroyed") if line.key in machine.lost else line for line in lines),
        tuple(_notes(rules, chassis, parts)),
    )
