"""What a suit can walk to from the zones, and the faults of what it cannot."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.lab.floors import SUIT, Surface, open_part, surfaces
from game.lab.survey.finding import Fault, pin
from game.table.figure import snap
from game.table.layout import Point
from game.table.merging import union
from game.table.plan import polygons
from game.table.room import standing_room
from game.table.table import Table

SMALLEST_YARD = 0.2  # square inches of standing room
SMALLEST_ROOF = 0.5  # square inches
NO_ROOM = 0.001  # square inches
CLEAR_OF_THE_RIM = 0.05  # inches; a patch's curves are drawn as straight lines, so its very rim may not hold a base


class Patch(NamedTuple):
    """Standing room on one of the table's levels that is all of a piece."""

    level: float
    area: Polygon

    def near(self, point: Point) -> Point:
        """Where to stand on it, to be as near as can be to a point."""
        inside = self.area.buffer(-CLEAR_OF_THE_RIM)
        if inside.is_empty:
            return self.middle()
        x, y = shapely.shortest_line(inside, shapely.Point(point)).coords[0]
        return snap((x, y))

    def middle(self) -> Point:
        """The point of it that has the most room."""
        x, y = shapely.maximum_inscribed_circle(self.area, 0.01).coords[0]
        return snap((x, y))


class Access(NamedTuple):
    """`reached` has the standing room that can be walked to on each level. `sealed` is what cannot on the ground."""

    zones_are_joined: bool
    reached: dict[float, BaseGeometry]
    sealed: list[Polygon]


def access(table: Table) -> Access:
    """Where a suit can walk from either zone."""
    return _by_routes(table) if table.storeyed else _by_plan(table)


def _by_plan(table: Table) -> Access:
    """With one surface over each spot, whatever is joined in plan can be walked."""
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
    usable = table.derived(standing_room, SUIT).intersection(union(reached))
    return Access(zones_are_joined, {0.0: usable}, sealed)


def _by_routes(table: Table) -> Access:
    rooms = {level: standing_room(table, SUIT, level=level) for level in table.levels}
    patches = [Patch(level, area) for level, room in rooms.items() for area in polygons(room) if area.area > NO_ROOM]
    patches.sort(key=lambda patch: -patch.area.area)
    homes = [_starts(table, patches, zone.polygon) for zone in table.zones]
    zones_are_joined = all(
        any(_leads(table, *pair) for pair in [*product(first, second), *product(second, first)])
        for first, second in pairwise(homes)
    )
    starts = list(dict.fromkeys(chain.from_iterable(homes)))
    reached = {patch for patch in patches if any(_leads(table, start, patch) for start in starts)}
    by_level = {level: union([patch.area for patch in reached if patch.level == level]) for level in rooms}
    sealed = [patch.area for patch in patches if not patch.level and patch not in reached]
    return Access(zones_are_joined, by_level, sealed)


def _starts(table: Table, patches: Sequence[Patch], zone: Polygon) -> list[Patch]:
    """A zone's patches, but for those that can be walked to from an earlier one and so lead nowhere new."""
    found: list[Patch] = []
    for patch in patches:
        if patch.area.intersects(zone) and not any(_leads(table, start, patch) for start in found):
            found.append(patch)
    return found


def _leads(table: Table, start: Patch, end: Patch) -> bool:
    if start is end:
        return True
    goal = end.middle()
    suit = table.place(*start.near(goal), z=start.level)
    return table.route(suit, (*goal, end.level)) is not None


def cut_off(table: Table) -> Iterator[Fault]:
    """Zones with no way between them, sealed ground, and the roofs, floors and objectives that nobody can reach."""
    zones_are_joined, reached, sealed = access(table)
    is_pair = len(table.zones) == 2
    if not zones_are_joined:
        width, depth = table.size
        words = "Neither zone can walk to the other." if is_pair else "Not every zone can walk to the others."
        yield Fault("sealed ground", (width / 2, depth / 2), words)
    for part in sealed:
        if part.area > SMALLEST_YARD and table.floor(table.position(pin(part), 0)) == 0:
            zones = "both zones" if is_pair else "every zone"
            yield Fault("sealed ground", pin(part), f"This ground is sealed off from {zones}.", 0)
    yield from _unreachable_tops(table, reached)
    yield from _unreachable_objectives(table, reached)


def _unreachable_tops(table: Table, reached: dict[float, BaseGeometry]) -> Iterator[Fault]:
    for piece in table.masses:
        if not piece.stand or piece.height <= table.rules.step:
            continue
        top = open_part(table, piece.polygon, piece.height)
        usable = top.intersection(reached[Surface(piece.height, piece.raised).level])
        is_a_ledge = bool(piece.part) and top.buffer(-SUIT.base / 2).is_empty  # of a model, and not meant for a base
        if top.area <= SMALLEST_ROOF or usable.area >= NO_ROOM or is_a_ledge:
            continue
        if piece.raised:
            text = f"Nobody can get onto the {piece.name}, {piece.height:g}″ up."
            yield Fault("unreachable floor", pin(top), text, piece.height)
        else:
            yield Fault("unreachable roof", pin(top), f"Nobody can get onto the {piece.name}.", piece.height)


def _unreachable_objectives(table: Table, reached: dict[float, BaseGeometry]) -> Iterator[Fault]:
    areas = surfaces(table) if table.objectives else {}
    for objective in table.objectives:
        ring = shapely.Point(objective.at).buffer(objective.radius)
        holding = {
            surface: ring.intersection(area) for surface, area in areas.items() if objective.holds_level(surface.height)
        }
        if any(area.intersection(reached[surface.level]).area >= NO_ROOM for surface, area in holding.items()):
            continue
        text = f"Nobody can get to {objective.name}."
        if objective.z is not None and all(area.is_empty for area in holding.values()):
            text = f"{objective.name} is {objective.z:g}″ up, where there is nothing to stand on."
        yield Fault("unreachable objective", objective.at, text, objective.z)
