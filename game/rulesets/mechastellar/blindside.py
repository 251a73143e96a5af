"""Blindside: in the target's rear arc now, having begun the activation there or out of its sight."""

from game.engine.components import BATTLE, Facing
from game.engine.world import World
from game.rulesets.mechastellar.advantage import Advantage
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation
from game.table.figure import Figure, bearing, in_front


def unwatched(world: World, activation: Activation, target: str) -> bool:
    """Whether the acting unit began behind the target or out of its sight, and has not been faced since."""
    mark = world.get(target, Figure)
    start = activation.start
    if target in activation.turned:
        return False
    return not in_front(mark, world.get(target, Facing).degrees, start) or not world.table.sight(start, mark).visible


def turn_to_face(world: World, defender: str) -> None:
    """After a melee attack the defender faces its attacker, so only the first can be a Blindside."""
    activation = world.get(BATTLE, Activation)
    if world.has(defender, Figure) and world.has(activation.unit, Figure):
        world.set(defender, Facing(bearing(world.get(defender, Figure).at, world.get(activation.unit, Figure).at)))
    if defender not in activation.turned:
        world.set(BATTLE, activation._replace(turned=(*activation.turned, defender)))


class Blindside(Advantage):
    name = "Blindside"
    key = "blindside"

    def test(self, world: World, attack: Attack) -> tuple[bool, str]:
        if in_front(attack.mark, world.get(attack.target, Facing).degrees, attack.origin):
            return False, "in its front arc"
        if not unwatched(world, attack.activation, attack.target):
            return False, "it saw you coming"
        return True, "in its rear arc"

    def grant(self, attack: Attack) -> None:
        super().grant(attack)
        attack.blindsided = True
