"""Bot battles of every kind, to fit the weights on and to check them against."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force
from game.engine.setup import Setup
from game.files.catalog import roster
from game.files.scenarios import load_scenario
from game.lab.generator import STYLES, generate
from game.lab.survey.cases import Request, plan_survey
from game.table.table import Table

BOTS = ("cautious", "aggressive", "quick")
OTHER_MISSIONS = ("assassination", "breakthrough", "last-stand")
BATTLES_ON_A_TABLE = 64
MOST_DRAWN = 12  # units in a force
FITTING_SEED = 1
FITTED_ON = {  # battles, by the rules that stand for each family
    "mechastellar-d20": 1280,
    "mechastellar-ver10": 384,
    "mechastellar-ver9": 576,
    "falling-stars": 768,
    "ogresuit": 576,
    "operational": 256,
}


def drawn_force(ruleset: Ruleset, designs: Sequence[Design], points: float, lots: Random) -> Force:
    """Designs drawn at random, for as long as each brings the force nearer to that many points."""
    entries: tuple[Entry, ...] = ()
    shortfall = math.inf
    while len(entries) < MOST_DRAWN:
        larger = (*entries, Entry(designs[int(lots.random() * len(designs))]))
        gap = abs(points - ruleset.designing.points(Force("", larger)))
        if gap > shortfall:
            break
        entries, shortfall = larger, gap
    return Force("Drawn", entries)


def _with_drawn_forces(setups: Sequence[Setup], lots: Random) -> list[Setup]:
    """Each set-up with other forces of about the same points, since people do not play mirror matches alone."""
    ruleset = setups[0].ruleset
    points = ruleset.designing.points(setups[0].forces[0])
    designs = [design for design in roster(ruleset).values() if ruleset.designing.sheet(design).points <= points]
    return [
        replace(setup, forces=tuple(drawn_force(ruleset, designs, points, lots) for _ in setup.sides))
        for setup in setups
    ]


def _setups(scenario: Setup, table: Table, lots: Random) -> list[Setup]:
    """A survey's cases twice over, the other missions, and unequal forces."""
    plan = plan_survey(scenario, table, Request())
    cases = [case.setup for case in plan.cases]
    others = [
        replace(setup, mission=setup.mission.model_copy(update={"victory": victory}))
        for setup, victory in zip(cases, OTHER_MISSIONS, strict=False)
    ]
    return [*cases, *others, plan.duel or cases[0], *cases, *_with_drawn_forces(cases, lots)]


def battles(ruleset: Ruleset, count: int, seed: int) -> Iterator[Battle]:
    """That many finished battles on generated tables. Different seeds share no table and no dice."""
    scenario = load_scenario(None, ruleset)
    styles = [style for style in STYLES if style != "asteroids"]
    lots = Random(f"samples {seed}")
    for first in range(0, count, BATTLES_ON_A_TABLE):
        number = seed * 1_000_000 + first
        style = styles[first // BATTLES_ON_A_TABLE % len(styles)]
        layout = generate(ruleset.rules.table, style, number, symmetric=False, size=scenario.table.size)
        setups = cycle(_setups(scenario, Table(layout, ruleset.rules.table), lots))
        for dice, setup in enumerate(islice(setups, min(BATTLES_ON_A_TABLE, count - first)), number):
            bot = BOTS[int(lots.random() * len(BOTS))]
            drawn = replace(setup, seed=dice, first=int(lots.random() * 2), swap_zones=lots.random() < 0.5)
            yield play_out(Battle(drawn), seat((bot, bot), dice))
