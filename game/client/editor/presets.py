"""Ready-made deployment zones and patterns of objectives, for a table of any size."""

import math
from bisect import bisect_left
from functools import lru_cache

import shapely

from game.engine.options import Choice
from game.schema import InputError
from game.table import shapes
from game.table.layout import Objective, Point, Rect, Shape
from game.table.zones import least_gap, posts

DEPLOYMENTS = (
    Choice("long", "Long edges"),
    Choice("short", "Short edges"),
    Choice("corners", "Corners", "two triangles"),
    Choice("quarters", "Quarters", "with the center kept clear"),
    Choice("wedges", "Wedges", "pointing in from the short edges"),
)
PATTERNS = (
    Choice("center", "Center", "1"),
    Choice("flanks", "Flanks", "2, between the zones"),
    Choice("line", "Line", "3, between the zones"),
    Choice("diamond", "Diamond", "4, one toward each side"),
    Choice("cross", "Cross", "5, a diamond and the center"),
    Choice("quarters", "Quarters", "5, each quarter and the center"),
    Choice("six", "Two rows", "6, three toward each side"),
    Choice("none", "No objectives"),
)
PATTERNS_FOR_MORE = (PATTERNS[0], Choice("posts", "Posts", "the center, and one between each two zones"), PATTERNS[-1])
COMPASS = ("East", "North-east", "North", "North-west", "West", "South-west", "South", "South-east")
LEAST_DEPTH = 2  # inches, of a zone
LEAST_CORNER = 0.25  # of each edge
FLANK = 0.66  # shares of the way from the center to the table's edge
HOME = 0.45


def widest_gap(deployment: str, size: Point) -> float:
    """The most that two zones can be apart, and still have room for figures."""
    if deployment in ("short", "wedges"):
        return max(size) - 2 * LEAST_DEPTH
    if deployment == "corners":
        return _gap_of_corners(size, LEAST_CORNER)
    if deployment == "quarters":
        return (min(size) - 2 * LEAST_DEPTH) / math.sqrt(2)
    return min(size) - 2 * LEAST_DEPTH


def usual_gap(deployment: str, size: Point, zone_depth: float) -> float:
    """Edges get strips as deep as the rules' own. The other zones are half of the shorter side apart."""
    strips = {"long": min(size) - 2 * zone_depth, "short": max(size) - 2 * zone_depth}
    gap = max(strips.get(deployment, min(size) / 2), min(size) / 3)
    return math.floor(min(gap, widest_gap(deployment, size)))


def zones(deployment: str, size: Point, gap: float) -> tuple[Shape, Shape]:
    """Two zones, half a turn apart, whose nearest points are `gap` inches from each other. Raises InputError."""
    widest = widest_gap(deployment, size)
    if not 1 <= gap <= widest:
        raise InputError(f"On this table these zones can be from 1 to {math.floor(widest)} inches apart")
    width, depth = size
    faces_north = (width >= depth) == (deployment == "long")
    if deployment in ("corners", "quarters"):
        outline = _corner(size, gap) if deployment == "corners" else _quarter(size, gap)
        first = Shape(name="South-west", polygon=tuple(map(shapes.tidy, outline)))
    else:
        front, reach = (width, (depth - gap) / 2) if faces_north else (depth, (width - gap) / 2)

        def placed(along: float, inward: float) -> Point:
            return shapes.tidy((along, inward) if faces_north else (inward, along))

        name = "South" if faces_north else "West"
        if deployment == "wedges":
            first = Shape(name=name, polygon=(placed(0, 0), placed(front, 0), placed(front / 2, reach)))
        else:
            first = Shape(name=name, rect=Rect(at=placed(front / 2, reach / 2), size=placed(front, reach)))
    opposite = COMPASS[COMPASS.index(first.name) - 4]
    return first, shapes.twin(first, "half-turn", size).model_copy(update={"name": opposite})


def gap_between(present: tuple[Shape, ...]) -> float:
    return round(least_gap(present), 2)


