"""Telling what kind of file something is, and whether it is sound."""

from pathlib import Path

from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.engine.tours import Tour
from game.engine.war.theater import Theater
from game.files import campaigns, catalog, lessons, records, scenarios
from game.files.collection import read_collection
from game.files.document import Document, load
from game.files.vtt import read_vtt
from game.schema import InputError

VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_TELLS: dict[catalog.Content, tuple[str, ...]] = {
    "rules": ("extends", "family"),
    "scenario": ("forces", "map", "victory", "rounds", "story"),
    "force": ("units", "limit"),
    "map": ("size", "terrain", "zones", "objectives"),
}


def kind_of(document: Document) -> catalog.Content:
    """What a YAML file is, told from its keys."""
    for kind, keys in _TELLS.items():
        if any(key in document.data for key in keys):
            return kind
    return "unit"


def locate(reference: str, ruleset: Ruleset | None = None) -> Path:
    """A path, or the name of any kind of content."""
    kinds: tuple[catalog.Content, ...] = ("map", "scenario", "force", "unit", "rules")
    for kind in kinds:
        try:
            return catalog.find(kind, reference, ruleset)
        except InputError:
            continue
    raise InputError(f"{reference}: there is no such file")


def check(path: Path, chosen: Ruleset | None = None) -> tuple[str, str]:
    """A sound file's kind and a few words on it. Anything else raises InputError."""
    if campaigns.is_campaign(path):
        return "campaign", campaigns.read(path).summary
    if records.is_record(path):
        record = records.read(path, sparing=True)
        return "record", f"{record.title}, {record.orders} orders. {record.notice}".strip()
    if path.suffix.lower() in VTT_SUFFIXES:
        layout = read_vtt(path)
        return "Universal VTT map", f"{len(layout.terrain)} pieces. {layout.about}".removesuffix(". ")
    document = load(path)
    kind = kind_of(document)
    if kind == "rules":
        return kind, catalog.load_rules(path).rules.name
    if "table" in document.data and len(document.data) == 1:
        return "table rules", f"{len(document.read(catalog.TableFile).table.kinds)} kinds of terrain"
    if "risks" in document.data or "finale" in document.data:
        tour = document.read(Tour)
        return "tour", f"{tour.name}, {tour.contracts} contracts and a finale"
    if "places" in document.data or "starts" in document.data:
        theater = document.read(Theater)
        return "theater", f"{theater.name}, {len(theater.places)} places"
    if "tasks" in document.data:
        script = document.read(lessons.Script)
        scenarios.read_scenario(document["scenario"], chosen or catalog.load_rules(path.resolve().parent.name))
        return "lesson", f"{script.name}, {len(script.tasks)} tasks"
    if "pieces" in document.data:
        owned = read_collection(document, catalog.table_rules())
        return "pieces", f"{sum(piece.count for piece in owned.pieces)} pieces"
    if kind == "map":
        table = catalog.load_map(path, chosen.rules.table if chosen else None)
        return kind, f"{table.name}, {table.size[0]:g} × {table.size[1]:g}″, {len(table.layout.terrain)} pieces"
    ruleset = catalog.rules_for(document, chosen)
    if kind == "scenario":
        setup = scenarios.read_scenario(document, ruleset)
        try:
            Battle(setup)
        except InputError as error:
            raise document.error(str(error), "forces") from None
        return kind, f"{setup.name}, {setup.mission.victory} on {setup.table.name}"
    if kind == "force":
        force = scenarios.read_force(document, ruleset)
        return kind, f"{force.name}, {len(force.entries)} units, {ruleset.designing.points(force)} points"
    sheet = ruleset.designing.sheet(catalog.read_design(document, ruleset))
    return kind, f"{sheet.card.name}, {sheet.card.points}"
