"""For each weapon and item, a build in which nothing else would use its slots better."""

from itertools import product
from typing import NamedTuple

from tests.benchmarks.designs.search import CHEAP, fitted

SQUAD = 4  # units a side
LEVELS = ((0, 0), (2, 3), (2, 10), (6, 0), (10, 2))  # Performance and Pilot
KITS = (("beam-rifle", ()), ("beam-saber", ()), ("bazooka", ("super-shield",)))  # what an item or sidearm is added to


class Niche(NamedTuple):
    """A design, the same with other gear in that place, the hardest first, and its estimated edge over each."""

    design: object
    rivals: list
    edges: list


def _chassis(rules):
    for frame, (performance, pilot), role, kind in product(range(1, 5), LEVELS, rules.roles, rules.types):
        yield {"frame": frame, "performance": performance, "pilot": pilot, "role": role, "type": kind}


def _contests(rules):
    """Unit files by the gear that differs: a chassis with each weapon, and an armed one with each item or sidearm."""
    weapons = [key for key in rules.weapons if key != "fists"]
    sidearms = [key for key in weapons if rules.weapons[key].slots == 1]
    items = [key for key in rules.equipment if key != CHEAP]
    for chassis in _chassis(rules):
        yield {key: chassis | {"weapons": [key]} for key in weapons}
        for weapon, carried in KITS:
            armed = chassis | {"weapons": [weapon], "equipment": carried}
            additions = {key: armed | {"equipment": [*carried, key]} for key in items}
            yield additions | {key: armed | {"weapons": [weapon, key]} for key in sidearms}


def _promise(niche):
    """Its edge over the hardest rival that the arithmetic can tell from it, as it cannot a scout from an ambusher."""
    return next((edge for edge in niche.edges if edge), 0)


def niches(arithmetic):
    """By gear, the builds in which the arithmetic likes it best against its hardest rival, the best first."""
    found = {}
    for units in _contests(arithmetic.rules):
        designs = {key: design for key, unit in units.items() if (design := fitted(arithmetic.ruleset, unit))}
        edges = {}
        for ours, theirs in product(designs, repeat=2):
            if ours < theirs:
                edges[ours, theirs] = arithmetic.edge([(designs[ours], SQUAD)], [(designs[theirs], SQUAD)])
                edges[theirs, ours] = -edges[ours, theirs]
        for key, design in designs.items():
            others = sorted(designs.keys() - {key}, key=lambda other: (edges[key, other], other))
            niche = Niche(design, [designs[other] for other in others], [edges[key, other] for other in others])
            found.setdefault(key, []).append(niche)
    return {key: sorted(builds, key=_promise, reverse=True) for key, builds in found.items()}
