"""Whoever watches the stage."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.bouts import Bout
from game.engine.events import Event
from game.engine.views import LogLine
from game.render.camera import USUAL_YAW
from game.table.figure import Figure


class Beat(NamedTuple):
    """An event, what the log says of it, and the result card as it leaves it."""

    event: Event
    lines: list[LogLine]
    bout: Bout

    @property
    def unit(self) -> str:
        return getattr(self.event, "unit", "")


class Audience:
    """This one hears nothing and has no camera."""

    reads = True
    """Whether it is shown the result card and banners, so that play waits for them."""

    @property
    def calm(self) -> bool:
        """Whether it wants no shake, tumbling or flashes."""
        return False

    @property
    def yaw(self) -> float:
        """Its camera's."""
        return USUAL_YAW

    def began(self, beats: list[Beat]) -> None:
        """Some events are being seen to take effect. Their dice have settled."""

    def hear(self, sound: str) -> None:
        """Something on stage has made one of the sounds of `sound.py`."""

    def look(self, uid: str, figures: Sequence[Figure], fighting: bool) -> float:
        """A unit is about to move or fight where these figures are. Returns the seconds to wait for the camera."""
        return 0.0


class Bystander(Audience):
    """It sees only the fighting."""

    reads = False
