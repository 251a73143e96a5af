"""The numbers of a unit that the referee can change."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.engine.armory import amended, unamended
from game.engine.components import Health
from game.engine.world import World
from game.schema import Model

MOST_HEALTH = 100_000


class Dial(NamedTuple):
    """One number, with its range. `turn` sets it in the world that it came from, while that is open.

    One that is really a letter or a word has the `words` for its values, from 0 up. A weapon's has its name as `group`.
    """

    key: str
    label: str
    value: float
    least: int
    most: int
    turn: Callable[[int], object]
    words: Sequence[str] = ()
    group: str = ""

    @property
    def name(self) -> str:
        return f"{self.group}: {self.label}" if self.group else self.label

    def text(self, value: float) -> str:
        return self.words[int(value)] if self.words else f"{round(value, 1):g}"


class Fields:
    """Makes dials for the fields of one entity's component. Their keys are the fields' names, after any `prefix`."""

    def __init__(self, world: World, uid: str, kind: type[Any], prefix: str = "") -> None:
        self.world = world
        self.uid = uid
        self.kind = kind
        self.prefix = prefix

    def _get(self, field: str) -> Any:
        return getattr(self.world.get(self.uid, self.kind), field)

    def _set(self, field: str, value: object) -> None:
        self.world.set(self.uid, self.world.get(self.uid, self.kind)._replace(**{field: value}))

    def number(self, field: str, label: str, least: int = 0, most: int = 30, offset: int = 0) -> Dial:
        """The card shows the field with `offset` added, and so does the dial."""
        stored = self._get(field)

        def turn(value: int) -> None:
            self._set(field, type(stored)(value - offset))

        return Dial(self.prefix + field, label, stored + offset, least, most, turn)

    def letter(self, field: str, label: str, letters: Sequence[str]) -> Dial:
        def turn(value: int) -> None:
            self._set(field, letters[value])

        words = [letter.capitalize() for letter in letters]
        return Dial(self.prefix + field, label, letters.index(self._get(field)), 0, len(letters) - 1, turn, words)


def full_health(world: World, uid: str, label: str, most: int = MOST_HEALTH) -> Dial:
    """Lowering it takes away whatever is then too much."""
    health = world.get(uid, Health)

    def turn(full: int) -> None:
        world.set(uid, Health(min(health.left, full), full))

    return Dial("full-hp", f"Full {label}", health.full, 1, most, turn)


class Span(NamedTuple):
    """A field of a weapon's profile that can be changed, and how far."""

    field: str
    label: str
    least: int
    most: int


def weapon_dials(
    key: str, name: str, profile: Model, spans: Iterable[Span], rearm: Callable[[str], None]
) -> list[Dial]:
    """`rearm` gives the unit the weapon of another key in this one's place. A field that is None has no dial."""

    def dial(span: Span) -> Dial:
        def turn(value: int) -> None:
            rearm(amended(key, span.field, value))

        value = getattr(profile, span.field)
        return Dial(f"{unamended(key)}-{span.field}", span.label, value, span.least, span.most, turn, group=name)

    return [dial(span) for span in spans if getattr(profile, span.field) is not None]


def exchanged(keys: Iterable[str], old: str, new: str) -> tuple[str, ...]:
    """Those keys, with the new one wherever the old one was."""
    return tuple(new if key == old else key for key in keys)
