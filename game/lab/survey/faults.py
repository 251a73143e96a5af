"""Faults in a layout, each pinned to a point."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.deployment import inset
from game.engine.views import inches
from game.lab.survey.sightmaps import SUIT
from game.lab.survey.ways import zone_places
from game.table.figure import EPSILON
from game.table.ground import ground_of
from game.table.layout import Point
from game.table.plan import polygons
from game.table.region import standing_room
from game.table.table import Table

CRACK = 0.05  # a gap narrower than this is a seam


class Fault(NamedTuple):
    kind: str
    at: Point
    text: str


class Needs(NamedTuple):
    """What the forces ask of a table: room for their units, and how far the longest-armed moves and shoots."""

    units: int = 4
    base: float = 1.5
    move: float = 8
    range: float = 24


def _pin(area: BaseGeometry) -> Point:
    point = area.representative_point()
    return round(point.x, 1), round(point.y, 1)


def narrow_gaps(table: Table, base: float) -> Iterator[Fault]:
    step = table.rules.step + EPSILON
    blocks = [piece for piece in table.pieces if piece.impassable or (piece.solid and piece.height > step)]
    edge, pinned = shapely.box(0, 0, *table.size), list[Point]()
    areas: list[BaseGeometry] = [*(piece.polygon for piece in blocks), edge.exterior]
    for i, j in shapely.STRtree(areas).query(areas, "dwithin", base - 1e-3).T.tolist():
        if i < j and (gap := shapely.shortest_line(areas[i], areas[j])).length > CRACK:
            at, sides = (
                (round(gap.centroid.x, 2), round(gap.centroid.y, 2)),
                [blocks[k] for k in (i, j) if k < len(blocks)],
            )
            walled = all(piece.impassable or piece.height > table.floor(at) + step for piece in sides)
            if walled and edge.contains(gap.centroid) and all(math.dist(at, other) > base for other in pinned):
                pinned.append(at)
                names = [f"the {piece.name}" for piece in sides] + ["the table's edge"]
                names[1] = "another" if names[0] == names[1] else names[1]
                yield Fault(
                    "narrow gap",
                    at,
                    f"The gap between {names[0]} and {names[1]} is {gap.length:.2g}″, "
                    f"too narrow for a {inches(base)} base.",
                )


def cut_off(table: Table) -> Iterator[Fault]:
    """Sealed ground, and roofs that nobody can reach."""
    parts = polygons(standing_room(table, SUIT, passing=True))
    touched = [[part.intersects(zone.polygon) for zone in table.zones] for part in parts]
    reached = shapely.union_all([part for part, zones in zip(parts, touched, strict=True) if any(zones)])
    room = table.derived(standing_room, SUIT)
    if not any(all(zones) for zones in touched):
        yield Fault("sealed ground", (table.size[0] / 2, table.size[1] / 2), "Neither zone can walk to the other.")
    for part, zones in zip(parts, touched, strict=True):
        if not any(zones) and part.area > 0.2 and table.floor(at := _pin(part)) == 0:
            yield Fault("sealed ground", at, "This ground is sealed off from both zones.")
    solids = [piece for piece in table.pieces if piece.solid]
    tree, usable = shapely.STRtree([piece.polygon for piece in solids]), room.intersection(reached)
    for piece in (piece for piece in solids if piece.stand and piece.height > table.rules.step):
        over = [solids[i].polygon for i in tree.query(piece.polygon) if solids[i].height > piece.height]
        top = piece.polygon.difference(shapely.union_all(over)).intersection(shapely.box(0, 0, *table.size))
        if top.area > 0.5 and top.intersection(usable).area < 1e-3:
            yield Fault("unreachable roof", _pin(top), f"Nobody can get onto the {piece.name}.")


def capacity(table: Table, zone: int, base: float, enough: int) -> int:
    """How many bases fit in a zone, packed from one corner, counted up to `enough`."""
    room = table.derived(standing_room, SUIT._replace(base=base)).intersection(
        table.derived(inset, table.zones[zone], base)
    )
    count = 0
    while count < enough and not room.is_empty:
        room, count = (
            room.difference(shapely.Point(min(shapely.get_coordinates(room).tolist())).buffer(base)),
            count + 1,
        )
    return count


def first_turn_shots(table: Table, needs: Needs) -> Iterator[Fault]:
    ground = ground_of(table, SUIT)
    for zone in (0, 1):
        home, away = zone_places(table, zone), zone_places(table, 1 - zone)
        if len(home) and len(away):
            reach = np.flatnonzero(ground.cost[home].min(axis=0) <= needs.move)
            shots = (ground.sight[np.ix_(reach, away)] > 0) & (ground.gap[np.ix_(reach, away)] <= needs.range)
            spot = int(reach[best := shots.sum(axis=1).argmax()])
            if any(
                table.sight(ground.figure(spot), ground.figure(target)).visible for target in away[shots[best]].tolist()
            ):
                ours, theirs = table.zones[zone].name, table.zones[1 - zone].name
                text = f"Moving {inches(needs.move)} and shooting {inches(needs.range)}, {ours} can fire into "
                text += f"{shots.any(axis=0).mean():.0%} of {theirs}'s zone on the first turn."
                yield Fault("first-turn shot", ground.points[spot], text)


def faults(table: Table, needs: Needs) -> list[Fault]:
    found = [*narrow_gaps(table, needs.base), *cut_off(table)]
    for index, zone in enumerate(table.zones):
        if (fits := capacity(table, index, needs.base, needs.units)) < needs.units:
            found.append(
                Fault(
                    "small zone",
                    _pin(zone.polygon),
                    f"{zone.name}'s zone holds {fits} of the force's {needs.units} units.",
                )
            )
    return [*found, *first_turn_shots(table, needs)]
