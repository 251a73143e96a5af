"""Ready-made deployment zones for three and four sides."""

import math

import shapely

from game.table import shapes
from game.table.layout import Layout, Objective, Point, Shape, TableRules

CORNERS = {"South-west": (0, 0), "North-east": (1, 1), "North-west": (0, 1), "South-east": (1, 0)}
"""The first two are opposite, for a battle of two sides, and the third and fourth are beside them in that order."""
THIRDS = {"South-west": 210, "South-east": 330, "North": 90}  # bearings from the middle of the table
POSTS = {3: {"South": 270, "North-east": 30, "North-west": 150}, 4: {"South": 270, "East": 0, "North": 90, "West": 180}}
POSTS_OUT = 0.3  # of the table's width, from its middle
ROOMY = 0.3  # the most that a zone takes of the table's shorter side


def _corners(size: Point, reach: float) -> tuple[Shape, ...]:
    """Triangles that take `reach` inches of two edges."""
    width, depth = size
    found = []
    for name, (east, north) in CORNERS.items():
        x, y = east * width, north * depth
        outline = ((x, y), (abs(x - reach), y), (x, abs(y - reach)))
        found.append(Shape(name=name, polygon=tuple(map(shapes.tidy, outline))))
    return tuple(found)


def _thirds(size: Point, across: float) -> tuple[Shape, ...]:
    """Discs, each as far from the others and from the middle of the table."""
    width, depth = size
    out = (min(size) - across) / 2
    found = []
    for name, bearing in THIRDS.items():
        turn = math.radians(bearing)
        at = shapes.tidy((width / 2 + out * math.cos(turn), depth / 2 + out * math.sin(turn)))
        found.append(Shape.model_validate({"name": name, "circle": {"at": at, "radius": round(across / 2, 2)}}))
    return tuple(found)


def ready_made(count: int, size: Point, rules: TableRules) -> tuple[Shape, ...]:
    """Three or four zones that are all alike."""
    across = min(rules.zone_depth * 1.5, min(size) * ROOMY)
    return _thirds(size, across) if count == len(THIRDS) else _corners(size, round(across * 1.2, 1))


def twins(shape: shapes.S, zones: int, size: Point) -> list[shapes.S]:
    """A shape's images, so that a table looks the same from each of so many ready-made zones."""
    width, depth = size
    if zones == len(THIRDS) or (zones == len(CORNERS) and width == depth):
        return [shapes.turned(shape, 360 * turn / zones, (width / 2, depth / 2)) for turn in range(1, zones)]
    return [shapes.twin(shape, symmetry, size) for symmetry in ("half-turn", "north-south", "east-west")[: zones - 1]]


def posts(zones: int, size: Point) -> tuple[Objective, ...]:
    """Objectives for three or four ready-made zones: the center, and one between each two neighbors."""
    width, depth = size
    across, up = (min(size), min(size)) if zones == len(THIRDS) else size
    found = [Objective(name="Center", at=(width / 2, depth / 2))]
    for name, bearing in POSTS[zones].items():
        turn = math.radians(bearing)
        at = (width / 2 + across * POSTS_OUT * math.cos(turn), depth / 2 + up * POSTS_OUT * math.sin(turn))
        found.append(Objective(name=f"{name} post", at=shapes.tidy(at)))
    return tuple(found)


def least_gap(zones: tuple[Shape, ...]) -> float:
    """The inches between the two zones that are nearest each other."""
    areas = [shapes.area_of(zone) for zone in zones]
    return min(float(shapely.distance(one, other)) for index, one in enumerate(areas) for other in areas[:index])


def with_zones_for(teams: int, layout: Layout, rules: TableRules) -> Layout:
    """A map as it is if it has a zone for each team, or else with ready-made zones in place of its own."""
    if len(layout.deployment(rules)) >= teams:
        return layout
    return layout.model_copy(update={"zones": ready_made(teams, layout.size, rules)})
