"""What makes a solid in space look like a piece of a ship."""

import numpy as np
import shapely

from game.render.mesh import EMPTY, Finish, Material, Mesh, faces, joined, sides
from game.render.raster import Floats
from game.render.shapes.forms import circle, prism, rectangle
from game.render.shapes.styles import Block

FRAME = Finish(Material.PLAIN, (66, 72, 86))
EXHAUST = Finish(Material.FLAME, (90, 170, 255))
PROUD = 0.14  # inches that a rib stands out


def _nozzle(center: Floats, outward: Floats, radius: float) -> Mesh:
    east, north = outward
    ring = circle(8) @ np.array([(-north, east, 0), (0, 0, 1)]) * radius
    mouth = center + np.array([east, north, 0]) * 0.28
    glow = (mouth + ring * 0.8)[[[0, 1, 2, 3], [0, 3, 4, 5], [0, 5, 6, 7]]]
    bell = [sides(center + ring * 0.7, mouth + ring), sides(mouth + ring, mouth + ring * 0.8)]
    return joined([faces(bell, FRAME), faces(glow, EXHAUST)])


def ship_fittings(block: Block, along: Floats, plating: Finish) -> Mesh:
    """Ribs, an armor belt, a spine and engines, for a piece that is a rectangle."""
    east, north = along
    length, beam = np.ptp(shapely.get_coordinates(block.polygon) @ np.array([[east, -north], [north, east]]), 0)
    if block.polygon.area < 0.95 * length * beam or beam < 0.6:
        return EMPTY
    middle = shapely.get_coordinates(block.polygon.centroid)[0]
    rise = block.height - block.bottom
    waist = block.bottom + rise * 0.45
    belt = rectangle(middle + along * length * 0.1, (length * 0.8 + 0.5, beam + 0.5), along)
    spine = rectangle(middle - along * length * 0.12, (length * 0.5, beam * 0.4), along)
    parts = [
        prism(belt, waist - rise * 0.09, waist + rise * 0.09, plating),
        prism(spine, block.height, block.height + 0.28, plating),
    ]
    for step in np.linspace(-0.42, 0.42, min(max(round(length / 1.4), 2), 12)):
        rib = rectangle(middle + along * length * step, (0.2, beam + 2 * PROUD), along)
        parts.append(prism(rib, block.bottom, block.height + PROUD, FRAME))
    stern = middle - along * length / 2
    for height in (0.27, 0.73):
        parts.append(_nozzle(np.append(stern, block.bottom + rise * height), -along, min(beam * 0.42, rise * 0.22)))
    return joined(parts)
