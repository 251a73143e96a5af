"""The set-up sheet: a page to print, for laying a map out on a real table."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import shapely
from shapely import Polygon, affinity

from game.lab.dimensions import Drawing, Frame, drawings, path_of, pin_places
from game.lab.floors import pieces_at, storeys
from game.lab.pages import render
from game.lab.pictures import FLOOR_EDGE, SMOOTH, PlanView, table_jpeg
from game.table.figure import bearing
from game.table.layout import Compound, Entry, Point
from game.table.merging import union
from game.table.plan import Piece, corners, polygons, with_neighbors
from game.table.shapes import area_of
from game.table.table import Table

PLAN_PIXELS = 900
PLAN_ACROSS = 600  # units of a drawing
PIN_WIDTH = 21  # pixels
GRID_COLOR = (40, 60, 110, 80)
MOST_IN_BACKGROUND = 150  # pieces; any more would only be a gray blur in each drawing


class Row(NamedTuple):
    """A piece's line on the sheet. `edges` are its distances from the table's west, south, east and north edges."""

    name: str
    shape: str
    heights: str
    middle: Point
    edges: tuple[float, float, float, float]


class Lot(NamedTuple):
    """Pieces that are alike, as a line of the packing list. `numbers` are theirs on the plan."""

    model: str
    shape: str
    heights: str
    numbers: list[int]


class Diagram(NamedTuple):
    """A drawing, with its pieces as SVG paths: the `ground` that they cover, and their `solids` and `walls`."""

    drawing: Drawing
    ground: str
    solids: str
    walls: str


class Box(NamedTuple):
    """A rectangle that holds a piece, turned counter-clockwise by `angle` degrees."""

    width: float
    depth: float
    angle: float


def setup_sheet(table: Table) -> str:
    """A self-contained HTML page with a numbered plan, and each piece's size and measurements from the edges."""
    return render("sheet.html", **sheet_values(table))


def sheet_values(table: Table) -> dict[str, Any]:
    """What the sheet's template is filled in with."""
    wholes = [list(parts) for _, parts in groupby(table.pieces, key=lambda piece: piece.entry)]
    rows = [_row(parts, table) for parts in wholes]
    zones = [(zone.name, corners(polygons(zone.polygon.simplify(0.2))[0])) for zone in table.zones]
    diagrams = [_diagram(drawing, wholes) for drawing in drawings(table.layout.terrain, table.size)]
    grounds = [piece.ground for diagram in diagrams for piece in diagram.drawing.pieces]
    return {
        "table": table,
        "rows": rows,
        "zones": zones,
        "picture": table.derived(table_jpeg),
        "plan": _plan(wholes, table),
        "frame": Frame(table.size, PLAN_ACROSS),
        "lots": packing_list(table.layout.terrain, rows),
        "diagrams": diagrams,
        "background": path_of(grounds) if len(grounds) <= MOST_IN_BACKGROUND else "",
    }


def packing_list(entries: Sequence[Entry], rows: Sequence[Row]) -> list[Lot]:
    """Models are alike if only their names and how they lie differ. A name that they all share is kept."""
    numbers = defaultdict(list)
    for base, tiers in _tiers(entries).items():
        in_tiers = f", in {len(tiers)} tiers" if len(tiers) > 1 else ""
        shape = shape_words(_upright(entries[base])) + in_tiers
        numbers[_model_words(entries[base]), shape, rows[tiers[-1]].heights].append(base + 1)
    lots = []
    for (model, shape, heights), found in sorted(numbers.items()):
        name, *others = {entries[number - 1].name for number in found}
        is_named = name and not others and not model.startswith(name)
        lots.append(Lot(f"{name}, {model}" if is_named else model, shape, heights, found))
    return lots


def _tiers(entries: Sequence[Entry]) -> dict[int, list[int]]:
    """Each model's entries, by its lowest. A stepped hill is one model, though a map lists a piece for each step."""
    models: dict[int, list[int]] = {}
    base = 0
    for number, entry in enumerate(entries):
        if not number or not _is_a_tier(entry, entries[number - 1]):
            base = number
        models.setdefault(base, []).append(number)
    return models


def _is_a_tier(entry: Entry, below: Entry) -> bool:
    if isinstance(entry, Compound) or isinstance(below, Compound) or entry.kind != below.kind or entry.bottom:
        return False
    return (entry.height or 0) > (below.height or 0) and area_of(below).contains(area_of(entry))


def _model_words(entry: Entry) -> str:
    if not isinstance(entry, Compound):
        model = entry.kind
    elif entry.kit or entry.ruin:
        model = entry.model_copy(update={"name": ""}).title
    else:
        model = entry.title
    return f"{model} ({entry.look})" if entry.look else model


def _upright(entry: Entry) -> Entry:
    """Unturned, and if it is a plain box or polygon, with its longer side first."""
    if isinstance(entry, Compound):
        return entry.model_copy(update={"angle": 0})
    if entry.rect:
        rect = entry.rect.model_copy(update={"size": tuple(sorted(entry.rect.size, reverse=True)), "angle": 0})
        return entry.model_copy(update={"rect": rect})
    if entry.polygon:
        width, depth = sorted(smallest_box(area_of(entry))[:2], reverse=True)
        return entry.model_copy(update={"polygon": ((0, 0), (width, 0), (width, depth), (0, depth))})
    return entry


