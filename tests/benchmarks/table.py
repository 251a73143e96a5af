"""Sight, routes, regions and heat maps: python -m tests.benchmarks.table [usual ruins crowded large lattices]"""

import sys
import time
from random import Random
from typing import NamedTuple

import numpy as np
import pymunk

from game.engine.advice import planner_for
from game.engine.orders import RefereeMove
from game.lab.generator import generate
from game.lab.survey.sightmaps import SightMaps
from game.table.figure import ahead
from game.table.layout import Layout
from game.table.region import reachable_levels
from game.table.scan import ScanLines
from game.table.table import Table
from tests.benchmarks.measure import show, show_times
from tests.bots.grounds import scattered
from tests.mechastellar.suits import duel, move
from tests.table.ruins import kit_table, on_any_surface, ruined_layout, small_storeyed_table, storeyed_ratios
from tests.table.terrain import RULES, lattice_ratios, standing, untidy_table, whole_inch_table


def seconds(action, *arguments):
    """The processor's time, so that other work on the machine counts for little."""
    began = time.process_time()
    action(*arguments)
    return time.process_time() - began


def for_each(action, cases):
    for arguments in cases:
        action(*arguments)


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


class Targets(NamedTuple):
    """Microseconds for sight, and milliseconds for the others."""

    sight: float | None = None
    bare_queries: float | None = None
    mean_route: float | None = None
    mean_region: float | None = None
    most_routes: float | None = None
    most_regions: float | None = None


def somewhere(table, rng):
    return on_any_surface(table, rng) if table.storeyed else standing(table, rng)


def goal_near(table, start, rng):
    point = ahead(start.at, rng.uniform(0, 360), rng.uniform(8, 10))
    return table.position(point, rng.choice(table.surfaces(point))) if table.storeyed else point


def sight(name, tables, targets):
    sights, bare = [], []
    for table in tables:
        rng, everything = Random(1), pymunk.ShapeFilter()
        pairs = [(somewhere(table, rng), somewhere(table, rng)) for _ in range(2000)]
        sights.append(seconds(for_each, table.optics.sight, pairs) / len(pairs))
        queries = [(a.at, b.at, 0, everything) for a, b in pairs]
        bare.append(seconds(for_each, table.plan._space.segment_query, queries) / len(pairs))
    show(f"{name}: sight with cover, mean", np.mean(sights) * 1e6, "µs", targets.sight)
    show(f"{name}: that, in bare pymunk segment queries", np.mean(sights) / np.mean(bare), "", targets.bare_queries)


def first_region(planner):
    return next(filter(None, planner.regions()))


def moves(name, tables, targets):
    routes, regions, firsts = [], [], []
    for table in tables:
        rng = Random(1)
        width, depth = table.size
        battle = duel((2, 2, 0), (width - 2, depth - 2, 0), layout=table.layout.plain(defaults=False))
        firsts.append(seconds(list, planner_for(battle, move()).regions()))  # the map's corners are found once
        for _ in range(25):
            start = somewhere(table, rng)
            order = RefereeMove(unit=move().unit, at=table.position(start.at, start.feet), facing=rng.uniform(0, 360))
            if battle.refusal(order):
                continue
            battle.apply(order)
            planner = planner_for(battle, move())
            regions.append(seconds(first_region, planner))
            routes += [seconds(planner.plan, goal_near(table, start, rng)) for _ in range(20)]
    show(f"{name}: the first regions on a table, mean", np.mean(firsts) * 1e3, "ms")
    show_times(f"{name}: a route of 8 to 10″, penalty counted", routes, targets.mean_route, targets.most_routes)
    show_times(f"{name}: the 10″ region when a unit is picked", regions, targets.mean_region, targets.most_regions)


def plain_moves(name, tables):
    """The table's own answers, with no rule system to add a penalty for turning."""
    routes, regions = [], []
    for table in tables:
        rng = Random(2)
        reachable_levels(table, somewhere(table, rng), 10)
        for _ in range(25):
            start = somewhere(table, rng)
            regions.append(seconds(reachable_levels, table, start, 10))
            routes += [seconds(table.route, start, goal_near(table, start, rng)) for _ in range(20)]
    show_times(f"{name}: table.route over 8 to 10″", routes)
    show_times(f"{name}: reachable_levels for 10″", regions)


def sight_and_moves(name, tables, targets):
    sight(name, tables, targets)
    moves(name, tables, targets)
    plain_moves(name, tables)


def against_a_lattice(name, ratios_on, make_table):
    ratios = np.concatenate([ratios_on(seed, make_table) for seed in range(2000, 2150)])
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


def large_table():
    """What the table itself works out before a first battle on 3,000 pieces."""
    layout = scattered(3000)
    made = []
    show("3,000 pieces: laying out the table", seconds(lambda: made.append(Table(layout, RULES))), "s")
    (table,) = made
    rng = Random(1)
    starts = [standing(table, rng) for _ in range(100)]
    show("3,000 pieces: its scan lines", seconds(table.derived, ScanLines), "s")
    routes = [seconds(table.route, start, goal_near(table, start, rng), (), None, 14) for start in starts]
    show("3,000 pieces: its corners, with the slowest route", max(routes), "s")
    show("3,000 pieces: a route of 8 to 10″, median", np.median(routes) * 1e3, "ms")


def ruins():
    tables = [Table(ruined_layout(seed), RULES) for seed in range(101, 105)]
    sight_and_moves("twelve ruins", tables, Targets(sight=75, most_routes=5, most_regions=50))
    bare = [Table(ruined_layout(seed, footprints=False), RULES) for seed in range(101, 105)]
    sight("twelve ruins with no footprints", bare, Targets(sight=75))


def usual():
    tables = [table_of_25(style, 71) for style in ("city", "wilderness", "ruins")]
    sight_and_moves("25 pieces", tables, Targets(sight=50, bare_queries=10, mean_route=2, mean_region=30))
    for table in tables:
        exposure(table.name, table, True)


def crowded():
    sight_and_moves("250 pieces", [Table(crowded_layout(), RULES)], Targets(most_routes=20, most_regions=100))
    exposure("250 pieces", Table(crowded_layout(), RULES), None)


def lattices():
    against_a_lattice("whole-inch tables", lattice_ratios, whole_inch_table)
    against_a_lattice("untidy tables", lattice_ratios, untidy_table)
    against_a_lattice("pieces of the kit", storeyed_ratios, kit_table)
    against_a_lattice("floors at random", storeyed_ratios, small_storeyed_table)


PARTS = {"usual": usual, "ruins": ruins, "crowded": crowded, "large": large_table, "lattices": lattices}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
