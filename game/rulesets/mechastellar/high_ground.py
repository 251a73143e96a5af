"""High Ground: standing on terrain with the feet strictly above the target's head."""

from game.engine.world import World
from game.rulesets.mechastellar.advantage import Advantage
from game.rulesets.mechastellar.attack import Attack
from game.table.figure import above


class HighGround(Advantage):
    name = "High Ground"
    key = "high-ground"

    def test(self, world: World, attack: Attack) -> tuple[bool, str]:
        if world.table.space:
            return False, "not in space"
        if attack.activation.hop:
            return False, "not from a hop"
        if above(attack.origin.feet, attack.mark.head):
            return True, "feet above its head"
        return False, "feet not above its head"
