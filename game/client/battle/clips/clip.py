"""What a clip is to show, and how."""

from dataclasses import dataclass, replace

from game.lab.chronicle.story import Story
from game.lab.chronicle.stretches import Stretch
from game.render.camera import Camera

Size = tuple[int, int]
UNITS = (1100, 620)  # of the interface, that a frame has at least, across and down
STRIP = 58  # of those, under the table, for the captions
CARD_GAP = 8  # between the result card and the strip


@dataclass(frozen=True)
class Kind:
    """A kind of file. One that `cuts` has no camera moves, of which a GIF would have to store every pixel."""

    name: str
    rate: int  # frames a second
    size: Size  # unless another is asked for
    cuts: bool


MP4 = Kind("MP4", 30, (1280, 720), cuts=False)
GIF = Kind("GIF", 15, (800, 450), cuts=True)
KINDS = {".mp4": MP4, ".gif": GIF}


def scale_of(size: Size) -> float:
    """A frame's pixels to a unit of the interface."""
    return min(pixels / units for pixels, units in zip(size, UNITS, strict=True))


@dataclass(frozen=True)
class Clip:
    """`framing` is a viewer's camera, and with none the whole table is framed. One that `follows` keeps its angle.

    `level` is the height above which floors are cut away. With none, those over the acting unit are.
    """

    story: Story
    stretches: tuple[Stretch, ...]
    kind: Kind = MP4
    size: Size = MP4.size
    follows: bool = True
    framing: Camera | None = None
    level: float | None = None
    speed: float = 1.0
    sound: bool = True

    @property
    def camera(self) -> Camera:
        """The one that it begins with. It takes in all that the `framing` does."""
        width, height = self.size
        size = width, height - round(STRIP * scale_of(self.size))
        framing = self.framing
        if framing and not self.follows:
            growth = min(new / old for new, old in zip(size, framing.size, strict=True))
            return replace(framing, size=size, zoom=framing.zoom * growth)
        return replace(framing or Camera(size), size=size).fitted(self.story.battle.table.size, 1.0)
