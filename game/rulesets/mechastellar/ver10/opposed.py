"""The weapon's d10s against the defender's, each side adding its flat bonus. Shooting and melee are rolled alike."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import Hand, counting
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.pen import harm_of
from game.rulesets.mechastellar.pools.rapid_fire import attack_dice
from game.rulesets.mechastellar.pools.shields import shelter
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


def faces(rules: Ver10Numbers, lower: int = 0) -> tuple[int, ...]:
    """What each face counts, with crits coming `lower` than usual."""
    return counting(rules.success, rules.crit.face - lower, rules.crit.counts)


def exchange(world: World, rules: Ver10Numbers, attack: Attack, pick: str = "", reply: str = "") -> Exchange:
    """`pick` is the attacking pilot's, and `reply` the defending pilot's."""
    ours, theirs, picks = world.get(attack.attacker, Profile), world.get(attack.target, Profile), rules.picks
    hits = ours.melee if attack.melee else ours.shooting
    hits += attack.advantages * rules.advantage.hits + attack.indirect * rules.indirect.attack
    dice, bonus = (theirs.melee_def_dice, theirs.melee_def) if attack.contact else (theirs.evade_dice, theirs.evade)
    bonus += shelter(world, rules, attack) + picks.guard * (reply == "guard")
    thrown = attack_dice(world, rules, attack, picks.barrage * (pick == "barrage"))
    return Exchange(
        attack.attacker,
        attack.target,
        Hand(thrown, faces(rules, picks.bullseye * (pick == "bullseye")), hits),
        Hand(dice, faces(rules, picks.dodge * (reply == "dodge")), bonus),
        harm_of(world, rules, attack),
    )
