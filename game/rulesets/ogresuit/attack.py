"""An attack under assessment, and the rules of who may make it and from how far."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.engine.components import Health
from game.engine.floors import blow_fault
from game.engine.names import weapon_name
from game.engine.rule import Assessment, RuleWithNumbers
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.ogresuit import ammo, guntank
from game.rulesets.ogresuit.components import Disabled, Machine, Spent
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.numbers import Numbers, Weapon
from game.rulesets.one_year_war.hexes import ROUNDING, enemies_within, out_of_range, range_between
from game.rulesets.one_year_war.units import name
from game.table.figure import Figure


class Gun(NamedTuple):
    """One unit's attack with one weapon."""

    unit: str
    weapon: str

    def name(self, world: World, rules: Numbers) -> str:
        return weapon_name(world, self.unit, self.weapon, rules.weapons[self.weapon].name)


@dataclass
class Share:
    """One gun's part in an attack: its attack value, and the defense that it meets."""

    gun: Gun
    strength: int = 0
    defense: int = 1
    per_squad: bool = False

    def against(self, squads: int) -> int:
        """The whole defense of a target with that many squads left."""
        return self.defense * max(squads, 1) if self.per_squad else self.defense


class Attack(Assessment):
    """One or more guns on a target, or on one `part` of a tracked one. `left` is how much there is of that."""

    def __init__(self, world: World, rules: Numbers, guns: Sequence[Gun], target: str, part: str = "") -> None:
        super().__init__()
        self.guns = tuple(guns)
        self.shares = [Share(gun) for gun in guns]
        self.target = target
        self.part = part
        self.kind = chassis_of(world, rules, target).kind
        self.health = world.get(target, Health).left
        self.left = guntank.left_of(world, target, part) if part else self.health
        self.disabled = world.has(target, Disabled)
        self.rolls = rules.weapons[guns[0].weapon].attacks
        self.distance = 0.0
        self.fixed: Fraction | None = None  # odds that do not depend on strength

    @property
    def strength(self) -> int:
        return sum(share.strength for share in self.shares)

    def ratio(self, left: int) -> Fraction:
        """Each gun counts against the defense that it meets, since a suit meets a lower one than a tank does."""
        return self.fixed or sum((Fraction(share.strength, share.against(left)) for share in self.shares), Fraction())


class Declaration(NamedTuple):
    """An attack that is to be made here and now."""

    attack: Attack


class AttackRule(RuleWithNumbers[Attack, Numbers]):
    """A rule that sets an attack's odds, wherever the units stand."""

    subject = Attack


class DeclarationRule(RuleWithNumbers[Declaration, Numbers]):
    """A rule that may forbid an attack."""

    subject = Declaration


def limits(rules: Numbers, weapon: Weapon) -> tuple[float, float]:
    """A target must be over the first distance and within the second. Range 3 begins where range 2 ends."""
    least = (weapon.least_range - 1) * rules.hex if weapon.least_range > 1 else -1.0
    return least, weapon.range * rules.hex


def unready(world: World, gun: Gun) -> str:
    """Why a gun cannot fire at anything now, or nothing."""
    if world.has(gun.unit, Disabled):
        return f"{name(world, gun.unit)} is disabled"
    if gun.weapon in world.get(gun.unit, Machine).lost:
        return "That weapon is destroyed"
    if gun.weapon in world.get(gun.unit, Spent).fired:
        return "That weapon has attacked this turn"
    return "That weapon is out of ammo" if ammo.shots(world, gun.unit, gun.weapon) == 0 else ""


def range_fault(rules: Numbers, weapon: Weapon, distance: float) -> str:
    """Why a target is too near or too far, or nothing."""
    least, reach = limits(rules, weapon)
    if distance <= least + ROUNDING:
        return f"Too close: {inches(distance)}, and it needs over {inches(least)}"
    return out_of_range(distance, reach)


def floor_fault(world: World, rules: Numbers, gun: Gun, target: str) -> str:
    """Why a melee weapon cannot get at a target on another floor, or nothing."""
    if not world.table.storeyed or rules.weapons[gun.weapon].style != "blade":
        return ""
    return blow_fault(world.table, world.get(gun.unit, Figure), world.get(target, Figure))


def bears(world: World, rules: Numbers, gun: Gun, target: str) -> bool:
    """Whether a gun that is ready could attack a target."""
    weapon = rules.weapons[gun.weapon]
    if range_fault(rules, weapon, range_between(world, gun.unit, target)) or floor_fault(world, rules, gun, target):
        return False
    return weapon.infantry is not None or chassis_of(world, rules, target).kind != "infantry"


def ready_guns(world: World, uid: str) -> list[Gun]:
    guns = [Gun(uid, key) for key in world.get(uid, Machine).weapons]
    return [gun for gun in guns if not unready(world, gun)]


def ready_guns_of_side(world: World, side: int) -> list[Gun]:
    guns = []
    for uid, _ in world.figures(side):
        guns += ready_guns(world, uid)
    return guns


def targets(world: World, rules: Numbers, gun: Gun) -> tuple[str, ...]:
    """What a gun that is ready could attack."""
    near = enemies_within(world, gun.unit, rules.weapons[gun.weapon].range * rules.hex)
    return tuple(key for key in near if bears(world, rules, gun, key))


class Readiness(DeclarationRule):
    def apply(self, world: World, declaration: Declaration) -> None:
        for gun in declaration.attack.guns:
            declaration.attack.refuse(unready(world, gun))


class Range(DeclarationRule):
    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        for gun in attack.guns:
            distance = range_between(world, gun.unit, attack.target)
            attack.distance = max(attack.distance, distance)
            attack.refuse(range_fault(self.rules, self.rules.weapons[gun.weapon], distance))
            attack.refuse(floor_fault(world, self.rules, gun, attack.target))
