"""How often Blue wins each shipped mission with a story. The arguments are BOT BATTLES SEED [NAME...]."""

import sys
import time
from collections import Counter
from dataclasses import replace

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.files.catalog import listing, load_rules
from game.files.scenarios import load_scenario
from game.lab.pairings import battle_seed
from game.lab.tally import interval


def missions(names=()):
    ruleset = load_rules()
    setups = {name: load_scenario(name, ruleset) for name in names or listing("scenario", ruleset)}
    return {name: setup for name, setup in setups.items() if setup.mission.story}


def battles(setup, bot, count, seed):
    for index in range(count):
        own_seed = battle_seed(seed, index)
        yield play_out(Battle(replace(setup, seed=own_seed)), seat([bot for _ in setup.sides], own_seed))


def main(bot, count, seed, *names):
    for name, setup in missions(names).items():
        start = time.process_time()
        ends = [(battle.result, battle.round) for battle in battles(setup, bot, int(count), int(seed))]
        winners = [result.winner for result, _ in ends if result.winner is not None]
        low, high = interval(winners.count(0), len(winners))
        rounds = sum(last for _, last in ends) / len(ends)
        ways = Counter(f"{result.winner}:{result.ending}" for result, _ in ends)
        print(
            f"{name}: Blue {winners.count(0) / len(winners):.0%} ({low:.0%} to {high:.0%}) of {len(winners)} decided, "
            f"{rounds:.1f} rounds, {time.process_time() - start:.0f} s, {dict(sorted(ways.items()))}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
