"""A survey as one self-contained page, with its pictures and its figures beside it."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.engine.sides import listed
from game.files.folders import check_output, file_stem, write_atomically, write_new
from game.lab.pages import render
from game.lab.pictures import INK, ZONE_COLORS, ZONE_MARKS, PlanView, heat_png, table_jpeg
from game.lab.sheet import setup_sheet
from game.lab.survey.cause import causes_heading
from game.lab.survey.quality import HEADS, quality
from game.lab.survey.results import results, survey_data
from game.lab.survey.sequential import CASE, EVEN, WHOLE
from game.lab.survey.sightmaps import HeatMap
from game.lab.survey.survey import Geometry, Survey, ranked
from game.lab.survey.verdict import rows
from game.lab.survey.ways import Lane
from game.lab.survey.zone_survey import ZoneSurvey
from game.schema import InputError
from game.table.table import Table

OUTPUT_ENDINGS = ("report.html", "survey.json", "sheet.html", ".png")
JITTER = 0.9  # inches; bots stand on a grid of places, where their marks would hide each other


class Picture(NamedTuple):
    key: str
    title: str
    png: bytes


def check_folder(folder: Path, inputs: Sequence[Path]) -> None:
    """Make `folder`. Raises InputError if a report cannot be written there, or would overwrite one of the `inputs`."""
    if folder.is_file():
        raise InputError(f"{folder} is a file, and the report needs a folder")
    try:
        write_new(folder, "trial", ".part", "A test of whether the report can be written.").unlink()
    except OSError as error:
        raise InputError(f"the report cannot be written in {folder}: {error.strerror}") from None
    for path in folder.iterdir():
        if path.name.lower().endswith(OUTPUT_ENDINGS):
            if path.is_dir():
                raise InputError(f"{path} is a folder, and the report may need its name")
            check_output(path, *inputs)


def write_report(surveys: Sequence[Geometry], folder: Path) -> Path:
    """Write report.html, survey.json, and each map's PNGs and set-up sheet. Gives the path of the first."""
    write_atomically(folder / "survey.json", json.dumps(results(surveys), indent=2))
    maps = []
    for position, survey in enumerate(ranked(surveys), 1):
        prefix = f"{position}-{file_stem(survey.table.name)}-" if len(surveys) > 1 else ""
        drawn = pictures(survey)
        for picture in drawn:
            write_atomically(folder / f"{prefix}{picture.key}.png", picture.png)
        write_atomically(folder / f"{prefix}sheet.html", setup_sheet(survey.table))
        view = survey.table.derived(table_jpeg)
        maps.append(survey_data(survey) | {"view": view, "pictures": drawn} | _battles_shown(survey))
    page = render("survey.html", maps=maps, case_band=CASE.fair, whole_band=WHOLE.fair, even=EVEN, heads=HEADS)
    write_atomically(folder / "report.html", page)
    return folder / "report.html"


def _battles_shown(survey: Geometry) -> dict[str, object]:
    if isinstance(survey, ZoneSurvey):
        return {"shares": survey.table_of_cases}
    assert isinstance(survey, Survey)
    heading = "" if survey.causes is None else causes_heading(survey.causes)
    return {"rows": rows(survey.fairness), "causes_heading": heading, "quality": quality(survey.fairness)}


def pictures(survey: Geometry) -> list[Picture]:
    found = [faults_picture(survey)]
    if survey.played:
        found.append(deaths_picture(survey))
    found.append(Picture("lanes", "The longest fire lanes", _lanes(survey.table, survey.lanes)))
    found.append(Picture("zone-lanes", "Lanes that join the zones", _lanes(survey.table, survey.zone_lanes)))
    found.append(_approaches_picture(survey))
    return found + [_heat_picture(survey, heat) for heat in survey.maps.every()]


def faults_picture(survey: Geometry) -> Picture:
    view = PlanView(survey.table, "Faults, numbered as in the list" if survey.faults else "No faults found").terrain()
    for number, fault in enumerate(survey.faults, 1):
        view.pin(str(number), fault.at)
    return Picture("faults", "The layout", view.png())


def deaths_picture(survey: Geometry) -> Picture:
    marks = [f"{zone.name}'s as {mark}" for zone, mark in zip(survey.table.zones, ZONE_MARKS, strict=False)]
    view = PlanView(survey.table, listed(marks)).terrain()
    jitter = Random(0)
    for zone, (x, y) in survey.deaths:
        view.mark(zone, (x + jitter.uniform(-JITTER, JITTER), y + jitter.uniform(-JITTER, JITTER)))
    return Picture("deaths", "Where units died", view.png())


def _lanes(table: Table, lanes: Sequence[Lane]) -> bytes:
    view = PlanView(table, "Clear shots at ground level" if lanes else "There are none").terrain()
    for lane in lanes:
        view.line((lane.start, lane.end), INK, f"{lane.length:g}″")
    return view.png()


def _approaches_picture(survey: Geometry) -> Picture:
    view = PlanView(survey.table, "Exposed means seen from a quarter or more of the enemy's zone").terrain()
    for color, zone, approach in zip(ZONE_COLORS, survey.table.zones, survey.approaches, strict=False):
        if approach and len(approach.points) > 1:
            view.line(approach.points, color, f"{zone.name}: {approach.words}")
    return Picture("approaches", "The most hidden approaches", view.png())


def _heat_picture(survey: Geometry, heat: HeatMap) -> Picture:
    maps = survey.maps
    png = heat_png(survey.table, heat.legend, maps.by_storey(heat), maps.origin, maps.spacing)
    return Picture(heat.key, heat.title, png)
