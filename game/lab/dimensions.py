"""The measured drawings of a set-up sheet. Each holds only as many pieces as can be dimensioned without a clash.

A drawing's units are about a quarter of a printed millimeter each, and run right and down from the table's north-west.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from game.table.layout import Compound, Entry, Point
from game.table.plan import corners, polygons
from game.table.shapes import ground_of

ACROSS = 300  # units, along the table's longer side
MOST_PIECES = 5  # in one drawing
OPEN_DRAWINGS = 8  # the latest, in which a piece is tried before it gets a new one
DIGIT = 6.0  # the width of one
LETTERING = 11.0  # the height of a figure
PIN = 7.0  # the radius of a piece's number
CLEARANCE = 3.0
APART = 30.0  # the least between two pieces, so that each number is plainly one's own
SCATTER = 0.618  # pieces are taken in steps of this, since those that are listed together often lie together
ALONG = (0.5, 0.35, 0.65, 0.2, 0.8)  # where a figure may sit on its line
ON_EDGE = 0.05  # inches
NEARLY = 0.97  # two corners that are this near to being the farthest apart will do as well


class Frame(NamedTuple):
    """A table of some `size`, drawn `across` units along its longer side."""

    size: Point
    across: float = ACROSS

    @property
    def zoom(self) -> float:
        return self.across / max(self.size)

    @property
    def extent(self) -> Point:
        return self.at((self.size[0], 0))

    def at(self, point: Point) -> Point:
        x, y = point
        return round(x * self.zoom, 1), round((self.size[1] - y) * self.zoom, 1)

    def drawn(self, area: BaseGeometry) -> BaseGeometry:
        on_table = area.intersection(shapely.box(0, 0, *self.size))
        return affinity.affine_transform(on_table, (self.zoom, 0, 0, -self.zoom, 0, self.extent[1]))

    def grid(self) -> tuple[list[tuple[int, float]], ...]:
        """Lines from the west and from the south, each as its inches and its place."""
        step = 6 if max(self.size) <= 96 else 12
        east, north = (range(0, int(side) + 1, step) for side in self.size)
        return [(x, self.at((x, 0))[0]) for x in east], [(y, self.at((0, y))[1]) for y in north]


def path_of(areas: Iterable[BaseGeometry]) -> str:
    """Outlines as the data of one SVG path."""
    rings = [corners(polygon) for area in areas for polygon in polygons(area.simplify(0.2))]
    return "".join("M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in ring) + "Z" for ring in rings)


def _tapes(points: Sequence[Point], ground: BaseGeometry, size: Point) -> Iterator[tuple[Point, Point]]:
    """To each point from the two edges that are nearer to its piece. One on an edge needs no tape that way.

    A tape that would pass through the other point comes from the opposite edge instead.
    """
    west, south, east, north = ground.bounds
    width, depth = size
    side = 0 if west + east <= width else width
    end = 0 if south + north <= depth else depth
    for point in points:
        x, y = point
        ways = (x, width, (side, y), (width - side, y)), (y, depth, (x, end), (x, depth - end))
        for along, length, near, far in ways:
            if ON_EDGE < along < length - ON_EDGE:
                tape = LineString([near, point])
                is_blocked = any(tape.dwithin(shapely.Point(other), ON_EDGE) for other in points if other != point)
                yield far if is_blocked else near, point


def measured_points(entry: Entry, size: Point) -> list[Point]:
    """The two corners that fix a piece best, the two ends of a line, or a circle's center. All are on the table."""
    table = shapely.box(0, 0, *size)
    ground = ground_of(entry).intersection(table)
    if not ground.area:
        return []
    if not isinstance(entry, Compound):
        if entry.circle and table.covers(shapely.Point(entry.circle.at)):
            return [entry.circle.at]
        if entry.line and (course := LineString(entry.line.course()).intersection(table)).length:
            (x, y), *_, (last_x, last_y) = shapely.get_coordinates(course).tolist()
            return [(x, y), (last_x, last_y)]
    pairs = list(combinations(corners(polygons(ground.convex_hull)[0]), 2))
    widest = max(math.dist(*pair) for pair in pairs)
    inside = ground.buffer(-0.01)

    def tape_over_it(pair: Sequence[Point]) -> float:
        return sum(LineString(ends).intersection(inside).length for ends in _tapes(pair, ground, size))

    return list(min((pair for pair in pairs if math.dist(*pair) >= widest * NEARLY), key=tape_over_it))


class Dimension(NamedTuple):
    """A line from a table's `edge` to a `corner`, with its length in inches written `at` some place."""

    edge: Point
    corner: Point
    words: str
    at: Point = (0, 0)

    @property
    def width(self) -> float:
        return len(self.words) * DIGIT

    @property
    def is_level(self) -> bool:
        return self.edge[1] == self.corner[1]

    @property
    def outward(self) -> complex:
        """One unit along it, off the table."""
        way = complex(*self.edge) - complex(*self.corner)
        return way / (abs(way) or 1)

    @property
    def line(self) -> LineString:
        """It runs on past the edge, so that no other's figure is written at its end."""
        beyond = complex(*self.edge) + self.outward * LETTERING
        return LineString([(beyond.real, beyond.imag), self.corner])

    @property
    def box(self) -> Polygon:
        x, y = self.at
        return shapely.box(x - self.width / 2, y - LETTERING / 2, x + self.width / 2, y + LETTERING / 2)


