"""Pieces that are written as a line with a width."""

import pytest
import shapely
from pydantic import ValidationError

from game.files.catalog import table_rules
from game.table import shapes
from game.table.layout import Layout, Line, PieceSpec
from game.table.table import Table

BEND = ((0, 10), (20, 16), (30, 30), (48, 28))


def test_a_river_costs_its_width_to_cross():
    river = PieceSpec(kind="water", line=Line(points=((-1, 20), (49, 20)), width=4))
    table = Table(Layout(size=(48, 48), terrain=(river,)), table_rules())
    assert table.route(table.place(24, 10), (24, 30), budget=40).cost == pytest.approx(24)


@pytest.mark.parametrize("curved", [False, True])
def test_a_line_passes_through_its_points_and_keeps_its_width(curved):
    line = Line(points=BEND, width=3, curved=curved)
    course = shapely.LineString(line.course())
    assert all(course.distance(shapely.Point(point)) < 0.05 for point in BEND)
    assert shapely.Polygon(line.outline()).area == pytest.approx(course.length * 3, rel=0.01)
    assert (len(line.course()) > len(BEND)) == curved


def test_a_line_stays_one_when_it_is_turned_and_scaled():
    road = PieceSpec(kind="road", line=Line(points=((0, 0), (10, 0)), width=3))
    moved = shapes.scaled(shapes.turned(road, 90, (0, 0)), 2, (0, 0))
    assert moved.line == Line(points=((0, 0), (0, 20)), width=6)


@pytest.mark.parametrize(
    ("points", "cause"),
    [(((5, 5), (5, 5)), "two different points"), (((0, 0), (20, 0), (20, 20), (10, 20), (10, -5)), "into itself")],
)
def test_a_line_with_no_plain_outline_is_refused(points, cause):
    with pytest.raises(ValidationError, match=cause):
        Line(points=points, width=2)
