"""Faults in a layout, each pinned to a point."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np
import shapely

from game.bots.places import places_of
from game.engine.deployment import inset
from game.engine.views import inches
from game.lab.floors import SUIT
from game.lab.survey.access import cut_off
from game.lab.survey.clearances import low_ceilings, narrow_gaps
from game.lab.survey.finding import Fault, pin
from game.lab.survey.ways import zone_places
from game.table.room import standing_room
from game.table.scan import UNSEEN
from game.table.table import Table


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
        *low_ceilings(table),
        *cut_off(table),
        *small_zones(table, needs),
        *first_turn_shots(table, needs),
    ]


def capacity(table: Table, zone: int, base: float, enough: int) -> int:
    """How many bases fit in a zone, packed from one corner, counted up to `enough`."""
    in_zone = table.derived(inset, table.zones[zone], base)
    count = 0
    for level in table.levels:
        room = standing_room(table, SUIT._replace(base=base), level=level).intersection(in_zone)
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
            yield Fault("small zone", pin(zone.polygon), text)


def first_turn_shots(table: Table, needs: Needs) -> Iterator[Fault]:
    """For each zone, the best place that a unit can reach in one move and fire into each other zone from."""
    places = places_of(table, SUIT)
    for (index, zone), (other, far_zone) in permutations(enumerate(table.zones), 2):
        home = zone_places(table, index)
        away = zone_places(table, other)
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
                f"{shots.any(axis=0).mean():.0%} of {far_zone.name}'s zone on the first turn."
            )
            yield Fault("first-turn shot", shooter.at, text, shooter.feet)
