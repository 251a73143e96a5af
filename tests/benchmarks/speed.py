"""Battles a second on unseen maps, with start-up counted: python -m tests.benchmarks.speed [SYSTEM ...]

Each figure is one `simulate` of a system's usual scenario on one core, divided by all of that process's time.
"""

import json
import os
import resource
import sys
import time
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.measure import show  # isort: skip

from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.files.saving import layout_data
from game.files.scenarios import load_scenario
from game.files.yaml_text import fresh_text
from game.lab.generator import generate
from game.table.table import Table
from tests.benchmarks.commands import run
from tests.staging import GAMES

HOME = Path(os.environ["BLINDSIDE_HOME"])
MAIN = "mechastellar-d20"
SEED = 2027
FEWER_BATTLES = {"operational": 80}  # its usual scenario is twice the size


def time_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(system, style, battles, target):
    usual = load_scenario(None, system)
    layout = generate(usual.table.rules, style, SEED, symmetric=False, size=usual.table.size)
    (unseen := HOME / "unseen.yaml").write_text(fresh_text(layout_data(layout)))
    began = time_of_children()
    scenario = f"{usual.ruleset.rules.usual_scenario} --rules {system} --map {unseen}"
    tally = json.loads(run(f"simulate {scenario} --battles {battles} --jobs 1 --json"))
    rate = battles / (time_of_children() - began)
    sides = " v ".join(str(len(force.entries)) for force in usual.forces)
    show(f"{system}, {sides}, {battles} battles in a new {style}", rate, "/s", least=target)
    show(f"  activations, at {tally['mean_rounds']:.1f} rounds a battle", rate * tally["mean_activations"], "/s")


def study(style):
    """What bots work out about a table before its first battle, which each variant of a table pays again."""
    usual = load_scenario(None, MAIN)
    rules = usual.table.rules
    layout = generate(rules, style, SEED, symmetric=False, size=usual.table.size)
    began = time.process_time()
    prepare(Battle(replace(usual, table=Table(layout, rules))))
    show(f"studying a new {style}", time.process_time() - began, "s")


if __name__ == "__main__":
    for system in sys.argv[1:] or GAMES:
        if system == MAIN:
            for style in ("city", "wilderness"):
                measure(system, style, 500, target=80)
                study(style)
        else:
            measure(system, "city", FEWER_BATTLES.get(system, 200), target=40)
