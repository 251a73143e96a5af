"""A unit moves at its chassis's rate, unless it is disabled or has lost its treads."""

from game.engine.components import BATTLE
from game.engine.world import World
from game.rulesets.ogresuit import guntank
from game.rulesets.ogresuit.components import Disabled
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.wargame import Mobility


def pace(world: World, rules: Numbers, uid: str) -> float:
    """The share of its move that a unit still has."""
    if chassis_of(world, rules, uid).kind == "tracked":
        return guntank.pace(world, rules, uid)
    return 0.0 if world.has(uid, Disabled) else 1.0


class MachineMobility(Mobility):
    def __init__(self, rules: Numbers) -> None:
        super().__init__(rules)
        self.rules = rules

    def body(self, world: World, uid: str) -> Chassis:
        return chassis_of(world, self.rules, uid)

    def allowance(self, world: World, uid: str) -> float:
        chassis = self.body(world, uid)
        full = chassis.second_move if world.get(BATTLE, Phase).name == "second-move" else chassis.move
        return full * pace(world, self.rules, uid)
