"""The picture of the terrain and its tints, which is kept for as long as neither they nor the camera change."""

from functools import partial
from typing import NamedTuple

from game.client.jobs import Jobs, Progress, unwatched
from game.client.latest import Latest
from game.client.view.rough import Roughs
from game.client.view.shots import Dressed, Painted, Shot, dress, terrain
from game.render.pictures import Picture
from game.render.skins import Skin

MAGNIFIED = 1.25  # pixels to a texel, beyond which the materials are painted afresh


class Bare(NamedTuple):
    """The terrain with no tints, and the skin that it was painted from, if any."""

    shot: Shot
    skin: Skin | None
    picture: Picture


class Stills:
    """A backdrop that is painted on the spot, at its best."""

    complete = True
    lighting = False

    def __init__(self) -> None:
        self.shown: Painted | None = None
        self._bare: Bare | None = None

    def prepare(self, wanted: Dressed, progress: Progress = unwatched) -> Painted:
        if self._bare is None or self._bare.shot != wanted.shot:
            skin = wanted.shot.lit.fine
            skin = None if skin is None or _is_magnified(skin, wanted.shot) else skin
            self._bare = Bare(wanted.shot, skin, terrain(wanted.shot, skin, progress))
        if self.shown is None or self.shown.of != wanted:
            self.shown = dress(wanted, self._bare.picture, self._bare.skin, progress)
        return self.shown

    def best(self, wanted: Dressed, moving: bool) -> Painted:
        return self.prepare(wanted)

    def close(self) -> None:
        self.shown = self._bare = None


class Backdrop:
    """It is painted beside the window, and a rough or an earlier picture stands in meanwhile.

    The first picture is from the coarse skin. In `fine` detail the fine skin is then baked, and a close view is
    painted once more from the materials themselves.
    """

    def __init__(self, jobs: Jobs, fine: bool) -> None:
        self.fine = fine
        self.complete = False  # whether the picture that is shown is just what was wanted, from the best skin
        self.shown: Painted | None = None
        self._lighting: Latest[Skin] = Latest(jobs)
        self._sharpening: Latest[Bare] = Latest(jobs)
        self._painting: Latest[None] = Latest(jobs)
        self._roughs = Roughs()
        self._bare: Bare | None = None
        self._finished: Painted | None = None
        self._finished_from: Bare | None = None

    @property
    def lighting(self) -> bool:
        return self._lighting.busy

    def prepare(self, wanted: Dressed, progress: Progress = unwatched) -> None:
        """Make a first picture, however long that takes."""
        lit = wanted.shot.lit
        if self.fine:
            lit.recall(progress)
        coarse = lit.bake_coarse(progress)
        self._paint(wanted, lit.fine or coarse, None, progress)

    def _paint(self, wanted: Dressed, skin: Skin, sharp: Bare | None, progress: Progress) -> None:
        bare = sharp or self._bare
        if bare is None or bare.shot != wanted.shot or bare.skin not in (skin, None):
            bare = Bare(wanted.shot, skin, terrain(wanted.shot, skin, progress))
        self._bare = bare
        painted = dress(wanted, bare.picture, bare.skin, progress)
        progress()
        self._finished, self._finished_from = painted, bare

    def _improve(self, wanted: Dressed) -> None:
        """Start whatever work stands between the finished picture and the best one."""
        shot = wanted.shot
        lit = shot.lit
        if self.fine and not lit.fine:
            self._lighting.ask(lit, lit.bake_fine)
        elif self._lighting.value:
            self._lighting.forget()
        skin = lit.fine or lit.bake_coarse()
        finished, bare = self._finished, self._finished_from
        has_this_shot = bare is not None and bare.shot == shot and bare.skin in (skin, None)
        sharp = None
        if has_this_shot and lit.fine and _is_magnified(skin, shot):
            sharp = self._sharpening.exactly(shot, partial(_from_materials, shot))
        else:
            self._sharpening.forget()
        self.complete = has_this_shot and finished is not None and finished.of == wanted
        if self.complete and (sharp is None or sharp is bare):
            self._painting.forget()
        else:
            self._painting.ask((wanted, skin, sharp is None), partial(self._paint, wanted, skin, sharp))

    def best(self, wanted: Dressed, moving: bool) -> Painted:
        """The best picture that is to hand."""
        if moving:
            self.complete = False
            self._painting.forget()
            self._sharpening.forget()
        else:
            self._improve(wanted)
        finished = self._finished
        if finished and finished.of.shot.camera == wanted.shot.camera:
            self.shown = finished
        else:
            self.shown = self._roughs.paint(wanted._replace(fade=None), finished)
        return self.shown

    def close(self) -> None:
        for work in (self._lighting, self._sharpening, self._painting):
            work.forget()
        self.shown = self._bare = self._finished = self._finished_from = None
        self._roughs = Roughs()


def _is_magnified(skin: Skin, shot: Shot) -> bool:
    return shot.camera.zoom > skin.patchwork.density * MAGNIFIED


def _from_materials(shot: Shot, progress: Progress) -> Bare:
    return Bare(shot, None, terrain(shot, None, progress))
