"""How well the bots play, on shipped ground and on generated ground and forces: python -m tests.benchmarks.bots [N]"""

import sys
from dataclasses import replace
from random import Random

from tests.benchmarks.measure import seconds, show, show_times  # isort: skip

from game.bots.players import seat
from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.engine.setup import Entry, Force
from game.files.catalog import roster
from game.files.scenarios import load_scenario
from game.lab.batch import Batch, Match
from game.lab.generator import STYLES, generate
from game.lab.tally import interval
from game.table.table import Table
from tests.benchmarks.window import twelve_a_side


def drawn_force(ruleset, rng):
    designs, entries = list(roster(ruleset).values()), []
    while len(entries) < 5 and ruleset.points(Force("", tuple(entries))) < 150:
        entries.append(Entry(rng.choice([design for design in designs if ruleset.sheet(design).points <= 100])))
    return Force("Drawn", tuple(entries))


def grounds(seed):
    skirmish, rng = load_scenario("skirmish"), Random(seed)
    rules = skirmish.table.rules
    forces = [drawn_force(skirmish.ruleset, rng) for _ in STYLES]
    made = [
        replace(skirmish, table=Table(generate(rules, style, seed), rules), forces=(f, f))
        for style, f in zip(STYLES, forces, strict=True)
    ]
    return {"shipped": [skirmish, load_scenario("skirmish", map="greenwood-hills")], "generated": made}


def contest(setups, better, worse, battles):
    """Wins, losses and draws, with sides swapped."""
    counts = [0, 0, 0]
    for setup in setups:
        matches = [Match(900 + n, (better, worse)[:: 1 - 2 * (n % 2)]) for n in range(battles // len(setups))]
        for outcome in Batch([setup]).run(matches):
            counts[2 if outcome.winner is None else outcome.match.bots[outcome.winner] == worse] += 1
    return counts


def thinking(table):
    battle, bots, times = twelve_a_side(table), seat(["veteran", "quick"], 1), []
    prepare(battle)
    while decision := battle.decision:
        orders = []
        spent = seconds(lambda: orders.append(bots[decision.side].choose(battle)))  # noqa: B023
        if decision.side == 0 and battle.round:
            times += [0.0] * (decision.topic == "activate" or decision.reaction or not times)
            times[-1] += spent
        battle.apply(orders[0])
    return times


if __name__ == "__main__":
    battles, every = int(sys.argv[1]) if sys.argv[1:] else 120, grounds(404)
    times = [seconds(prepare, Battle(setup)) for setup in every["generated"]]
    show("set-up on a new map, the slowest of four", max(times), "s", 3)
    show_times(
        "veteran's thinking per activation, 12 a side", thinking(every["generated"][0].table), p95=500, worst=2000
    )
    for name, setups in every.items() if battles else ():
        show(
            f"{name}: quick against random",
            contest(setups, "quick", "random", battles)[0] / battles * 100,
            "%",
            least=95,
        )
        won, lost, _ = contest(setups, "veteran", "quick", battles)
        low, high = interval(won, won + lost)
        show(f"{name}: veteran against quick ({low:.0%} to {high:.0%})", won / (won + lost) * 100, "%", least=70)