def _diagram(drawing: Drawing, wholes: Sequence[Sequence[Piece]]) -> Diagram:
    """A compound's walls show which way round it goes."""
    parts = [part for piece in drawing.pieces for part in wholes[piece.number - 1] if part.solid]
    walls = [part.polygon for part in parts if part.part and not part.stand and not part.raised]
    solids = [part.polygon for part in parts if not part.part or part.stand]
    ground = path_of(piece.ground for piece in drawing.pieces)
    return Diagram(drawing, ground, *(path_of(map(drawing.frame.drawn, areas)) for areas in (solids, walls)))


def _plan(wholes: Sequence[Sequence[Piece]], table: Table) -> bytes:
    plan = PlanView(table, pixels=PLAN_PIXELS).terrain()
    _draw_grid(plan)
    pins: list[Point] = []
    apart = PIN_WIDTH * max(table.size) / PLAN_PIXELS
    for number, parts in enumerate(wholes, 1):
        if spot := _visible_spot(parts, table):
            near = [pin for pin in pins if math.dist(pin, spot) < 3 * apart]
            free = (at for at in pin_places(spot, apart / 2) if all(math.dist(at, pin) >= apart for pin in near))
            pins.append(next(free, spot))
            plan.pin(str(number), pins[-1])
    for floor, storey in storeys(table).items():
        if storey and (spot := _visible_spot([floor], table)):
            plan.label(f"{floor.height:g}″", spot, FLOOR_EDGE)
    return plan.png()


def _draw_grid(plan: PlanView) -> None:
    width, depth = plan.table.size
    from_west, from_south = Frame(plan.table.size).grid()
    lines = [((x, 0), (x, depth)) for x, _ in from_west] + [((0, y), (width, y)) for y, _ in from_south]
    for ends in lines:
        plan.pen.line([plan.at(end) for end in ends], GRID_COLOR, SMOOTH)


def _visible_spot(parts: Sequence[Piece], table: Table) -> Point | None:
    """Where to mark a piece: on the table, and if possible not under a higher one. A ruin's mark is on its plate."""
    lowest = min(parts, key=lambda part: (not part.flat, -part.polygon.area))
    top = 0 if lowest.flat else lowest.height
    higher = [other.polygon for other in pieces_at(table, lowest.polygon) if other.solid and other.height > top]
    showing = lowest.polygon.difference(union(higher))
    on_table = polygons((lowest.polygon if showing.is_empty else showing).intersection(shapely.box(0, 0, *table.size)))
    if not on_table:
        return None
    spot = max(on_table, key=lambda part: part.area).representative_point()
    return spot.x, spot.y


def _row(parts: Sequence[Piece], table: Table) -> Row:
    entry = table.layout.terrain[parts[0].entry]
    width, depth = table.size
    west, south, east, north = shapely.total_bounds([part.polygon for part in parts]).tolist()
    middle = ((west + east) / 2, (south + north) / 2)
    edges = (max(west, 0), max(south, 0), max(width - east, 0), max(depth - north, 0))
    return Row(entry.title, shape_words(entry), height_words(parts), middle, edges)


def height_words(parts: Sequence[Piece]) -> str:
    """How high a piece is, where it begins if that is above the table, and where its floors are."""
    solids = [part for part in parts if part.solid] or parts
    bottom = min(part.bottom for part in solids)
    top = max(part.height for part in solids)
    words = f"{bottom:g}″ to {top:g}″" if bottom else f"{top:g}″"
    floors = sorted({part.height for part in parts if part.part and part.raised and part.stand})
    if not floors:
        return words
    return f"{words}; {'floors' if len(floors) > 1 else 'floor'} at " + ", ".join(f"{height:g}″" for height in floors)


def shape_words(entry: Entry) -> str:
    """A piece's size as a ruler would find it on the model, and how far the model is turned."""
    if isinstance(entry, Compound):
        return _compound_words(entry)
    if entry.circle:
        return f"{2 * entry.circle.radius:g} across"
    if entry.line:
        return f"{entry.line.width:g} wide, about {shapely.LineString(entry.line.course()).length:.0f} long"
    if entry.rect:
        box = Box(*entry.rect.size, entry.rect.angle)
        size = f"{box.width:g} × {box.depth:g}"
    else:
        box = smallest_box(Polygon(entry.outline()))
        size = f"about {box.width:.1f} × {box.depth:.1f}"
    return f"{size}, turned {box.angle:g}°" if box.angle else size


def _compound_words(compound: Compound) -> str:
    west, south, east, north = area_of(compound.model_copy(update={"angle": 0})).bounds
    size = f"{round(east - west, 1):g} × {round(north - south, 1):g}"
    words = [f"{compound.ruin.shape.upper()}, {size}" if compound.ruin else size]
    if compound.mirrored:
        words.append("mirrored")
    if compound.angle % 360:
        words.append(f"turned {compound.angle % 360:g}°")
    return ", ".join(words)


def smallest_box(outline: Polygon) -> Box:
    """The smallest rectangle round an outline. A triangle has several, and the squarest is the one to measure."""
    boxes = []
    for before, corner, _ in with_neighbors(corners(polygons(outline.convex_hull)[0])):
        angle = bearing(before, corner) % 90
        west, south, east, north = affinity.rotate(outline, -angle).bounds
        box = Box(east - west, north - south, round(angle))
        boxes.append(Box(box.depth, box.width, 0) if box.angle == 90 else box)
    least_area = min(box.width * box.depth for box in boxes)
    smallest = [box for box in boxes if box.width * box.depth <= least_area * 1.02]
    return min(smallest, key=lambda box: box.width + box.depth)
