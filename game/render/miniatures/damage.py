"""How harm shows: scorched wounds, then lost armor, then embers, and at last a charred wreck among its own debris."""

from functools import lru_cache

import numpy as np

from game.render.miniatures import kit
from game.render.miniatures.mesh import Mesh, painted
from game.render.miniatures.miniature import Miniature
from game.render.miniatures.solids import solids_of
from game.render.raster import Floats

BATTERED = 2  # the stage at which loose parts are lost
BURNING = 3  # and at which wounds glow
WOUNDS = (0, 6, 9, 12)  # at each stage
WOUND_SIZE = (0, 0.19, 0.21, 0.2)  # inches of radius
DEBRIS_BASE = 1.6  # the base that the debris is drawn for
ASH = (66, 61, 58)
SOOTED = 0.11  # the share of parts that each stage blackens
PAINT_LEFT = 0.24  # on a wreck
GOLDEN = 0.618034  # steps of this spread any number of things evenly


def wounds(figure: Mesh, stage: int) -> Floats:
    """Rows of x, y, z and radius. They stay on the same faces however the figure moves."""
    if not stage:
        return np.empty((0, 4))
    corners = figure.corners
    weights = figure.exposure.cumsum()
    chosen = weights.searchsorted((np.arange(1, WOUNDS[stage] + 1) * GOLDEN) % 1 * weights[-1])
    return np.column_stack([corners[chosen].mean(axis=1), np.full(len(chosen), WOUND_SIZE[stage])])


def sooted(mesh: Mesh, stage: int) -> Mesh:
    """With more of its parts blackened at each stage."""
    hit = (mesh.part * GOLDEN % 1 < SOOTED * stage) & ~mesh.glows
    return mesh._replace(colors=np.where(hit[:, None], mesh.colors * 0.45 + np.multiply(ASH, 0.3), mesh.colors))


def charred(mesh: Mesh, share: float) -> Mesh:
    """Burnt by a share from 0 to 1, with its lights out. Some parts keep more of their paint than others."""
    kept = PAINT_LEFT * (0.3 + 1.4 * (mesh.part * GOLDEN % 1)) * ~mesh.glows
    burnt = mesh.colors * kept[:, None] + np.multiply.outer(1 - kept, ASH) * 0.85
    return mesh._replace(colors=mesh.colors + (burnt - mesh.colors) * share, glows=mesh.glows & (share < 0.4))


@lru_cache(60)
def debris(miniature: Miniature) -> Mesh:
    """The plates that lie around a wreck. Those in the team's colors say whose it was."""
    solids = [solid for line in kit.kit()["wreckage"]["debris"] for solid in solids_of(line, False)]
    size = miniature.base / DEBRIS_BASE
    palette = kit.palette(miniature.look.paint, miniature.side, miniature.look.style.colors)
    mesh = painted(solids, palette).moved(np.diag([size, size, size, 1]))
    return charred(mesh._replace(normals=mesh.normals / size), 0.7)
