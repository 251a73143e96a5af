"""A shot from outside a melee may go to a unit engaged with its target."""

from game.engine.components import Unit
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar import blast
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.engagement import bystanders
from game.rulesets.mechastellar.numbers import Numbers

DIE = 6


def victim(world: World, rules: Numbers, attack: Attack) -> str:
    """Roll for who the shot goes to."""
    near = bystanders(world, rules, attack)
    if not near:
        return attack.target
    face, struck = world.roll(DIE), attack.target
    if face <= rules.stray_on:
        struck = near[world.roll(len(near)) - 1] if len(near) > 1 else near[0]
    world.emit("stray", unit=attack.attacker, target=attack.target, die=face, on=rules.stray_on, victim=struck)
    return struck


def warnings(world: World, rules: Numbers, attack: Attack) -> list[str]:
    """Who else an attack may harm, for its preview."""
    lines, ours = [], world.side(attack.attacker)
    if near := bystanders(world, rules, attack):
        names = " or ".join(world.get(uid, Unit).name for uid in near)
        lines.append(f"Into a melee: {percent(rules.stray_on / DIE)} of shots go to your {names}")
    if caught := blast.caught(world, attack):
        names = ", ".join("your " * (world.side(uid) == ours) + world.get(uid, Unit).name for uid in caught)
        lines.append(f"The blast catches {names}")
    return lines
