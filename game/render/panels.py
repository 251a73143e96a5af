"""A whole table's panels, as arrays with a column for each."""

import numpy as np

from game.render.light import linear
from game.render.mesh import Mesh
from game.render.pausing import Pause
from game.render.raster import Floats, Singles


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-12))


def _columns(rows: Floats) -> Singles:
    return np.ascontiguousarray(rows.T, np.float32)


class Panels:
    """Each has a plane: it lies `offset` inches along its `normal`, and `along` and `across` are its own axes.

    `in_plane` gives every face's corners on those axes, and `low` and `high` bound each panel on them.
    """

    def __init__(self, mesh: Mesh, pause: Pause) -> None:
        records = mesh.panels
        self.count = len(records)
        self.of_face = np.arange(self.count).repeat(mesh.face_counts)
        first_faces = mesh.face_counts.cumsum() - mesh.face_counts
        first, second, third, fourth = mesh.corners[first_faces].transpose(1, 0, 2)
        normal = _unit(np.cross(third - first, fourth - second))
        has_axis = records["axis"].any(axis=1, keepdims=True)
        along = _unit(np.where(has_axis, records["axis"], second - first))
        across = np.cross(normal, along)
        self.normal = _columns(normal)
        self.along = _columns(along)
        self.across = _columns(across)
        self.offset = (normal * first).sum(axis=1).astype(np.float32)

        pause()
        axes = np.stack([along, across], axis=2)
        self.in_plane: Floats = mesh.corners @ axes[self.of_face]
        self.low: Floats = np.minimum.reduceat(self.in_plane.min(axis=1), first_faces)
        self.high: Floats = np.maximum.reduceat(self.in_plane.max(axis=1), first_faces)
        pause()
        self.plan_low: Floats = np.minimum.reduceat(mesh.corners[..., :2].min(axis=1), first_faces)
        self.plan_high: Floats = np.maximum.reduceat(mesh.corners[..., :2].max(axis=1), first_faces)

        self.material = records["material"].copy()
        self.role = records["role"].copy()
        self.detail = records["detail"].copy()
        self.color = np.ascontiguousarray(linear(records["color"]))
        self.seed = records["seed"].copy()
        self.origin = _columns(records["origin"])
        self.size = _columns(records["size"])

    def fingerprints(self) -> Floats:
        """A number for each panel that is the same in another table only if the panel is."""
        facts = [self.normal, self.along, self.offset, self.low.T, self.high.T, self.material, self.role]
        rows = np.vstack([*facts, self.color, self.seed, self.origin, self.size])
        weights = np.random.default_rng(0).uniform(1, 2, (len(rows), 1))
        return np.asarray((rows * weights).sum(axis=0))
