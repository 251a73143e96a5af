"""The pictures of miniatures that a view has to hand. One takes milliseconds to make, so a near one often stands in."""

import math
import threading
from collections import OrderedDict
from functools import cached_property, lru_cache
from typing import NamedTuple

import pygame

from game.client.jobs import Job, Jobs, Progress
from game.client.view import surfaces
from game.client.view.actors import Actor
from game.render.camera import Camera
from game.render.miniatures import Miniature, Stance, sprite, stance_of
from game.render.poses import Motion, Pose

FINE_TURN = 5  # degrees between the facings that a miniature is drawn at
COARSE_TURN = 24  # degrees within which one picture stands in for another
MOST_PIXELS = 3_000_000  # in all the pictures that are kept
IN_A_FRAME = 2  # pictures of moving miniatures that a frame makes for itself


class Sitting(NamedTuple):
    """The arguments of `sprite`."""

    miniature: Miniature
    stance: Stance
    facing: int
    yaw: float
    pitch: float
    zoom: float

    @staticmethod
    @lru_cache(500)
    def posed(actor: Actor) -> tuple[Miniature, Stance, int]:
        miniature = Miniature(actor.look, actor.side, actor.figure.base, actor.figure.height)
        stance = stance_of(actor.pose, actor.motion, actor.phase, actor.damage)
        return miniature, stance, round(actor.facing / FINE_TURN) * FINE_TURN % 360

    @classmethod
    def of(cls, actor: Actor, camera: Camera) -> "Sitting":
        return cls(*cls.posed(actor), camera.yaw, camera.pitch, camera.zoom)

    @property
    def roughly(self) -> tuple[Miniature, Pose, int]:
        return self.miniature, self.stance.pose, round((self.facing + self.yaw) % 360 / COARSE_TURN)


class Likeness:
    """A miniature's sprite, and surfaces of it as they are needed."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.sprite = sprite(*sitting)

    @cached_property
    def lit(self) -> pygame.Surface:
        return surfaces.translucent(self.sprite.lit)

    @cached_property
    def shaded(self) -> pygame.Surface:
        return surfaces.translucent(self.sprite.shaded)

    @cached_property
    def shadow(self) -> pygame.Surface:
        return surfaces.darkness(self.sprite.shadow)

    def will_do_for(self, wanted: Sitting) -> bool:
        """While the camera moves."""
        return abs(self.sitting.pitch - wanted.pitch) < 8 and abs(math.log(self.sitting.zoom / wanted.zoom)) < 0.3


class Wardrobe:
    """With `jobs`, most pictures are made beside the window; call `begin_frame` and `end_frame` round each frame."""

    def __init__(self, jobs: Jobs | None) -> None:
        self._jobs = jobs
        self._job: Job[None] | None = None
        self._lock = threading.Lock()
        self._kept: OrderedDict[Sitting, Likeness] = OrderedDict()
        self._pixels = 0
        self._near: dict[object, Sitting] = {}  # the latest for each rough angle, and for each miniature
        self._missing: list[Sitting] = []
        self._spare = 0
        self.complete = True  # whether the last frame had every picture that it wanted

    def make(self, sitting: Sitting) -> Likeness:
        if kept := self._kept.get(sitting):
            return kept
        likeness = Likeness(sitting)
        with self._lock:
            self._kept[sitting] = likeness
            self._near[sitting.roughly] = self._near[sitting.miniature] = sitting
            self._pixels += likeness.sprite.nearness.size
            while self._pixels > MOST_PIXELS and len(self._kept) > 1:
                _, oldest = self._kept.popitem(last=False)
                self._pixels -= oldest.sprite.nearness.size
        return likeness

    def _take(self, sitting: Sitting | None) -> Likeness | None:
        with self._lock:
            if sitting not in self._kept or sitting is None:
                return None
            self._kept.move_to_end(sitting)
            return self._kept[sitting]

    def begin_frame(self) -> None:
        self._missing = []
        self._spare = IN_A_FRAME

    def best(self, sitting: Sitting, camera_moving: bool) -> Likeness:
        if exact := self._take(sitting):
            return exact
        near = self._take(self._near.get(sitting.roughly))
        if near and camera_moving and near.will_do_for(sitting):
            return near
        stand_in = near or self._take(self._near.get(sitting.miniature))
        animated = sitting.stance.motion is not Motion.STILL and not camera_moving
        if self._jobs is None or stand_in is None or (animated and self._spare > 0):
            self._spare -= 1
            return self.make(sitting)
        self._missing.append(sitting)
        return stand_in

    def end_frame(self) -> None:
        """Start on the pictures that the frame lacked."""
        self.complete = not self._missing
        if self._jobs and self._missing and (self._job is None or self._job.done):
            self._job = self._jobs.start(self._make_missing)

    def _make_missing(self, progress: Progress) -> None:
        """Each frame replaces the list, so none is made that is no longer wanted."""
        while missing := self._missing:
            self.make(missing.pop())
            progress()

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        with self._lock:
            self._kept.clear()
            self._pixels = 0
