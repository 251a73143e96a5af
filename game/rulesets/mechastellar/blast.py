"""A blast rolls separately against every unit within its radius of the target, friends too. A raised piece shields."""

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.table.figure import EPSILON, Figure, distance


def caught(world: World, attack: Attack) -> list[str]:
    """Everyone but the target. The attacker comes last, so that its shot is whole before it can fall."""
    if not attack.weapon.blast or attack.given is not None:
        return []
    radius = attack.weapon.blast + EPSILON
    near = [uid for uid, figure in world.figures() if uid != attack.target and distance(figure, attack.mark) <= radius]
    exposed = [uid for uid in near if not world.table.slab_between(world.get(uid, Figure), attack.mark)]
    return sorted(exposed, key=lambda uid: uid == attack.attacker)
