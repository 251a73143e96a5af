"""What a click on the editor's table picks up, and where an objective is put down."""

from collections.abc import Mapping, Sequence

import shapely

from game.client.editor.draft import Draft
from game.client.editor.entries import Goal, Item, Thing, area_of, ground_of, rests_on
from game.client.view.points import Vertex
from game.client.view.table_view import TableView
from game.table.layout import PieceSpec
from game.table.table import Table

EDGE_REACH = 0.35  # inches
MIDDLE_REACH = 0.8
PIECE_REACH = 0.1


def spot_seen(view: TableView, draft: Draft) -> Vertex:
    """The surface under the mouse or, where a piece's side stands in front of that, the spot on the side."""
    surface = x, y, seen = view.pick_surface()
    if view.camera.overhead:
        return surface
    is_open_ground = not any(ground_of(entry).intersects(shapely.Point(x, y)) for entry in draft.layout.terrain)
    hits = [surface]
    for piece in draft.layout.flattened():
        kind = draft.rules.kinds[piece.kind]
        bottom, top = piece.extent(kind)
        may_be_cut_away = bottom > seen and kind.stand
        if top > seen and not may_be_cut_away and not kind.flat and (kind.solid or is_open_ground):
            lowest = max(bottom, seen)
            ray = shapely.LineString([view.pick_at(top), view.pick_at(lowest)])
            if inside := shapely.get_coordinates(ray.intersection(area_of(piece))).tolist():
                along = min(ray.project(shapely.Point(point), normalized=True) for point in inside)
                height = top + (lowest - top) * along
                hits.append((*view.pick_at(height), height))
    return max(hits, key=lambda hit: hit[2])


def items_at(at: Vertex, draft: Draft, selection: Sequence[Item]) -> list[Item]:
    """The entry at a point, and then everything that would be lifted with it.

    Zones and objectives lie under terrain, so they are picked by their edges, or anywhere once they are selected.
    """
    x, y, z = at
    point = shapely.Point(x, y)
    for item, shape in draft.entries.items():
        if item.section != "terrain":
            area = area_of(shape)
            at_middle = item.section == "objectives" and area.centroid.distance(point) < MIDDLE_REACH
            if at_middle or area.exterior.distance(point) < EDGE_REACH:
                return [item]
    if stack := _stack_at(point, z, draft):
        pieces = [Item("terrain", number) for number in stack]
        return pieces + _objectives_on(pieces, draft)
    return [item for item in selection if area_of(draft.entries[item]).contains(point)][:1]


def _objectives_on(pieces: Sequence[Item], draft: Draft) -> list[Item]:
    loose = [draft.entries[item] for item in pieces if not draft.entries[item].locked]
    goals = {item: goal for item, goal in draft.entries.items() if isinstance(goal, Goal) and not goal.locked}
    return [item for item, goal in goals.items() if any(rests_on(goal, piece) for piece in loose)]


def _stack_at(point: shapely.Point, z: float, draft: Draft) -> list[int]:
    """The numbers of the piece that is seen, and then of the piece that it stands on and all else that stands there."""
    pieces = draft.layout.terrain
    rules = draft.rules
    areas = [ground_of(piece) for piece in pieces]

    def prominence(piece: PieceSpec) -> tuple[bool, bool, float, float]:
        """A floor that is cut away, or is over the spot, gives way to what is seen."""
        kind = rules.kinds[piece.kind]
        bottom, top = piece.extent(kind)
        return bottom <= z + PIECE_REACH, kind.solid, 0 if kind.flat else top, -area_of(piece).area

    def rank(number: int) -> tuple[tuple[bool, bool, float, float], int]:
        parts = [piece for piece in pieces[number].flattened() if area_of(piece).dwithin(point, 2 * PIECE_REACH)]
        return max(map(prominence, parts)), number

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
    top = max(here, key=rank)
    beneath = [areas[number] for number in here if can_carry(number) and areas[number].contains(areas[top])]
    if not beneath or pieces[top].locked:
        return [top]
    base = max(beneath, key=shapely.area)
    carried = [number for number, area in enumerate(areas) if base.contains(area) and not pieces[number].locked]
    return [top, *(number for number in carried if number != top)]


def seated(changes: Mapping[Item, Thing | None], table: Table) -> dict[Item, Thing | None]:
    """An objective on a floor that is moved alone comes to the nearest surface, so that it can still be held."""
    found = dict(changes)
    if all(item.section == "objectives" for item in changes):
        for item, goal in changes.items():
            if isinstance(goal, Goal) and goal.z is not None:
                found[item] = goal.model_copy(update={"z": table.floor((*goal.circle.at, goal.z))})
    return found
