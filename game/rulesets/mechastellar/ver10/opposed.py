"""The weapon's d10s against the defender's, each side adding its flat bonus. Shooting and melee are rolled alike."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import evade_reroll
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import Hand
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.pen import harm_of
from game.rulesets.mechastellar.pools.rapid_fire import attack_dice
from game.rulesets.mechastellar.pools.shields import shelter
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.pilot_picks import faces, picked


def _attacking(world: World, rules: Ver10Numbers, attack: Attack) -> Hand:
    profile = world.get(attack.attacker, Profile)
    bonus = profile.melee if attack.melee else profile.shooting
    bonus += attack.advantages * rules.advantage.hits
    if attack.indirect:
        bonus += rules.indirect.attack
    return Hand(attack_dice(world, rules, attack), faces(rules), bonus)


def _defending(world: World, rules: Ver10Numbers, attack: Attack) -> Hand:
    profile = world.get(attack.target, Profile)
    sheltered = shelter(world, rules, attack)
    if attack.contact:
        return Hand(profile.melee_def_dice, faces(rules), profile.melee_def + sheltered)
    reroll = evade_reroll.highest_face(world, rules, attack)
    return Hand(profile.evade_dice, faces(rules), profile.evade + sheltered, reroll)


def exchange(world: World, rules: Ver10Numbers, attack: Attack) -> Exchange:
    """An attack's dice before either pilot has picked."""
    attacking = _attacking(world, rules, attack)
    defending = _defending(world, rules, attack)
    return Exchange(attack.attacker, attack.target, attacking, defending, harm_of(world, rules, attack))


def with_picks(rules: Ver10Numbers, plain: Exchange, pick: str, reply: str) -> Exchange:
    """Those dice after the attacking pilot's `pick` and the defending pilot's `reply`."""
    by, target, attacking, defending, harm = plain
    return Exchange(by, target, picked(rules, attacking, pick), picked(rules, defending, reply), harm)
