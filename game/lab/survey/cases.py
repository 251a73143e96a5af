"""The cases of a survey. A case is one mission with one pair of forces."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from game.engine.schemas import Force, Mission
from game.engine.setup import Setup
from game.files.scenarios import load_force, mission_fault, undeployed
from game.schema import InputError, slug, unknown
from game.table.layout import Layout
from game.table.playable import check_ground
from game.table.table import Table

MISSIONS = ("wipe-out", "objectives")
FORCE_KINDS = ("mixed", "shooting", "melee")


class Case(NamedTuple):
    """`forces` says who fights, in words that can follow "with"."""

    forces: str
    setup: Setup

    @property
    def mission(self) -> str:
        return self.setup.mission.victory

    @property
    def name(self) -> str:
        return f"{self.mission}, {self.forces}"


class Request(NamedTuple):
    """What to play. By default it is each mission that the map supports, with each kind of force."""

    missions: Sequence[str] = ()
    force_kinds: Sequence[str] = ()
    scenario_mission: bool = False  # play the scenario's mission alone
    scenario_forces: bool = False  # play the scenario's two forces alone
    duel: Sequence[str] = ()  # a melee force and a shooting one, in place of those that the rules name


class Plan(NamedTuple):
    """What a survey of one table plays. `notes` tell the user of anything that had to be left out or changed."""

    cases: tuple[Case, ...]
    duel: Setup | None  # the melee force against the shooting one, which has no part in the verdict
    notes: tuple[str, ...]

    @property
    def table(self) -> Table:
        return self.cases[0].setup.table


def read_cases(text: str) -> Request:
    """A request from typed words, such as `objectives,melee`."""
    words = [slug(word) for word in text.split(",") if word.strip()]
    for word in words:
        if word not in MISSIONS + FORCE_KINDS:
            raise InputError(unknown("mission or kind of force", word, MISSIONS + FORCE_KINDS))
    return Request([name for name in MISSIONS if name in words], [kind for kind in FORCE_KINDS if kind in words])


def supported_missions(layout: Layout) -> list[str]:
    return list(MISSIONS) if layout.objectives else ["wipe-out"]


def on_table(scenario: Setup, table: Table) -> Setup:
    """A scenario moved to another table, where its units deploy as usual. A mission it cannot host is a wipe-out.

    So is one with a story, whose sides cannot change zones.
    """
    mission = scenario.mission
    if mission.story or mission_fault(table, mission):
        mission = Mission(rounds=mission.rounds)
    return replace(scenario, table=table, mission=mission, forces=tuple(map(undeployed, scenario.forces)))


def forces_by_kind(scenario: Setup, duel: Sequence[str] = ()) -> dict[str, Force]:
    """The mixed force is the scenario's first. A kind that the rules lack is left out, unless `duel` names it."""
    ruleset = scenario.ruleset
    melee, shooting = duel or ruleset.rules.melee_and_shooting
    found = {"mixed": undeployed(scenario.forces[0])}
    for kind, name in (("shooting", shooting), ("melee", melee)):
        try:
            _, force = load_force(name, ruleset)
        except InputError:
            if duel:
                raise
        else:
            found[kind] = undeployed(force)
    return found


def plan_survey(scenario: Setup, table: Table, request: Request) -> Plan:
    """The cases that `request` asks for, with the rules and the round limit of `scenario`.

    Raises InputError if the table has no ground, or if a mission or kind of force that it names cannot be played.
    """
    check_ground(table)
    setup = on_table(scenario, table)
    forces = forces_by_kind(scenario, request.duel)
    notes = []

    if request.scenario_mission and not request.missions:
        missions = [setup.mission]
        if scenario.mission.story:
            notes.append("A survey leaves a mission's story out, and plays a wipe-out. `simulate` plays the story.")
        elif fault := mission_fault(table, scenario.mission):
            notes.append(f"{fault}, so a wipe-out is played instead.")
    else:
        missions = _missions(setup, request.missions or supported_missions(table.layout))

    matchups: dict[str, tuple[Force, ...]] = {}
    if request.scenario_forces:
        if request.force_kinds:
            raise InputError("choose kinds of force, or else a scenario or forces of your own, but not both")
        matchups[" against ".join(force.name for force in setup.forces)] = setup.forces
    else:
        for kind in request.force_kinds or FORCE_KINDS:
            if kind in forces:
                matchups[f"{kind} forces"] = tuple(forces[kind] for _ in setup.sides)
            elif request.force_kinds:
                raise InputError(f"{_lack(setup, kind)}; name one with --duel")
            else:
                notes.append(f"{_lack(setup, kind)}, so those cases are left out.")

    cases = [
        Case(words, replace(setup, mission=mission, forces=matchups[words]))
        for mission, words in product(missions, matchups)
    ]
    return Plan(tuple(cases), _duel(setup, forces), tuple(notes))


def _lack(setup: Setup, kind: str) -> str:
    rules = setup.ruleset.rules
    melee, shooting = rules.melee_and_shooting
    return f"{rules.name} has no usable {kind} force ('{melee if kind == 'melee' else shooting}' is missing or illegal)"


def _missions(setup: Setup, names: Sequence[str]) -> list[Mission]:
    missions = [setup.mission.model_copy(update={"victory": name}) for name in names]
    for mission in missions:
        if fault := mission_fault(setup.table, mission):
            raise InputError(fault)
    return missions


def _duel(setup: Setup, forces: dict[str, Force]) -> Setup | None:
    if "melee" not in forces or "shooting" not in forces:
        return None
    return replace(setup, forces=(forces["melee"], forces["shooting"]), mission=Mission(rounds=setup.mission.rounds))
