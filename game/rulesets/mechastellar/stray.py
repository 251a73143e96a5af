"""A shot from outside a melee may go to a unit engaged with its target."""

from typing import NamedTuple

from game.engine.components import Unit
from game.engine.dice import Call
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar import blast
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.engagement import bystanders
from game.rulesets.mechastellar.events import RolledToStray
from game.rulesets.mechastellar.numbers import Numbers

DIE = 6


class Stray(NamedTuple):
    """A shot strays if its `die` is `on` or less."""

    die: int
    on: int
    victim: str


def roll(world: World, rules: Numbers, attack: Attack) -> Stray | None:
    """Roll for who the shot goes to, if there is any doubt."""
    near = bystanders(world, rules, attack)
    if not near:
        return None
    face = world.roll(DIE, lambda: Call(attack.attacker, "into a melee", f"strays on {rules.stray_on} or less"))
    if face > rules.stray_on:
        return Stray(face, rules.stray_on, attack.target)

    def call() -> Call:
        names = (f"{number}: {world.get(uid, Unit).name}" for number, uid in enumerate(near, 1))
        return Call(attack.attacker, "for who is hit", " · ".join(names))

    return Stray(face, rules.stray_on, near[world.roll(len(near), call) - 1] if len(near) > 1 else near[0])


def report(world: World, attack: Attack, stray: Stray) -> None:
    world.emit(RolledToStray(attack.attacker, attack.target, stray.die, stray.on, stray.victim))


def _whose(world: World, uid: str, side: int) -> str:
    name = world.get(uid, Unit).name
    own = world.side(uid)
    if own == side:
        return f"your {name}"
    if not world.lineup.hostile(side, own):
        return f"your ally's {name}"
    return f"{world.lineup.names[own]} {name}" if len(world.sides) > 2 else name


def warnings(world: World, rules: Numbers, attack: Attack) -> list[str]:
    """Who else an attack may harm, for its preview."""
    side = world.side(attack.attacker)
    lines = []
    if near := bystanders(world, rules, attack):
        names = " or ".join(_whose(world, uid, side) for uid in near)
        lines.append(f"Into a melee: {percent(rules.stray_on / DIE)} of shots go to {names}")
    if caught := blast.caught(world, attack):
        names = ", ".join(_whose(world, uid, side) for uid in caught)
        lines.append(f"The blast catches {names}")
    return lines
