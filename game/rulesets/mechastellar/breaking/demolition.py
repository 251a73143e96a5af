"""Attacking a piece of terrain. It cannot dodge, so no die is rolled."""

import shapely

from game.engine.breakage_events import PieceHit
from game.engine.components import BATTLE, Facing
from game.engine.names import weapon_name
from game.engine.options import Kind, Option
from game.engine.orders import PieceOrder, Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.breaking.toughness import harm, health_of_pieces, structure
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import engaged
from game.table.figure import EPSILON, Figure, distance, in_front
from game.table.rubble import Structure

ACTION = "demolish"
SPACING = 1.0  # inches between the places on an outline that are tried
MOST_TRIED = 30
STANDOFF = 0.06  # inches; a mark is just outside its piece, where it can be seen


def _marks(piece: Structure, origin: Figure) -> list[Figure]:
    """Slivers round a piece, as tall as its parts, the nearest first."""
    found = []
    for part in piece.parts:
        rim = part.polygon.buffer(STANDOFF, join_style="mitre").boundary
        nearest = shapely.shortest_line(rim, shapely.Point(origin.at)).coords[0]
        for x, y in (nearest, *shapely.get_coordinates(rim.segmentize(SPACING)).tolist()):
            found.append(Figure(round(x, 3), round(y, 3), part.bottom, STANDOFF, part.height - part.bottom))
    return sorted(found, key=lambda mark: distance(origin, mark))


def mark_on(world: World, uid: str, piece: Structure, reach: float) -> Figure:
    """The nearest place on a piece that a unit can hit. Raises Refusal if there is none."""
    origin = world.get(uid, Figure)
    marks = _marks(piece, origin)
    in_range = [mark for mark in marks if distance(origin, mark) <= reach + EPSILON]
    if not in_range:
        gap = max(distance(origin, marks[0]), reach + 0.1)
        raise Refusal(f"Out of range: it is {inches(gap)} away, and the range is {inches(reach)}")
    ahead = [mark for mark in in_range if in_front(origin, world.get(uid, Facing).degrees, mark)]
    if not ahead:
        raise Refusal("Not in the front arc: turn to face it")
    for mark in ahead[:: len(ahead) // MOST_TRIED + 1]:
        sight = world.table.sight(origin, mark)
        others = [blocker for blocker in sight.blockers if blocker.entry != piece.entry]
        if sight.visible or not others:
            return mark
    raise Refusal(f"Out of sight, behind the {others[0].name}")


def _check(world: World, combat: Combat, order: PieceOrder) -> None:
    rules = combat.numbers
    activation = world.maybe(BATTLE, Activation)
    if activation is None or order.unit != activation.unit:
        raise Refusal("That unit is not acting")
    if not world.setup.mission.breakable_terrain:
        raise Refusal("Terrain does not break in this battle")
    if order.weapon not in world.get(order.unit, Suit).weapons:
        raise Refusal("It does not carry that weapon")
    if order.piece not in health_of_pieces(world, rules):
        raise Refusal("That cannot be broken")
    if engaged(world, rules, order.unit):
        raise Refusal("An engaged unit cannot attack terrain")
    most = combat.shots(activation, order.weapon)
    if not 1 <= order.shots <= most:
        raise Refusal(f"It can pay for {most} at most" if most else combat.cannot_pay(activation, order.weapon))


def fire(world: World, combat: Combat, order: PieceOrder) -> int:
    """Shoot until the piece has no HP left, and say how many shots that took. Raises Refusal."""
    _check(world, combat, order)
    rules = combat.numbers
    weapon = rules.weapons[order.weapon]
    piece = structure(world, order.piece)
    mark = mark_on(world, order.unit, piece, weapon.range)
    at = (mark.x, mark.y, round(mark.feet + mark.height * 0.6, 3))
    called = weapon_name(world, order.unit, order.weapon, weapon.name)
    amount = combat.terrain_damage(order.weapon)
    for fired in range(1, order.shots + 1):
        activation = world.get(BATTLE, Activation)
        world.set(BATTLE, activation._replace(ap=activation.ap - weapon.ap, last="attack"))
        left = harm(world, rules, order.piece, amount, order.unit)
        world.emit(PieceHit(order.unit, order.piece, piece.name, called, weapon.style, at, amount, left))
        if not left:
            return fired
    return order.shots


def options(world: World, combat: Combat, activation: Activation) -> list[Option]:
    """One option if the battle has anything to break. Its choices are the weapons that can be paid for."""
    rules = combat.numbers
    health = health_of_pieces(world, rules)
    if not health:
        return []
    uid = activation.unit
    weapons = [key for key in world.get(uid, Suit).weapons if combat.shots(activation, key)]
    reach = max((rules.weapons[key].range for key in weapons), default=0)
    figure = world.get(uid, Figure)
    targets = tuple(str(entry) for entry in health if structure(world, entry).within(figure, reach))
    refusal = ""
    if engaged(world, rules, uid):
        refusal = "Not while engaged"
    elif not weapons:
        refusal = "No attack is left"
    elif not targets:
        refusal = "None is in range"
    choices = tuple(map(combat.weapon_line, weapons))
    most = max((combat.shots(activation, key) for key in weapons), default=1)
    option = Option(Kind.PIECE, PieceOrder(ACTION, uid), "Fire at terrain", "house rule", refusal=refusal)
    return [option._replace(targets=targets, choices=choices, most=most)]
