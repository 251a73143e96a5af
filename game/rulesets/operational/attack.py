"""An attack under assessment: who may make it, and from how far."""

from typing import NamedTuple

from game.engine.components import Health
from game.engine.rule import Assessment, RuleWithNumbers
from game.engine.world import World
from game.rulesets.one_year_war.hexes import out_of_range, range_between
from game.rulesets.operational.components import Fought, Rating
from game.rulesets.operational.numbers import Numbers

MODES = ("attack", "artillery")


class Attack(Assessment):
    """One counter's attack on another, wherever they stand. `mode` is one of MODES."""

    def __init__(self, world: World, unit: str, target: str, mode: str) -> None:
        super().__init__()
        self.unit = unit
        self.target = target
        self.mode = mode
        self.ours = world.get(unit, Rating)
        self.theirs = world.get(target, Rating)
        self.letter = self.ours.letter(mode)
        self.left = world.get(target, Health).left
        self.needs = 0  # on 2d6, with the bonus
        self.bonus = 0
        self.distance = 0.0
        self.cornered = False  # the target has no way to retreat


class Declaration(NamedTuple):
    """An attack that is to be made here and now."""

    attack: Attack


class AttackRule(RuleWithNumbers[Attack, Numbers]):
    """A rule that sets an attack's odds."""

    subject = Attack


class DeclarationRule(RuleWithNumbers[Declaration, Numbers]):
    """A rule that depends on where the counters stand, or on what they have done."""

    subject = Declaration


def reach(rules: Numbers, rating: Rating, mode: str) -> float:
    """In inches."""
    artillery = rules.arms[rating.arm].artillery_range or rules.artillery_range
    hexes = artillery if mode == "artillery" else rules.attack_range
    return hexes * rules.hex


class Range(DeclarationRule):
    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        attack.distance = range_between(world, attack.unit, attack.target)
        attack.refuse(out_of_range(attack.distance, reach(self.rules, attack.ours, attack.mode)))


class AttackLimits(DeclarationRule):
    """A counter attacks once a phase, and can be attacked only so often in a turn."""

    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        if attack.mode in world.get(attack.unit, Fought).modes:
            attack.refuse("It has attacked in this phase")
        if world.get(attack.target, Fought).attacked >= self.rules.most_attacks:
            attack.refuse(f"A counter can be attacked {self.rules.most_attacks} times a turn at most")
