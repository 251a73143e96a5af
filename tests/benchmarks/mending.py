"""How many lopsided generated tables `balance` mends, and in how much processor time. It plays in one process.

python -m tests.benchmarks.mending [TABLES] [FIRST_SEED]

Asymmetric tables are generated in turn. One is lopsided if the survey with which balancing begins calls it unfair.
"""

import gc
import sys
import time
from itertools import count

from tests.benchmarks.measure import show  # isort: skip

from game.files.scenarios import load_scenario
from game.lab.crew import Crew
from game.lab.generator import generate
from game.lab.mending.balance import SURVEYING, balance
from game.lab.survey.cases import Request, plan_survey
from game.table.table import Table

STYLES = ("city", "wilderness", "ruins")
MOST_SECONDS = 2 * 180  # three minutes of two cores
SCREENING = 600  # battles within which a table must have been called unfair


def balanced(scenario, layout):
    """The end of the balancing, or None if the table is not lopsided."""
    plan = plan_survey(scenario, Table(layout, scenario.ruleset.rules.table), Request())
    for balancing in balance(plan, Crew()):
        if balancing.before.verdict != "unfair" and (balancing.stage != SURVEYING or balancing.battles >= SCREENING):
            return None
    return balancing


def main(tables=10, first_seed=1):
    gc.set_threshold(10_000)  # as a worker has it
    scenario = load_scenario(None)
    in_time = []
    for seed in count(first_seed):
        layout = generate(scenario.ruleset.rules.table, STYLES[seed % len(STYLES)], seed, symmetric=False)
        began = time.process_time()
        end = balanced(scenario, layout)
        seconds = time.process_time() - began
        if end is None:
            print(f"{layout.name} is not lopsided, after {seconds:.0f} s.", flush=True)
            continue
        print(f"{layout.name}: {end.before.words}\n  {end.words} {end.battles:,} battles in all.")
        print("".join(f"  {move.words}\n" for move in end.moves), end="")
        show(f"{layout.name}: processor time", seconds, "s", most=MOST_SECONDS)
        in_time.append(end.mended and seconds <= MOST_SECONDS)
        if len(in_time) == tables:
            break
    show(f"mended in time, of {tables} tables", 100 * sum(in_time) / tables, "%", least=90)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
