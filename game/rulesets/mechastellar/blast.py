"""A blast rolls separately against every unit within its radius of the target, friends too."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.table.figure import EPSILON, distance


def caught(world: World, attack: Attack) -> list[str]:
    """Everyone but the target. The attacker comes last, so that its shot is whole before it can fall."""
    if not attack.weapon.blast or attack.given is not None:
        return []
    radius = attack.weapon.blast + EPSILON
    near = [uid for uid, figure in world.figures() if uid != attack.target and distance(figure, attack.mark) <= radius]
    return sorted(near, key=lambda uid: uid == attack.attacker)
