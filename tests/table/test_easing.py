import math

import pytest

from game.table.easing import eased
from game.table.figure import Mover
from game.table.levels import levels_of
from game.table.search import Going, Route
from tests.staging import block
from tests.table.terrain import table_of


def ease(table, *points):
    going = Going(table, Mover(), [])
    return eased(going, Route(points, sum(map(going.cost, points, points[1:]))))


@pytest.mark.parametrize("bends", [[], [(9.997, 22.4)], [(9.997, 23.9)]])
@pytest.mark.parametrize("way", [1, -1])
def test_a_route_into_a_wood_bends_as_light_would(bends, way):
    points = [(6, 19), *bends, (13, 24.4)][::way]
    route = ease(table_of(block(20, 24, 20, 48, 2.5, "woods")), *points)
    least = min(math.hypot(4, y / 100 - 19) + 2 * math.hypot(3, 24.4 - y / 100) for y in range(1900, 2440))
    assert route.cost == pytest.approx(least, rel=0.003)


def test_a_needless_bend_is_dropped_and_a_needed_one_kept():
    assert ease(table_of(), (5, 5), (7, 9), (9, 5)) == (((5, 5), (9, 5)), 4, False)
    assert len(ease(table_of(block(7, 5, 1, 1, 3, "rock")), (5, 5), (7, 9), (9, 5)).points) == 3


def test_levels_know_what_it_costs_to_climb_them():
    table = table_of(block(10, 10, 9, 9, 2), block(10, 10, 5, 5, 3), block(10, 10, 2, 2, 6), block(30, 10, 2, 2, 3))
    levels = sorted((level.climb, level.height, level.highest) for level in levels_of(table, Mover()))
    assert levels == [(2, 2, False), (2, 3, False), (3, 3, True), (5, 6, True)]
