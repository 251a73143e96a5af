"""A retreat goes straight toward the side's own edge, swerving no more than it must."""

from collections.abc import Hashable, Iterator

from game.engine.components import Facing
from game.engine.deployment import facing_the_enemy
from game.engine.orders import Leg
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.one_year_war.altitude import Layer
from game.rulesets.one_year_war.movement import LEAST, HexMove, Movement
from game.rulesets.operational.attack import Declaration, DeclarationRule
from game.rulesets.operational.mobility import CounterMobility
from game.rulesets.operational.numbers import Numbers
from game.table.figure import Figure, ahead
from game.table.table import Table

STEP = 15  # degrees between the headings tried
REMEMBERED = 500  # positions in which a counter was or was not cornered


def homeward(world: World, side: int) -> int:
    """The heading that is square to the table's edge behind the side's zone."""
    return (round(facing_the_enemy(world, side) / 90) * 90 + 180) % 360


def _headings(world: World, rules: Numbers, side: int) -> Iterator[int]:
    """Homeward, and then further and further aside."""
    home = homeward(world, side)
    yield home
    for swerve in range(STEP, rules.retreat_swerve + 1, STEP):
        yield home + swerve
        yield home - swerve


def way_back(world: World, rules: Numbers, uid: str) -> HexMove | None:
    """Difficult ground does not shorten a retreat. Enemies, barriers and the table's edge stop it."""
    length = rules.retreat * rules.hex
    mobility = CounterMobility(rules)
    if mobility.body(world, uid).fixed:
        return None
    own = Movement(mobility, world, uid, far=length)
    for heading in _headings(world, rules, world.side(uid)):
        end = own.on_its_floor(ahead(own.figure.at, heading, length))
        move = own.lay([Leg.to(end)], world.get(uid, Facing).degrees)
        if not move.refusal:
            return move
    return None


def _cornerings(table: Table) -> dict[Hashable, bool]:
    return {}


def is_cornered(world: World, rules: Numbers, uid: str) -> bool:
    """Whether there is no `way_back`. A phase asks many times, so it is remembered by all that could change it."""
    side = world.side(uid)
    figure = world.get(uid, Figure)
    near = Layer(world, figure, rules.retreat * rules.hex + LEAST)
    body = CounterMobility(rules).body(world, uid)
    retreat = (rules.retreat * rules.hex, rules.retreat_swerve, facing_the_enemy(world, side))
    key = (retreat, figure, body, tuple(near.figures()), tuple(near.enemies(side)))
    known = world.table.derived(_cornerings)
    if key not in known:
        if len(known) > REMEMBERED:
            known.clear()
        known[key] = way_back(world, rules, uid) is None
    return known[key]


def fall_back(world: World, rules: Numbers, uid: str) -> None:
    if move := way_back(world, rules, uid):
        move.make(world, retreat=True)


class Cornered(DeclarationRule):
    """A counter with no way back is halved by a retreat."""

    def apply(self, world: World, declaration: Declaration) -> None:
        attack = declaration.attack
        if not attack.refusal and is_cornered(world, self.rules, attack.target):
            attack.cornered = True
            attack.modifiers.append(Modifier("Cornered", True, "it has no way to retreat", "a retreat halves it"))
