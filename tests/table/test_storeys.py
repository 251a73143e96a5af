"""Surfaces, headroom, changing level and jumps among raised pieces."""

import json
import math
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pytest
import shapely

from game.table import region
from game.table.figure import Figure, Mover
from game.table.layout import Layout
from game.table.table import Table
from tests.staging import block
from tests.table.ruins import (
    cut,
    kit_table,
    on_any_surface,
    slab,
    small_storeyed_table,
    storeyed_ratios,
    storeyed_table,
    track,
    without,
)
from tests.table.terrain import RULES, standing, table_of, untidy_table, whole_inch_table

ROUTES = json.loads((Path(__file__).parent.parent / "data" / "floors.json").read_text())["routes"]
SUIT = Mover()
DECK = slab(12, 12, 8, 8)
UPPER_DECK = slab(12, 12, 8, 8, 6, 6.25)


def cost(table, start, goal, height=2, **options):
    route = table.route(table.place(*start[:2], height=height, z=start[2]), goal, **options)
    return route and pytest.approx(route.cost, rel=0.005)


def fault(table, start, end, mover=SUIT, **options):
    return table.leg(start, end, mover, **options)[1]


@pytest.mark.parametrize("case", ROUTES["cases"], ids=lambda case: case["why"])
def test_costs_of_an_independent_implementation(case):
    table = Table(Layout.model_validate(ROUTES["map"]), RULES)
    assert cost(table, case["from"], tuple(case["to"]), case["height"]) == case["cost"]


def test_a_spot_has_the_table_and_each_top_that_is_not_built_over():
    table = table_of(DECK, UPPER_DECK, block(10, 10, 2, 2, 1, "hill"), slab(14, 14, 2, 2, 3.25, 4, "building"))
    assert table.surfaces((12, 12)) == (0, 3.25, 6.25)
    assert table.surfaces((10, 10)) == (1, 3.25, 6.25)
    assert table.surfaces((14, 14)) == (0, 4, 6.25)
    assert [table.place(12, 12, z=z).feet for z in (None, 0, 1.6, 1.7, 99)] == [6.25, 0, 0, 3.25, 6.25]
    assert [table.position((12, 12), feet) for feet in (6.25, 0)] == [(12, 12), (12, 12, 0)]
    assert table.levels == (0, 3.25, 4, 6.25)


def test_a_figure_needs_headroom_for_its_whole_base():
    table = table_of(DECK, block(14, 14, 0.5, 0.5, 3, "wall"))
    assert not table.obstruction(table.place(10, 10, height=3, z=0))
    for x in (10, 7.5):
        assert table.obstruction(table.place(x, 10, height=3.1, z=0)) == "There is no headroom under the floor"
    assert table.obstruction(table.place(14, 14, z=0)) == "Nothing can stand on the wall"
    assert not table.obstruction(table.place(14, 14), [table.place(14, 14, z=0)])


def test_a_leg_does_not_pass_through_a_floor():
    table = table_of(DECK)
    for start, end in [((10, 10, 0), (14, 10)), ((10, 10), (14, 10, 0)), ((10, 10), (10, 10, 0))]:
        assert fault(table, start, end) == "The floor is in the way"
    assert [table.leg_cost((4, 10), end, SUIT) for end in [(10, 10, 0), (10, 10), (20, 10)]] == [6, 9.25, 16]


def test_a_leg_says_where_it_climbs():
    crossing = table_of(DECK).walk((4, 10), (10, 10), SUIT)
    assert [(round(part.start, 3), part.floor, part.rise) for part in crossing.stretches] == [
        (0, 0, 0),
        (4, 3.25, 3.25),
    ]
    assert crossing.feet == 3.25


