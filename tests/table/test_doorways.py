import math
from itertools import pairwise
from random import Random

import pytest
import shapely

from game.engine.advice import planner_for
from game.engine.orders import Leg
from game.table.figure import Mover
from game.table.region import reachable
from tests.mechastellar.suits import duel, move, spent
from tests.staging import block, refused
from tests.table.terrain import table_of, turned, turned_point


def wall_with_a_gap(gap, thickness=1, kind="wall"):
    """It runs along y = 12, far past the table's edges, and the gap is at x = 12."""
    return [block(12 + side * (gap / 2 + 20), 12, 40, thickness, 4, kind) for side in (-1, 1)]


def route_on(terrain, start, goal, base=1.5):
    table = table_of(*terrain, size=(24, 24))
    route = table.route(table.place(*start, base), goal)
    if route:
        assert not any(table.leg(*leg, Mover(base))[1] for leg in pairwise(route.points))
    return route


@pytest.mark.parametrize("gap", [1.48, 1.49, 1.5, 1.502, 1.51, 1.55, 1.57])
def test_a_gap_one_base_wide_is_passed_straight_and_from_the_side(gap):
    assert route_on(wall_with_a_gap(gap), (12, 6), (12, 18)).cost == pytest.approx(12, abs=0.001)
    for start, goal in [((5, 6), (19, 18)), ((19, 18), (5, 6))]:
        assert route_on(wall_with_a_gap(gap), start, goal).cost == pytest.approx(18.99, abs=0.05)  # tangents, arcs


@pytest.mark.parametrize("gap", [1.2, 1.47, 1.479])
def test_a_narrower_gap_is_not(gap):
    assert route_on(wall_with_a_gap(gap), (12, 6), (12, 18)) is None


@pytest.mark.parametrize("seed", range(40))
def test_any_doorway_at_any_angle_lets_its_base_through_from_any_approach(seed):
    rng = Random(seed)
    base = rng.choice([1, 1.5, 20 / 9])
    angle = rng.uniform(0, 360)
    thickness = rng.choice([0.1, 0.25, 1, 3])
    terrain = wall_with_a_gap(base + rng.uniform(-0.02, 0.07), thickness, rng.choice(["wall", "crater", "building"]))
    start, goal = (
        (rng.uniform(5, 19), 12 + side * (thickness / 2 + base / 2 + rng.choice([0.01, 0.5, 3]))) for side in (-1, 1)
    )
    by_the_axis = math.dist(start, (12, start[1])) + math.dist(start, (start[0], goal[1])) + abs(goal[0] - 12)
    route = route_on(turned(terrain, angle), turned_point(start, angle), turned_point(goal, angle), base)
    assert route.cost <= by_the_axis * 1.005


@pytest.mark.parametrize("gap", [1.48, 1.5])
@pytest.mark.parametrize("angle", [0, 17])
def test_the_jambs_may_be_two_points_or_a_point_and_a_face(gap, angle):
    west = {"kind": "rock", "polygon": [(-20, 2), (12 - gap / 2, 12), (-20, 22)]}
    east = {"kind": "rock", "polygon": [(44, 2), (12 + gap / 2, 12), (44, 22)]}
    for other in (east, block(22 + gap / 2, 12, 20, 60, kind="rock")):
        assert route_on(turned([west, other], angle), turned_point((8, 8), angle), turned_point((8, 16), angle))


@pytest.mark.parametrize(("gap", "passes"), [(1.5, True), (1.48, True), (1.47, False)])
@pytest.mark.parametrize("angle", [0, 90, 180, 270])
def test_one_jamb_may_be_any_edge_of_the_table(gap, passes, angle):
    terrain = turned([block(gap + 20, 12, 40, 1, 4, "wall")], angle)
    assert bool(route_on(terrain, turned_point((6, 6), angle), turned_point((6, 18), angle))) == passes


def test_a_corridor_one_base_wide_may_turn_a_corner_within_one_piece():
    outline = [(-1, 8), (10, 8), (10, 13.5), (17.5, 13.5), (17.5, 16), (-1, 16)]
    inner = [(11.5, 8), (25, 8), (25, 16), (19, 16), (19, 12), (11.5, 12)]
    terrain = [{"kind": "rock", "polygon": outline}, {"kind": "rock", "polygon": inner}]
    assert route_on(terrain, (4, 4), (4, 20))


def test_a_figure_may_stop_in_a_doorway_but_other_walls_give_nothing():
    table = table_of(*wall_with_a_gap(1.48), block(30, 30, 2, 2, 4, "wall"))
    assert not table.obstruction(table.place(12, 12))
    assert table.obstruction(table.place(12.01, 12))
    assert table.obstruction(table.place(31.748, 30))


def test_the_region_spreads_beyond_a_doorway_that_is_met_from_the_side():
    table = table_of(*wall_with_a_gap(1.5), size=(24, 24))
    area = reachable(table, table.place(8, 9), 10)
    assert all(shapely.contains_xy(area, *point) for point in [(12, 16.3), (9, 14), (15, 14)])
    assert not shapely.contains_xy(area, 12, 17)


@pytest.mark.parametrize("gap", [1.48, 1.5])
def test_the_engine_accepts_what_the_planner_offers(gap):
    battle = duel((9, 9, 45), (40, 4, 180), terrain=wall_with_a_gap(gap))
    plan = planner_for(battle, move()).plan((13, 15))
    assert not plan.refusal
    assert spent(battle, plan.order) == pytest.approx(plan.cost, abs=0.01)


def test_the_engine_refuses_a_gap_that_is_too_narrow():
    refused(duel((12, 9, 90), (40, 4, 180), terrain=wall_with_a_gap(1.47)), move((12, 15)), "wall is in the way")


def test_pointing_anywhere_in_a_doorway_means_its_middle():
    planner = planner_for(duel((12, 9, 90), (40, 4, 180), terrain=wall_with_a_gap(1.5, 3)), move())
    assert planner.plan((12.4, 12.3)).order.legs == (Leg(12, 12.3),)
    assert planner.plan((12, 16), via=[(11.5, 12)]).cost == 7
    assert "overlap the wall" in planner.plan((9, 10)).refusal
