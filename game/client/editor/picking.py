"""What a click on the editor's table picks up."""

from collections.abc import Sequence

import shapely

from game.client.editor.draft import Draft
from game.client.editor.entries import Item, area_of, ground_of, height_of, is_solid
from game.table.layout import PieceSpec, Point

EDGE_REACH = 0.35  # inches
MIDDLE_REACH = 0.8
PIECE_REACH = 0.1


def items_at(at: Point, draft: Draft, selection: Sequence[Item]) -> list[Item]:
    """The entry at a point, and then everything that would be lifted with it.

    Zones and objectives lie under terrain, so they are picked by their edges, or anywhere once they are selected.
    """
    point = shapely.Point(at)
    for item, shape in draft.entries.items():
        if item.section != "terrain":
            area = area_of(shape)
            at_middle = item.section == "objectives" and area.centroid.distance(point) < MIDDLE_REACH
            if at_middle or area.exterior.distance(point) < EDGE_REACH:
                return [item]
    if stack := _stack_at(point, draft):
        return [Item("terrain", number) for number in stack]
    return [item for item in selection if area_of(draft.entries[item]).contains(point)][:1]


def _stack_at(point: shapely.Point, draft: Draft) -> list[int]:
    """The numbers of the topmost piece, and then of the piece that it stands on and all else that stands there."""
    pieces = draft.layout.terrain
    rules = draft.rules
    areas = [ground_of(piece) for piece in pieces]

    def prominence(number: int) -> tuple[bool, float, float, int]:
        return is_solid(pieces[number], rules), height_of(pieces[number], rules), -areas[number].area, number

    def can_carry(number: int) -> bool:
        piece = pieces[number]
        if not isinstance(piece, PieceSpec) or piece.locked or draft.layout.environment == "space":
            return False
        kind = rules.kinds[piece.kind]
        bottom, _ = piece.extent(kind)
        return kind.solid and kind.stand and not bottom

    here = [number for number, area in enumerate(areas) if area.dwithin(point, PIECE_REACH)]
    if not here:
        return []
    top = max(here, key=prominence)
    beneath = [areas[number] for number in here if can_carry(number) and areas[number].contains(areas[top])]
    if not beneath or pieces[top].locked:
        return [top]
    base = max(beneath, key=shapely.area)
    carried = [number for number, area in enumerate(areas) if base.contains(area) and not pieces[number].locked]
    return [top, *(number for number in carried if number != top)]
