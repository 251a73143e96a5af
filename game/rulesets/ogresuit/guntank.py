"""A tracked unit is shot apart piece by piece. Its health is its treads, and one more for each weapon."""

from game.engine.components import Health
from game.engine.world import World
from game.rulesets.ogresuit.components import Machine
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.numbers import Numbers

TREADS = "treads"


def treads(machine: Machine, health: Health) -> int:
    return max(health.left - len(machine.weapons) + len(machine.lost), 0)


def left_of(world: World, uid: str, part: str) -> int:
    """The treads that a unit has, or 1 for a weapon that it has and 0 for one that it has lost."""
    machine = world.get(uid, Machine)
    if part == TREADS:
        return treads(machine, world.get(uid, Health))
    return int(part in machine.weapons and part not in machine.lost)


def set_part(world: World, uid: str, part: str, left: int) -> int:
    """The referee's word on one part. Returns the health that the unit is then to have."""
    machine = world.get(uid, Machine)
    change = left - left_of(world, uid, part)
    lost = {*machine.lost, part} if left == 0 else {*machine.lost} - {part}
    world.set(uid, machine._replace(lost=tuple(key for key in machine.weapons if key in lost)))
    return world.get(uid, Health).left + change


def parts_of(world: World, rules: Numbers, uid: str) -> list[str]:
    """What can be aimed at. Any other unit is one nameless part."""
    if chassis_of(world, rules, uid).kind != "tracked":
        return [""]
    return [part for part in (*world.get(uid, Machine).weapons, TREADS) if left_of(world, uid, part)]


def part_name(rules: Numbers, part: str) -> str:
    return rules.weapons[part].name if part in rules.weapons else part.capitalize()


def tread_count(count: int) -> str:
    return "1 tread" if count == 1 else f"{count} treads"


def pace(world: World, rules: Numbers, uid: str) -> float:
    """The share of its move that its treads still give it."""
    left = left_of(world, uid, TREADS)
    if not left:
        return 0.0
    return 1.0 if left > rules.treads.halved_at else 0.5
