"""d20 + ATK hits on Evade or more. No face hits or misses by itself."""

from game.engine.components import Unit
from game.engine.dice import Call, at_least
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.d20.components import Stats
from game.rulesets.mechastellar.d20.events import D20, RolledToHit
from game.rulesets.mechastellar.d20.numbers import D20Numbers

DIE = D20


def bonus(world: World, rules: D20Numbers, attack: Attack) -> int:
    """What the attacker adds to its d20. Defensive fire uses M.ATK, as melee does."""
    stats = world.get(attack.attacker, Stats)
    total = stats.melee if attack.melee or attack.reaction else stats.ranged
    total += attack.advantages * rules.advantage.attack
    return total + rules.indirect.attack if attack.indirect else total


def evade(world: World, rules: D20Numbers, attack: Attack) -> int:
    own = world.get(attack.target, Stats).evade
    return own + rules.cover.evade if attack.cover else own


def needed(world: World, rules: D20Numbers, attack: Attack) -> int:
    """The lowest face that hits, which may be off the die at either end."""
    return evade(world, rules, attack) - bonus(world, rules, attack)


def roll(world: World, rules: D20Numbers, attack: Attack) -> bool:
    """Roll it, and say whether it hits."""
    plus = bonus(world, rules, attack)
    against = evade(world, rules, attack)

    def call() -> Call:
        return Call(attack.attacker, f"to hit {world.get(attack.target, Unit).name}", at_least(against - plus, DIE))

    face = world.roll(DIE, call)
    hits = face + plus >= against
    world.emit(RolledToHit(attack.target, face, plus, against, hits))
    return hits
