"""Faults in a layout, each pinned to a point."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.bots.places import places_of
from game.engine.deployment import inset
from game.engine.views import inches
from game.lab.floors import SUIT
from game.lab.survey.ways import far_zone, zone_places
from game.table.figure import EPSILON, TOLERANCE
from game.table.layout import Point
from game.table.plan import Piece, polygons
from game.table.region import standing_room
from game.table.scan import UNSEEN
from game.table.table import Table

SMALLEST_YARD = 0.2  # square inches of standing room
SMALLEST_ROOF = 0.5  # square inches
NO_ROOM = 0.001  # square inches


class Fault(NamedTuple):
    kind: str
    at: Point
    text: str
    z: float | None = None


class Needs(NamedTuple):
    """What the forces ask of a table: room for their units, and how far the longest-armed moves and shoots."""

    units: int = 4
    base: float = 1.5
    move: float = 8
    range: float = 24


def faults(table: Table, needs: Needs) -> list[Fault]:
    """Every fault that the table has for such forces."""
    return [
        *narrow_gaps(table, needs.base),
        *cut_off(table),
        *small_zones(table, needs),
        *first_turn_shots(table, needs),
    ]


def _pin(area: BaseGeometry) -> Point:
    point = area.representative_point()
    return round(point.x, 1), round(point.y, 1)


def narrow_gaps(table: Table, base: float) -> Iterator[Fault]:
    """Gaps between two obstacles, or one and the table's edge, that look open but are too narrow for a base."""
    step = table.rules.step + EPSILON
    obstacles = [piece for piece in table.pieces if piece.impassable or (piece.solid and piece.height > step)]
    tabletop = shapely.box(0, 0, *table.size)
    outlines: list[BaseGeometry] = [*(piece.polygon for piece in obstacles), tabletop.exterior]
    pinned: list[Point] = []
    for first, second in shapely.STRtree(outlines).query(outlines, "dwithin", base - TOLERANCE - EPSILON).T.tolist():
        if first >= second:
            continue
        gap = shapely.shortest_line(outlines[first], outlines[second])
        if gap.length <= TOLERANCE + EPSILON or not tabletop.contains(gap.centroid):
            continue
        at = (round(gap.centroid.x, 2), round(gap.centroid.y, 2))
        pieces = [obstacles[index] for index in (first, second) if index < len(obstacles)]
        is_walled = all(piece.impassable or piece.height > table.floor(at) + step for piece in pieces)
        if is_walled and all(math.dist(at, earlier) > base for earlier in pinned):
            pinned.append(at)
            width = round(gap.length, 2)
            text = f"The gap between {_both(pieces)} is {width:g}″, too narrow for a {inches(base)} base."
            yield Fault("narrow gap", at, text)


def _both(pieces: Sequence[Piece]) -> str:
    """Names what is on each side of a gap. With only one piece, the other is the edge."""
    if len(pieces) == 1:
        return f"the {pieces[0].name} and the table's edge"
    one, another = pieces
    return f"the {one.name} and another" if one.name == another.name else f"the {one.name} and the {another.name}"


def cut_off(table: Table) -> Iterator[Fault]:
    """Zones with no way between them, sealed ground, and roofs that nobody can reach."""
    reached = []
    sealed = []
    zones_are_joined = False
    for part in polygons(standing_room(table, SUIT, passing=True)):
        touches = [part.intersects(zone.polygon) for zone in table.zones]
        zones_are_joined |= all(touches)
        if any(touches):
            reached.append(part)
        else:
            sealed.append(part)

    if not zones_are_joined:
        width, depth = table.size
        yield Fault("sealed ground", (width / 2, depth / 2), "Neither zone can walk to the other.")
    for part in sealed:
        if part.area > SMALLEST_YARD and table.floor(_pin(part)) == 0:
            yield Fault("sealed ground", _pin(part), "This ground is sealed off from both zones.")
    yield from _unreachable_roofs(table, shapely.union_all(reached))


def _unreachable_roofs(table: Table, reached: BaseGeometry) -> Iterator[Fault]:
    usable = table.derived(standing_room, SUIT).intersection(reached)
    solids = [piece for piece in table.pieces if piece.solid]
    tree = shapely.STRtree([piece.polygon for piece in solids])
    for piece in solids:
        if not piece.stand or piece.height <= table.rules.step:
            continue
        near = [solids[index] for index in tree.query(piece.polygon)]
        covered = shapely.union_all([other.polygon for other in near if other.height > piece.height])
        roof = piece.polygon.difference(covered).intersection(shapely.box(0, 0, *table.size))
        if roof.area > SMALLEST_ROOF and roof.intersection(usable).area < NO_ROOM:
            yield Fault("unreachable roof", _pin(roof), f"Nobody can get onto the {piece.name}.")


def capacity(table: Table, zone: int, base: float, enough: int) -> int:
    """How many bases fit in a zone, packed from one corner, counted up to `enough`."""
    in_zone = table.derived(inset, table.zones[zone], base)
    room = table.derived(standing_room, SUIT._replace(base=base)).intersection(in_zone)
    count = 0
    while count < enough and not room.is_empty:
        corner = shapely.Point(min(shapely.get_coordinates(room).tolist()))
        room = room.difference(corner.buffer(base))
        count += 1
    return count


def small_zones(table: Table, needs: Needs) -> Iterator[Fault]:
    """Zones that cannot hold a force."""
    for index, zone in enumerate(table.zones):
        fits = capacity(table, index, needs.base, needs.units)
        if fits < needs.units:
            text = f"{zone.name}'s zone holds {fits} of the force's {needs.units} units."
            yield Fault("small zone", _pin(zone.polygon), text)


def first_turn_shots(table: Table, needs: Needs) -> Iterator[Fault]:
    """For each zone, the best place that a unit can reach in one move and fire into the other zone from."""
    places = places_of(table, SUIT)
    for index, zone in enumerate(table.zones):
        home = zone_places(table, index)
        away = zone_places(table, far_zone(index))
        if not len(home) or not len(away):
            continue
        reached = np.flatnonzero(places.cost[home].min(axis=0) <= needs.move)
        pairs = np.ix_(reached, away)
        shots = (places.sight[pairs] > UNSEEN) & (places.gap[pairs] <= needs.range)
        best = shots.sum(axis=1).argmax()
        shooter = places.figure(int(reached[best]))
        targets = away[shots[best]].tolist()
        if any(table.sight(shooter, places.figure(target)).visible for target in targets):
            text = (
                f"Moving {inches(needs.move)} and shooting {inches(needs.range)}, {zone.name} can fire into "
                f"{shots.any(axis=0).mean():.0%} of {table.zones[far_zone(index)].name}'s zone on the first turn."
            )
            yield Fault("first-turn shot", shooter.at, text)
