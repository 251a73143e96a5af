"""Places where the cheapest route bends somewhere awkward. Each is held to a route that is written out."""

import math
from itertools import pairwise

import pytest

from game.table.figure import Figure, Mover, ahead, snap
from game.table.routes import Reach
from game.table.search import Going
from tests.staging import block
from tests.table.terrain import table_of, turned, turned_point

ELL = {"kind": "building", "height": 4, "polygon": [(8, 8), (16, 8), (16, 9), (9, 9), (9, 16), (8, 16)]}
WOOD = block(12, 12, 8, 40, 2.5, "woods")
KNOWN_ROUTES = {
    "round the inside of a roof's corner": ([ELL], [(8.5, 14), (8.99, 8.99), (14, 8.5)]),
    "over two roofs that meet at a point": ([block(9, 9, 6, 6), block(15, 15, 6, 6)], [(7, 11), (12, 12), (13, 17)]),
    "by a step that saves part of a climb": (
        [block(14, 12, 4, 8, 2), block(11.5, 14, 1, 1, 1, "hill")],
        [(8, 11), (11.9, 13.6), (14, 13)],
    ),
    "bent where it crosses a wood": ([WOOD], [(5, 5), (7.99, 11), (16.01, 15), (19, 21)]),
    "out of a wood by the shortest way": ([WOOD], [(8.2, 12), (7.99, 12.12), (7.9, 13.5)]),
    "round a wood": ([block(12, 12, 8, 2, 2.5, "woods")], [(6, 12), (7.99, 13.01), (16.01, 13.01), (18, 12)]),
    "along a low hill that stands clear of rubble": (
        [block(12, 12, 14, 14, 0.3, "rubble"), block(12, 13, 12, 1, 1, "hill")],
        [(6, 12), (6.3, 12.51), (17.7, 12.51), (18, 12)],
    ),
    "off a roof, and round the rock beside it": (
        [block(14, 12, 4, 2, 2), block(13.5, 8.5, 3, 5, 2, "rock")],
        [(12.5, 11.5), (12.01, 12), (11, 11.5), (10.5, 9)],
    ),
}


@pytest.mark.parametrize("name", KNOWN_ROUTES)
@pytest.mark.parametrize("angle", [0, 37])
def test_the_route_found_is_as_good_as_a_known_one(name, angle):
    terrain, points = KNOWN_ROUTES[name]
    table = table_of(*turned(terrain, angle))
    points = [turned_point(point, angle) for point in points]
    known = sum(table.leg_cost(start, end, Mover()) for start, end in pairwise(points))
    route = table.route(table.place(*points[0]), points[-1])
    assert known < table.leg_cost(points[0], points[-1], Mover())
    assert route.cost <= known * 1.005
    assert route.cost == pytest.approx(sum(table.leg_cost(*leg, Mover()) for leg in pairwise(route.points)))


def test_the_line_where_a_roof_meets_a_road_is_paved():
    table = table_of(block(7, 10.5, 2, 5, 2), block(6, 8, 4, 2, 3, "rubble"), block(10, 10, 4, 6, 0, "road"))
    assert table.route(table.place(8, 8.2), (7.5, 11.5)).cost < 3.4


@pytest.mark.parametrize("bearing", range(0, 45, 3))
def test_a_route_leaves_base_contact_on_any_side(bearing):
    start, goal = (snap(ahead((12, 12), bearing + half_turn, 1.501)) for half_turn in (0, 180))
    route = table_of().route(Figure(*start), goal, [Figure(12, 12)])
    assert route.cost == pytest.approx(1.5 * math.pi, rel=0.02)


def test_a_route_is_found_only_within_its_budget():
    table = table_of(block(10, 10, 2, 8, 4, "wall"))
    start = table.place(5, 10)
    cost = table.route(start, (15, 10)).cost
    assert cost == pytest.approx(14.6, abs=0.1)
    assert table.route(start, (15, 10), budget=cost + 0.01)
    assert not table.route(start, (15, 10), budget=cost - 0.1)
    assert not Reach(table, start.at, Mover(), [], 20).route((15, 10), within=cost - 0.1)
    assert table.route(start, (5, 15), budget=5)
    assert not table.route(start, (5, 15), budget=4.99)


def test_a_jumper_takes_whichever_is_cheaper():
    jumper = Mover(jumps=True)
    short, long = (table_of(block(10, 24, 1, depth, 4, "wall")) for depth in (2, 30))
    assert not short.route(short.place(5, 24), (15, 24), mover=jumper).jump
    assert long.route(long.place(5, 24), (15, 24), mover=jumper) == (((5, 24), (15, 24)), 14, True)
    assert not long.route(long.place(5, 24), (15, 24), mover=jumper, budget=13)


def test_a_berth_keeps_a_route_wide_of_corners():
    table = table_of(block(10, 10, 2, 8, 4, "wall"))
    route = Reach(table, (5, 10), Mover(), [], 30, berth=2).route((15, 10))
    assert max(abs(y - 10) for _, y in route.points) == pytest.approx(6, abs=0.05)


def test_a_goal_knows_the_least_that_it_can_cost():
    table = table_of(block(10, 10, 8, 8, 1, "hill"), block(10, 10, 4, 4, 4), block(30, 10, 6, 6, 2.5, "woods"))
    going = Going(table, Mover(), [])
    assert going.goal((10, 10)).least_cost(5, 0) == 8
    assert going.goal((10, 10)).least_cost(5, 4) == 5
    assert going.goal((29, 10)).least_cost(5, 0) == 7
    assert going.goal((29, 10)).least_cost(1, 0) == 2


@pytest.mark.parametrize("bearing", range(180, 225, 5))
def test_a_route_leaves_a_corner_that_the_base_touches(bearing):
    table = table_of(block(14, 14, 4, 4, 3, "rock"))
    start = snap(ahead((12, 12), bearing, 0.751))
    round_the_corner = 0.75 * math.radians(bearing - 180)
    for one, other in [(start, (11.25, 15)), ((11.25, 15), start)]:
        assert table.route(table.place(*one), other).cost == pytest.approx(round_the_corner + 3, rel=0.01)
