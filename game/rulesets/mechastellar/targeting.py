"""A target must be in sight, in range and in the attacker's front arc. No blow passes through a floor."""

from game.engine.components import Facing
from game.engine.floors import blow_fault
from game.engine.rule import Rule
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.attack import Declaration
from game.table.figure import EPSILON, in_front


class Targeting(Rule[Declaration]):
    subject = Declaration

    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        if not attack.sight.visible and not attack.indirect:
            attack.refuse(f"Out of sight, behind the {attack.sight.blockers[0].name}")
        elif attack.distance > attack.weapon.range + EPSILON:
            gap = inches(max(attack.distance, attack.weapon.range + 0.1))  # never rounded down to the range itself
            what = "reach" if attack.melee else "range"
            attack.refuse(f"Out of {what}: it is {gap} away, and the {what} is {inches(attack.weapon.range)}")
        elif not in_front(attack.origin, world.get(attack.attacker, Facing).degrees, attack.mark):
            attack.refuse("Not in the front arc: turn to face it")
        elif attack.melee:
            attack.refuse(blow_fault(world.table, attack.origin, attack.mark))