def test_edges_that_lie_over_each_other_join_every_floor():
    table = table_of(DECK, slab(12, 12, 8.02, 8.02, 6, 6.25))
    assert cost(table, (4, 12, 0), (10, 12, 3.25)) == 9.25
    assert cost(table, (10, 12, 0), (10, 12, 3.25)) == 7.25
    assert cost(table, (10, 12, 3.25), (10, 12, 6.25)) == 7
    assert cost(table, (10, 12, 6.25), (10, 12, 3.25)) == 4
    assert cost(table, (10, 12, 0), (10, 12, 3.25), mover=Mover(climbs=False)) is None


def test_a_climb_needs_a_clear_upright_line():
    table = table_of(DECK, slab(12, 12, 12, 12, 4.5, 4.75))
    assert cost(table, (2, 12, 0), (10, 12, 3.25), height=1) == 11.25
    assert cost(table, (2, 12, 0), (10, 12, 3.25), height=2) is None
    assert fault(table, (7, 12, 0), (10, 12, 4.75))


def test_a_wall_that_holds_a_floor_up_is_climbed_with_it():
    table = table_of(DECK, block(8.25, 12, 0.5, 8, 3, "wall"))
    assert table.leg_cost((4, 12), (10, 12), SUIT) == 9.25
    assert table.leg_cost((10, 12), (4, 12), SUIT) == 6
    assert fault(table, (4, 12), (10, 12, 0)) == "The wall is in the way"
    assert fault(table_of(DECK, block(8.25, 12, 0.5, 8, 5, "wall")), (4, 12), (10, 12))


@pytest.mark.parametrize(("height", "expected"), [(2, None), (1.6, 10)])
def test_headroom_counts_a_step(height, expected):
    table = table_of(slab(10, 24, 0.25, 48, 0, 0.8, "wall"), slab(10, 24, 0.25, 48, 2.4, 9, "wall"))
    assert cost(table, (5, 10, 0), (15, 10), height) == expected


def test_a_doorway_upstairs_lets_a_base_through():
    walls = [slab(12, y, 0.5, 6, 3.25, 9, "wall") for y in (8.255, 15.745)]
    table = table_of(DECK, *walls)
    assert cost(table, (9, 12, 3.25), (15, 12)) == 6
    assert table.route(table.place(9, 10), (15, 14), budget=8.5)


def test_the_ground_never_affects_one_on_a_raised_piece():
    for kind in ("crater", "woods"):
        table = table_of(block(12, 24, 4, 48, 2.5, kind), slab(12, 12, 4, 3, 0.5, 0.75))
        assert cost(table, (6, 12, 0), (18, 12)) == 12
    assert cost(table_of(block(12, 24, 8, 48, 2.5, "woods"), DECK), (4, 12, 0), (20, 12)) == 19.25


def test_a_jump_needs_the_open_sky_at_both_ends():
    table = table_of(DECK)
    jumper = Mover(jumps=True)
    assert "start" in fault(table, (10, 10, 0), (20, 10), jumper, jump=True)
    assert "land" in fault(table, (20, 10), (10, 10, 0), jumper, jump=True)
    assert table.leg((4, 10), (20, 10), jumper, jump=True)[0].cost == 19.25
    assert not list(region.jump_fans(table, (10, 10, 0), 9))
    landings = region.merge_levels(table, region.jump_fans(table, (4, 12), 9), jumper)
    assert [bool(shapely.contains_xy(landings[level], 9, 12)) for level in (0, 3.25)] == [False, True]


def test_an_enemy_is_in_the_way_only_on_its_own_floor():
    table = table_of(DECK)
    above = [Figure(12, 12, 3.25)]
    assert cost(table, (9, 12, 0), (15, 12, 0), avoid=above) == 6
    assert cost(table, (9, 12, 3.25), (15, 12), avoid=above) == 6.78
    levels = region.reachable_levels(table, table.place(7, 12), 12, above)
    assert [bool(shapely.contains_xy(levels[level], 12, 12)) for level in (0, 3.25)] == [True, False]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("make_table", [storeyed_table, kit_table])
