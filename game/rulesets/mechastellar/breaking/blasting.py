"""A blast damages every piece within its radius of the target, whether or not it hits."""

from game.engine.breakage_events import PieceHit
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.breaking.toughness import harm, health_of_pieces, structure
from game.rulesets.mechastellar.numbers import Numbers


def caught(world: World, rules: Numbers, attack: Attack) -> list[int]:
    """The pieces that still have HP to lose, by their entries."""
    if not attack.weapon.blast or attack.given is not None:
        return []
    sound = [entry for entry, (left, _) in health_of_pieces(world, rules).items() if left]
    return [entry for entry in sound if structure(world, entry).within(attack.mark, attack.weapon.blast)]


def shake(world: World, rules: Numbers, attack: Attack, amount: int) -> None:
    """One shot has been fired, which does that `amount` to terrain."""
    for entry in caught(world, rules, attack):
        piece = structure(world, entry)
        called = attack.weapon_name(world)
        left = harm(world, rules, entry, amount, attack.attacker)
        world.emit(PieceHit(attack.attacker, entry, piece.name, called, "", piece.summit, amount, left))
