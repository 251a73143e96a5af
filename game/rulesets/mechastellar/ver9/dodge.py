"""The defender rolls a d10 for each shot, and dodges on Shooting − Evade or more. Low faces are critical hits."""

from typing import NamedTuple

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import evade_reroll, pen, tray
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import FACES, Hand
from game.rulesets.mechastellar.pools.events import PoolsRolled
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.rapid_fire import attack_dice
from game.rulesets.mechastellar.pools.shields import shelter
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Comparison(NamedTuple):
    """The two stats, and the lowest face that dodges."""

    shooting: int
    evade: int
    needed: int


def compare(world: World, rules: Ver9Numbers, attack: Attack) -> Comparison:
    """An attack's Shooting against its target's Evade. A reach weapon uses the melee pool as its Shooting."""
    profile = world.get(attack.attacker, Profile)
    shooting = profile.melee if attack.melee else profile.shooting
    shooting += attack.advantages * rules.advantage.hits
    if attack.indirect:
        shooting += rules.indirect.attack
    evade = world.get(attack.target, Profile).evade
    needed = max(min(shooting - evade, rules.dodge.always), rules.dodge.crit_up_to + 1)
    return Comparison(shooting, evade, needed)


def exchange(world: World, rules: Ver9Numbers, attack: Attack) -> Exchange:
    """An attack's shots. The defender rolls them, so a face counts the hits that it lets in."""
    needed = compare(world, rules, attack).needed
    dodge = rules.dodge
    worth = tuple(dodge.crit_hits if face <= dodge.crit_up_to else int(face < needed) for face in FACES)
    shots = Hand(attack_dice(world, rules, attack), worth, reroll=evade_reroll.highest_face(world, rules, attack))
    stopped = Hand(0, worth, shelter(world, rules, attack))
    return Exchange(attack.attacker, attack.target, shots, stopped, pen.harm_of(world, rules, attack))


def roll(world: World, rules: Ver9Numbers, attack: Attack) -> None:
    """Roll the dodges, and land what hits."""
    shot = exchange(world, rules, attack)
    hand = shot.attack._replace(bonus=-shot.defense.total(()))
    faces = tray.roll(world, attack.target, hand, "to dodge", "hit")
    verb = f"dodges on {compare(world, rules, attack).needed}+"
    dodges = tray.thrown(world, attack.target, verb, hand, faces, "hits")
    world.emit(PoolsRolled(attack.attacker, (dodges,)))
    pen.land(world, attack.attacker, attack.target, hand.total(faces), shot.harm)
