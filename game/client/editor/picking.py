"""What a click on the editor's table picks up."""

from collections.abc import Mapping, Sequence

import shapely

from game.client.editor.entries import Item, area_of
from game.table.layout import Point, Shape
from game.table.table import Table

EDGE_REACH = 0.35  # inches
MIDDLE_REACH = 0.8


def items_at(at: Point, table: Table, entries: Mapping[Item, Shape], selection: Sequence[Item]) -> list[Item]:
    """The entry at a point, and then everything that would be lifted with it.

    Zones and objectives lie under terrain, so they are picked by their edges, or anywhere once they are selected.
    """
    point = shapely.Point(at)
    for item, shape in entries.items():
        if item.section != "terrain":
            area = area_of(shape)
            at_middle = item.section == "objectives" and area.centroid.distance(point) < MIDDLE_REACH
            if at_middle or area.exterior.distance(point) < EDGE_REACH:
                return [item]
    pieces = [piece for piece, _ in table.plan.around(at, 0.1)]
    if not pieces:
        return [item for item in selection if area_of(entries[item]).contains(point)][:1]
    top = max(reversed(pieces), key=lambda piece: (piece.solid, piece.height, -piece.polygon.area))
    beneath = [piece for piece in pieces if piece.stand and piece.polygon.contains(top.polygon)]
    base = max(beneath, key=lambda piece: piece.polygon.area, default=top)
    carried = [piece for piece in table.pieces if base.stand and base.polygon.contains(piece.polygon)]
    stack = [top, *(piece for piece in carried if piece is not top)]
    return [Item("terrain", piece.index) for piece in stack]
