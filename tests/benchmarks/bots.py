"""How well the bots play, on shipped ground and on generated ground and forces: python -m tests.benchmarks.bots [N]"""

import sys
import time
from collections import Counter
from dataclasses import replace
from random import Random

from tests.benchmarks.measure import seconds, show, show_times  # isort: skip

from game.bots.players import seat
from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.engine.schemas import Entry, Force
from game.files.catalog import roster
from game.files.scenarios import load_scenario
from game.lab.batch import Batch, Pairing
from game.lab.generator import STYLES, generate
from game.lab.tally import interval
from game.table.table import Table
from tests.benchmarks.window import twelve_a_side


def drawn_force(ruleset, rng):
    """Up to five units from the roster, until they come to 150 points."""
    designing = ruleset.designing
    designs = [design for design in roster(ruleset).values() if designing.sheet(design).points <= 100]
    entries = ()
    while len(entries) < 5 and designing.points(Force("", entries)) < 150:
        entries += (Entry(rng.choice(designs)),)
    return Force("Drawn", entries)


def grounds(seed):
    skirmish = load_scenario("skirmish")
    rng = Random(seed)
    rules = skirmish.table.rules
    generated = []
    for style in STYLES:
        force = drawn_force(skirmish.ruleset, rng)
        generated.append(replace(skirmish, table=Table(generate(rules, style, seed), rules), forces=(force, force)))
    return {"shipped": [skirmish, load_scenario("skirmish", map="greenwood-hills")], "generated": generated}


def contest(setups, better, worse, battles):
    """How many battles each bot wins, with sides swapped."""
    seatings = [(better, worse), (worse, better)]
    wins = Counter()
    for setup in setups:
        pairings = [Pairing(900 + n, seatings[n % 2]) for n in range(battles // len(setups))]
        for outcome in Batch([setup]).run(pairings):
            if outcome.winner is not None:
                wins[outcome.pairing.bots[outcome.winner]] += 1
    return wins


def thinking(table):
    """The seconds that `veteran` spends on each activation and on each prompt."""
    battle = twelve_a_side(table)
    bots = seat(["veteran", "quick"], 1)
    times = []
    prepare(battle)
    while decision := battle.decision:
        began = time.perf_counter()
        order = bots[decision.side].choose(battle)
        if decision.side == 0 and battle.round:
            if decision.topic == "activate" or decision.reaction or not times:
                times.append(0.0)
            times[-1] += time.perf_counter() - began
        battle.apply(order)
    return times


def show_strength(name, setups, battles):
    wins = contest(setups, "quick", "random", battles)
    show(f"{name}: quick against random", wins["quick"] / battles * 100, "%", least=95)
    wins = contest(setups, "veteran", "quick", battles)
    low, high = interval(wins["veteran"], wins.total())
    label = f"{name}: veteran against quick ({low:.0%} to {high:.0%})"
    show(label, wins["veteran"] / wins.total() * 100, "%", least=70)


def main(battles):
    every = grounds(404)
    set_ups = [seconds(prepare, Battle(setup)) for setup in every["generated"]]
    show("set-up on a new map, the slowest of four", max(set_ups), "s", 3)
    times = thinking(every["generated"][0].table)
    show_times("veteran's thinking per activation, 12 a side", times, p95=500, worst=2000)
    if battles:
        for name, setups in every.items():
            show_strength(name, setups, battles)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 120)
