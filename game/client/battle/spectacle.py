"""The effects that can be on stage, as plain data. `effects.py` draws each kind."""

from dataclasses import dataclass

from game.client.theme import Color
from game.client.view.points import Vertex
from game.engine.bouts import Herald
from game.table.figure import Figure

FIRE = (255, 214, 130)
EMBER = (255, 130, 40)
BEAM = (255, 70, 180)
SHIELD = (110, 215, 255)
FLIGHT = {"beam": 0.1, "bullet": 0.2, "shell": 0.24, "missile": 0.55, "blade": 0.2}
"""The seconds that each style of shot takes to arrive."""
AT_A_GLANCE = 20  # letters
LETTERS_A_SECOND = 24
TUMBLE = 0.5  # seconds that dice roll for


class Effect:
    """Something that is seen for so many `seconds`."""

    @property
    def seconds(self) -> float:
        raise NotImplementedError


@dataclass(frozen=True)
class Projectile(Effect):
    """A shot or a blow, in one of the styles of `Attacked`. Its trail outlasts its flight."""

    style: str
    muzzle: Vertex
    mark: Vertex

    @property
    def flight(self) -> float:
        return FLIGHT.get(self.style, FLIGHT["shell"])

    @property
    def seconds(self) -> float:
        return self.flight + 0.5


@dataclass(frozen=True)
class Flash(Effect):
    """A burst of light, which also falls on the `floor` beneath it. Its `size`, like all others, is in inches."""

    at: Vertex
    floor: float
    size: float
    color: Color
    seconds = 0.45


@dataclass(frozen=True)
class Sparks(Effect):
    """They fly out within `spread` degrees of a heading."""

    at: Vertex
    size: float
    heading: float = 0
    spread: float = 180
    seconds = 0.6


@dataclass(frozen=True)
class Ricochet(Effect):
    at: Vertex
    heading: float
    color: Color
    seconds = 0.35


@dataclass(frozen=True)
class Barrier(Effect):
    """What stops a shot that comes from a heading."""

    figure: Figure
    heading: float
    seconds = 0.55


@dataclass(frozen=True)
class Dust(Effect):
    at: Vertex
    size: float
    seconds = 0.8


@dataclass(frozen=True)
class Explosion(Effect):
    at: Vertex
    size: float
    seconds = 0.95


@dataclass(frozen=True)
class Smoke(Effect):
    """A column that rises from a wreck, and clears."""

    at: Vertex
    size: float
    seconds = 2.0


@dataclass(frozen=True)
class Shake(Effect):
    seconds = 0.3


@dataclass(frozen=True)
class FloatingText(Effect):
    """Each `row` is above the one before. A `calm` one does not leap out."""

    text: str
    over: Figure
    row: int = 0
    calm: bool = False
    seconds = 1.3


@dataclass(frozen=True)
class Rolling(Effect):
    """The result card's last shot has its pools in the air, from the index `first` on."""

    first: int
    seconds = TUMBLE


@dataclass(frozen=True)
class Banner(Effect):
    herald: Herald
    calm: bool = False

    @property
    def pause(self) -> float:
        """The seconds for which play waits on it."""
        if self.herald.final:
            return 1.8
        return TUMBLE + 0.7 if self.herald.pools else max(self._reading, 0.8)

    @property
    def _reading(self) -> float:
        """A story's sentences take longer than a banner's usual few words."""
        return (len(self.herald.detail) - AT_A_GLANCE) / LETTERS_A_SECOND

    @property
    def seconds(self) -> float:
        return self.pause + 0.6
