import pytest

from game.table.figure import Mover
from tests.staging import block
from tests.table.terrain import table_of, turned, turned_point

CRACKS = [0, 0.004, 0.0199, 0.02]


def pair(crack, height=4, kind="building"):
    """Two 8 by 6 inch pieces, on either side of x = 12."""
    return [block(8 - crack / 2, 12, 8, 6, height, kind), block(16 + crack / 2, 12, 8, 6, height, kind)]


def sight(table, viewer, target, base=1.5):
    return table.sight(table.place(*viewer, base), table.place(*target, base))


def walk(table, start, end):
    return table.walk(start, end, Mover())


@pytest.mark.parametrize("crack", CRACKS)
def test_a_crack_leaks_no_sight_and_costs_no_climb(crack):
    table = table_of(*pair(crack))
    assert not sight(table, (12, 4), (12, 20)).visible
    assert table.route(table.place(6, 12), (18, 12)).cost == pytest.approx(12)
    assert walk(table, (11.9, 9.5), (12.1, 14.5)).climb == 0
    assert table.footing((12, 12), Mover()) == (4, "")


def test_a_wider_gap_is_a_gap():
    table = table_of(*pair(0.024))
    assert sight(table, (12, 4), (12, 20)).visible
    assert table.floor((12, 12)) == 0
    assert walk(table, (6, 12), (18, 12)).climb == 4


@pytest.mark.parametrize("angle", [13, 45, 100])
def test_a_crack_is_closed_at_any_angle(angle):
    table = table_of(*turned(pair(0.015), angle))
    assert not sight(table, turned_point((12, 4), angle), turned_point((12, 20), angle)).visible
    assert table.floor(turned_point((12, 13), angle)) == 4


def test_the_pieces_get_no_fatter():
    table = table_of(*pair(0.02))
    assert [piece.polygon.area for piece in table.pieces] == pytest.approx([48, 48])
    assert sight(table, (2, 15.001), (22, 15.001), base=0.001).exposure == 1
    assert table.floor((12, 15.001)) == table.floor((3.989, 12)) == 0
    assert not table.obstruction(table.place(12, 15.75))


def test_a_crack_is_filled_only_to_the_lower_top():
    table = table_of(pair(0.01, 6)[0], pair(0.01, 1)[1])
    assert table.floor((12, 12)) == 1
    assert sight(table, (12, 4), (12, 20)).visible


def test_corners_that_nearly_meet_are_joined():
    table = table_of(block(8, 8, 8, 8), block(16.01, 16.01, 8, 8))
    assert not sight(table, (8.005, 16.005), (16.005, 8.005)).visible
    assert table.route(table.place(10, 10), (14, 14)).cost == pytest.approx(32**0.5)


def test_a_fine_wedge_is_a_crack():
    table = table_of(block(8, 12, 8, 6), {"kind": "building", "polygon": [(12, 9), (20, 9), (20, 15), (12.015, 15)]})
    assert table.floor((12.005, 14)) == 3


@pytest.mark.parametrize("angle", [0, 30, 90])
@pytest.mark.parametrize("length", [0.8, 6])
def test_sides_that_cross_at_a_fine_angle_are_sealed_as_far_as_they_are_close(angle, length):
    south, north = 12 - length / 2, 12 + length / 2
    leaning = {"kind": "building", "polygon": [(11.95, south), (20, south), (20, north), (12.05, north)]}
    table = table_of(*turned([block(8, 12, 8, length), leaning], angle))
    assert table.floor(turned_point((12.005, 12 + length * 0.12), angle)) == 3
    assert table.floor(turned_point((12.02, 12 + length * 0.45), angle)) == 0


def test_pieces_that_truly_touch_or_overlap_need_no_seals():
    table = table_of(*pair(0), block(12, 16, 3, 4), block(5, 8.5, 1, 1.01), block(30, 30, 0.01, 0.01))
    assert not any(piece.seals for piece in table.pieces)


def test_a_crack_within_one_piece_is_closed():
    slit = [(4, 4), (20, 4), (20, 20), (12.005, 20), (12.005, 6), (11.995, 6), (11.995, 20), (4, 20)]
    assert table_of({"kind": "building", "polygon": slit}).floor((12, 12)) == 3


def test_woods_with_a_crack_are_one_wood():
    table = table_of(*pair(0.01, 2.5, "woods"))
    assert walk(table, (12, 4), (12, 20)).rough == pytest.approx(6, abs=0.001)
    assert sight(table, (12, 4), (12, 20)).cover
    assert not sight(table, (8, 12), (23, 12)).cover


def test_unlike_pieces_are_not_joined():
    table = table_of(pair(0.01, 1, "hill")[0], pair(0.01, 2.5, "woods")[1])
    assert not table.plan.around((12, 12))


def test_a_lower_top_that_only_shares_an_edge_is_no_step():
    table = table_of(block(10, 10, 6, 4, 3), block(9, 10, 4, 4, 4))
    assert walk(table, (11, 4), (11, 10)).climb == 4
    assert walk(table, (10, 4), (10, 10)).climb == 4


def test_a_route_may_cut_the_inside_of_a_corner_by_a_hair():
    table = table_of(block(8, 8, 8, 8), block(16, 16, 8, 8))
    assert walk(table, (10, 10.005), (14, 14.005)).climb == 0
    assert walk(table, (10, 10.05), (14, 14.05)).climb == 3
