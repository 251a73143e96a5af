"""A unit's record sheet, and the hangar's form."""

from collections.abc import Mapping
from typing import Any

from game.engine.components import Health, Look
from game.engine.orders import Choice
from game.engine.views import Card, FormField, Meter, Sheet, Stat, inches
from game.rulesets.ogresuit import design, guntank
from game.rulesets.ogresuit.attack import limits
from game.rulesets.ogresuit.components import Ammo, Disabled, Machine, Shield
from game.rulesets.ogresuit.design import Loadout
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war.hexes import hexes

KINDS = {"suit": "Mobile suit", "tracked": "Tracked suit", "vehicle": "Vehicle", "infantry": "Infantry"}
BARS = {"suit": "Armor", "vehicle": "Hull", "infantry": "Squads"}


def weapon_line(rules: Numbers, key: str, shots: int | None = None) -> Choice:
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
    machine, health = parts[Machine], parts[Health]
    if chassis.kind == "tracked":
        meters = [Meter("Treads", guntank.treads(machine, health), chassis.armor, guntank.TREADS)]
        for key in machine.weapons:
            meters.append(Meter(rules.weapons[key].name, int(key not in machine.lost), 1, f"part-{key}"))
    else:
        meters = [Meter(BARS[chassis.kind], health.left, health.full, "hp")]
    for key, left in parts[Ammo].shots:
        meters.append(Meter(rules.weapons[key].name, left, rules.weapons[key].ammo or 0, f"ammo-{key}"))
    return meters + [Meter("Shield", int(Shield in parts), 1, "shield")] * chassis.shield


def _stats(rules: Numbers, chassis: Chassis, health: Health, pace: float) -> list[Stat]:
    move = chassis.move * pace
    stats = [Stat("move", "Move", move, inches(move * rules.hex), hexes(move))]
    if second := chassis.second_move:
        stats.append(Stat("second_move", "Then", second, inches(second * rules.hex), f"{hexes(second)}, after firing"))
    if chassis.kind != "tracked":
        defense = rules.suits.defense if chassis.kind == "suit" else chassis.defense * health.left
        if chassis.kind == "suit":
            against = f"{defense} against suits; others attack at {rules.suits.attacked_at}"
        else:
            against = f"{defense}, but {rules.suits.conventional_defense} against suits"
        stats.append(Stat("defense", "Defense", defense, str(defense), against))
    return stats


def _notes(rules: Numbers, chassis: Chassis, parts: Mapping[type, Any]) -> list[str]:
    weapons, notes = [rules.weapons[key] for key in parts[Machine].weapons], []
    if disabled := parts.get(Disabled):
        notes.append("Disabled: recovers at its next turn" if disabled.missed else "Disabled: misses its next turn")
    for weapon in weapons:
        if every := weapon.recharge:
            notes.append(f"{weapon.name} regains a shot in rounds {every}, {2 * every}, {3 * every}…")
    if chassis.kind == "tracked":
        notes += [f"{weapon.name}: defense {weapon.defense}" for weapon in weapons]
        notes.append(f"Half move at {rules.treads.halved_at} treads")
    return notes + ["Attack is for each squad"] * (chassis.kind == "infantry")


def card(rules: Numbers, name: str, points: int, parts: Mapping[type, Any], pace: float = 1.0) -> Card:
    machine, shots = parts[Machine], dict(parts[Ammo].shots)
    chassis = rules.chassis[machine.chassis]
    kind = KINDS[chassis.kind]
    lines = [weapon_line(rules, key, shots.get(key)) for key in machine.weapons]
    return Card(
        name,
        kind if name.startswith(chassis.name) or chassis.name == kind else f"{chassis.name} · {kind}",
        f"{points} pts",
        tuple(_meters(rules, chassis, parts)),
        tuple(_stats(rules, chassis, parts[Health], pace)),
        tuple(line._replace(detail="destroyed") if line.key in machine.lost else line for line in lines),
        tuple(_notes(rules, chassis, parts)),
    )


def sheet(rules: Numbers, loadout: Loadout) -> Sheet:
    chassis = rules.chassis[loadout.chassis]
    parts, squads = design.fitted(rules, loadout), design.squads(rules, loadout)
    points = chassis.points * squads
    made = card(rules, loadout.name, points, parts)
    bar = made.meters[0]
    figures = (
        Stat("points", "Points", points, str(points), f"{chassis.points} × {squads} squads" * (squads > 1)),
        Stat(bar.label.lower(), bar.label, bar.full, f"{bar.full:g}"),
        *made.stats,
    )
    restyled = chassis.kind == "suit" and loadout.build != Loadout.model_fields["build"].default
    look = design.dressed(rules, Look(loadout.build if restyled else chassis.build, loadout.paint), parts)
    return Sheet(made, points, figures, look, design.faults(rules, loadout), chassis.base, chassis.height)


def _chassis_line(key: str, chassis: Chassis) -> Choice:
    price = f"{chassis.points} a squad" if chassis.kind == "infantry" else f"{chassis.points} pts"
    return Choice(key, chassis.name, f"{KINDS[chassis.kind]} · {price}")


def form(rules: Numbers, draft: Mapping[str, Any]) -> list[FormField]:
    kinds = [_chassis_line(key, each) for key, each in rules.chassis.items()]
    fields = [FormField("chassis", "Chassis", "choice", tuple(kinds))]
    if chassis := rules.chassis.get(str(draft.get("chassis"))):
        for mount, listed in (("primary", chassis.primary), ("secondary", chassis.secondary)):
            choices = tuple(weapon_line(rules, key) for key in listed) or (Choice(design.STANDARD, "None"),)
            fields.append(FormField(mount, mount.capitalize(), "choice", choices))
        if chassis.kind == "infantry":
            fields.append(FormField("squads", "Squads", "number", least=1, most=rules.squads))
    return fields