class Placed(NamedTuple):
    """A piece in a drawing. `number` is that on the sheet, and is written at the `pin`."""

    number: int
    ground: BaseGeometry
    pin: Point
    dimensions: list[Dimension]


def pin_places(spot: Point, radius: float = PIN) -> Iterator[Point]:
    """For a number in a disc: the spot, and then places ever farther round it."""
    yield spot
    x, y = spot
    for reach in (1.2, 2.2, 3.2):
        for turn in range(8):
            angle = turn * math.tau / 8
            yield round(x + reach * radius * math.cos(angle), 1), round(y + reach * radius * math.sin(angle), 1)


def _disc(at: Point) -> BaseGeometry:
    return shapely.Point(at).buffer(PIN, quad_segs=2)


@dataclass
class Drawing:
    frame: Frame
    pieces: list[Placed] = field(default_factory=list)
    _marks: list[BaseGeometry] = field(default_factory=list)  # the pieces, figures and numbers
    _lines: list[LineString] = field(default_factory=list)

    def add(self, number: int, ground: BaseGeometry, dimensions: Sequence[Dimension]) -> bool:
        """Says whether there was room. The first piece is always taken."""
        is_first = not self.pieces
        lines = [dimension.line for dimension in dimensions]
        if len(self.pieces) >= MOST_PIECES or not self._has_room(ground, lines):
            return False
        taken = [*self._marks, *(shapely.Point(dimension.corner).buffer(2) for dimension in dimensions)]
        written = []
        for dimension, line in zip(dimensions, lines, strict=True):
            obstacles = [*taken, *self._lines, *(other for other in lines if other is not line), ground]
            tries = [dimension._replace(at=at) for at in _figure_places(dimension, dimensions)]
            best = min(tries, key=lambda each: (_clashes(each.box, taken), _clashes(each.box, obstacles)))
            if _clashes(best.box, obstacles[:-1]) and not is_first:
                return False
            written.append(best)
            taken.append(best.box)
        spot = ground.representative_point()
        obstacles = [*taken, *self._lines, *lines]
        if ground.area < 3 * _disc((0, 0)).area:
            obstacles.append(ground)  # its number would hide it
        places = pin_places((round(spot.x, 1), round(spot.y, 1)))
        pin = min(places, key=lambda at: (_clashes(_disc(at), taken), _clashes(_disc(at), obstacles)))
        if _clashes(_disc(pin), obstacles) and not is_first:
            return False
        self.pieces.append(Placed(number, ground, pin, written))
        self._marks = [*taken, ground, _disc(pin)]
        self._lines += lines
        return True

    def _has_room(self, ground: BaseGeometry, lines: Sequence[LineString]) -> bool:
        """Lines may cross each other, but not run together, nor pass through anything else."""
        if any(shapely.dwithin(new, self._marks, CLEARANCE).any() for new in (ground, *lines)):
            return False
        is_near_another = any(ground.dwithin(piece.ground, APART) for piece in self.pieces)
        if is_near_another or shapely.dwithin(ground, self._lines, CLEARANCE).any():
            return False
        lanes = [line.buffer(CLEARANCE) for line in self._lines]
        return all(line.intersection(lane).length <= 2.1 * CLEARANCE for line in lines for lane in lanes)


def _figure_places(dimension: Dimension, others: Sequence[Dimension]) -> Iterator[Point]:
    """Along its line if that is long enough, or else just off the table, where the line begins.

    Where the line to the piece's other corner runs close by, each figure is on its own side of the pair.
    """
    edge, corner = complex(*dimension.edge), complex(*dimension.corner)
    along, across = (dimension.width, LETTERING) if dimension.is_level else (LETTERING, dimension.width)
    aside = 0j
    for other in others:
        gap = edge - complex(*other.edge)
        if other.is_level == dimension.is_level and 0 < abs(gap) < across + CLEARANCE:
            aside = gap / abs(gap) * (across / 2 + 1)
    is_long = abs(corner - edge) > along + 2 * CLEARANCE
    on_line = [edge + (corner - edge) * share for share in ALONG if is_long]
    off_table = [edge + dimension.outward * (along / 2 + out) for out in (2, 2 + CLEARANCE)]
    for place in (*on_line, *off_table):
        yield round((place + aside).real, 1), round((place + aside).imag, 1)


def _clashes(mark: BaseGeometry, obstacles: Sequence[BaseGeometry]) -> int:
    return int(shapely.intersects(mark, obstacles).sum())


def drawings(entries: Sequence[Entry], size: Point) -> list[Drawing]:
    """Every piece that is on the table is in one of them."""
    frame = Frame(size)
    found: list[Drawing] = []
    for number, entry in sorted(enumerate(entries, 1), key=lambda pair: pair[0] * SCATTER % 1):
        points = measured_points(entry, size)
        if not points:
            continue
        ground = ground_of(entry)
        dimensions = [
            Dimension(frame.at(edge), frame.at(corner), f"{round(math.dist(edge, corner), 1):g}″")
            for edge, corner in _tapes(points, ground, size)
        ]
        drawn = frame.drawn(ground)
        if not any(drawing.add(number, drawn, dimensions) for drawing in found[-OPEN_DRAWINGS:]):
            found.append(Drawing(frame))
            found[-1].add(number, drawn, dimensions)
    for drawing in found:
        drawing.pieces.sort(key=lambda piece: piece.number)
    return sorted(found, key=lambda drawing: drawing.pieces[0].number)
