"""A survey as one self-contained page, with its pictures and its figures beside it."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import shapely

from game.files.folders import file_stem, write_atomically
from game.lab.pages import render
from game.lab.survey.pictures import INK, SIDES, PlanView
from game.lab.survey.survey import Survey
from game.table.plan import corners
from game.table.table import Table

MOST_DEATHS = 2500


class Picture(NamedTuple):
    key: str
    title: str
    png: bytes


def pictures(survey: Survey) -> list[Picture]:
    table, (south, north) = survey.table, (zone.name for zone in survey.table.zones)
    pinned = PlanView(table, "Faults, numbered as in the list" if survey.faults else "No faults found").terrain()
    for number, fault in enumerate(survey.faults, 1):
        pinned.pin(str(number), fault.at)
    found = [Picture("faults", "The layout", pinned.png())]
    if survey.fairness.battles:
        fallen = PlanView(table, f"Dots are {south}'s units, and crosses {north}'s").terrain()
        jitter = Random(0)  # bots stand on a grid of places, and their marks would hide each other
        for side, (x, y) in survey.fairness.deaths[:MOST_DEATHS]:
            fallen.mark(side, (x + jitter.uniform(-0.9, 0.9), y + jitter.uniform(-0.9, 0.9)))
        found.append(Picture("deaths", "Where units died", fallen.png()))
    for key, title, lanes in (
        ("lanes", "The longest fire lanes", survey.lanes),
        ("zone-lanes", "Lanes that join the zones", survey.zone_lanes),
    ):
        view = PlanView(table, "Clear shots at ground level" if lanes else "There are none").terrain()
        for lane in lanes:
            view.line((lane.start, lane.end), INK, f"{lane.length:g}″")
        found.append(Picture(key, title, view.png()))
    view = PlanView(table, "Exposed means seen from a quarter or more of the enemy's zone").terrain()
    for color, zone, way in zip(SIDES, table.zones, survey.approaches, strict=True):
        if way and len(way.points) > 1:
            view.line(way.points, color, f"{zone.name}: {way.words}")
    found.append(Picture("approaches", "The most hidden approaches", view.png()))
    return found + [
        Picture(h.key, h.title, PlanView(table, h.legend).heat(survey.maps, h).png(scale=True))
        for h in survey.maps.every()
    ]


def ranked(surveys: Sequence[Survey]) -> list[Survey]:
    return sorted(surveys, key=lambda survey: (round(survey.imbalance, 3), len(survey.faults)))


def results(surveys: Sequence[Survey]) -> dict[str, object]:
    return surveys[0].data() if len(surveys) == 1 else {"maps": [survey.data() for survey in ranked(surveys)]}


def write_report(surveys: Sequence[Survey], folder: Path) -> Path:
    """report.html, survey.json, and each map's PNGs and set-up sheet."""
    entries = []
    for rank, survey in enumerate(ranked(surveys), 1):
        prefix, drawn = f"{rank}-{file_stem(survey.table.name)}-" * (len(surveys) > 1), pictures(survey)
        for picture in drawn:
            write_atomically(folder / f"{prefix}{picture.key}.png", picture.png)
        write_atomically(folder / f"{prefix}sheet.html", setup_sheet(survey.table))
        entries.append(survey.data() | {"pictures": drawn})
    write_atomically(folder / "survey.json", json.dumps(results(surveys), indent=2))
    write_atomically(folder / "report.html", render("survey.html", maps=entries))
    return folder / "report.html"


def setup_sheet(table: Table) -> str:
    """A page to print, with each piece's measurements from the table's edges."""
    view, rows, (width, height) = PlanView(table, pixels=900).terrain(), [], table.size
    for spec, piece in zip(table.layout.terrain, table.pieces, strict=True):
        west, south, east, north = piece.polygon.bounds
        covers = [
            other.polygon
            for other in table.pieces
            if other.solid and other.height > piece.height and other.polygon.intersects(piece.polygon)
        ]
        shown = piece.polygon.difference(shapely.union_all(covers))
        spot = (piece.polygon if shown.is_empty else shown).intersection(shapely.box(0, 0, width, height))
        if not spot.is_empty:
            view.pin(str(piece.index + 1), (spot.representative_point().x, spot.representative_point().y))
        if spec.rect:
            shape = f"{spec.rect.size[0]:g} × {spec.rect.size[1]:g}" + f", turned {spec.rect.angle:g}°" * bool(
                spec.rect.angle
            )
        else:
            shape = (
                f"{2 * spec.circle.radius:g} across"
                if spec.circle
                else f"about {east - west:.1f} × {north - south:.1f}"
            )
        middle = ((west + east) / 2, (south + north) / 2)
        rows.append(
            {"piece": piece, "shape": shape, "middle": middle, "edges": (west, south, width - east, height - north)}
        )
    zones = [(zone.name, corners(zone.polygon.simplify(0.2))) for zone in table.zones]  # type: ignore[arg-type]
    return render("sheet.html", table=table, rows=rows, zones=zones, plan=view.png())
