"""Bots among ruins, and on a vast and crowded table: python -m tests.benchmarks.floors [BATTLES]"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from tests.benchmarks.measure import show  # isort: skip

from game.bots.players import play_out, seat
from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.files.scenarios import load_scenario
from game.lab.survey.cases import on_table
from game.table.layout import Layout
from game.table.table import Table
from tests.bots.grounds import KINDS, scattered, twelve_ruins
from tests.staging import SYSTEMS, rules_named


def setup_on(system, layout):
    usual = load_scenario(None, rules_named(system))
    return on_table(usual, Table(layout, usual.table.rules))


def play(setup, seed):
    play_out(Battle(replace(setup, seed=seed)), seat(["quick", "quick"], seed))


def battles_a_second(setup, battles):
    """As in a long batch: the table has been studied, and has seen as many other battles."""
    for seed in range(battles):
        play(setup, seed)
    began = time.process_time()
    for seed in range(battles, 2 * battles):
        play(setup, seed)
    return battles / (time.process_time() - began)


def among_ruins(system, battles):
    """The flat table is the system's usual one. An empty one of the ruins' size is there to compare."""
    ruins = setup_on(system, twelve_ruins())
    began = time.process_time()
    prepare(Battle(ruins))
    show(f"{system}: set-up on twelve ruins", time.process_time() - began, "s")
    rate = battles_a_second(ruins, battles)
    show(f"{system}: battles a second there", rate)
    flat = battles_a_second(load_scenario(None, rules_named(system)), battles)
    show(f"{system}: as a share of those on its usual flat table", rate / flat, least=0.5)
    empty = battles_a_second(setup_on(system, Layout(size=(60, 44))), battles)
    show(f"{system}: as a share of those on an empty table", rate / empty)


def first_battle(pieces, kinds):
    """The seconds until it can begin, the seconds that it takes, and the most megabytes held."""
    began = time.process_time()
    setup = setup_on("mechastellar-d20", scattered(pieces, kinds=kinds))
    prepare(Battle(setup))
    ready = time.process_time()
    play(setup, 1)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return ready - began, time.process_time() - ready, peak


def crowded(name, pieces, kinds, most_seconds=None, most_megabytes=None):
    with ProcessPoolExecutor(1) as fresh:
        ready, played, peak = fresh.submit(first_battle, pieces, kinds).result()
    show(f"{pieces} {name} on 240″: before the first battle", ready, "s", most_seconds)
    show(f"{pieces} {name} on 240″: that battle", played, "s")
    show(f"{pieces} {name} on 240″: memory, that battle included", peak, "MB", most_megabytes)


if __name__ == "__main__":
    crowded("pieces", 1000, KINDS)
    crowded("pieces", 3000, KINDS, 20, 800)
    crowded("tall solids", 3000, ("building", "rock"), 20, 800)
    for name in SYSTEMS:
        among_ruins(name, int(sys.argv[1]) if sys.argv[1:] else 40)
