"""The outline of a road or river that is written as a line with a width."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely

Points = tuple[tuple[float, float], ...]
CURVE_STEPS = 8  # straight parts between two points of a curve, before those that add nothing are dropped
CURVE_TOLERANCE = 0.04  # inches
MITER_LIMIT = 2  # half-widths that the outside of a sharp bend may stand out


@lru_cache(500)
def course(points: Points, curved: bool) -> Points:
    """The center line. A curved one is a Catmull-Rom spline, which passes through every point."""
    if not curved or len(points) < 3:
        return points
    through = np.array(points, float)
    slopes = np.gradient(through, axis=0)
    share = np.arange(CURVE_STEPS)[:, np.newaxis] / CURVE_STEPS
    rest = 1 - share
    parts = []
    for (start, setting_out), (end, arriving) in pairwise(zip(through, slopes, strict=True)):
        from_start = rest * rest * (start * (1 + 2 * share) + setting_out * share)
        from_end = share * share * (end * (1 + 2 * rest) - arriving * rest)
        parts.append(from_start + from_end)
    curve = shapely.LineString(np.vstack([*parts, through[-1]]))
    return _rounded(curve.simplify(CURVE_TOLERANCE))


@lru_cache(500)
def outline(points: Points, width: float, curved: bool) -> Points:
    """The corners of the band, which is cut square at its ends. Raises ValueError unless it is one plain area."""
    if len(set(points)) < 2:
        raise ValueError("a line needs two different points")
    line = shapely.LineString(course(points, curved))
    band = line.buffer(width / 2, cap_style="flat", join_style="mitre", mitre_limit=MITER_LIMIT)
    corners = _rounded(band.exterior)[:-1] if isinstance(band, shapely.Polygon) and not band.interiors else ()
    if len(corners) < 3 or not shapely.Polygon(corners).is_valid:
        raise ValueError("the line runs into itself; draw a loop as two lines")
    return corners


def _rounded(line: shapely.Geometry) -> Points:
    return tuple((round(x, 3), round(y, 3)) for x, y in shapely.get_coordinates(line).tolist())