def test_no_route_passes_through_a_floor_or_under_one_that_is_too_low(seed, make_table):
    table = make_table(seed)
    rng = Random(seed)
    routes = 0
    for _ in range(25):
        mover = Mover(height=rng.choice([1, 2, 3.6]))
        start, goal = (on_any_surface(table, rng, height=mover.height) for _ in "ab")
        if not (route := table.route(start, goal.position)):
            continue
        routes += 1
        x, y, feet = track(table, route, mover).T
        assert (feet[0], feet[-1]) == (start.feet, goal.feet)
        assert route.cost == pytest.approx(sum(table.leg_cost(*leg, mover) for leg in pairwise(route.points)))
        for piece in table.pieces:
            within = shapely.contains_xy(piece.polygon.buffer(-0.03), x, y)
            stride = 1e-6 if piece.stand else 1 + 1e-6
            struck = within & (piece.height > feet + stride) & (piece.bottom < feet + mover.height - 1e-6)
            assert not (piece.solid and struck.any())
    assert routes > 10


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("how", ["upright", "level", "both"])
def test_cutting_pieces_in_two_changes_no_footing_leg_or_route(seed, how):
    table = storeyed_table(seed)
    if how == "both":  # the upper half of a roof would be a raised piece, which woods and craters do not reach
        table = without(table, "woods", "crater", "rubble")
    halved = cut(table, how)
    rng = Random(seed)
    for attempt in range(150):
        start, goal = on_any_surface(table, rng), on_any_surface(table, rng)
        assert halved.surfaces(start.at) == table.surfaces(start.at)
        assert not halved.obstruction(start)
        leg = (start.position, goal.position, SUIT)
        assert halved.leg_cost(*leg) == pytest.approx(table.leg_cost(*leg), abs=0.05)
        if attempt < 12:
            before, after = (
                found.cost if (found := each.route(start, goal.position)) else math.inf for each in (table, halved)
            )
            assert after == pytest.approx(before, rel=0.02)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("make_table", [small_storeyed_table, kit_table])
def test_routes_are_within_two_percent_of_a_lattice_on_every_surface(seed, make_table):
    assert max(storeyed_ratios(seed, make_table)) <= 1.02


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("make_table", [small_storeyed_table, kit_table])
def test_the_region_on_each_level_agrees_with_routes(seed, make_table):
    assert np.mean(agreement(make_table(seed), Random(seed))) >= 0.98


def agreement(table, rng):
    agreed = []
    for _ in range(2):
        start = on_any_surface(table, rng)
        levels = region.reachable_levels(table, start, 9)
        for goal in (on_any_surface(table, rng) for _ in range(50)):
            route = table.route(start, goal.position, budget=9.3)
            if not route or route.cost < 8.7:
                area = levels.get(table.level(goal.position), shapely.Polygon())
                agreed.append(area.contains(shapely.Point(goal.at)) == bool(route))
    return agreed


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("make_table", [whole_inch_table, untidy_table])
def test_a_roof_high_over_a_whole_table_changes_no_leg_under_it(seed, make_table):
    table = make_table(seed)
    roofed = table_of(*table.layout.plain()["terrain"], slab(12, 12, 30, 30, 20, 21), size=table.size)
    rng = Random(seed)
    for attempt in range(250):
        start, end = (standing(table, rng, whole=attempt % 2) for _ in "ab")
        mover = Mover(climbs=attempt % 5 > 0)
        expected = table.leg_cost(start.at, end.at, mover)
        assert roofed.leg_cost(start.position, end.position, mover) == pytest.approx(expected, abs=0.03)


def test_a_route_may_end_in_a_window_that_it_cannot_pass():
    table = table_of(DECK, block(22.2, 20, 4.4, 0.5, 5, "wall"), block(27.8, 20, 4.4, 0.5, 5, "wall"))
    assert cost(table, (21, 21, 0), (25, 20.72)) == 4.085
    assert cost(table, (25, 20.72, 0), (21, 21)) == 4.085
