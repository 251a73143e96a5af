"""A counter moves at its own rate, over the terrain that its arm crosses."""

from game.engine.world import World
from game.rulesets.one_year_war.wargame import Mobility
from game.rulesets.operational.components import Rating
from game.rulesets.operational.numbers import Arm, Numbers


class CounterMobility(Mobility):
    def __init__(self, rules: Numbers) -> None:
        super().__init__(rules)
        self.rules = rules

    def body(self, world: World, uid: str) -> Arm:
        return self.rules.arms[world.get(uid, Rating).arm]

    def allowance(self, world: World, uid: str) -> float:
        return 0 if self.body(world, uid).fixed else world.get(uid, Rating).move
