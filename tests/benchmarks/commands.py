"""Every command, end to end: python -m tests.benchmarks.commands"""

import json
import os
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.measure import seconds, show  # isort: skip

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.files.records import Journal
from game.files.saving import layout_data
from game.files.scenarios import load_scenario
from game.files.yaml_text import fresh_text
from tests.benchmarks.table import crowded_layout

HOME = Path(os.environ["BLINDSIDE_HOME"])


def run(line):
    return subprocess.run([sys.executable, "-m", "game", *line.split()], check=True, capture_output=True).stdout


def fresh_record():
    """A battle under today's rules: a stored sample stops verifying at the first order that has changed."""
    battle = play_out(Battle(load_scenario("skirmish")), seat(["quick", "quick"], 1))
    return Journal.of(battle).save_in()


def peak_memory(battles):
    child = subprocess.Popen(
        [sys.executable, "-m", "game", "simulate", "skirmish", "--battles", str(battles)], stdout=subprocess.DEVNULL
    )
    return os.wait4(child.pid, 0)[2].ru_maxrss / 1024


if __name__ == "__main__":
    (crowded := HOME / "crowded.yaml").write_text(fresh_text(layout_data(crowded_layout())))
    record = fresh_record()
    for line in (
        "--help",
        "list",
        "unit gundam",
        "odds gundam dom --weapon beam-rifle --shots 4",
        "check crossroads",
        "generate",
        f"replay {record} --verify",
    ):
        show(line.replace(str(record), "RECORD"), sorted(seconds(run, line) for _ in range(5))[2], "s", 0.5)
    rates = []
    for jobs in (1, 2):
        result = json.loads(run(f"simulate skirmish --battles 2000 --jobs {jobs} --json"))
        rates.append(2000 / result["seconds"])
        show(f"skirmish, battles a second on {jobs}", rates[-1], least=40 if jobs == 1 else None)
        show("  activations a second", rates[-1] * result["mean_activations"])
    show("two cores against one", rates[1] / rates[0], "×", least=1.8)
    show("Blue's share of decided battles, away from 50", abs(result["win_rates"][0] - 0.5) * 100, "pts", 3)
    show("drawn", result["draws"] / 20, "%", 10)
    show("default survey of Crossroads, with the report", seconds(run, f"survey crossroads --out {HOME}/d"), "s", 20)
    show(
        "survey of Crossroads, 1,000 battles and the report",
        seconds(run, f"survey crossroads --battles 1000 --out {HOME}/a"),
        "s",
        20,
    )
    show(
        "survey of 250 pieces, geometry and the report",
        seconds(run, f"survey {crowded} --battles 0 --out {HOME}/b"),
        "s",
    )
    show("survey of 250 pieces, 200 battles", seconds(run, f"survey {crowded} --battles 200"), "s")
    for battles in (1000, 10_000) if "memory" in sys.argv else ():
        show(f"largest process over {battles} battles", peak_memory(battles), "MB")
