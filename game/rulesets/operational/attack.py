"""An attack under assessment: who may make it, and from how far."""

from game.engine.components import Health
from game.engine.systems import Assessment, System
from game.engine.world import World
from game.rulesets.one_year_war.hexes import out_of_range, range_between
from game.rulesets.operational.components import Fought, Rating
from game.rulesets.operational.numbers import Numbers


class Attack(Assessment):
    """`mode` is `attack` or `artillery`. A `cornered` target has no way to retreat."""

    def __init__(self, world: World, unit: str, target: str, mode: str) -> None:
        super().__init__()
        self.unit, self.target, self.mode = unit, target, mode
        self.ours, self.theirs = world.get(unit, Rating), world.get(target, Rating)
        self.letter = self.ours.letter(mode)
        self.left = world.get(target, Health).left
        self.needs = self.bonus = 0
        self.distance = 0.0
        self.cornered = False


def reach(rules: Numbers, mode: str) -> float:
    return (rules.artillery_range if mode == "artillery" else rules.attack_range) * rules.hex


class Range(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        attack.distance = range_between(world, attack.unit, attack.target)
        attack.refuse(out_of_range(attack.distance, reach(self.rules, attack.mode)))


class AttackLimits(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        if attack.mode in world.get(attack.unit, Fought).modes:
            attack.refuse("It has attacked in this phase")
        if world.get(attack.target, Fought).attacked >= self.rules.most_attacks:
            attack.refuse(f"A counter can be attacked {self.rules.most_attacks} times a turn at most")
