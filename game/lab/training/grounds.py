"""Battles of every mission on generated maps, between forces drawn from the roster."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random

from game.engine.ruleset import Ruleset
from game.engine.schemas import Entry, Force, Mission
from game.engine.setup import Setup
from game.files.catalog import load_rules, roster
from game.files.scenarios import load_scenario
from game.lab.generator import STYLES, generate
from game.lab.survey import cases
from game.table.table import Table

MISSIONS = ("wipe-out", "objectives", "assassination", "breakthrough", "last-stand")
DEAREST = 0.65  # of the usual force's points, for one unit of several
BIG_ENOUGH = 0.9  # of the usual force's points
SPARE_UNITS = 1  # beyond the usual force's
# Under these terms either side can win, when `quick` plays both.
TO_BREAK_THROUGH = 5 / 6  # of the usual rounds
TO_HOLD_OUT = 4 / 6


def missions_for(ruleset: Ruleset) -> Sequence[str]:
    """The terms of the missions with unlike aims are set for the usual rules. The others play those of a survey."""
    return MISSIONS if ruleset.rules.family == load_rules().rules.family else cases.MISSIONS


def drawn_force(usual: Setup, rng: Random) -> Force:
    """About as large as the first force of the usual scenario. If that is a single unit, it is one or two."""
    ruleset = usual.ruleset
    designing = ruleset.designing
    model = usual.forces[0]
    points = designing.points(model)
    designs = list(roster(ruleset).values())
    if len(model.entries) > 1:
        designs = [design for design in designs if designing.sheet(design).points <= points * DEAREST]
    force = Force("Drawn", ())
    while len(force.entries) < len(model.entries) + SPARE_UNITS and designing.points(force) < points * BIG_ENOUGH:
        force = force._replace(entries=(*force.entries, Entry(designs[int(rng.random() * len(designs))])))
    return force


def _set_up(usual: Setup, table: Table, victory: str, rng: Random) -> Setup:
    """Both sides have the same force, except that a last stand is made by half of it, and a picket is one short."""
    force = drawn_force(usual, rng)
    blue = orange = force
    rounds = usual.mission.rounds
    if victory == "last-stand":
        blue = force._replace(entries=force.entries[::2])
        rounds = round(rounds * TO_HOLD_OUT)
    if victory == "breakthrough":
        orange = force._replace(entries=force.entries[:-1] or force.entries)
        rounds = round(rounds * TO_BREAK_THROUGH)
    mission = Mission.model_validate({"victory": victory, "rounds": rounds})
    dice = int(rng.random() * 2**40)
    return replace(usual, table=table, forces=(blue, orange), mission=mission, seed=dice, swap_zones=rng.random() < 0.5)


def grounds(ruleset: Ruleset, seed: int, on_a_table: int, missions: Sequence[str] = ()) -> Iterator[Setup]:
    """Set-ups without end, of each mission and each style of map in turn. Different seeds share no table."""
    usual = load_scenario(None, ruleset)
    styles = [style for style in STYLES if style != "asteroids"]
    rng = Random(f"grounds {seed}")
    victories = cycle(missions or missions_for(ruleset))
    for number in count(seed * 1000):
        layout = generate(ruleset.rules.table, styles[number % len(styles)], number, size=usual.table.size)
        table = Table(layout, ruleset.rules.table)
        for victory in islice(victories, on_a_table):
            yield _set_up(usual, table, victory, rng)
