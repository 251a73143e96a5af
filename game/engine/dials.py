"""The numbers of a unit that the referee can change."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.engine.components import Health
from game.engine.world import World

MOST_HEALTH = 100_000


class Dial(NamedTuple):
    """One number, with its range. `turn` sets it in the world that it came from, while that is open.

    One that is really a letter or a word has the `words` for its values, from 0 up.
    """

    key: str
    label: str
    value: float
    least: int
    most: int
    turn: Callable[[int], object]
    words: Sequence[str] = ()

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
