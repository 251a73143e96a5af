"""Fitting by generations. Each plays with the networks that the ones before it left."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots.ace.judge import CHANCE, GRAIN
from game.bots.ace.networks import Networks
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.files.catalog import listing
from game.files.scenarios import load_scenario
from game.lab.training.grounds import MISSIONS, grounds
from game.lab.training.learner import Learner, blank
from game.lab.training.lessons import PUPIL, Lesson, lessons
from game.lab.training.teaching import teach

IN_A_GENERATION = 100  # set-ups, each of which is played twice
ON_A_TABLE = 100  # set-ups; studying a table takes as long as a dozen battles
TABLES = 7  # that the usual missions take turns on, so that no generation is fitted to one
FIRST_SEED = 1000  # of grounds; those below it are kept for measuring
MOST_UNITS = 24  # in a scenario that is played; a larger one would take most of the time
# Who the pupil meets in turn. Against itself alone it would forget how others play.
OPPONENTS = ("quick", "quick", PUPIL, "quick", "aggressive", "quick", PUPIL)


class Generation(NamedTuple):
    """The networks that it leaves, and the lessons that it learned from."""

    networks: Networks
    lessons: list[Lesson]


def _scenarios(ruleset: Ruleset, seed: int) -> Iterator[Setup]:
    """The listed ones, which have stories and unlike forces, in turn and with new dice."""
    setups = [load_scenario(name, ruleset) for name in listing("scenario", ruleset)]
    setups = [setup for setup in setups if len(setup.sides) == 2 and not setup.mission.breakable_terrain]
    rng = Random(f"scenarios {seed}")
    for setup in cycle(setup for setup in setups if sum(len(force.entries) for force in setup.forces) <= MOST_UNITS):
        yield replace(setup, seed=int(rng.random() * 2**40))


def _curriculum(ruleset: Ruleset, seed: int) -> Iterator[Setup]:
    """Mostly the usual missions of these rules on generated ground, with some of every mission and scenario."""
    usual = [grounds(ruleset, FIRST_SEED + seed * 10 + table, ON_A_TABLE) for table in range(TABLES)]
    every_mission = grounds(ruleset, FIRST_SEED + seed * 10 + TABLES, ON_A_TABLE // 2, MISSIONS)
    scenarios = _scenarios(ruleset, seed)
    while True:
        for setups in usual:
            yield from islice(setups, 2)
        yield from islice(every_mission, 3)
        yield from islice(scenarios, 3)


def generations(ruleset: Ruleset, start: Networks, seed: int) -> Iterator[Generation]:
    """Without end."""
    dice = np.random.default_rng(seed)
    learners = {question: Learner(start.get(question) or blank(), dice) for question in (*GRAIN, CHANCE)}
    bouts = zip(_curriculum(ruleset, seed), cycle(OPPONENTS))
    while True:
        networks = {question: learner.network for question, learner in learners.items()}
        learned = []
        for setup, opponent in islice(bouts, IN_A_GENERATION):
            learned += lessons(setup, (PUPIL, opponent), networks)
            if opponent != PUPIL:
                learned += lessons(replace(setup, seed=setup.seed + 1), (opponent, PUPIL), networks)
        teach(learners, learned)
        settled = {question: learner.settled for question, learner in learners.items() if learner.settled.terms.names}
        yield Generation({name: each._replace(layers=each.layers.rounded()) for name, each in settled.items()}, learned)
