"""Battle dice follow from the seed and the count drawn, so undoing or reloading never gives a new roll."""

from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple

Source = Callable[[int, int, int], int]
"""From the seed, the count drawn and a die's sides, to its face."""


class Roll(NamedTuple):
    """One die as it fell."""

    sides: int
    face: int


class Call(NamedTuple):
    """What a person with real dice is told of a roll: who rolls, what for, and what the dice need to show."""

    unit: str = ""
    purpose: str = ""
    needs: str = ""
    side: int | None = None  # for a roll that is a whole side's


Calling = Callable[[], Call]
"""Put off until a person is asked, since bots roll thousands of dice that nobody reads about."""


class DiceDue(Exception):
    """An order has come to a roll of `count` dice that nobody has given the faces of."""

    def __init__(self, count: int, sides: int, call: Call) -> None:
        super().__init__(f"{count}d{sides} are due")
        self.count = count
        self.sides = sides
        self.call = call


def at_least(face: int, sides: int) -> str:
    """What a roll needs, in words, where any `face` or higher will do."""
    if face > sides:
        return f"needs {face}, which it cannot roll"
    return f"needs {face} or more" if face > 1 else "succeeds on any face"


def seeded(seed: int, drawn: int, sides: int) -> int:
    """The face of die number `drawn`, which is the same on every machine."""
    return int.from_bytes(blake2b(b"%d/%d" % (seed, drawn), digest_size=8).digest()) % sides + 1


class FixedDice:
    """Given faces in order, for tests and worked examples."""

    def __init__(self, *faces: int) -> None:
        self.faces = faces

    def __call__(self, seed: int, drawn: int, sides: int) -> int:
        if drawn >= len(self.faces) or not 1 <= self.faces[drawn] <= sides:
            raise LookupError(f"die {drawn + 1} is a d{sides}, and the fixed dice are {self.faces}")
        return self.faces[drawn]
