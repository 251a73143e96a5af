import math

import pytest
import shapely

from game.table import region
from game.table.figure import Figure, Mover
from game.table.routes import Reach
from tests.staging import block
from tests.table.terrain import table_of


def holds(area, *points):
    return [bool(shapely.contains_xy(area, *point)) for point in points]


def test_open_ground_gives_a_disc():
    assert region.reachable(table_of(), Figure(24, 24), 10).area == pytest.approx(100 * math.pi, rel=0.01)


def test_an_enemy_is_gone_round_and_not_stood_on():
    area = region.reachable(table_of(), Figure(24, 24), 10, [Figure(27, 24)])
    assert holds(area, (27, 25.4), (27, 25.6), (33, 24), (33.7, 24)) == [False, True, True, False]


def test_headings_narrow_the_fans_across_east():
    table = table_of(block(28, 24, 1, 2, 4, "wall"))
    reach = Reach(table, (24, 24), Mover(), [], 10)
    area = region.merge(table, region.fans(reach, 10, lambda path: (330, 400)), Mover())
    assert holds(area, (30, 28), (31, 24.5), (28, 29), (20, 24)) == [True, True, False, False]
    straight = region.fans(reach, 10, lambda path: (-30, 40) if len(path) == 1 else None)
    assert holds(region.merge(table, straight, Mover()), (30, 28), (31, 24.5)) == [True, False]


def test_a_jump_falls_short_by_what_it_rises():
    (fan,) = region.jump_fans(table_of(block(28, 24, 1, 8, 4, "wall")), (24, 24), 10, -90, 90)
    assert holds(fan.area, (29.8, 24), (30.2, 24), (24.5, 33.5), (23, 24)) == [True, False, True, False]


def test_standing_room_and_passing_room():
    table = table_of(block(10, 10, 4, 4), block(20, 10, 2, 2, 0.5, "rock"), block(30, 10, 2, 2, 0, "crater"))
    points = [(8.1, 10), (7.5, 10), (7.2, 10), (20, 10), (18.9, 10), (28.5, 10), (0.7, 9), (47.2, 47.2)]
    assert holds(region.standing_room(table, Mover()), *points) == [True, False, True, False, True, False, False, True]
    assert holds(region.standing_room(table, Mover(), True), *points[:6]) == [True] * 5 + [False]


def test_the_part_of_an_area_where_a_test_holds():
    part = region.where(shapely.box(0, 0, 10, 8), lambda x, y: x < 4)
    assert part.bounds == pytest.approx((0, 0, 4, 8), abs=0.3)


def test_runs_of_cells_become_boxes():
    boxes = [(value, box.bounds) for value, box in region.strips([1, 1, 0], 2, (10, 20), 0.5)]
    assert boxes == [(1, (10, 21, 11, 21.5)), (0, (11, 21, 11.5, 21.5))]


def test_a_sweep_is_narrowed_whichever_turn_it_is_counted_in():
    assert region.Sweep(-50, 10).within(region.Sweep(300, 420)) == (310, 370)
    assert region.Sweep(350, 470).within(region.Sweep(0, 90)) == (0, 90)


def test_a_fan_is_not_swept_twice_from_one_apex():
    done = region.Covered()
    assert done.rest_of((1, 1), region.Sweep(0, 90), 5) == (0, 90)
    assert done.rest_of((1, 1), region.Sweep(420, 480), 4) == (450, 480)
    assert done.rest_of((1, 1), region.Sweep(0, 90), 6) == (0, 90)
    assert done.rest_of((2, 1), region.Sweep(0, 90), 1) == (0, 90)
    assert done.rest_of((1, 1), region.Sweep(10, 80), 1).degrees <= 0
