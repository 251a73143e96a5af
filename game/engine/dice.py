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
