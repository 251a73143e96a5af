"""Pilot Skill cancels a hit, or buys one against a lesser pilot."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20.components import Skill
from game.rulesets.mechastellar.d20.numbers import D20Numbers

STANDING_ORDER = "Skill Defense"


def defense_cost(rules: D20Numbers, attack: Attack) -> int:
    costs = rules.skill
    extras = costs.melee * attack.melee + costs.blast * bool(attack.weapon.blast)
    return costs.defense + extras + attack.advantages * rules.advantage.skill


def spend(world: World, uid: str, points: int) -> None:
    left, full = world.get(uid, Skill)
    world.set(uid, Skill(left - points, full))


def cannot_auto_hit(world: World, rules: D20Numbers, attacker: str, target: str) -> str:
    ours, theirs = world.get(attacker, Suit).pilot, world.get(target, Suit).pilot
    if theirs >= rules.ace and ours - theirs < rules.skill.ace_gap:
        return f"An automatic hit on an Ace needs a pilot {rules.skill.ace_gap} levels higher"
    if ours <= theirs:
        return "An automatic hit needs a lower-level pilot as its target"
    if world.get(attacker, Skill).left < rules.skill.auto_hit:
        return f"An automatic hit costs {rules.skill.auto_hit} Skill"
    return ""
