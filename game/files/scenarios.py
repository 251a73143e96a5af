"""Forces and scenarios, and the battle set-up that they make."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal, cast

from pydantic import Field

from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force, Mission
from game.engine.setup import Setup
from game.engine.sides import LONGEST_NAME, MOST_SIDES, lineup_of, numbered
from game.engine.story import faults
from game.files.catalog import (
    Reference,
    find,
    follow,
    listing,
    load_map,
    load_rules,
    read_design,
    read_layout,
    rules_for,
)
from game.files.document import Document, load
from game.files.stories import read_story, story_data
from game.files.story_file import Place
from game.schema import Count, Format, Id, InputError, Model, Name, Number, Slugged, Text, slug
from game.table.layout import Position
from game.table.table import Table
from game.table.zones import with_zones_for

MOST_UNITS = 100


class EntryFile(Model):
    """One item of a force's `units`, in its long form."""

    unit: Any
    count: Annotated[Count, Field(ge=1, le=MOST_UNITS)] = 1
    name: Name = ""
    at: Place | None = None
    facing: Number | None = None
    leader: bool = False


class ForceFile(Model):
    format: Format = 1
    rules: Text = ""
    name: Name = ""
    about: Text = ""
    limit: Count | None = None
    units: Annotated[tuple[Any, ...], Field(min_length=1, max_length=MOST_UNITS)]


class ScenarioFile(Mission):
    format: Format = 1
    rules: Text = ""
    name: Name = ""
    about: Text = ""
    map: Any
    forces: Annotated[tuple[Any, ...], Field(min_length=2, max_length=MOST_SIDES)]
    sides: tuple[Annotated[Name, Field(max_length=LONGEST_NAME)], ...] = ()
    teams: tuple[Id | Count, ...] = ()
    players: tuple[Annotated[Literal["person", "bot"], Slugged], ...] = ()
    story: Any = None


def _inline_or_named(content: Any, source: Document, ruleset: Ruleset) -> Document:
    document = source if isinstance(source.data, dict) else load(follow(content, source, ruleset))
    if content != "map":
        rules_for(document, ruleset)
    return document


def _design_in(source: Document, ruleset: Ruleset) -> Design:
    """A name is a unit's or, failing that, a prop's: a thing such as a hauler, which is in no roster."""
    try:
        return read_design(_inline_or_named("unit", source, ruleset), ruleset)
    except InputError:
        if not isinstance(source.data, str) or slug(source.data) not in listing("prop", ruleset):
            raise
    return read_design(_inline_or_named("prop", source, ruleset), ruleset)


def read_entries(source: Document, ruleset: Ruleset) -> list[Entry]:
    """The units that one item of a force's `units` stands for."""
    if not (isinstance(source.data, dict) and "unit" in source.data):
        return [Entry(_design_in(source, ruleset))]
    entry = source.read(EntryFile)
    design = _design_in(source["unit"], ruleset)
    design = design.model_copy(update={"name": entry.name}) if entry.name else design
    return [Entry(design, cast("Position | None", entry.at), entry.facing, entry.leader)] * entry.count


def force_faults(force: Force, ruleset: Ruleset, limit: int | None) -> list[str]:
    """Each reason why a force is not legal, in words."""
    if len(force.entries) > MOST_UNITS:
        return [f"a force has {MOST_UNITS} units at most"]
    return ruleset.designing.force_faults(force, limit)


def read_force(document: Document, ruleset: Ruleset) -> Force:
    """A legal force, or InputError."""
    listed = document.read(ForceFile)
    entries: list[Entry] = []
    for index in range(len(listed.units)):
        entries += read_entries(document["units"][index], ruleset)
    force = Force(listed.name or document.path.stem[:80], tuple(entries))
    if faults := force_faults(force, ruleset, listed.limit):
        raise document.error(faults[0], "units")
    return force


def load_force(reference: Reference, ruleset: Ruleset | None = None) -> tuple[Ruleset, Force]:
    """A force by path or name, with the rules that it is read under."""
    document = load(find("force", reference, ruleset))
    ruleset = rules_for(document, ruleset)
    return ruleset, read_force(document, ruleset)


def _units_data(entries: Sequence[Entry]) -> list[dict[str, Any]]:
    units = []
    for design, at, facing, leader in entries:
        extra = {"at": at and list(at), "facing": facing, "leader": leader or None}
        unit = {key: value for key, value in design.plain(defaults=False).items() if key != "rules"}
        units.append({"unit": unit} | {key: value for key, value in extra.items() if value is not None})
    return units


def force_data(force: Force) -> dict[str, Any]:
    """A force with every design written out, so that it needs no other file."""
    return {"name": force.name, "units": _units_data(force.entries)}


