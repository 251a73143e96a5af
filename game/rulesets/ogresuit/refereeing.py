"""The numbers that the referee can change on a unit, which are otherwise its chassis's."""

from game.engine.dials import Dial, full_health
from game.engine.world import World
from game.rulesets.ogresuit.cards import BARS
from game.rulesets.ogresuit.components import Amended
from game.rulesets.ogresuit.design import chassis_of, suit_defense
from game.rulesets.ogresuit.numbers import Numbers

MOST = 30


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
    return found
