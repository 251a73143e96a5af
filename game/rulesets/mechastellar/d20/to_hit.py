"""d20 + ATK hits on Evade or more. No face hits or misses by itself."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.d20.components import Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers

DIE = 20


def bonus(world: World, rules: D20Numbers, attack: Attack) -> int:
    stats = world.get(attack.attacker, Stats)
    base = stats.melee if attack.melee or attack.reaction else stats.ranged
    return base + attack.advantages * rules.advantage.attack + attack.indirect * rules.indirect.attack


def evade(world: World, rules: D20Numbers, attack: Attack) -> int:
    return world.get(attack.target, Stats).evade + attack.cover * rules.cover.evade


def needed(world: World, rules: D20Numbers, attack: Attack) -> int:
    return evade(world, rules, attack) - bonus(world, rules, attack)


def roll(world: World, rules: D20Numbers, attack: Attack) -> bool:
    face, plus, against = world.roll(DIE), bonus(world, rules, attack), evade(world, rules, attack)
    hits = face + plus >= against
    world.emit("to-hit", target=attack.target, die=face, bonus=plus, evade=against, hit=hits)
    return hits
