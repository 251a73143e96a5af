"""Sight, routes, regions and heat maps: python -m tests.benchmarks.table"""

import time
from random import Random

import numpy as np
import pymunk

from game.engine.advice import planner_for
from game.engine.orders import RefereeMove
from game.lab.generator import generate
from game.lab.survey.sightmaps import SightMaps
from game.table.figure import ahead
from game.table.layout import Layout
from game.table.table import Table
from tests.benchmarks.measure import seconds, show, show_times
from tests.mechastellar.suits import duel, move
from tests.table.terrain import RULES, lattice_ratios, standing, untidy_table, whole_inch_table


def table_of_25(style, seed):
    """A dense generated map, topped up from a second one."""
    first, second = (generate(RULES, name, seed, 2, False) for name in (style, "ruins" if style != "ruins" else "city"))
    return Table(first.model_copy(update={"terrain": (first.terrain + second.terrain[::-1])[:25]}), RULES)


def crowded_layout():
    """250 pieces on 72 by 48 inches, overlapping as they fall."""
    rng, kinds = Random(250), ["building", "building", "wall", "rock", "woods", "hill", "rubble"]
    terrain = [
        {
            "kind": rng.choice(kinds),
            "rect": {
                "at": [rng.uniform(0, 72), rng.uniform(6, 42)],
                "size": [rng.uniform(1, 3), rng.uniform(0.6, 2.5)],
                "angle": rng.uniform(0, 180),
            },
        }
        for _ in range(250)
    ]
    return Layout.model_validate({"name": "Crowded", "size": [72, 48], "terrain": terrain})


def sight_and_routes(name, tables, targets):
    sights, bare, routes, regions = [], [], [], []
    for table in tables:
        rng, everything = Random(1), pymunk.ShapeFilter()
        for a, b in [(standing(table, rng), standing(table, rng)) for _ in range(2000)]:
            sights.append(seconds(table.optics.sight, a, b))
            bare.append(seconds(table.plan._space.segment_query, a.at, b.at, 0, everything))
        layout = table.layout.plain(defaults=False)
        battle = duel((2, 2, 0), (46, 46, 0), layout=layout)
        list(planner_for(battle, move()).regions())  # the map's corners are found once
        for _ in range(25):
            start = standing(table, rng)
            order = RefereeMove(unit=move().unit, at=start.at, facing=rng.uniform(0, 360))
            if battle.refusal(order):
                continue
            battle.apply(order)
            began = time.perf_counter()
            planner = planner_for(battle, move())
            next(filter(None, planner.regions()))
            regions.append(time.perf_counter() - began)
            routes += [
                seconds(planner.plan, ahead(start.at, rng.uniform(0, 360), rng.uniform(8, 10))) for _ in range(20)
            ]
    show(f"{name}: sight with cover, mean", np.mean(sights) * 1e6, "µs", targets and 50)
    show(f"{name}: that, in bare pymunk segment queries", np.mean(sights) / np.mean(bare), "", targets and 10)
    show_times(f"{name}: a route of 8 to 10″, penalty counted", routes, targets and 2)
    show_times(f"{name}: the 10″ region when a unit is picked", regions, targets and 30)


def against_a_lattice(name, make_table):
    ratios = np.concatenate([lattice_ratios(seed, make_table) for seed in range(2000, 2150)])
    show(f"{name}: routes over 2% dearer than a lattice's, of {len(ratios)}", (ratios > 1.02).sum())
    show(f"{name}: the worst route is dearer by", (ratios.max() - 1) * 100, "%", 2)


def exposure(name, table, targets):
    made = []
    fast = seconds(lambda: made.append((maps := SightMaps(table), maps.exposure)))
    maps, heat = made[0]
    figures = [table.place(x, y) for x, y, _ in maps.places.tolist()]
    sample, exact = Random(2).sample(range(len(figures)), 60), []
    slow = seconds(
        lambda: exact.extend(np.mean([table.optics.sight(v, figures[i]).visible for v in figures]) for i in sample)
    )
    show(f"{name}: exposure map at 1″", fast, "s", targets and 1)
    show(
        f"{name}: times faster than each pair once (from 60 spots)",
        slow / 60 * len(figures) / 2 / fast,
        "×",
        least=targets and 20,
    )
    show(f"{name}: its mean error at those spots", np.abs(heat.shares[sample] - exact).mean(), "", targets and 0.03)


if __name__ == "__main__":
    usual = [table_of_25(style, 71) for style in ("city", "wilderness", "ruins")]
    sight_and_routes("25 pieces", usual, True)
    against_a_lattice("whole-inch tables", whole_inch_table)
    against_a_lattice("untidy tables", untidy_table)
    for table in usual:
        exposure(table.name, table, True)
    sight_and_routes("250 pieces", [Table(crowded_layout(), RULES)], None)
    exposure("250 pieces", Table(crowded_layout(), RULES), None)
