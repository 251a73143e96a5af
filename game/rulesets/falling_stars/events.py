"""What happens in Falling Stars, and the log's words for it."""

from dataclasses import dataclass
from typing import ClassVar

from game.engine.bouts import Aim, Bout, Fate, Shot
from game.engine.events import Attacked, Destroyed, Event, Expectation, Names, PutOutOfAction, event
from game.engine.views import LogLine
from game.rulesets.falling_stars.roll_events import Contested, Foiled, RolledForOrder

RAPID_FIRE = "Rapid fire"
SELF_DESTRUCT = "Self-destruct"
NAMED = ("unit", "target", "by", "partner", "load")  # the fields that hold a unit's id


def fall_verb(already_out: bool) -> str:
    """What a fatal blow does to a suit that is, or is not, out of the fight already."""
    return "destroy" if already_out else "disable"


@dataclass(frozen=True)
class SuitEvent(Event):
    """An event that is told in one line: its `words`, with each field put in. A `flash` floats over the suit.

    One with a `fate` ends a shot, and the result card gives its flash.
    """

    words: ClassVar[str]
    flash: ClassVar[str] = ""
    detail: ClassVar[bool] = False
    fate: ClassVar[Fate | None] = None

    unit: str

    def lines(self, names: Names) -> list[LogLine]:
        fields = {key: names.get(value, "") if key in NAMED else value for key, value in vars(self).items()}
        about = "" if self.detail else self.unit
        over = self.unit if self.flash else ""
        return [LogLine(self.words.format_map(fields), about, self.detail, self.flash, over)]

    def tell(self, bout: Bout) -> Bout:
        if not self.fate:
            return bout
        if bout.pending and bout.pending.target == self.unit:
            return bout.settled(self.fate, self.flash)
        return bout.settled(self.fate, self.flash).noted(f"{bout.name(self.unit)}: {self.flash.lower()}")


# The round


@event("pass")
class Passed(SuitEvent):
    words = "{unit} passes, keeping {ap} AP"
    ap: int


# Attacks


@event("attack")
class Struck(Attacked):
    """One shot. A `fallen` target was out of the fight already."""

    fallen: bool = False

    @property
    def outcome(self) -> str:
        return fall_verb(self.fallen)

    @property
    def notes(self) -> tuple[str, ...]:
        # Both shots carry rapid fire's cost, which is paid only once.
        return tuple(RAPID_FIRE if note.startswith(RAPID_FIRE) else note for note in self.modifiers)


@event("soaked")
class Soaked(SuitEvent):
    words = "The armor soaks it all"
    flash = "Soaked"
    fate = Fate.SAVED
    detail = True


@event("disabled")
class Incapacitated(PutOutOfAction):
    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} is incapacitated", self.unit, flash="Incapacitated", over=self.unit)]

    def tell(self, bout: Bout) -> Bout:
        return bout.felled(self.unit, "Incapacitated")


@event("destroyed")
class Exploded(Destroyed):
    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} explodes", self.unit)]


# Weapons in hand


@event("drop")
class DroppedWeapon(SuitEvent):
    words = "{unit} drops its {weapon}"
    weapon: str


@event("disarmed")
class Disarmed(SuitEvent):
    words = "{unit} loses its {weapon}"
    flash = "Disarmed"
    fate = Fate.LANDED
    weapon: str


@event("retrieve")
class ReachedForWeapon(Event):
    unit: str
    weapon: str
    got: bool

    def lines(self, names: Names) -> list[LogLine]:
        verb = "takes up" if self.got else "fumbles"
        return [LogLine(f"{names[self.unit]} {verb} the {self.weapon}", self.unit)]

    def tell(self, bout: Bout) -> Bout:
        if not bout.pending or bout.pending.target != self.unit or bout.pending.unit != self.unit:
            return bout  # it needed no roll
        return bout.settled(Fate.MISSED, "Taken up" if self.got else "Fumbled")


# Grapples and holds


@event("knocked-over")
class KnockedOver(SuitEvent):
    words = "{unit} is knocked over"
    flash = "Knocked over"
    fate = Fate.LANDED


@event("rise")
class Rose(SuitEvent):
    words = "{unit} rises"


@event("caught")
class Caught(SuitEvent):
    """`expected` takes back the damage that the leap would have done."""

    words = "{unit} catches {partner}, and they grapple"
    flash = "Caught"
    fate = Fate.CANCELLED
    partner: str
    expected: float = 0

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.partner, self.unit, self.expected)


@event("push")
class Pushed(SuitEvent):
    words = "{unit} pushes"


@event("forfeit")
class Forfeited(SuitEvent):
    words = "{unit} forfeits the grapple"


@event("parted")
class Parted(SuitEvent):
    words = "The grapple is over"
    detail = True
    partner: str


@event("seized")
class Seized(SuitEvent):
    words = "{unit} is held"
    flash = "Held"
    fate = Fate.LANDED
    detail = True
    by: str


@event("squeeze")
class Squeezed(SuitEvent):
    words = "{unit} holds {target}: {verb}"
    target: str
    verb: str
    expected: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.unit, self.target, self.expected)

    def tell(self, bout: Bout) -> Bout:
        headline = self.words.format(unit=bout.name(self.unit), target=bout.name(self.target), verb=self.verb)
        return bout.cleared().opened(Shot((Aim(self.unit, self.target),), headline))


@event("let-go")
class LetGo(SuitEvent):
    words = "{unit} lets go"
    detail = True


@event("escaped")
class Escaped(SuitEvent):
    words = "{unit} breaks free"
    flash = "Free"
    fate = Fate.MISSED
    detail = True


# Carrying


@event("lift")
class Lifted(SuitEvent):
    words = "{unit} lifts {load}"
    load: str


@event("set-down")
class SetDown(SuitEvent):
    words = "{unit} puts {load} down"
    load: str


# Last resorts


@event("challenge")
class Challenged(SuitEvent):
    words = "{unit} challenges {target} to a head-on charge"
    target: str


@event("charge")
class Charged(SuitEvent):
    words = "{unit} accepts, and they charge"
    flash = "Head-on"


@event("decline")
class Declined(SuitEvent):
    words = "{unit} declines"


@event("kamikaze")
class ChoseKamikaze(SuitEvent):
    words = "{unit}'s pilot chooses a kamikaze"
    flash = "Kamikaze"


@event("fuse")
class ArmedSelfDestruct(SuitEvent):
    words = "{unit} arms its self-destruct, for the end of round {round}"
    flash = "Self-destruct"
    round: int


@event("detonate")
class Detonated(SuitEvent):
    words = "{unit} self-destructs"

    def tell(self, bout: Bout) -> Bout:
        together = bout.first is not None and bout.first.aims[0].weapon == SELF_DESTRUCT
        blast = Shot((Aim(self.unit, self.unit, SELF_DESTRUCT),), self.words.format(unit=bout.name(self.unit)))
        return (bout if together else bout.cleared()).opened(blast)


@event("blasted")
class Blasted(SuitEvent):
    words = "{unit} is caught in the blast"
    by: str
    expected: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.by, self.unit, self.expected)


EVENTS: tuple[type[Event], ...] = (
    RolledForOrder,
    Struck,
    Contested,
    Foiled,
    Incapacitated,
    Exploded,
    ReachedForWeapon,
    *SuitEvent.__subclasses__(),
)
