"""How many lopsided generated tables `balance` mends, and in how much processor time. It plays in one process.

python -m tests.benchmarks.mending [TABLES] [FIRST_SEED]

Asymmetric tables are generated in turn, and each is given to `balance`, whose first survey says whether it is lopsided.
A zone must lead by LEAD after a GLANCE, and the table must be called unfair within SCREENING battles. The search was
worked out on the seeds from 1000 to 1071.
"""

import gc
import sys
import time
from itertools import count

import numpy as np

from tests.benchmarks.measure import show  # isort: skip

from game.files.scenarios import load_scenario
from game.lab.crew import Crew
from game.lab.generator import generate
from game.lab.mending.balance import SURVEYING, balance
from game.lab.mending.high_ground import edge_of
from game.lab.survey.cases import Request, plan_survey
from game.table.table import Table

STYLES = ("city", "wilderness", "ruins")
MOST_SECONDS = 2 * 180  # three minutes of two cores
GLANCE = 96  # battles
LEAD = 0.06
SCREENING = 600


def balanced(scenario, table):
    """The first zone's win rate at a glance, and the end of the balancing or None if the table is not lopsided."""
    glanced = None
    for balancing in balance(plan_survey(scenario, table, Request()), Crew()):
        if glanced is None and balancing.battles >= GLANCE:
            glanced = balancing.before.win_rate
            if abs(glanced - 0.5) < LEAD:
                return glanced, None
        if balancing.before.verdict != "unfair" and (balancing.stage != SURVEYING or balancing.battles >= SCREENING):
            return glanced, None
    return glanced, balancing


def main(tables=10, first_seed=101):
    gc.set_threshold(10_000)  # as a worker has it
    scenario = load_scenario(None)
    rules = scenario.ruleset.rules.table
    in_time = []
    edges_and_rates = []
    for seed in count(first_seed):
        table = Table(generate(rules, STYLES[seed % len(STYLES)], seed, symmetric=False), rules)
        began = time.process_time()
        glanced, end = balanced(scenario, table)
        seconds = time.process_time() - began
        high_ground = edge_of(table)
        edges_and_rates.append((high_ground, glanced))
        print(f"{table.name}: an edge of {high_ground:.2f}, and {glanced:.1%} at a glance.", flush=True)
        if end is None:
            print(f"  It is not lopsided, after {seconds:.0f} s.", flush=True)
            continue
        print(f"  {end.before.words} By case: {', '.join(row.rate_words for row in end.before.rows[:-1])}.")
        print(f"  {end.words} {end.battles:,} battles in all.")
        print("".join(f"  {move.words}\n" for move in end.moves), end="")
        show(f"{table.name}: processor time", seconds, "s", most=MOST_SECONDS)
        in_time.append(end.mended and seconds <= MOST_SECONDS)
        if len(in_time) == tables:
            break
    show(f"mended in time, of {tables} tables", 100 * sum(in_time) / tables, "%", least=90)
    show("correlation of the edge in high ground with the glance", np.corrcoef(np.transpose(edges_and_rates))[0, 1])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
