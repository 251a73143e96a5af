"""The figures in docs/house-numbers.md: python -m tests.benchmarks.designs [PART...] [--rules NAME] [--battles N]"""

import argparse
from collections import Counter
from dataclasses import replace
from statistics import mean

from tests.benchmarks.measure import show  # isort: skip

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.result import Ending
from game.files.catalog import listing, load_rules
from game.files.scenarios import load_force, load_scenario
from tests.benchmarks.designs.arithmetic import Arithmetic
from tests.benchmarks.designs.bouts import Bouts
from tests.benchmarks.designs.niches import BUILDS, niche
from tests.benchmarks.designs.search import LIMIT, Search, describe, fitted

EDITIONS = ("mechastellar-d20", "mechastellar-ver10", "mechastellar-ver9")
GNAT = {"frame": 1, "performance": 6, "role": "gunner", "type": "assault", "weapons": ["beam-rifle"]}
SCREEN = 8  # battles that give a first impression
MOST = 0.7  # of its battles, that a force of one design should win
HELD = 0.4  # a share of those, under which no better answer is looked for
ANSWERS = 3  # shipped forces that are tried against each challenger
CONFIRMED = 3  # challengers that get the full number of battles
HEATS = ((3, 8), (1, 16))  # of a weapon's or an item's rivals, how many are kept after so many battles each


def length(ruleset, battles):
    """How long a skirmish lasts. It is cheap, so it has five times the battles."""
    setup = load_scenario("skirmish", ruleset)
    played = [play_out(Battle(replace(setup, seed=n)), seat(("quick", "quick"), n)) for n in range(5 * battles)]
    at_the_limit = (Ending.POINTS_DESTROYED, Ending.LEVEL)
    show("rounds in a skirmish", mean(battle.round for battle in played))
    show("unfinished", 100 * mean(battle.result.ending in at_the_limit for battle in played), "%", most=15)


def _shipped(ruleset):
    """The shipped forces that are within the limit, by name."""
    found = {name: load_force(path, ruleset)[1] for name, path in listing("force", ruleset).items()}
    return {
        name: list(Counter(entry.design for entry in force.entries).items())
        for name, force in found.items()
        if ruleset.designing.points(force) <= LIMIT
    }


def _challengers(search):
    """The search's best force with each weapon, its five best of all, each scout as an ambusher too, and the swarm."""
    plans = search.finalists()
    by_weapon = {plan.weapon: plan for plan in reversed(plans)}
    chosen = list(dict.fromkeys([*plans[:5], *reversed(by_weapon.values())]))
    for plan in plans[:3]:
        if "scout" in plan.items:
            chosen.append(plan._replace(items=tuple("ambush" if key == "scout" else key for key in plan.items)))
    return [(fitted(search.ruleset, GNAT), 8), *[(search.design(plan), plan.count) for plan in chosen]]


def forces(ruleset, battles):
    """The strongest forces of one design, each against the shipped force that answers it best."""
    arithmetic = Arithmetic(ruleset)
    bouts = Bouts(ruleset)
    shipped = _shipped(ruleset)
    strongest = sorted(shipped.values(), key=lambda ours: -sum(arithmetic.edge(ours, b) for b in shipped.values()))
    screened = []
    for challenger in _challengers(Search(arithmetic, strongest[:ANSWERS])):
        shares = {}
        likeliest = sorted(shipped, key=lambda name: arithmetic.edge([challenger], shipped[name]))
        for name in likeliest[:ANSWERS]:
            shares[name] = bouts.fight([challenger], shipped[name], SCREEN).share
            if shares[name] < HELD:
                break
        answer = min(shares, key=shares.get)
        print(f"  {challenger[1]} × {describe(challenger[0])}: {shares[answer]:.0%} against {answer}", flush=True)
        screened.append((shares[answer], challenger, sorted(likeliest, key=lambda name: shares.get(name, 1))))
    screened.sort(key=lambda row: -row[0])
    scores = []
    for _, challenger, answers in screened[:CONFIRMED]:
        found = []
        for answer in answers:  # so few battles may have picked the wrong answer
            found.append(bouts.fight([challenger], shipped[answer], battles))
            print(f"confirmed: {challenger[1]} × {describe(challenger[0])}: {found[-1]} against {answer}", flush=True)
            if found[-1].share <= MOST:
                break
        scores.append(min(score.share for score in found))
    show("the most that one design wins", 100 * max(scores), "%", most=100 * MOST)


def hardest_rival(bouts, found, battles):
    """The gear that does best in a niche's place, and the niche's score against it in battles of their own."""
    wins = dict.fromkeys(found.rivals, 0.0)
    for kept, count in HEATS:
        for other in wins:
            wins[other] += bouts.fight(found.squad, found.rivals[other], count).wins
        wins = {other: wins[other] for other in sorted(wins, key=wins.get)[:kept]}
    (other,) = wins
    return other, bouts.fight(found.squad, found.rivals[other], battles)


def gear(ruleset, battles):
    """Each weapon and item in its build, against the same build with the hardest rival in its place."""
    bouts = Bouts(ruleset)
    for key, build in BUILDS[ruleset.rules.family].items():
        other, score = hardest_rival(bouts, niche(ruleset, key), battles)
        print(f"{key} | {score} | against {other} | {build}", flush=True)


def main():
    parts = {part.__name__: part for part in (length, forces, gear)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--battles", type=int, default=60, help="for each figure that is confirmed")
    parser.add_argument("--rules", action="append", help="an edition or a rules file; all three by default")
    args = parser.parse_args()
    if odd := set(args.parts) - set(parts):
        parser.error(f"there is no part called {odd.pop()}")
    for ruleset in map(load_rules, args.rules or EDITIONS):
        print(ruleset.rules.name, flush=True)
        for name in args.parts or parts:
            parts[name](ruleset, args.battles)


if __name__ == "__main__":
    main()
