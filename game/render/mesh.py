"""Terrain as faces. Faces that share a plane and a material make a *panel*, which is textured as one."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from game.render.raster import Floats, Ints
from game.table.plan import convex_parts, polygons

Color = tuple[int, int, int]


class Role(IntEnum):
    """What a surface is to the game. Tints lie on all but a `WALL`, and figures show through what is `LOOSE`."""

    NOTHING = 0
    WALL = 1
    LOOSE = 2
    LEVEL = 3
    RAISED_LEVEL = 4


class Material(Enum):
    GROUND = auto()
    EARTH = auto()
    BROW = auto()
    ROCK = auto()
    ASTEROID = auto()
    LEAF = auto()
    CROWN = auto()
    """A whole tree's leaves as one lump, which stands in for them only where details are left out."""
    SMOKE = auto()
    PLAIN = auto()
    ROAD_PAINT = auto()
    TABLE_EDGE = auto()
    BRICK = auto()
    CONCRETE = auto()
    STONE = auto()
    STEEL = auto()
    CONTAINER = auto()
    TIMBER = auto()
    TRUSS = auto()
    HULL = auto()
    FLAME = auto()
    OFFICE = auto()
    TENEMENT = auto()
    GLASS = auto()
    SHED = auto()
    BARN = auto()
    KEEP = auto()
    ROOFING = auto()
    RIBBED_ROOF = auto()
    PAVING = auto()
    GRATING = auto()
    ASPHALT = auto()
    DECK = auto()
    PAD = auto()


PANEL = np.dtype(
    [
        ("material", np.uint8),
        ("role", np.uint8),
        ("detail", np.bool_),  # left out while the camera moves
        ("color", np.float32, 3),  # as on screen, from 0 to 255
        ("seed", np.float32),
        ("axis", np.float32, 3),  # the way that its pattern runs; if zero, along its first edge
        ("origin", np.float32, 2),  # where its pattern starts, along that axis and across it
        ("size", np.float32, 2),  # of the whole wall or roof that the pattern is fitted to
    ]
)


class Finish(NamedTuple):
    """What some panels have in common. `color` is one for all, or a row for each."""

    material: Material
    color: ArrayLike
    role: Role = Role.WALL
    detail: bool = False
    seed: int = 0


class Mesh(NamedTuple):
    """`corners` are as a `Raster` takes them. `face_counts` says how many faces, in order, each panel has."""

    corners: Floats
    face_counts: Ints
    panels: NDArray[Any]

    def patterned(self, **fields: ArrayLike) -> "Mesh":
        """With its panels' `axis`, `origin` or `size` set."""
        for name, value in fields.items():
            self.panels[name] = value
        return self


def _panels(count: int, finish: Finish) -> NDArray[Any]:
    panels = np.zeros(count, PANEL)
    panels["material"] = finish.material.value
    panels["role"] = finish.role
    panels["detail"] = finish.detail
    panels["color"] = finish.color
    panels["seed"] = finish.seed % 251
    return panels


EMPTY = Mesh(np.zeros((0, 4, 3)), np.zeros(0, np.int64), np.zeros(0, PANEL))


def faces(corners: ArrayLike, finish: Finish) -> Mesh:
    """Quadrilaterals or triangles, each a panel of its own."""
    shaped = np.asarray(corners, float)
    if shaped.shape[-2] == 3:
        shaped = shaped[..., [0, 1, 2, 2], :]
    shaped = shaped.reshape(-1, 4, 3)
    return Mesh(shaped, np.ones(len(shaped), np.int64), _panels(len(shaped), finish))


def level(area: BaseGeometry, z: float, finish: Finish, underside: bool = False) -> Mesh:
    """An area at a height, as one panel."""
    quads = []
    for polygon in polygons(area.simplify(1e-4)):
        for ring in convex_parts(polygon):
            turned = ring[::-1] if underside else ring
            last = len(ring) - 1
            for second in range(1, last, 2):
                quads.append([turned[0], turned[second], turned[second + 1], turned[min(second + 2, last)]])
    if not quads:
        return EMPTY
    return Mesh(at_height(np.array(quads), z), np.array([len(quads)]), _panels(1, finish))


def at_height(points: Floats, z: ArrayLike) -> Floats:
    """Points in plan, given a third number."""
    raised = np.empty((*points.shape[:-1], 3))
    raised[..., :2] = points
    raised[..., 2] = z
    return raised


def _following(ring: Floats) -> Floats:
    return np.roll(ring, -1, axis=-2)


def sides(lower: Floats, upper: Floats) -> Floats:
    """The quadrilaterals between two counter-clockwise rings, or between each pair of such rings."""
    return np.stack([lower, _following(lower), _following(upper), upper], axis=-2)


def facets(lower: Floats, upper: Floats) -> Floats:
    """As `sides`, but in triangles, for rings that are uneven."""
    quads = sides(lower, upper)
    return np.stack([quads[..., [0, 1, 2], :], quads[..., [0, 2, 3], :]])


def joined(meshes: Sequence[Mesh]) -> Mesh:
    corners, face_counts, panels = zip(EMPTY, *meshes, strict=True)
    as_bytes = np.concatenate([part.view(np.uint8) for part in panels])  # numpy is slow to compare records' types
    return Mesh(np.concatenate(corners), np.concatenate(face_counts), as_bytes.view(PANEL))
