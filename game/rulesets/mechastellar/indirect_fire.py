"""An indirect weapon may fire at a distant target that any friend sees."""

from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.attack import Declaration
from game.rulesets.mechastellar.rule import SuitRule
from game.table.figure import EPSILON, Figure


def spotted(world: World, side: int, mark: Figure) -> bool:
    return any(world.table.sight(friend, mark).visible for _, friend in world.friends(side))


def spotters(world: World, side: int, mark: Figure) -> list[str]:
    """The units of a side or its allies that see a figure."""
    return [uid for uid, friend in world.friends(side) if world.table.sight(friend, mark).visible]


class IndirectFire(SuitRule[Declaration]):
    subject = Declaration

    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        if not attack.indirect:
            return
        if "indirect" not in attack.weapon.traits:
            attack.refuse("That weapon cannot fire indirectly")
        elif attack.distance <= self.rules.indirect.beyond + EPSILON:
            attack.refuse(f"Indirect fire needs a target beyond {inches(self.rules.indirect.beyond)}")
        elif not spotted(world, world.side(attack.attacker), attack.mark):
            attack.refuse("No friend can see it")
