"""Painted faces."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np

from game.render.miniatures import kit
from game.render.miniatures.solids import Solid
from game.render.raster import Flags, Floats, Ints


class Mesh(NamedTuple):
    """Each field has a row for each face. A `part` is one solid, and faces of one `surface` meet with no edge.

    `exposure` is how likely a face is to show a wound. It does not change as the face moves, and nor does `grain`,
    which is where its corners are in the marking or picture that a `printed` face bears.
    """

    corners: Floats
    normals: Floats
    colors: Floats
    glows: Flags
    part: Ints
    surface: Ints
    exposure: Floats
    printed: Flags
    grain: Floats

    def moved(self, matrix: Floats) -> Self:
        """By a 4×4 matrix. Its normals only turn, and are no longer of unit length."""
        turn = matrix[:3, :3].T
        corners = self.corners.reshape(-1, 3) @ turn + matrix[:3, 3]
        normals = self.normals.reshape(-1, 3) @ turn
        return self._replace(corners=corners.reshape(-1, 4, 3), normals=normals.reshape(-1, 4, 3))


def painted(solids: Sequence[Solid], palette: Mapping[str, kit.Color], printed: str = "") -> Mesh:
    """The solids of the color `printed` bear a print."""
    part = np.arange(len(solids)).repeat([len(solid.corners) for solid in solids])
    corners = np.concatenate([solid.corners for solid in solids])
    glows = np.array([kit.glows(solid.color) for solid in solids])[part]
    x, y, z = np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]).T
    return Mesh(
        corners,
        np.concatenate([solid.normals for solid in solids]),
        np.array([palette[solid.color] for solid in solids], float)[part],
        glows,
        part,
        np.concatenate([solid.surface for solid in solids]),
        (np.hypot(x, y) + 1.5 * z).clip(0) * ~glows,
        np.array([solid.color == printed for solid in solids])[part],
        corners,
    )


def joined(meshes: Sequence[Mesh]) -> Mesh:
    """Their parts stay apart."""
    whole = Mesh(*(np.concatenate(field) for field in zip(*meshes, strict=True)))
    firsts = np.cumsum([0, *(mesh.part[-1] + 1 for mesh in meshes[:-1])])
    return whole._replace(part=whole.part + firsts.repeat([len(mesh.part) for mesh in meshes]))
