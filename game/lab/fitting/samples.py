"""Bot battles of every kind, to fit the weights on and to check them against."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.files.scenarios import load_scenario
from game.lab.generator import STYLES, generate
from game.lab.survey.cases import Request, plan_survey
from game.table.table import Table

BOTS = ("cautious", "aggressive", "quick")
OTHER_MISSIONS = ("assassination", "breakthrough", "last-stand")
BATTLES_ON_A_TABLE = 64
FITTING_SEED = 1
FITTED_ON = {  # battles, by the rules that stand for each family
    "mechastellar-d20": 1920,
    "mechastellar-ver10": 384,
    "mechastellar-ver9": 320,
    "falling-stars": 512,
    "ogresuit": 384,
    "operational": 192,
}


def _setups(scenario: Setup, table: Table) -> list[Setup]:
    """A survey's cases twice over, the other missions, and unequal forces."""
    plan = plan_survey(scenario, table, Request())
    cases = [case.setup for case in plan.cases]
    others = [
        replace(setup, mission=setup.mission.model_copy(update={"victory": victory}))
        for setup, victory in zip(cases, OTHER_MISSIONS, strict=False)
    ]
    return [*cases, *others, plan.duel or cases[0], *cases]


def battles(ruleset: Ruleset, count: int, seed: int) -> Iterator[Battle]:
    """That many finished battles on generated tables. Different seeds share no table and no dice."""
    scenario = load_scenario(None, ruleset)
    styles = [style for style in STYLES if style != "asteroids"]
    lots = Random(f"samples {seed}")
    for first in range(0, count, BATTLES_ON_A_TABLE):
        number = seed * 1_000_000 + first
        style = styles[first // BATTLES_ON_A_TABLE % len(styles)]
        layout = generate(ruleset.rules.table, style, number, symmetric=False, size=scenario.table.size)
        setups = cycle(_setups(scenario, Table(layout, ruleset.rules.table)))
        for dice, setup in enumerate(islice(setups, min(BATTLES_ON_A_TABLE, count - first)), number):
            bot = BOTS[int(lots.random() * len(BOTS))]
            drawn = replace(setup, seed=dice, first=int(lots.random() * 2), swap_zones=lots.random() < 0.5)
            yield play_out(Battle(drawn), seat((bot, bot), dice))
