"""The defender rolls a d10 for each shot, and dodges on Shooting − Evade or more. Low faces are critical hits."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import pen
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import FACES, Hand
from game.rulesets.mechastellar.pools.exchange import Exchange, announce, shown
from game.rulesets.mechastellar.pools.rapid_fire import attack_dice
from game.rulesets.mechastellar.pools.shields import shelter
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


def compared(world: World, rules: Ver9Numbers, attack: Attack) -> tuple[int, int]:
    """Shooting and Evade. A reach weapon uses the melee pool as its Shooting."""
    ours = world.get(attack.attacker, Profile)
    edge = attack.advantages * rules.advantage.hits + attack.indirect * rules.indirect.attack
    return (ours.melee if attack.melee else ours.shooting) + edge, world.get(attack.target, Profile).evade


def needed(rules: Ver9Numbers, shooting: int, evade: int) -> int:
    return max(min(shooting - evade, rules.dodge.always), rules.dodge.crit_up_to + 1)


def exchange(world: World, rules: Ver9Numbers, attack: Attack) -> Exchange:
    """A face counts the hits that it lets in."""
    need, dodge = needed(rules, *compared(world, rules, attack)), rules.dodge
    worth = tuple(dodge.crit_hits if face <= dodge.crit_up_to else int(face < need) for face in FACES)
    shots, stopped = Hand(attack_dice(world, rules, attack), worth), Hand(0, worth, shelter(world, rules, attack))
    return Exchange(attack.attacker, attack.target, shots, stopped, pen.harm_of(world, rules, attack))


def roll(world: World, rules: Ver9Numbers, attack: Attack) -> None:
    shot = exchange(world, rules, attack)
    announce(world, attack, shot)
    hand = shot.attack._replace(bonus=-shot.defense.total(()))
    faces, need = hand.roll(world), needed(rules, *compared(world, rules, attack))
    dodges = shown(world, attack.target, f"dodges on {need}+", hand, faces, "hits")
    world.emit("dice", unit=attack.attacker, pools=[dodges])
    pen.land(world, attack.attacker, attack.target, hand.total(faces), shot.harm)
