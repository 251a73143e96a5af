"""What stands on a roof. It is low, since figures stand there too and it gives them no cover."""

from collections.abc import Callable

import numpy as np

from game.render.mesh import Color, Finish, Material, Mesh, Role, joined
from game.render.raster import Floats
from game.render.shapes.forms import circle, prism, rectangle, scatter
from game.render.shapes.styles import Block

METAL = (176, 182, 186)
DARK = (52, 56, 62)
SKYLIGHT = (92, 138, 176)


def _finish(color: Color) -> Finish:
    return Finish(Material.PLAIN, color, Role.LOOSE, detail=True)


def _cooler(at: Floats, z: float, along: Floats) -> list[Mesh]:
    fans = [prism(circle(8) * 0.15 + at + along * end, z, z + 0.26, _finish(DARK)) for end in (-0.19, 0.19)]
    return [prism(rectangle(at, (0.82, 0.46), along), z, z + 0.24, _finish(METAL)), *fans]


def _skylight(at: Floats, z: float, along: Floats) -> list[Mesh]:
    frame = prism(rectangle(at, (0.98, 0.56), along), z, z + 0.07, _finish(METAL))
    panes = [rectangle(at + along * step, (0.26, 0.44), along) for step in (-0.31, 0, 0.31)]
    return [frame, *(prism(pane, z, z + 0.09, _finish(SKYLIGHT)) for pane in panes)]


def _vents(at: Floats, z: float, along: Floats) -> list[Mesh]:
    pipes = [circle(6) * 0.09 + at + along * step for step in (-0.28, 0, 0.28)]
    return [prism(pipe, z, z + 0.22, _finish(METAL), _finish(DARK)) for pipe in pipes]


def _cistern(at: Floats, z: float, along: Floats) -> list[Mesh]:
    lid = prism(circle(6) * 0.09 + at, z, z + 0.29, _finish(DARK))
    return [prism(circle(10) * 0.33 + at, z, z + 0.26, _finish((146, 104, 74))), lid]


def _hatch(at: Floats, z: float, along: Floats) -> list[Mesh]:
    return [prism(rectangle(at, (0.5, 0.5), along), z, z + 0.1, _finish(METAL), _finish((138, 70, 52)))]


FITTINGS: tuple[Callable[[Floats, float, Floats], list[Mesh]], ...] = (_cooler, _skylight, _vents, _cistern, _hatch)


def roof_clutter(block: Block, along: Floats) -> Mesh:
    rng = np.random.default_rng(block.seed)
    places = rng.permutation(scatter(block.polygon.buffer(-0.75, join_style="mitre"), 1.25, rng, most=60))
    fittings = (_hatch, _vents) if block.round else FITTINGS
    parts = []
    for number, at in enumerate(places[: min(1 + len(places) // 3, 8)], block.seed):
        parts += fittings[number % len(fittings)](at, block.height, along)
    return joined(parts)
