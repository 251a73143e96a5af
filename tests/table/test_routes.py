from itertools import pairwise
from random import Random

import pytest
import shapely

from game.table.figure import Figure, Mover
from game.table.region import reachable
from tests.staging import block
from tests.table.terrain import lattice_ratios, standing, table_of, untidy_table, whole_inch_table


def cost(table, start, goal, **options):
    route = table.route(table.place(*start), goal, **options)
    return route and pytest.approx(route.cost, abs=0.02)


def test_what_ground_costs():
    assert cost(table_of(), (5, 5), (8, 9)) == 5
    assert cost(table_of(block(10, 24, 4, 48, 2.5, "woods")), (5, 9), (15, 9)) == 14
    assert cost(table_of(block(10, 24, 4, 48, 2.5, "woods"), block(10, 9, 20, 2, 0, "road")), (5, 9), (15, 9)) == 10
    assert cost(table_of(block(10, 24, 1, 48, 1, "wall")), (5, 9), (15, 9)) == 10
    assert cost(table_of(block(10, 24, 1, 48, 1.1, "wall")), (5, 9), (15, 9)) is None


def test_a_climb_costs_its_whole_rise_and_steps_and_descents_are_free():
    roof = table_of(block(10, 10, 4, 4))
    assert (cost(roof, (5, 10), (10, 10)), cost(roof, (10, 10), (5, 10))) == (8, 5)
    steps = table_of(*[block(20, 20, 14 - 3 * h, 14 - 3 * h, h, "hill") for h in (1, 2, 3)])
    assert cost(steps, (10, 20), (20, 20)) == 10


def test_where_a_figure_may_not_stand():
    table = table_of(block(10, 10, 4, 4), block(20, 10, 2, 2, 0.5, "rock"), block(30, 10, 2, 2, 0, "crater"))
    for at, words in [
        ((7.5, 10), "overlap the building"),
        ((20, 10), "stand on"),
        ((28.5, 10), "crater"),
        ((0.5, 9), "edge"),
    ]:
        assert words in table.obstruction(table.place(*at))
    assert not table.obstruction(table.place(7.25, 10)) and not table.obstruction(table.place(8.1, 10))
    assert "Another" in table.obstruction(table.place(40, 40), [table.place(41, 40)])
    assert "stand on" in (space := table_of(block(10, 10, 4, 4), environment="space")).obstruction(space.place(10, 10))


def test_a_jump_pays_the_rise_to_the_highest_solid_and_clears_craters():
    table = table_of(block(10, 24, 1, 48, 4, "wall"), block(13, 24, 2, 48, 0, "crater"))
    assert cost(table, (5, 9), (17, 9)) is None
    assert cost(table, (5, 9), (17, 9), mover=Mover(jumps=True)) == 16


def test_routes_go_round_enemies_and_out_of_traps():
    route = table_of().route(Figure(5, 5), (15, 5), [Figure(10, 5)])
    assert shapely.LineString(route.points).distance(shapely.Point(10, 5)) >= 1.5 and route.cost < 10.6
    trap = table_of(
        {"kind": "rock", "polygon": [(10, 10), (20, 10), (20, 20), (10, 20), (10, 19), (19, 19), (19, 11), (10, 11)]}
    )
    assert 20 < trap.route(trap.place(17, 15), (23, 15)).cost < 30


@pytest.mark.parametrize("seed", range(8))
def test_no_route_cuts_a_solid(seed):
    table, rng, routes = whole_inch_table(seed), Random(seed), 0
    for attempt in range(40):
        start, goal = standing(table, rng, attempt % 2), standing(table, rng, attempt % 2)
        if start == goal or not (route := table.route(start, goal.at)):
            continue
        routes, line, paid = routes + 1, shapely.LineString(route.points), 0
        points = [line.interpolate(step / 20) for step in range(int(line.length * 20) + 1)]
        floors = [max([0] + [p.height for p, _ in table.plan.around((q.x, q.y)) if p.stand]) for q in points]
        for piece in table.pieces:
            if piece.impassable or (piece.solid and not piece.stand):
                gaps = shapely.distance(piece.polygon, points)
                assert all(
                    gap > 0.749 or (piece.solid and piece.height <= floor + 1)
                    for gap, floor in zip(gaps, floors, strict=True)
                )
        paid = sum(b - a for a, b in pairwise(floors) if b - a > 1)
        assert route.cost >= line.length + paid - 2.01 * any(p.stand and p.height <= 2 for p in table.pieces) - 1e-6
    assert routes > 10


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("make_table", [whole_inch_table, untidy_table])
def test_routes_are_within_two_percent_of_a_fine_lattice_search(seed, make_table):
    assert max(lattice_ratios(seed, make_table)) <= 1.02


def test_a_roof_is_reached_through_a_gap_that_allows_only_one_heading():
    table = table_of(block(8.5, 2.5, 5, 3, 0, "crater"), block(10.5, 6.5, 5, 3, 2), block(4.5, 4, 3, 4), size=(14, 14))
    assert table.route(table.place(12.5, 2), (3, 8.5)).cost < 16


@pytest.mark.parametrize("seed", range(4))
def test_the_reachable_region_agrees_with_routes(seed):
    table, rng = whole_inch_table(seed), Random(seed)
    start = standing(table, rng)
    area, agreed = reachable(table, start, 10), []
    for goal in (standing(table, rng) for _ in range(150)):
        route = table.route(start, goal.at)
        if not route or abs(route.cost - 10) > 0.3:
            agreed.append(area.contains(shapely.Point(goal.at)) == bool(route and route.cost < 10))
    assert sum(agreed) >= 0.98 * len(agreed)
