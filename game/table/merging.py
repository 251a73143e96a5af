"""Joining shapes into one."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.errors import GEOSException
from shapely.geometry.base import BaseGeometry

GRID = 1e-6  # inches


def union(shapes: BaseGeometry | Sequence[BaseGeometry | None] | NDArray[np.object_]) -> BaseGeometry:
    """Where many edges all but meet, GEOS can fail on valid shapes. On a grid it cannot, but it is slower."""
    try:
        return shapely.union_all(shapes)  # noqa: TID251
    except GEOSException:
        return shapely.union_all(shapes, grid_size=GRID)  # noqa: TID251
