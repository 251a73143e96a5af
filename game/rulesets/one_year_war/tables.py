"""Both games look a d6 up in tables."""

from collections.abc import Sequence
from itertools import groupby

DIE = 6


def six_faces(results: tuple[str, ...]) -> tuple[str, ...]:
    """Check a table in a rules file."""
    if len(results) != DIE:
        raise ValueError(f"give one result for each face of a d6; there are {len(results)}")
    return results


def faces(results: Sequence[str]) -> str:
    """A table in a line: `1–2: holds · 3–5: retreats · 6: halved`."""
    runs = []
    first = 1
    for result, alike in groupby(results):
        last = first + len(list(alike)) - 1
        runs.append(f"{first}–{last}: {result}" if last > first else f"{first}: {result}")
        first = last + 1
    return " · ".join(runs)
