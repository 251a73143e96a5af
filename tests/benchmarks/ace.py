"""How well `ace` and `rookie` play, on maps and forces that nothing was fitted on.

python -m tests.benchmarks.ace [RULES BOT OPPONENT BATTLES]

With no arguments it plays each contest that has a target, and the rookie. Each set-up is played twice, with the sides
swapped. A draw counts as no win.
"""

import gc
import sys
import time
from collections import Counter
from itertools import islice

from tests.benchmarks.measure import show, show_times  # isort: skip

from game.bots.players import seat
from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.files.catalog import DEFAULT_RULES, load_rules
from game.lab.tally import interval
from game.lab.training.grounds import grounds

SEED = 900  # the fitting's seeds are from 1,000
TABLES = 6
OTHERS = (
    "mechastellar-d20-playtest",
    "mechastellar-ver10",
    "mechastellar-ver9",
    "falling-stars",
    "ogresuit",
    "operational",
)
FIGURES = [
    (DEFAULT_RULES, "ace", "quick", 200, 90),
    (DEFAULT_RULES, "ace", "veteran", 200, 75),
    *[(rules, "ace", "quick", 60, 70) for rules in OTHERS],
    (DEFAULT_RULES, "quick", "rookie", 120, None),
]


def play(setup, names, side):
    """The winner, and the processor time that one side thought for in each turn of a unit."""
    battle = Battle(setup)
    prepare(battle)
    bots = seat(names, setup.seed)
    thinking = []
    acting = None
    while decision := battle.decision:
        began = time.process_time()
        order = bots[decision.side].choose(battle)
        spent = time.process_time() - began
        if not decision.reaction and acting != (battle.round, decision.side, order.unit or decision.unit):
            acting = (battle.round, decision.side, order.unit or decision.unit)
            thinking += [0.0] * (decision.side == side and battle.round > 0)
        if decision.side == side and thinking:
            thinking[-1] += spent
        battle.apply(order)
    return battle.result.winner, thinking


def contest(rules, bot, opponent, battles, target=None):
    ruleset = load_rules(rules)
    setups = grounds(ruleset, SEED, -(-battles // 2 // TABLES))
    played = Counter()
    won = Counter()
    draws = 0
    thinking = []
    for setup in islice(setups, battles // 2):
        for side, names in enumerate([(bot, opponent), (opponent, bot)]):
            winner, times = play(setup, names, side)
            played[setup.mission.victory] += 1
            won[setup.mission.victory] += winner == side
            draws += winner is None
            thinking += times
        if played.total() % 20 == 0:
            print(f"  {won.total()} of {played.total()} so far, after {time.process_time():.0f} s", flush=True)
    low, high = interval(won.total(), played.total())
    label = f"{rules}: {bot} against {opponent} ({low:.0%} to {high:.0%})"
    show(label, won.total() / played.total() * 100, "%", least=target)
    print(f"  {draws} drawn; " + ", ".join(f"{mission} {won[mission]} of {played[mission]}" for mission in played))
    show_times("  thinking for an activation", thinking, mean=500, p95=2000)


if __name__ == "__main__":
    gc.set_threshold(10_000)  # as the command does
    for figure in [(*sys.argv[1:4], int(sys.argv[4]))] if sys.argv[1:] else FIGURES:
        contest(*figure)