@lru_cache(4)
def deployment_of(present: tuple[Shape, ...], size: Point, gap: float) -> str:
    """The key of the deployment that two zones are, or ""."""
    for key, _, _ in DEPLOYMENTS:
        if len(present) == 2 and 1 <= gap <= widest_gap(key, size):
            pairs = zip(present, zones(key, size, gap), strict=True)
            if all(shapes.area_of(one).hausdorff_distance(shapes.area_of(other)) < 0.1 for one, other in pairs):
                return key
    return ""


def _triangle(size: Point, share: float) -> list[Point]:
    """It takes a share of two edges, so its long side runs beside the table's diagonal."""
    width, depth = size
    return [(0, 0), (width * share, 0), (0, depth * share)]


def _gap_of_corners(size: Point, share: float) -> float:
    width, depth = size
    return 2 * shapely.Polygon(_triangle(size, share)).distance(shapely.Point(width / 2, depth / 2))


def _corner(size: Point, gap: float) -> list[Point]:
    steps = 100_000
    step = bisect_left(range(steps), True, key=lambda step: _gap_of_corners(size, step / steps) <= gap)
    return _triangle(size, step / steps)


def _quarter(size: Point, gap: float) -> list[Point]:
    """Its two inner corners are `gap` from those of the other quarter too."""
    width, depth = size
    clear = shapely.Point(width / 2, depth / 2).buffer(gap / math.sqrt(2), quad_segs=1)
    outline = shapely.box(0, 0, width / 2, depth / 2).difference(clear)
    return [(x, y) for x, y in shapely.get_coordinates(outline).tolist()[:-1]]


def objectives(pattern: str, size: Point, deployment: tuple[Shape, ...]) -> tuple[Objective, ...]:
    """Laid out by where the zones are, and the same when the table is turned half round."""
    if len(deployment) > 2:
        return posts(len(deployment), size)[: {"center": 1, "none": 0}.get(pattern)]
    width, depth = size
    (first_x, first_y), (second_x, second_y) = (shapes.area_of(zone).centroid.coords[0] for zone in deployment)
    facing = math.atan2((second_y - first_y) / depth, (second_x - first_x) / width)
    cos, sin = math.cos(facing), math.sin(facing)

    def spot(ahead: float, aside: float) -> Point:
        """As shares of the way from the center to the edges."""
        return ahead * cos - aside * sin, ahead * sin + aside * cos

    half = {
        "flanks": [spot(0, FLANK)],
        "line": [spot(0, FLANK)],
        "diamond": [spot(0, FLANK), spot(HOME, 0)],
        "cross": [spot(0, FLANK), spot(HOME, 0)],
        "quarters": [(-0.5, 0.5), (0.5, 0.5)],
        "six": [spot(1 / 3, FLANK), spot(HOME, 0), spot(1 / 3, -FLANK)],
    }.get(pattern, [])
    found = []
    if pattern in ("center", "line", "cross", "quarters"):
        found.append(Objective(name="Center", at=(width / 2, depth / 2)))
    for across, along in half:
        for sign in (1, -1):
            east, north = (round(sign * share * side) / 2 for share, side in ((across, width), (along, depth)))
            point = round(math.degrees(math.atan2(along, across)) / 45) + (4 if sign < 0 else 0)
            found.append(
                Objective(name=f"{COMPASS[point % 8]} post", at=shapes.tidy((width / 2 + east, depth / 2 + north)))
            )
    return tuple(found)


def patterns_for(deployment: tuple[Shape, ...]) -> tuple[Choice, ...]:
    return PATTERNS if len(deployment) == 2 else PATTERNS_FOR_MORE


@lru_cache(4)
def pattern_of(present: tuple[Objective, ...], size: Point, deployment: tuple[Shape, ...]) -> str:
    """The key of the pattern that some objectives are in, or ""."""
    spots = {objective.at for objective in present}
    keys = (choice.key for choice in patterns_for(deployment))
    return next((key for key in keys if spots == {each.at for each in objectives(key, size, deployment)}), "")
