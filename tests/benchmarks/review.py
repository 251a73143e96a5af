"""The review, on bot battles that its weights were not fitted on. It plays in one process.

python -m tests.benchmarks.review calibration [BATTLES] [RULES...]
python -m tests.benchmarks.review verdicts [BATTLES] [RULES...]

`verdicts` times whole reviews of four-a-side battles, each with nothing worked out beforehand. It then plays each
costly decision and its better order to the very end, with dice that the review never saw.
"""

import gc
import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from tests.benchmarks.measure import show  # isort: skip

from game.bots.chances import chances
from game.bots.futures import Horizon, future
from game.bots.ground import Oddsmaker
from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.files import codec
from game.files.catalog import load_rules
from game.files.scenarios import load_scenario, undeployed
from game.lab.fitting.models import Played
from game.lab.fitting.samples import FITTED_ON, FITTING_SEED, battles
from game.lab.review.reviewing import review

BANDS = (0.6, 0.7, 0.8, 0.9)  # of the favorite's chance; the other side's bands are their mirror
TO_THE_END = Horizon(sys.maxsize, sys.maxsize)
CHECKING_SEEDS = range(2_000_000, 2_000_040)


def calibration(count=512, *names):
    for name in names or FITTED_ON:
        rows = []
        for number, battle in enumerate(battles(load_rules(name), int(count), FITTING_SEED + 1)):
            played = Played(battle.setup, battle.steps)
            oddsmaker = Oddsmaker(battle)
            for step in played.some_steps(number):
                moment = Battle(battle.setup, steps=[step])
                if not moment.decision.reaction:  # in an attack, the chart shows the mean of the states after it
                    said = oddsmaker.chances(moment)[0], chances(battle.setup, step.state)[0]
                    rows.append((number, played.result, *said))
        numbers, results, reviewed, glanced = np.array(rows).T
        show_bands(f"{name}, reviewed", numbers.astype(int), reviewed, results)
        show_bands(f"{name}, at a glance", numbers.astype(int), glanced, results)


def show_bands(what, numbers, said, came):
    """States of one battle share its result, so a band's error is reckoned by battles."""
    came = np.where(said < 0.5, 1 - came, came)
    said = np.maximum(said, 1 - said)
    gaps, sizes, words = [], [], []
    for band in range(len(BANDS) + 1):
        inside = np.digitize(said, BANDS) == band
        misses = (came - said)[inside]
        error = np.linalg.norm(np.bincount(numbers[inside], misses - misses.mean())) / len(misses)
        words.append(f"{said[inside].mean():.1%} {came[inside].mean():.1%} ± {error:.1%}")
        gaps.append(100 * abs(misses.mean()))
        sizes.append(len(misses))
    print(f"{what}, said and won:", ", ".join(words))
    show("  mean miss of a band", np.average(gaps, weights=sizes), "pts", most=5)
    show("  worst band", max(gaps), "pts", most=5)
    show("  Brier score, where a coin has 0.25", ((said - came) ** 2).mean())


def four_a_side(name, seed):
    """The usual scenario's designs, on a set-up that is read afresh so that nothing about it is remembered."""
    setup = load_scenario(None, load_rules(name))
    forces = tuple(force._replace(entries=tuple(islice(cycle(force.entries), 4))) for force in setup.forces)
    setup = replace(setup, forces=tuple(map(undeployed, forces)), seed=seed)
    played = play_out(Battle(setup), seat(("quick", "aggressive"), seed))
    return Battle(codec.read_setup(codec.setup_data(setup), Path("benchmark")), steps=played.steps)


def gain_at_the_end(battle, moment):
    before = battle.at(moment.first - 1)
    oddsmaker = Oddsmaker(battle)
    given, better = (
        np.array([future(before, order, seed, TO_THE_END, oddsmaker).chances[moment.side] for seed in CHECKING_SEEDS])
        for order in (battle.steps[moment.first].order, moment.better.order)
    )
    return (better - given).mean()


def verdicts(count=1, *names):
    claims = []
    for name in names or FITTED_ON:
        for seed in range(int(count)):
            battle = four_a_side(name, seed)
            began = time.process_time()
            found = review(battle)
            show(f"{name}: a review of {len(battle.steps) - 1} orders", time.process_time() - began, "s", most=20)
            for moment in filter(lambda moment: moment.better, found.moments):
                claims.append((moment.better.gain, gain_at_the_end(battle, moment)))
                print(f"  {moment.words} Said {claims[-1][0]:.0%}, and at the end {claims[-1][1]:.0%}", flush=True)
    if not claims:
        print("No decision was called costly.")
        return
    said, came = 100 * np.array(claims).T
    show(f"the cost that was given for {len(claims)} decisions: mean", said.mean(), "pts")
    show("their cost when played to the end: mean", came.mean(), "pts")
    show("  its standard error", (came - said).std() / len(claims) ** 0.5, "pts")
    show("  decisions whose better order came out ahead", (came > 0).sum())


if __name__ == "__main__":
    gc.set_threshold(10_000)  # as the command has it
    mode, *arguments = sys.argv[1:] or ["calibration"]
    {"calibration": calibration, "verdicts": verdicts}[mode](*arguments)
