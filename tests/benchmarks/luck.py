"""The model of chances and the correction for luck, on battles that they were not fitted on. It plays in one process.

python -m tests.benchmarks.luck chances [BATTLES] [RULES...]
python -m tests.benchmarks.luck survey [MAP] [RESAMPLES]

`survey` plays a default survey, and then draws from its battles to make many more, whose true win rates are known.
"""

import gc
import sys
import time
from random import Random
from statistics import fmean

import numpy as np

from tests.benchmarks.measure import show  # isort: skip

from game.bots.chances import chances
from game.bots.luck import luck_of
from game.files.catalog import load_map, load_rules
from game.files.scenarios import load_scenario
from game.lab.crew import Crew
from game.lab.fitting.models import Played, like_a_survey
from game.lab.fitting.samples import FITTED_ON, FITTING_SEED, battles
from game.lab.survey.cases import Request, plan_survey
from game.lab.survey.fairness import DEFAULT_BATTLES, duels_within, for_first_zone
from game.lab.survey.sequential import OVERSHOOT, Trial
from game.lab.survey.survey import Survey

BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01)


def calibration(count=256, *names):
    for name in names or FITTED_ON:
        played = [Played(it.setup, it.steps) for it in battles(load_rules(name), int(count), FITTING_SEED + 1)]
        states = [(battle, step) for number, battle in enumerate(played) for step in battle.some_steps(number)]
        said = np.array([chances(battle.setup, step.state)[0] for battle, step in states])
        came = np.array([battle.result for battle, _ in states])
        bands = np.digitize(said, BANDS)
        pairs = [(said[bands == band].mean(), came[bands == band].mean()) for band in np.unique(bands)]
        print(f"{name}, said and won:", ", ".join(f"{guess:.0%} {truth:.0%}" for guess, truth in pairs))
        miss = sum(abs((said - came)[bands == band].sum()) for band in np.unique(bands)) / len(said)
        show(f"{name}: mean miss of a band", 100 * miss, "pts")
        show(f"{name}: Brier score, where a coin has 0.25", ((said - came) ** 2).mean())

        surveyed = like_a_survey(played)
        results = np.array([battle.result for battle in surveyed])
        luck = np.array([luck_of(*battle) for battle in surveyed])
        show(f"{name}: variance, divided by", results.var() / (results - luck).var(), least=2)
        show(f"{name}: mean luck, in standard errors", luck.mean() / luck.std() * len(luck) ** 0.5)


class Remembering(Crew):
    def __init__(self):
        super().__init__()
        self.cases = {}

    def play(self, *arguments):
        for outcome in super().play(*arguments):
            self.cases.setdefault(outcome.pairing.setup, []).append(for_first_zone(outcome))
            yield outcome


def survey(map="crossroads", resamples=300):
    crew = Remembering()
    surveyed = Survey(plan_survey(load_scenario(None), load_map(map), Request()))
    surveyed.fairness.play_with(crew, DEFAULT_BATTLES, lambda share: None)
    print(surveyed.words)
    show("a default survey, with start-up: processor time", time.process_time(), "s", most=2 * 20)

    cases = [crew.cases[case] for case in range(len(surveyed.plan.cases))]
    decided = [np.array([(won, luck) for won, luck in case if won is not None]) for case in cases]
    raw = sum(case[:, 0].var() * len(case) for case in decided)
    scores = [case[:, 0] - case[:, 1] for case in decided]
    show("variance within cases, divided by", raw / sum(case.var() * len(case) for case in scores), least=2)
    show("scores that are cut off", 100 * (abs(np.concatenate(scores) - 0.5) > 0.5 + OVERSHOOT).mean(), "%")
    coverage(cases, surveyed.fairness.noise_left, int(resamples))


def coverage(cases, noise_left, resamples):
    """The truth is what a case's scores average with none cut off."""
    truths = [sum((won or 0) - luck for won, luck in case) / sum(won is not None for won, _ in case) for case in cases]
    rng = Random(0)
    held = []
    for _ in range(resamples):
        trial = Trial(len(cases), noise_left)
        while due := trial.next_round(DEFAULT_BATTLES - duels_within(DEFAULT_BATTLES)):
            for case in due:
                trial.series[case].add(*rng.choice(cases[case]))
        pairs = zip((trial.whole, *trial.cases), (fmean(truths), *truths), strict=True)
        held.append([not (evidence.is_above(truth) or evidence.is_below(truth)) for evidence, truth in pairs])
    whole, *each = np.mean(held, axis=0)
    show(f"of {resamples} resampled surveys, the whole's interval holds", 100 * whole, "%", least=95)
    show("and the worst case's", 100 * min(each), "%", least=95)


if __name__ == "__main__":
    gc.set_threshold(10_000)  # as a worker has it
    mode, *arguments = sys.argv[1:] or ["chances"]
    {"chances": calibration, "survey": survey}[mode](*arguments)
