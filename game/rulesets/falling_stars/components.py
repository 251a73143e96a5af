"""What Falling Stars keeps for each suit, and for the battle."""

from typing import NamedTuple

from game.engine.components import component


@component("fs-suit")
class Suit(NamedTuple):
    """What never changes in a battle. Space and a boss fight are already counted in."""

    armor: int
    output: int
    precision: int
    maneuverability: int
    pilot: int
    attack_bonus: int
    evade_bonus: int
    power: int
    soak: int
    ap: int
    move: float
    flight: bool
    heavy: bool
    gundam: bool
    lacks: tuple[str, ...]
    fittings: tuple[str, ...]  # equipment that is not wielded
    titles: tuple[str, ...]


class Arm(NamedTuple):
    """One weapon or shield. `owner` brought it to the battle."""

    key: str
    owner: str
    held: bool = False
    fired: int = 0


@component("fs-arms")
class Arms(NamedTuple):
    items: tuple[Arm, ...]


@component("fs-pace")
class Pace(NamedTuple):
    """A suit's round."""

    ap: int = 0
    rolled: int = 0
    move: float = 0.0
    passed: bool = False
    leapt: bool = False
    challenged: bool = False
    airborne: bool = False


@component("fs-prone")
class Prone(NamedTuple):
    by: str


@component("fs-grappling")
class Grappling(NamedTuple):
    partner: str


@component("fs-carrying")
class Carrying(NamedTuple):
    load: str


@component("fs-carried")
class Carried(NamedTuple):
    by: str


@component("fs-fuse")
class Fuse(NamedTuple):
    """The self-destruct goes off at the end of this round."""

    round: int
    blown: bool = False


@component("fs-downed")
class Downed(NamedTuple):
    """An incapacitated suit whose moment for a kamikaze has been seen to."""


@component("fs-last-act")
class LastAct(NamedTuple):
    """The pilot who is being asked about a kamikaze."""

    unit: str


@component("fs-occasion")
class Occasion(NamedTuple):
    boss_fight: bool
    lawn_mowing: bool


@component("fs-turn")
class Turn(NamedTuple):
    """The round's order and whose action it is. In deployment there is only a side."""

    side: int
    order: tuple[str, ...] = ()
    unit: str = ""
    moved: bool = False


class ActionOver(NamedTuple):
    """The battle has this only between an action's end and its aftermath, so it is never stored."""


class Dropped(NamedTuple):
    arm: Arm
    x: float
    y: float
    z: float


@component("fs-litter")
class Litter(NamedTuple):
    items: tuple[Dropped, ...] = ()


class Answer(NamedTuple):
    """A way for `unit` to meet an attack. With no `bonus` there is no roll."""

    unit: str
    how: str
    label: str
    bonus: int | None = None
    ap: int = 0
    item: str = ""


class Headline(NamedTuple):
    """The odds of a strike's remaining shots at best play, as they stood before anyone answered."""

    hit: float
    destroy: float
    caveat: str


@component("fs-strike")
class Strike(NamedTuple):
    """A declared attack. `damage` is before soak."""

    attacker: str
    target: str
    key: str
    label: str
    accuracy: int
    damage: int
    shots: int = 1
    disarm: str = ""
    sure: bool = False
    cover: int = 0
    notes: tuple[str, ...] = ()
    defense: Answer | None = None
    asked: tuple[str, ...] = ()
    headline: Headline | None = None


@component("fs-leap")
class Leap(NamedTuple):
    """A grapple that has hit, and may yet be caught."""

    attacker: str
    target: str
    damage: int


@component("fs-hold")
class Hold(NamedTuple):
    holder: str
    held: str
    key: str
    struggling: bool = False


@component("fs-challenge")
class Challenge(NamedTuple):
    challenger: str
    target: str
    to_destroy: bool
