"""A unit is a chassis and its loadout."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidationInfo, field_validator

from game.engine.components import Health, Look
from game.engine.schemas import Design
from game.engine.world import World
from game.rulesets.ogresuit.components import Amended, Ammo, Machine, Shield, Spent
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.schema import Count, Id, one_of

STANDARD = "standard"  # the first weapon that the chassis lists


class Loadout(Design):
    chassis: Id
    primary: Id = STANDARD
    secondary: Id = STANDARD
    squads: Annotated[Count, Field(ge=1, le=9)] = 3  # only infantry has any

    @field_validator("chassis", "primary", "secondary")
    @classmethod
    def _listed(cls, word: str, info: ValidationInfo) -> str:
        if not info.context:
            return word
        if info.field_name == "chassis":
            return one_of("chassis", word, info.context.chassis)
        return one_of("weapon", word, [STANDARD, *info.context.weapons])


def as_amended(chassis: Chassis, amended: Amended | None) -> Chassis:
    return chassis.model_copy(update=amended._asdict()) if amended else chassis


def chassis_of(world: World, rules: Numbers, uid: str) -> Chassis:
    return as_amended(rules.chassis[world.get(uid, Machine).chassis], world.maybe(uid, Amended))


def suit_defense(rules: Numbers, amended: Amended | None) -> int:
    """What a suit's attack meets, when it is on a suit."""
    return amended.defense if amended else rules.suits.defense


class Mount(NamedTuple):
    """A place for one weapon: those that the chassis lists for it, and the one that a loadout has chosen."""

    name: str
    listed: tuple[str, ...]
    chosen: str

    @property
    def weapon(self) -> str:
        return self.chosen if self.chosen in self.listed else self.listed[0]


def _mounts(chassis: Chassis, design: Loadout) -> list[Mount]:
    return [
        Mount("primary", chassis.primary, design.primary),
        Mount("secondary", chassis.secondary, design.secondary),
        Mount("melee", chassis.melee, STANDARD),
    ]


def squads(rules: Numbers, design: Loadout) -> int:
    return design.squads if rules.chassis[design.chassis].kind == "infantry" else 1


def faults(rules: Numbers, design: Loadout) -> tuple[str, ...]:
    """Each rule that a loadout breaks, in words."""
    chassis = rules.chassis[design.chassis]
    found = []
    for mount, listed, chosen in _mounts(chassis, design):
        if chosen not in (STANDARD, *listed):
            takes = f"takes {' or '.join(listed)} as its {mount}" if listed else f"has no {mount} weapon"
            found.append(f"The {chassis.name} {takes}, so it cannot carry {chosen} there")
    if squads(rules, design) > rules.squads:
        found.append(f"A counter has {rules.squads} squads at most")
    return tuple(found)


def fitted(rules: Numbers, design: Loadout) -> dict[type, Any]:
    """A fresh unit's components."""
    chassis = rules.chassis[design.chassis]
    weapons = tuple(mount.weapon for mount in _mounts(chassis, design) if mount.listed)
    if chassis.kind == "suit":
        full = chassis.armor
    elif chassis.kind == "tracked":  # it lasts until both its treads and its weapons are gone
        full = chassis.armor + len(weapons)
    else:
        full = squads(rules, design)
    ammo = Ammo(tuple((key, shots) for key in weapons if (shots := rules.weapons[key].ammo)))
    parts: list[object] = [Machine(design.chassis, weapons), Health(full, full), ammo, Spent()]
    if chassis.shield:
        parts.append(Shield())
    return {type(part): part for part in parts}


def dressed(rules: Numbers, look: Look, parts: Mapping[type, Any]) -> Look:
    """A miniature shows the weapons, shield and squads that its unit still has."""
    machine: Machine = parts[Machine]
    gear = [rules.weapons[key].model for key in machine.weapons if key not in machine.lost]
    if rules.chassis[machine.chassis].kind == "infantry":
        gear += ["second-squad", "third-squad"][: max(parts[Health].left - 1, 0)]
    if Shield in parts:
        gear.append("shield")
    return look._replace(gear=tuple(filter(None, gear)))
