"""Whole wars between quick bots: `python -m tests.benchmarks.wars PLAYERS WARS [FIRST_SEED]`."""

import sys
import time
from collections import Counter
from functools import cache
from statistics import mean

from game.bots import warlord
from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.war import turns
from game.engine.war.aftermath import Aftermath
from game.engine.war.depot import Depot
from game.engine.war.muster import Muster
from game.files.catalog import load_map, load_rules, load_theater, roster

RULESET = load_rules()
THEATER = load_theater(RULESET)
ROSTER = roster(RULESET)


@cache
def table_of(name):
    return load_map(name, RULESET.rules.table)


def fight(war, counts):
    clash = war.clash
    muster = Muster(RULESET, war, clash.attacker, clash.place)
    sides = muster.sides(clash.attackers, clash.defenders)
    setup = muster.setup(table_of(muster.place.map), sides, "Benchmark")
    after = Aftermath(RULESET, war, clash, play_out(Battle(setup), seat(("quick", "quick"), setup.seed))).settled()
    holder = after.dispatches[-1].player
    counts["battles"] += 1
    counts["taken"] += holder == clash.attacker
    if clash.defender is not None and war.stars(clash.attacker) != war.stars(clash.defender):
        counts["uneven"] += 1
        counts["won by the one ahead"] += holder == max(clash.parties, key=war.stars)
    for squad in sides:
        if squad.seat is not None:
            counts["squads"] += 1
            counts["with levies"] += bool(squad.levies)
            counts["with damage"] += any(pilot.damage for pilot in squad.pilots)
            depot = Depot(RULESET, war, squad.seat)
            counts["with wrecks at home"] += len(depot.fit) < len(depot.player.pilots)
            counts["share of the limit"] += squad.points / squad.limit
    return after


def play(players, seed, counts):
    war = turns.begin(RULESET, THEATER, ROSTER, [(f"Bot {n}", "quick") for n in range(players)], THEATER.rounds, seed)
    early_leader = None
    while not war.over:
        war = fight(war, counts) if war.deciding is None else warlord.act(Depot(RULESET, war, war.deciding))
        if war.round == 3 and early_leader is None:
            early_leader = war.ranking[0]
    counts["led after two rounds and won"] += early_leader in war.winners
    counts[f"seat {war.ranking[0]} won"] += 1
    counts["won by 3 stars or fewer"] += war.stars(war.ranking[0]) - war.stars(war.ranking[1]) <= 3
    counts["rests"] += sum(not dispatch.ticket for dispatch in war.dispatches)
    depots = [Depot(RULESET, war, seat) for seat in war.seats]
    print(
        f"seed {seed}: stars {[war.stars(seat) for seat in war.seats]}",
        f"supply {[player.supply for player in war.players]}",
        f"fit points {[round(sum(map(depot.strength, depot.fit))) for depot in depots]}",
        f"mean level {mean(depot.levels(pilot) for depot in depots for pilot in depot.player.pilots):.1f}",
        flush=True,
    )


if __name__ == "__main__":
    players, wars, first = (*map(int, sys.argv[1:]), 0)[:3]
    counts = Counter()
    for seed in range(first, first + wars):
        play(players, seed, counts)
    counts["share of the limit"] = round(counts["share of the limit"] / counts["squads"], 2)
    print(dict(sorted(counts.items())), f"{time.process_time():.0f} processor seconds")
