"""The set-up sheet: a page to print, for laying a map out on a real table."""

from typing import NamedTuple

import shapely
from shapely import Polygon, affinity

from game.lab.pages import render
from game.lab.pictures import PlanView
from game.table.figure import bearing
from game.table.layout import PieceSpec, Point
from game.table.plan import Piece, corners, polygons, with_neighbors
from game.table.table import Table


class Row(NamedTuple):
    """A piece's line on the sheet. `edges` are its distances from the table's west, south, east and north edges."""

    piece: Piece
    shape: str
    middle: Point
    edges: tuple[float, float, float, float]


class Box(NamedTuple):
    """A rectangle that holds a piece, turned counter-clockwise by `angle` degrees."""

    width: float
    depth: float
    angle: float


def setup_sheet(table: Table) -> str:
    """A self-contained HTML page with a numbered plan, and each piece's size and measurements from the edges."""
    plan = PlanView(table, pixels=900).terrain()
    for piece in table.pieces:
        if spot := _visible_spot(piece, table):
            plan.pin(str(piece.index + 1), spot)
    rows = [_row(piece, spec, table) for piece, spec in zip(table.pieces, table.layout.flattened(), strict=True)]
    zones = [(zone.name, corners(polygons(zone.polygon.simplify(0.2))[0])) for zone in table.zones]
    return render("sheet.html", table=table, rows=rows, zones=zones, plan=plan.png())


def _visible_spot(piece: Piece, table: Table) -> Point | None:
    """Where to put a piece's number: on the table, and if possible not under a higher piece."""
    higher = [other.polygon for other in table.pieces if other.solid and other.height > piece.height]
    showing = piece.polygon.difference(shapely.union_all(list(filter(piece.polygon.intersects, higher))))
    on_table = (piece.polygon if showing.is_empty else showing).intersection(shapely.box(0, 0, *table.size))
    if on_table.is_empty:
        return None
    spot = on_table.representative_point()
    return spot.x, spot.y


def _row(piece: Piece, spec: PieceSpec, table: Table) -> Row:
    width, depth = table.size
    west, south, east, north = piece.polygon.bounds
    middle = ((west + east) / 2, (south + north) / 2)
    return Row(piece, shape_words(spec), middle, (west, south, width - east, depth - north))


def shape_words(spec: PieceSpec) -> str:
    """A piece's size as a ruler would find it on the model, and how far the model is turned."""
    if spec.circle:
        return f"{2 * spec.circle.radius:g} across"
    if spec.line:
        points = ", ".join(f"({x:g}, {y:g})" for x, y in spec.line.points)
        return f"{spec.line.width:g} wide, through {points}"
    if spec.rect:
        box = Box(*spec.rect.size, spec.rect.angle)
        size = f"{box.width:g} × {box.depth:g}"
    else:
        box = _smallest_box(Polygon(spec.outline()))
        size = f"about {box.width:.1f} × {box.depth:.1f}"
    return f"{size}, turned {box.angle:g}°" if box.angle else size


def _smallest_box(outline: Polygon) -> Box:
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
