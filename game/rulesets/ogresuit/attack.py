"""An attack under assessment, and the rules of who may make it and from how far."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine.components import Health
from game.engine.systems import Assessment, System
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.ogresuit import ammo, guntank
from game.rulesets.ogresuit.components import Disabled, Machine, Spent
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.numbers import Numbers, Weapon
from game.rulesets.one_year_war.hexes import ROUNDING, enemies_within, name, out_of_range, range_between


class Gun(NamedTuple):
    """One unit's attack with one weapon."""

    unit: str
    weapon: str


class Attack(Assessment):
    """One or more guns on a target, or on one `part` of a tracked one. `left` is how much there is of that."""

    def __init__(self, world: World, rules: Numbers, guns: Sequence[Gun], target: str, part: str = "") -> None:
        super().__init__()
        self.guns, self.target, self.part = tuple(guns), target, part
        self.kind = chassis_of(world, rules, target).kind
        self.health = world.get(target, Health).left
        self.left = guntank.left_of(world, target, part) if part else self.health
        self.disabled = world.has(target, Disabled)
        self.rolls = rules.weapons[guns[0].weapon].attacks
        self.distance = 0.0
        self.strengths: list[int] = []
        self.defenses: list[int] = []
        self.per_squad: list[bool] = []
        self.fixed: Fraction | None = None  # odds that do not depend on strength

    @property
    def strength(self) -> int:
        return sum(self.strengths)

    def ratio(self, left: int) -> Fraction:
        """Each gun counts against the defense that it meets, since a suit meets a lower one than a tank does."""
        terms = zip(self.strengths, self.defenses, self.per_squad, strict=True)
        shares = (Fraction(strength, defense * (max(left, 1) if each else 1)) for strength, defense, each in terms)
        return self.fixed or sum(shares, Fraction())


def limits(rules: Numbers, weapon: Weapon) -> tuple[float, float]:
    """A target must be over the first distance and within the second. Range 3 begins where range 2 ends."""
    return (weapon.least_range - 1) * rules.hex if weapon.least_range > 1 else -1.0, weapon.range * rules.hex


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
    least, reach = limits(rules, weapon)
    if distance <= least + ROUNDING:
        return f"Too close: {inches(distance)}, and it needs over {inches(least)}"
    return out_of_range(distance, reach)


def bears(world: World, rules: Numbers, gun: Gun, target: str) -> bool:
    """Whether a gun that is ready could attack a target."""
    weapon = rules.weapons[gun.weapon]
    if range_fault(rules, weapon, range_between(world, gun.unit, target)):
        return False
    return weapon.infantry is not None or chassis_of(world, rules, target).kind != "infantry"


def ready_guns(world: World, uid: str) -> list[Gun]:
    return [gun for key in world.get(uid, Machine).weapons if not unready(world, gun := Gun(uid, key))]


def targets(world: World, rules: Numbers, gun: Gun) -> tuple[str, ...]:
    near = enemies_within(world, gun.unit, rules.weapons[gun.weapon].range * rules.hex)
    return tuple(key for key in near if bears(world, rules, gun, key))


class Readiness(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        for gun in attack.guns:
            attack.refuse(unready(world, gun))


class Range(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        for gun in attack.guns:
            distance = range_between(world, gun.unit, attack.target)
            attack.distance = max(attack.distance, distance)
            attack.refuse(range_fault(self.rules, self.rules.weapons[gun.weapon], distance))