def mission_fault(table: Table, mission: Mission) -> str:
    """Why a mission cannot be played on a table, or nothing."""
    if mission.story and (fault := next(faults.on_the_table(mission.story, table), None)):
        return fault.words
    lacking = mission.victory == "objectives" and not table.objectives
    return f"{table.name} has no objectives, and this mission is won by holding them" if lacking else ""


def _with_its_story(setup: Setup, document: Document) -> Setup:
    """A story that gives goals is won by them."""
    story = read_story(document["story"], setup.lineup, partial(read_entries, ruleset=setup.ruleset))
    if found := faults.of(story, setup.lineup, setup.table):
        raise document.error(found[0].words, "story", found[0].section, found[0].number)
    victory = "goals" if story.goals and not document.data.get("victory") else setup.mission.victory
    setup = replace(setup, mission=setup.mission.model_copy(update={"victory": victory, "story": story}))
    if fault := setup.story_fault:
        raise document.error(fault, "story")
    return setup


def read_table(document: Document, ruleset: Ruleset) -> Table:
    """A scenario's own."""
    rules = ruleset.rules.table
    return Table(read_layout(_inline_or_named("map", document["map"], ruleset), rules), rules)


def read_scenario(
    document: Document, ruleset: Ruleset, table: Table | None = None, own_table: Table | None = None
) -> Setup:
    """On another `table` than its own, a scenario's units deploy as usual. With its `own_table`, that is not read."""
    scenario = document.read(ScenarioFile)
    forces = []
    for side in range(len(scenario.forces)):
        force = read_force(_inline_or_named("force", document["forces"][side], ruleset), ruleset)
        forces.append(undeployed(force) if table else force)
    table = table or own_table or read_table(document, ruleset)
    mission = Mission(**{name: getattr(scenario, name) for name in Mission.model_fields if name != "story"})
    if fault := mission_fault(table, mission):
        raise document.error(fault, "victory")
    for key, given in (("sides", scenario.sides), ("teams", scenario.teams), ("players", scenario.players)):
        if given and len(given) != len(forces):
            raise document.error(f"{key}: give one for each of the {len(forces)} forces, in their order", key)
    name = scenario.name or document.path.stem[:80]
    setup = Setup(ruleset, table, tuple(forces), mission, name, names=scenario.sides, teams=numbered(scenario.teams))
    bots = tuple(side for side, player in enumerate(scenario.players) if player == "bot")
    setup = with_enough_zones(replace(setup, bots=bots))
    if scenario.story is not None:
        setup = _with_its_story(setup, document)
    if fault := setup.fault:
        raise document.error(fault, "victory" if fault == setup.story_fault else "forces")
    return setup


def with_enough_zones(setup: Setup) -> Setup:
    """On a map with fewer zones than there are teams, ready-made zones take the place of its own."""
    table = setup.table
    layout = with_zones_for(len(setup.lineup.members), table.layout, table.rules)
    return setup if layout is table.layout else replace(setup, table=Table(layout, table.rules))


def undeployed(force: Force) -> Force:
    """The force without its starting places."""
    return force._replace(entries=tuple(entry._replace(at=None, facing=None) for entry in force.entries))


def load_scenario(
    reference: Reference | None, rules: Reference | Ruleset | None = None, map: Reference | None = None
) -> Setup:
    """With no reference, the rules' usual scenario."""
    chosen = rules if isinstance(rules, Ruleset | None) else load_rules(rules)
    document = load(find("scenario", reference or (chosen.rules.usual_scenario if chosen else "skirmish"), chosen))
    ruleset = rules_for(document, chosen)
    return read_scenario(document, ruleset, load_map(map, ruleset.rules.table) if map else None)


def scenario_data(setup: Setup) -> dict[str, Any]:
    """A scenario with its map and forces written out, so that it needs no other file."""
    forces = [force_data(force) for force in setup.forces]
    return {
        "name": setup.name,
        "map": setup.table.layout.plain(defaults=False),
        **setup.mission.plain(),
        "forces": forces,
        **_lineup_data(setup),
        **_story_data(setup.mission),
    }


def _story_data(mission: Mission) -> dict[str, Any]:
    return {} if mission.story is None else {"story": story_data(mission.story, _units_data)}


def _lineup_data(setup: Setup) -> dict[str, Any]:
    """Only what is not as usual."""
    names, teams = setup.lineup
    usual = lineup_of(len(names))
    data: dict[str, Any] = {"sides": list(names)} if names != usual.names else {}
    return data | ({"teams": [team + 1 for team in teams]} if teams != usual.teams else {})


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def new_battle(
    scenario: Reference | None = None,
    seed: int | None = None,
    rules: Reference | None = None,
    map: Reference | None = None,
) -> Battle:
    """A battle of a scenario, by path or name, at its first decision."""
    return Battle(replace(load_scenario(scenario, rules, map), seed=fresh_seed() if seed is None else seed))
