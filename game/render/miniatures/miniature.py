"""Which miniature is wanted, and how it stands. Both come in few enough kinds to be keys of a cache."""

from bisect import bisect_right
from typing import Any, NamedTuple

from game.engine.components import Look
from game.render.poses import Motion, Pose

FRAMES = {
    Motion.STILL: 1,
    Motion.WALK: 8,
    Motion.JUMP: 6,
    Motion.RECOIL: 6,
    Motion.SWING: 8,
    Motion.FLINCH: 5,
    Motion.FALL: 10,
}
DAMAGE_STAGES = (0.01, 0.4, 0.7)  # the share of its health that a unit has lost when each stage begins


class Miniature(NamedTuple):
    """`base` is its width and `height` its height, in inches. One of no `side` has no team's paint."""

    look: Look
    side: int | None = None
    base: float = 1.5
    height: float = 2.0

    @property
    def modelled(self) -> "Miniature":
        """The model, even if a standee takes its place on the table."""
        return self.restyled(picture="", standee=False)

    def restyled(self, **changes: Any) -> "Miniature":
        return self._replace(look=self.look._replace(style=self.look.style._replace(**changes)))


class Easel(NamedTuple):
    """How a standee is held up to the viewer: turned from its front, and for a camera of that pitch, in degrees."""

    turn: float = 0.0
    pitch: float = 24.0


class Stance(NamedTuple):
    """`frame` counts through the motion's `FRAMES`, and `damage` is a stage from 0 to 3."""

    pose: Pose = Pose.READY
    motion: Motion = Motion.STILL
    frame: int = 0
    damage: int = 0
    easel: Easel = Easel()

    @property
    def phase(self) -> float:
        """The share of the motion that has run, at the middle of this frame."""
        return (self.frame + 0.5) / FRAMES[self.motion]


def stance_of(pose: Pose, motion: Motion = Motion.STILL, phase: float = 0.0, damage: float = 0.0) -> Stance:
    """The stance that shows a share of a motion and a share of lost health."""
    frames = FRAMES[motion]
    frame = int(phase * frames)
    frame = frame % frames if motion is Motion.WALK else min(max(frame, 0), frames - 1)
    ruined = pose is Pose.WRECKED or motion is Motion.FALL
    return Stance(pose, motion, frame, len(DAMAGE_STAGES) if ruined else bisect_right(DAMAGE_STAGES, damage))
