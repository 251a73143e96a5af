"""How often a survey's verdict is wrong, on coin flips, and how long a real one takes.

python -m tests.benchmarks.fairness [SURVEYS] [MAP...]
"""

import json
import subprocess
import sys
import tempfile
import time
from statistics import fmean

from tests.benchmarks.measure import show  # isort: skip

from game.lab.survey.fairness import DEFAULT_BATTLES, duels_within
from tests.lab.coins import surveys, verdict_shares

CAP = DEFAULT_BATTLES - duels_within(DEFAULT_BATTLES)
DRAWS = 0.02


def error_rates(count):
    for cases, draws in ((6, DRAWS), (3, DRAWS), (1, DRAWS), (6, 0.1)):
        trials = surveys([0.5] * cases, CAP, count, draws)
        shares = verdict_shares(trials)
        table = f"symmetric, {cases} cases, {draws:.0%} drawn"
        show(f"{table}: called fair", shares["fair"] * 100, "%", least=90)
        show(f"{table}: called unfair", shares["unfair"] * 100, "%", most=5)
        show(f"{table}: battles, mean", fmean(trial.battles for trial in trials))
    for others in (0.5, 0.48):
        shares = verdict_shares(surveys([0.6] + [others] * 5, CAP, count, DRAWS))
        show(f"one case at 60% and five at {others:.0%}: called fair", shares["fair"] * 100, "%", most=1)
        show(f"one case at 60% and five at {others:.0%}: called unfair", shares["unfair"] * 100, "%")


def default_survey(map):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", "survey", map, "--json", "--jobs", "2", "--out", folder]
        began = time.perf_counter()
        data = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        show(f"a default survey of {data['map']}, with its report", time.perf_counter() - began, "s", most=20)
    print(data["summary"])


if __name__ == "__main__":
    count, *maps = sys.argv[1:] or ["4000", "crossroads"]
    if int(count):
        error_rates(int(count))
    for map in maps:
        default_survey(map)
