"""One roll against one unit: its numbers and its chances, shared by the preview and by play."""

from functools import cache
from typing import NamedTuple

from game.engine.components import Health
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.d20 import saves, skill, to_hit
from game.rulesets.mechastellar.d20.components import Hit, Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers


class Blow(NamedTuple):
    chance: float
    hit: Hit

    @property
    def wounds(self) -> float:
        return self.chance * unsaved(self.hit)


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


def announce(world: World, rules: D20Numbers, attack: Attack, blow: Blow) -> None:
    """Put an attack in the record with the odds that it had."""
    wounds, lethal = blow.wounds, blow.hit.damage >= world.get(attack.target, Health).left
    modifiers = [(m.name, m.effect) for m in attack.modifiers if m.applies]
    modifiers += [("Indirect", f"{rules.indirect.attack:+d} ATK")] * attack.indirect
    world.emit(
        "attack",
        unit=attack.attacker,
        target=attack.target,
        weapon=attack.weapon.name,
        style="missile" if attack.indirect else attack.weapon.style,
        hit=round(blow.chance, 6),
        destroy=round(wounds * lethal, 6),
        expected=round(wounds * blow.hit.damage, 3),
        modifiers=[f"{name} {effect}" for name, effect in modifiers],
        advantages=[m.name for m in attack.modifiers if m.applies and m.name != "Cover"],
    )
