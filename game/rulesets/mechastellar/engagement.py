"""A unit close to an enemy that it can see is engaged: it fights only those enemies, and pays to leave."""

from game.engine.components import Fixed
from game.engine.floors import floor_between
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack, Declaration
from game.rulesets.mechastellar.movement_penalty import SuitMove
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.rule import SuitRule
from game.table.figure import EPSILON, Figure, distance


def in_contact(world: World, rules: Numbers, a: Figure, b: Figure) -> bool:
    if distance(a, b) > rules.engagement.range + EPSILON:
        return False
    return world.table.sight(a, b).visible and not floor_between(world.table, a, b)


def engaged(world: World, rules: Numbers, uid: str, figure: Figure | None = None) -> list[str]:
    """The enemies that a unit is engaged with, or would be as that figure. What is fixed engages nobody."""
    figure = figure or world.get(uid, Figure)
    near = [key for key, enemy in world.enemies(world.side(uid)) if in_contact(world, rules, figure, enemy)]
    return [key for key in near if not world.has(key, Fixed) and not world.has(uid, Fixed)]


def charging(world: World, rules: Numbers, attack: Attack) -> bool:
    """Whether this is a charge's first attack: the unit moved into contact, and has not struck this enemy yet."""
    if attack.given is not None:
        return "charge" in attack.given
    activation = attack.activation
    began_there = in_contact(world, rules, activation.start, attack.mark) and not activation.left_melee
    return not began_there and attack.target not in activation.fought


def bystanders(world: World, rules: Numbers, attack: Attack) -> list[str]:
    """Who a shot from outside a melee may hit instead of its target. A blast catches them anyway."""
    if attack.melee or attack.weapon.blast or attack.given is not None:
        return []
    locked = engaged(world, rules, attack.target)
    return [] if attack.attacker in locked else locked


class Engagement(SuitRule[Declaration]):
    subject = Declaration

    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        if attack.activation.left_melee and not attack.melee:
            attack.refuse("It left a melee, and cannot shoot this activation")
        elif locked := engaged(world, self.rules, attack.attacker):
            if attack.target not in locked:
                attack.refuse("You are engaged: only the enemies beside you can be attacked")
            elif not attack.melee and "defensive" not in attack.weapon.traits:
                attack.refuse("You are engaged: only melee and defensive weapons")


class LeavingMelee(SuitRule[SuitMove]):
    subject = SuitMove

    def apply(self, world: World, move: SuitMove) -> None:
        if move.strides and (before := engaged(world, self.rules, move.unit, move.start)):
            move.leaves_melee = not set(before) <= set(engaged(world, self.rules, move.unit, move.end))
