"""How a miniature stands, and what it is in the middle of doing."""

from enum import IntEnum, auto


class Pose(IntEnum):
    READY = auto()
    DONE = auto()
    """It has acted this round, and is dimmed."""
    PRONE = auto()
    WRECKED = auto()

    @property
    def fallen(self) -> bool:
        return self in (Pose.PRONE, Pose.WRECKED)

    @property
    def brightness(self) -> float:
        return {Pose.DONE: 0.78, Pose.WRECKED: 0.5}.get(self, 1.0)


class Motion(IntEnum):
    """Each runs from phase 0 to 1. A walk is one pair of strides, and repeats."""

    STILL = auto()
    WALK = auto()
    JUMP = auto()
    RECOIL = auto()
    SWING = auto()
    FLINCH = auto()
    FALL = auto()
    """It ends lying as a wreck does."""
