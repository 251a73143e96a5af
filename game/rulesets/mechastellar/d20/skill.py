"""Pilot Skill cancels a hit, or buys one against a lesser pilot."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20.components import Skill
from game.rulesets.mechastellar.d20.numbers import D20Numbers

AUTO_HIT = "auto-hit"  # the pick that asks for automatic hits
STANDING_ORDER = "Skill Defense"


def defense_cost(rules: D20Numbers, attack: Attack) -> int:
    """What it costs to cancel a hit of that attack."""
    cost = rules.skill.defense + attack.advantages * rules.advantage.skill
    if attack.melee:
        cost += rules.skill.melee
    if attack.weapon.blast:
        cost += rules.skill.blast
    return cost


def spend(world: World, uid: str, points: int) -> None:
    left, full = world.get(uid, Skill)
    world.set(uid, Skill(left - points, full))


def cannot_auto_hit(world: World, rules: D20Numbers, attacker: str, target: str) -> str:
    """Why the attacker may not buy a hit on that target, or nothing."""
    ours = world.get(attacker, Suit).pilot
    theirs = world.get(target, Suit).pilot
    if theirs >= rules.ace and ours - theirs < rules.skill.ace_gap:
        return f"An automatic hit on an Ace needs a pilot {rules.skill.ace_gap} levels higher"
    if ours <= theirs:
        return "An automatic hit needs a lower-level pilot as its target"
    if world.get(attacker, Skill).left < rules.skill.auto_hit:
        return f"An automatic hit costs {rules.skill.auto_hit} Skill"
    return ""
