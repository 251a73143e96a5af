"""One roll against one unit: its numbers and its chances, shared by the preview and by play."""

from functools import cache
from typing import NamedTuple

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.d20 import saves, skill, to_hit
from game.rulesets.mechastellar.d20.components import Hit, Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers


class Blow(NamedTuple):
    """A hit, and the chance of rolling it."""

    chance: float
    hit: Hit

    @property
    def wounds(self) -> float:
        """The chance that it hits and is not saved."""
        return self.chance * unsaved(self.hit)

    @property
    def mean_damage(self) -> float:
        return self.wounds * self.hit.damage


@cache
def at_least(sides: int, face: int) -> float:
    return min(max(sides + 1 - face, 0), sides) / sides


def unsaved(hit: Hit) -> float:
    return 1 - at_least(saves.DIE, hit.save + hit.pen)


def hit_of(world: World, rules: D20Numbers, attack: Attack) -> Hit:
    save = saves.save(rules, world.get(attack.target, Stats), attack.melee, attack.blindsided)
    cost = skill.defense_cost(rules, attack)
    return Hit(attack.attacker, attack.target, attack.weapon.damage, save, saves.pen(rules, attack), cost)


def rolled(world: World, rules: D20Numbers, attack: Attack, automatic: bool = False) -> Blow:
    chance = 1.0 if automatic else at_least(to_hit.DIE, to_hit.needed(world, rules, attack))
    return Blow(chance, hit_of(world, rules, attack))
