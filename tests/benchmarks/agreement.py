"""Whether `quick` finds the same bias in a table as a stronger bot does.

python -m tests.benchmarks.agreement [QUICKS_BATTLES] [ACES_BATTLES]

The five tables are lopsided by design, so no bot had a say in choosing them. Each of a survey's six cases is played
so many times by each bot, which sits on both sides. A figure is the first zone's share of wins, with luck taken out.
"""

import sys
from statistics import correlation, fmean, stdev

from tests.benchmarks.measure import show  # isort: skip

from game.files.scenarios import load_scenario
from game.lab.batch import Pairing, play
from game.lab.generator import generate
from game.lab.survey.cases import MISSIONS, Request, plan_survey
from game.table.layout import Layout
from game.table.table import Table

SEED = 800


def block(kind, at, size, **more):
    return {"kind": kind, "rect": {"at": at, "size": size}, **more}


def changed(layout, name, terrain=None, added=(), objectives=None):
    data = layout.model_dump(by_alias=True, exclude_unset=True)
    data["terrain"] = [*(layout.terrain if terrain is None else terrain), *added]
    return Layout.model_validate(data | {"name": name} | ({"objectives": objectives} if objectives else {}))


def between(layout, rules, south, north):
    """The pieces whose middles lie between those lines."""
    middles = [Table(changed(layout, "One", [spec]), rules).pieces[0].polygon.centroid for spec in layout.terrain]
    return [spec for spec, middle in zip(layout.terrain, middles, strict=True) if south < middle.y < north]


def lopsided(rules):
    """The first zone is along the south edge."""
    city, wilderness, ruins = (generate(rules, style, SEED) for style in ("city", "wilderness", "ruins"))
    at_home = [{"name": name, "at": at} for name, at in (("A", [14, 5]), ("B", [34, 5]), ("C", [24, 24]))]
    roofs = [block("building", [x, 5], [6, 5]) for x in (10, 24, 38)]
    marsh = [block("water", [24, 34], [48, 8])]
    return [
        changed(city, "Two objectives at home", between(city, rules, 10, 38), objectives=at_home),
        changed(city, "Cover in one half", between(city, rules, 0, 24)),
        changed(wilderness, "Roofs in one zone", between(wilderness, rules, 13, 35), roofs),
        changed(ruins, "A marsh before one zone", added=marsh),
        generate(rules, "wilderness", SEED + 1, symmetric=False),
    ]


def first_zones_results(setup, bot, battles):
    results = []
    for number in range(battles):
        pairing = Pairing(SEED + number, (bot, bot), first=number % 2, swap_zones=number % 4 > 1, studied=True)
        outcome = play([setup], pairing)
        blue = (0.5 if outcome.winner is None else outcome.winner == 0) - outcome.luck
        results.append(1 - blue if pairing.swap_zones else blue)
    return results


def main(quicks=48, aces=48):
    bots = {"quick": quicks, "hasty-ace": aces}
    scenario = load_scenario(None)
    rules = scenario.ruleset.rules.table
    shares = {bot: [] for bot in bots}
    for layout in lopsided(rules):
        cases = plan_survey(scenario, Table(layout, rules), Request()).cases
        for mission in MISSIONS:
            for bot, battles in bots.items():
                by_forces = [first_zones_results(case.setup, bot, battles) for case in cases if case.mission == mission]
                results = [result for each in by_forces for result in each]
                margin = 1.96 * stdev(results) / len(results) ** 0.5
                shares[bot].append(fmean(results))
                each = " ".join(f"{fmean(each):.0%}" for each in by_forces)
                show(f"{layout.name}, {mission}, {bot} ({each}) ±{margin * 100:.0f}", fmean(results) * 100, "%")
    gaps = [abs(one - other) for one, other in zip(*shares.values(), strict=True)]
    show("the mean gap between the bots", fmean(gaps) * 100, "pts")
    show("their correlation", correlation(*shares.values()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
