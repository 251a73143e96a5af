"""One survey measure at a time, as shapes for the editor to lay over its table."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.lab.survey import ways
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sightmaps import SightMaps
from game.table.layout import Layout, Point, TableRules
from game.table.region import strips
from game.table.table import Table

BANDS = 6


class Overlay(NamedTuple):
    """`bands` run from the lowest share to the highest. A line has its label and its zone."""

    legend: str
    bands: tuple[BaseGeometry, ...] = ()
    lines: tuple[tuple[tuple[Point, ...], str, int | None], ...] = ()
    pins: tuple[tuple[Point, str], ...] = ()
    notes: tuple[str, ...] = ()


def names(table: Table) -> dict[str, str]:
    first, second = (zone.name for zone in table.zones)
    return {
        "exposure": "Exposure",
        "sight-1": f"What {first} sees",
        "sight-2": f"What {second} sees",
        "cover-1": f"Cover from {first}",
        "cover-2": f"Cover from {second}",
        "high-ground": "High Ground",
        "lanes": "Longest fire lanes",
        "zone-lanes": "Lanes between zones",
        "approaches": "Hidden approaches",
        "walks": "Walks and density",
        "faults": "Faults",
    }


def _heat(table: Table, key: str, coarse: bool) -> Overlay:
    maps = SightMaps(table, 2.0 if coarse else 1.0)
    heat = maps.named(key)
    levels = np.where(np.isnan(heat.values), -1, np.nan_to_num(heat.values) * BANDS).astype(int).clip(max=BANDS - 1)
    boxes: list[list[BaseGeometry]] = [[] for _ in range(BANDS + 1)]
    for row, cells in enumerate(levels.tolist()):
        for level, box in strips(cells, row, maps.origin, maps.spacing):
            boxes[level].append(box)
    return Overlay(heat.legend, tuple(shapely.union_all(band).simplify(0) for band in boxes[:BANDS]))


def overlay(layout: Layout, rules: TableRules, key: str, coarse: bool = False) -> Overlay:
    table = Table(layout, rules)
    if key in ("lanes", "zone-lanes"):
        lanes = ways.longest_lanes(table) if key == "lanes" else ways.zone_lanes(table)
        lines = tuple(((lane.start, lane.end), f"{lane.length:g}″", None) for lane in lanes)
        return Overlay("Clear shots at ground level" if lanes else "There are none", lines=lines)
    if key == "approaches":
        found = [(zone, way) for zone in (0, 1) if (way := ways.hidden_approach(table, zone)) and way.points[1:]]
        paths = tuple(
            (way.points, f"{table.zones[zone].name}: {way.exposed:g}″ of {way.length:g}″ exposed", zone)
            for zone, way in found
        )
        return Overlay("Exposed is seen from a quarter or more of the enemy's zone", lines=paths)
    if key == "walks":
        walks = [(o.at, [(table.zones[z].name, ways.walk_to(table, z, o)) for z in (0, 1)]) for o in table.objectives]
        pins = tuple(
            (at, " · ".join(f"{name} {'no way' if w is None else f'{w:g}″'}" for name, w in both)) for at, both in walks
        )
        notes = tuple(
            f"{name}: {d['solid']:.0%} solid, {d['any']:.0%} terrain" for name, d in ways.density(table).items()
        )
        return Overlay("From each zone to each objective", pins=pins, notes=notes)
    if key == "faults":
        listed = list(enumerate(faults(table, Needs()), 1))
        pins = tuple((fault.at, f"{number} {fault.kind}") for number, fault in listed)
        return Overlay(
            "For four suits a side" if listed else "No faults found",
            pins=pins,
            notes=tuple(f"{n}. {f.text}" for n, f in listed),
        )
    return _heat(table, key, coarse)
