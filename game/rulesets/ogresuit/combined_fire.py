"""Attacks may combine on one target, but not on a suit or on treads."""

from game.engine.components import BATTLE
from game.engine.orders import Refusal
from game.engine.world import World
from game.rulesets.ogresuit.attack import Declaration, DeclarationRule, Gun, bears, ready_guns_of_side
from game.rulesets.ogresuit.components import Machine
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.guntank import TREADS, parts_of
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.units import check_own


class CombinedFire(DeclarationRule):
    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        if len(attack.guns) == 1:
            return
        if len(set(attack.guns)) < len(attack.guns):
            attack.refuse("Each attack can join only once")
        if attack.kind == "suit" or attack.part == TREADS:
            attack.refuse(f"Attacks cannot combine on {'a suit' if attack.kind == 'suit' else 'treads'}")
        if any(self.rules.weapons[gun.weapon].attacks > 1 for gun in attack.guns):
            attack.refuse("Linked weapons fire alone")


def open_parts(world: World, rules: Numbers, target: str) -> list[str]:
    """What of a target attacks can combine on."""
    if chassis_of(world, rules, target).kind == "suit":
        return []
    return [part for part in parts_of(world, rules, target) if part != TREADS]


def joins(world: World, rules: Numbers, gun: Gun, target: str) -> bool:
    return rules.weapons[gun.weapon].attacks == 1 and bears(world, rules, gun, target)


def joiners(world: World, rules: Numbers, target: str) -> list[Gun]:
    """Every gun that could be part of a combined attack on a target."""
    if not open_parts(world, rules, target):
        return []
    guns = ready_guns_of_side(world, world.get(BATTLE, Phase).side)
    return [gun for gun in guns if joins(world, rules, gun, target)]


def key_of(world: World, gun: Gun) -> str:
    """A unit with one weapon goes by its own id, so that it can be picked on the table."""
    return gun.unit if len(world.get(gun.unit, Machine).weapons) == 1 else f"{gun.unit}/{gun.weapon}"


def gun_of(world: World, uid: str, weapon: str) -> Gun:
    """A unit's weapon, which need not be named if it has only one. Raises Refusal if there is no such gun."""
    check_own(world, uid)
    weapons = world.get(uid, Machine).weapons
    if weapon not in weapons and (weapon or len(weapons) > 1):
        raise Refusal("It does not carry that weapon")
    return Gun(uid, weapon or weapons[0])


def gun_named(world: World, key: str) -> Gun:
    """The gun that `key_of` gave a key to. Raises Refusal if there is none."""
    uid, _, weapon = key.partition("/")
    return gun_of(world, uid, weapon)
