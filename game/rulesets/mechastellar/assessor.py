"""Assessing an attack: each rule that can modify it has its say, in order."""

from collections.abc import Collection
from typing import Generic, TypeVar

from game.engine.systems import System, assess
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import Blindside
from game.rulesets.mechastellar.cover import Cover
from game.rulesets.mechastellar.high_ground import HighGround
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.point_blank import PointBlank
from game.schema import InputError, slug, unknown

N = TypeVar("N", bound=Numbers, covariant=True)


class Assessor(Generic[N]):
    """An edition's numbers, and the rules that modify an attack. Rule files that make attacks are handed one."""

    def __init__(self, rules: N, advantage: str, cover: str) -> None:
        """`advantage` and `cover` say in a few words what each is worth in this edition."""
        self.rules = rules
        self.modifying: list[System[Numbers, Attack]] = [
            PointBlank(rules, advantage),
            Blindside(rules, advantage),
            HighGround(rules, advantage),
            Cover(rules, cover),
        ]

    def assess(
        self, world: World, attacker: str, target: str, weapon: str, indirect: bool = False, reaction: bool = False
    ) -> Attack:
        """An attack's modifiers as the figures stand, whether or not it could be declared."""
        attack = Attack(world, self.rules, attacker, target, weapon, indirect, reaction)
        return assess(world, attack, self.modifying)

    def assume(
        self, world: World, attacker: str, target: str, weapon: str, given: Collection[str], reaction: bool = False
    ) -> Attack:
        """An attack's modifiers under the `given` situations. Raises InputError if the rules lack that weapon."""
        weapon = slug(weapon)
        if weapon not in self.rules.weapons:
            raise InputError(unknown("weapon", weapon, self.rules.weapons))
        indirect = "indirect" in given and "indirect" in self.rules.weapons[weapon].traits
        attack = Attack(world, self.rules, attacker, target, weapon, indirect, reaction, given)
        return assess(world, attack, self.modifying)

    def against(self, world: World, attack: Attack, victim: str) -> Attack:
        """The same attack, falling on another unit."""
        return self.assess(world, attack.attacker, victim, attack.key, attack.indirect)

    def reply(self, world: World, attack: Attack, weapon: str) -> Attack:
        """The defender's own attack in answer to one, which gets no advantages."""
        if attack.given is None:
            return self.assess(world, attack.target, attack.attacker, weapon, reaction=True)
        return self.assume(world, attack.target, attack.attacker, weapon, (), reaction=True)
