"""How a rule system describes itself to any screen or report: plain data, with no drawing."""

from typing import Literal, NamedTuple

from game.engine.components import Look
from game.engine.options import Choice
from game.table.sight import Sight


class Stat(NamedTuple):
    """A number on a card. `key` and `value` are for scripts; `working` shows its sum."""

    key: str
    label: str
    value: float | str
    text: str
    working: str = ""


class Meter(NamedTuple):
    """Something that runs down. The first on a card is its bar. The referee can set one that has a `key`."""

    label: str
    left: float
    full: float
    key: str = ""
    in_inches: bool = False


class Card(NamedTuple):
    """A unit as it stands, for the screen or for print."""

    name: str
    subtitle: str
    points: str
    meters: tuple[Meter, ...]
    stats: tuple[Stat, ...]
    weapons: tuple[Choice, ...]
    notes: tuple[str, ...] = ()


class Sheet(NamedTuple):
    """A design worked out: its card, every derived number, and each rule that it breaks."""

    card: Card
    points: int
    figures: tuple[Stat, ...]
    look: Look
    faults: tuple[str, ...] = ()
    base: float = 1.5
    height: float = 2.0


class FormField(NamedTuple):
    """One key of a unit file, as the hangar asks for it. A `list` may repeat its choices.

    A `number`'s choices are words for some of its values.
    """

    key: str
    label: str
    kind: Literal["number", "choice", "list", "flag"]
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int = 10


class Status(NamedTuple):
    """A unit's line in the force list. Lower `rank` comes first; a `badge` is shown on the table too."""

    text: str = ""
    done: bool = False
    badge: str = ""
    rank: int = 0
    prone: bool = False
    level: int | None = None  # its altitude, where space has levels


class Modifier(NamedTuple):
    """What one rule makes of a move or an attack. It is listed even if it does not apply, with `why` not."""

    name: str
    applies: bool
    why: str
    effect: str = ""


class Odds(NamedTuple):
    """Exact chances: of at least one hit, of destroying, and of each total of damage, not capped by health.

    They are the chances when both sides play the exchange as well as they can. Where that differs from the roll
    alone, `bare` is the roll with no optional play and `cost` says what the difference spends, such as "defending
    spends its last 2 Skill". `verb` is the rule system's word for what `destroy` is the chance to do.
    """

    hit: float
    destroy: float
    damage: tuple[tuple[int, float], ...]
    verb: str = "destroy"
    bare: "Odds | None" = None
    cost: str = ""
    bare_words: str = "if undefended"

    @property
    def undefended(self) -> "Odds":
        """The roll alone, with no optional play by either side."""
        return self.bare or self

    @property
    def caveat(self) -> str:
        """One line on the bare roll and what defending would cost, or nothing if play changes nothing."""
        if self.bare is None:
            return ""
        if percent(self.bare.destroy) != percent(self.destroy):
            figure = percent(self.bare.destroy)
        elif self.bare.mean_words != self.mean_words:
            figure = f"{self.bare.mean_words} damage"
        else:
            return ""
        return " · ".join(filter(None, (f"{figure} {self.bare_words}", self.cost)))

    @property
    def mean_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage)

    @property
    def mean_words(self) -> str:
        """With a decimal only where damage comes in small numbers."""
        return f"{self.mean_damage:.{int(0 < max(self.damage)[0] < 50)}f}"


class Preview(NamedTuple):
    """An attack assessed with no dice rolled."""

    refusal: str = ""
    odds: Odds | None = None
    modifiers: tuple[Modifier, ...] = ()
    lines: tuple[str, ...] = ()
    distance: float = 0.0
    sight: Sight | None = None
    cost: str = ""  # of all its shots, such as "4 AP"
    detail: str = ""  # for its weapon's row, in place of the option's, where that can say more against one target


class Die(NamedTuple):
    """One die on the tray."""

    face: int
    counts: int  # how many successes it is worth


class Pool(NamedTuple):
    """A handful of dice. `label` says what they needed or are for, and `total` what they came to."""

    label: str
    side: int
    dice: tuple[Die, ...]
    total: str
    sides: int = 6  # of each die


class LogLine(NamedTuple):
    """A `detail` is indented under the line before. A `flash` floats over the unit `over`."""

    text: str
    unit: str = ""
    detail: bool = False
    flash: str = ""
    over: str = ""


class Marker(NamedTuple):
    """Something on the table that is not a unit: a token, a ring of some radius, or a link to another point."""

    at: tuple[float, float, float]
    label: str = ""
    radius: float = 0.0
    to: tuple[float, float, float] | None = None
    side: int | None = None


def inches(length: float) -> str:
    """A length in words, to a tenth of an inch."""
    return f"{round(length, 1):g}″"


def percent(chance: float) -> str:
    """Never rounds a possibility to 0% or a doubt to 100%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"
