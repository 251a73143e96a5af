"""Small turns of phrase that the pool editions share."""

from collections.abc import Iterable


def plural(count: int, word: str) -> str:
    """A count of something, such as `1 hit` or `3 hits`."""
    return f"{count} {word}" if count == 1 else f"{count} {word}s"


def listed(faces: Iterable[int]) -> str:
    """Some dice, such as `1 4 10`."""
    return " ".join(map(str, faces))
