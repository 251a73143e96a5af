"""One survey measure at a time, as shapes for the editor to lay over its table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from contourpy import contour_generator
from numpy.lib.stride_tricks import sliding_window_view
from shapely.geometry.base import BaseGeometry

from game.lab import floors
from game.lab.survey import ways
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sightmaps import SightMaps
from game.table.arrays import Floats
from game.table.layout import Layout, Point, TableRules
from game.table.merging import union
from game.table.plan import polygons
from game.table.table import Table

BANDS = 6
BAND_EDGES = (-1.0, *(band / BANDS + 1e-6 for band in range(1, BANDS)), 2.0)  # no common share falls on an edge
MARGIN = 2  # cells by which values are carried outward, so that contours reach walls and the table's edge


class Line(NamedTuple):
    points: tuple[Point, ...]
    label: str
    zone: int | None = None
    heights: tuple[float, ...] = ()  # of the surface under each point


class Pin(NamedTuple):
    at: Point
    label: str
    z: float | None = None  # the height of its surface, if that may not be the highest


class Overlay(NamedTuple):
    """`bands` are the areas of a heat map on the ground, from the lowest share to the highest.

    `raised` has the same for each raised level, by its height.
    """

    legend: str
    bands: tuple[BaseGeometry, ...] = ()
    lines: tuple[Line, ...] = ()
    pins: tuple[Pin, ...] = ()
    notes: tuple[str, ...] = ()
    raised: Mapping[float, tuple[BaseGeometry, ...]] = {}


def names(table: Table) -> dict[str, str]:
    """The title of each overlay, by its key."""
    zones = list(enumerate(table.zones, 1))
    return {
        "exposure": "Exposure",
        **{f"sight-{number}": f"What {zone.name} sees" for number, zone in zones},
        **{f"cover-{number}": f"Cover from {zone.name}" for number, zone in zones},
        "high-ground": "High Ground",
        "lanes": "Longest fire lanes",
        "zone-lanes": "Lanes between zones",
        "approaches": "Hidden approaches",
        "walks": "Walks and density",
        "faults": "Faults",
    }


def overlay(layout: Layout, rules: TableRules, key: str, coarse: bool = False) -> Overlay:
    """The overlay with a key from `names`. A `coarse` heat map is quicker."""
    table = Table(layout, rules)
    if key not in names(table):
        return Overlay("That zone is no longer on the map")
    match key:
        case "lanes":
            return _lanes(ways.longest_lanes(table))
        case "zone-lanes":
            return _lanes(ways.zone_lanes(table))
        case "approaches":
            return _approaches(table)
        case "walks":
            return _walks(table)
        case "faults":
            return _faults(table)
    return _heat(SightMaps(table, 2.0 if coarse else 1.0), key)


def _lanes(lanes: Sequence[ways.Lane]) -> Overlay:
    lines = tuple(Line((lane.start, lane.end), f"{lane.length:g}″", heights=(0, 0)) for lane in lanes)
    return Overlay("Clear shots at ground level" if lanes else "There are none", lines=lines)


def _approaches(table: Table) -> Overlay:
    lines = []
    for index, zone in enumerate(table.zones):
        approach = ways.hidden_approach(table, index)
        if approach and len(approach.points) > 1:
            lines.append(Line(approach.points, f"{zone.name}: {approach.words}", index, approach.heights))
    return Overlay("Exposed is seen from a quarter or more of the enemy's zone", lines=tuple(lines))


def _walks(table: Table) -> Overlay:
    pins = []
    for objective in table.objectives:
        walks = [
            f"{zone.name} {ways.walk_words(ways.walk_to(table, index, objective))}"
            for index, zone in enumerate(table.zones)
        ]
        pins.append(Pin(objective.at, " · ".join(walks), objective.z))
    notes = tuple(
        f"{quarter}: {shares['solid']:.0%} solid, {shares['any']:.0%} terrain"
        for quarter, shares in ways.density(table).items()
    )
    return Overlay("From each zone to each objective", pins=tuple(pins), notes=notes)


def _faults(table: Table) -> Overlay:
    numbered = list(enumerate(faults(table, Needs()), 1))
    pins = tuple(Pin(fault.at, f"{number} {fault.kind}", fault.z) for number, fault in numbered)
    notes = tuple(f"{number}. {fault.text}" for number, fault in numbered)
    return Overlay("For four suits a side" if numbered else "No faults found", pins=pins, notes=notes)


def _heat(maps: SightMaps, key: str) -> Overlay:
    """Each height has contours of its own, cut to its outline, so that a roof's value never bleeds into the street."""
    heat = maps.named(key)
    levels: dict[float, list[list[BaseGeometry]]] = {level: [[] for _ in range(BANDS)] for level in maps.table.levels}
    for surface, area in floors.surfaces(maps.table).items():
        on_it = (maps.feet == surface.height) & (maps.raised == surface.raised)
        if on_it.any():
            contours = _contours(maps, maps.as_grid(heat.shares, on_it))
            for parts, band in zip(levels[surface.level], contours, strict=True):
                parts += polygons(band.intersection(area))
    merged = {level: tuple(union(parts) for parts in bands) for level, bands in levels.items()}
    ground = merged.pop(0.0)
    return Overlay(heat.legend, ground, raised=merged)


def _contours(maps: SightMaps, values: Floats) -> Iterator[BaseGeometry]:
    """The area of each band."""
    for _ in range(MARGIN):
        values = _spread_out(values)
    rows, columns = values.shape
    west, south = maps.origin
    xs = west + (np.arange(columns) + 0.5 - MARGIN) * maps.spacing
    ys = south + (np.arange(rows) + 0.5 - MARGIN) * maps.spacing
    contours = contour_generator(xs, ys, np.ma.masked_invalid(values), fill_type="OuterOffset")
    for low, high in pairwise(BAND_EDGES):
        filled: Any = contours.filled(low, high)
        parts = []
        for points, offsets in zip(*filled, strict=True):
            outer, *holes = np.split(points, offsets[1:-1])
            parts.append((outer, holes))
        band = shapely.MultiPolygon(parts).simplify(0.05)
        yield shapely.make_valid(band, method="structure", keep_collapsed=False)


def _spread_out(values: Floats) -> Floats:
    """A cell wider all round, with each gap beside a value given the mean of its neighbors."""
    padded = np.pad(values, 2, constant_values=np.nan)
    neighbors = sliding_window_view(padded, (3, 3))
    with np.errstate(invalid="ignore"):
        means = np.nansum(neighbors, axis=(2, 3)) / np.isfinite(neighbors).sum(axis=(2, 3))
    wider = padded[1:-1, 1:-1]
    return np.where(np.isnan(wider), means, wider)
