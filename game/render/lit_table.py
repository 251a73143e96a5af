"""A table made ready to draw: a coarse skin that is quick to bake, and a fine one that is also kept on disk."""

import contextlib
import hashlib
from functools import cache
from pathlib import Path

import numpy as np

from game.files.folders import newest_first, user_folder, write_atomically
from game.render.pausing import Pause, unpaused
from game.render.raster import TEXTURE_SIDE
from game.render.scenery import Scenery
from game.render.skins import COARSE, FINE, Patchwork, Skin, bake
from game.table.table import Table

FOLDER = "lit-tables"
SUFFIX = ".texture"
KEPT_ON_DISK = 8


class LitTable:
    """A table's scenery and skins, each made when it is first asked for. They are large, so the table keeps none."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.coarse: Skin | None = None
        self.fine: Skin | None = None
        self._scenery: Scenery | None = None
        self._earlier_fine: Skin | None = None  # an earlier version's fine skin, to bake from
        self._earlier_coarse: Skin | None = None

    def scenery(self, pause: Pause = unpaused) -> Scenery:
        if self._scenery is None:
            self._scenery = Scenery(self.table, pause)
        return self._scenery

    def bake_coarse(self, pause: Pause = unpaused) -> Skin:
        if self.coarse is None:
            self.coarse = bake(self.scenery(pause), COARSE, self._earlier_coarse, pause)
            self._earlier_coarse = None
        return self.coarse

    def bake_fine(self, pause: Pause = unpaused) -> Skin:
        self.recall(pause)
        if self.fine is None:
            self.fine = bake(self.scenery(pause), FINE, self._earlier_fine, pause)
            if self._earlier_fine is None:
                _store(self.fine)
            self._earlier_fine = None
        return self.fine

    def recall(self, pause: Pause = unpaused) -> None:
        """Take the fine skin from disk, if it is there and whole."""
        path = _path(self.table)
        if self.fine is None and path.exists():
            patchwork = Patchwork(self.scenery(pause).panels, FINE)
            with contextlib.suppress(OSError):
                texture = np.fromfile(path, np.uint32)
                if len(texture) == patchwork.rows * TEXTURE_SIDE:
                    self.fine = Skin(self.scenery(), patchwork, texture)
                    path.touch()

    def followed_by(self, table: Table) -> "LitTable":
        """Another version of the table. When it is baked, only what is near the changes is lit again."""
        lit = LitTable(table)
        lit._earlier_fine = self.fine or self._earlier_fine
        lit._earlier_coarse = self.coarse or self._earlier_coarse
        return lit

    def edited(self, table: Table, pause: Pause = unpaused) -> "LitTable":
        """The same, already baked as finely as this one."""
        lit = self.followed_by(table)
        lit.bake_coarse(pause)
        if self.fine:
            lit.bake_fine(pause)
        return lit


@cache
def _renderer() -> bytes:
    """What the pictures depend on besides the table, so that a new release never shows an old one's."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.blake2b(b"".join([np.__version__.encode(), *map(Path.read_bytes, sources)])).digest()


def _path(table: Table) -> Path:
    described = table.layout.model_dump_json() + table.rules.model_dump_json()
    return user_folder(FOLDER, hashlib.blake2b(_renderer() + described.encode(), digest_size=12).hexdigest() + SUFFIX)


def _store(skin: Skin) -> None:
    with contextlib.suppress(OSError):  # it is only baked again next time
        write_atomically(_path(skin.scenery.table), skin.texture.tobytes())
        for stale in newest_first(FOLDER, SUFFIX)[KEPT_ON_DISK:]:
            stale.unlink()
