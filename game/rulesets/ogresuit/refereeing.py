"""The numbers that the referee can change on a unit, which are otherwise its chassis's."""

from functools import partial

from game.engine.dials import Dial, Span, exchanged, full_health, weapon_dials
from game.engine.world import World
from game.rulesets.ogresuit.cards import BARS
from game.rulesets.ogresuit.components import Amended, Ammo, Machine, Spent
from game.rulesets.ogresuit.design import chassis_of, suit_defense
from game.rulesets.ogresuit.numbers import Numbers

MOST = 30
PROFILE = (
    Span("armor", "Attack", 1, MOST),
    Span("infantry", "Against infantry", 1, MOST),
    Span("attacks", "Attacks", 1, 6),
    Span("range", "Range in hexes", 1, MOST),
)
AS_A_TARGET = Span("defense", "Defense", 1, MOST)


def _rearm(world: World, uid: str, old: str, new: str) -> None:
    """The changed weapon is as loaded, as spent and as whole as it was."""
    machine = world.get(uid, Machine)
    world.set(uid, Machine(machine.chassis, exchanged(machine.weapons, old, new), exchanged(machine.lost, old, new)))
    shots = world.get(uid, Ammo).shots
    world.set(uid, Ammo(tuple((new if key == old else key, left) for key, left in shots)))
    if spent := world.maybe(uid, Spent):
        world.set(uid, spent._replace(fired=exchanged(spent.fired, old, new)))


def dials(world: World, rules: Numbers, uid: str) -> list[Dial]:
    chassis = chassis_of(world, rules, uid)
    defense = suit_defense(rules, world.maybe(uid, Amended)) if chassis.kind == "suit" else chassis.defense
    now = Amended(chassis.move, chassis.second_move, defense)

    def dial(field: str, label: str, least: int) -> Dial:
        def turn(value: int) -> None:
            world.set(uid, now._replace(**{field: value}))

        return Dial(field, label, getattr(now, field), least, MOST, turn)

    found = [dial("move", "Move in hexes", 0), dial("second_move", "Then, in hexes", 0)]
    if chassis.kind != "tracked":
        found.append(dial("defense", "Defense a squad" if chassis.kind == "infantry" else "Defense", 1))
        found.append(full_health(world, uid, BARS[chassis.kind], MOST))
    spans = (*PROFILE, AS_A_TARGET) if chassis.kind == "tracked" else PROFILE
    for key in world.get(uid, Machine).weapons:
        weapon = rules.weapons[key]
        found += weapon_dials(key, weapon.name, weapon, spans, partial(_rearm, world, uid, key))
    return found
