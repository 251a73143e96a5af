"""One survey measure at a time, as shapes for the editor to lay over its table."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from contourpy import contour_generator
from numpy.lib.stride_tricks import sliding_window_view
from shapely.geometry.base import BaseGeometry

from game.lab.survey import ways
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sightmaps import SightMaps
from game.table.layout import Layout, Point, TableRules
from game.table.plan import polygons
from game.table.scan import Floats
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


def _spread_out(values: Floats) -> Floats:
    """A cell wider all round, with each gap beside a value given the mean of its neighbors."""
    padded = np.pad(values, 2, constant_values=np.nan)
    near = sliding_window_view(padded, (3, 3))
    with np.errstate(invalid="ignore"):
        means = np.nansum(near, axis=(2, 3)) / np.isfinite(near).sum(axis=(2, 3))
    return np.where(np.isnan(padded[1:-1, 1:-1]), means, padded[1:-1, 1:-1])


def _contours(maps: SightMaps, values: Floats) -> Iterator[BaseGeometry]:
    wide = _spread_out(_spread_out(values))
    ys, xs = (
        start + (np.arange(n) - 1.5) * maps.spacing for start, n in zip(maps.origin[::-1], wide.shape, strict=True)
    )
    contours = contour_generator(xs, ys, np.ma.masked_invalid(wide), fill_type="OuterOffset")
    for low, high in pairwise([-1.0, *[band / BANDS + 1e-6 for band in range(1, BANDS)], 2.0]):
        filled: Any = contours.filled(low, high)
        parts = [np.split(points, offsets[1:-1]) for points, offsets in zip(*filled, strict=True)]
        band = shapely.MultiPolygon([(outer, holes) for outer, *holes in parts])
        yield shapely.make_valid(band.simplify(0.05), method="structure", keep_collapsed=False)


def _heat(table: Table, key: str, coarse: bool) -> Overlay:
    """Each height has contours of its own, cut to its outline, so that a roof's value never bleeds into the street."""
    maps = SightMaps(table, 2.0 if coarse else 1.0)
    heat, feet, whole = maps.named(key), maps.as_grid(maps.places[:, 2]), shapely.box(0, 0, *table.size)
    tree = shapely.STRtree([piece.polygon for piece in table.pieces])
    bands: list[list[BaseGeometry]] = [[] for _ in range(BANDS)]
    for height in np.unique(maps.places[:, 2]).tolist():
        tops = shapely.union_all([piece.polygon for piece in table.pieces if piece.stand and piece.height == height])
        level = whole.intersection(tops) if height else whole
        near = [table.pieces[index] for index in tree.query(level)]
        covered = [piece.polygon for piece in near if piece.impassable or (piece.solid and piece.height > height)]
        level = level.difference(shapely.union_all(covered))
        for parts, band in zip(bands, _contours(maps, np.where(feet == height, heat.values, np.nan)), strict=True):
            parts += polygons(band.intersection(level))
    return Overlay(heat.legend, tuple(shapely.union_all(parts) for parts in bands))


def overlay(layout: Layout, rules: TableRules, key: str, coarse: bool = False) -> Overlay:
    table = Table(layout, rules)
    if key in ("lanes", "zone-lanes"):
        lanes = ways.longest_lanes(table) if key == "lanes" else ways.zone_lanes(table)
        lines = tuple(((lane.start, lane.end), f"{lane.length:g}″", None) for lane in lanes)
        return Overlay("Clear shots at ground level" if lanes else "There are none", lines=lines)
    if key == "approaches":
        found = [(zone, way) for zone in (0, 1) if (way := ways.hidden_approach(table, zone)) and way.points[1:]]
        paths = tuple((way.points, f"{table.zones[zone].name}: {way.words}", zone) for zone, way in found)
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
