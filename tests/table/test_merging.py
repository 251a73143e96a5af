import pytest
import shapely

from game.files.catalog import load_rules
from game.lab.generator import generate
from game.table.figure import Mover
from game.table.room import standing_room
from game.table.table import Table


def test_there_is_standing_room_where_many_edges_all_but_meet():
    """GEOS cannot join this table's margins in floating point."""
    rules = load_rules().rules.table
    table = Table(generate(rules, "outpost", 50003, size=(48, 48)), rules)
    room = standing_room(table, Mover(1.5, 2.0))
    assert room.is_valid
    assert room.area == pytest.approx(standing_room(table, Mover(1.501, 2.0)).area, rel=0.01)
    assert not any(room.intersects(shapely.centroid(piece.polygon)) for piece in table.pieces if piece.impassable)
