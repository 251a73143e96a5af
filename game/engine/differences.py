"""How two designs' sheets differ, line by line."""

from collections import Counter
from typing import NamedTuple

from game.engine.views import Sheet, Stat

ABSENT = "–"


class Row(NamedTuple):
    """`gap` is how much greater the right one's number is than the left one's, if both have one."""

    label: str
    left: str
    right: str
    gap: float = 0


def _stats(sheet: Sheet) -> dict[str, Stat]:
    """By label, since a card's stat may be among its figures too."""
    points = Stat("points", "Points", sheet.points, str(sheet.points))
    return {stat.label: stat for stat in (points, *sheet.figures, *sheet.card.stats)}


def _row(label: str, left: Stat | None, right: Stat | None) -> Row:
    row = Row(label, left.text if left else ABSENT, right.text if right else ABSENT)
    if left is None or right is None or isinstance(left.value, str) or isinstance(right.value, str):
        return row
    return row._replace(gap=right.value - left.value)


def numbers(left: Sheet, right: Sheet) -> list[Row]:
    """Every number that either has."""
    lefts, rights = _stats(left), _stats(right)
    return [_row(label, lefts.get(label), rights.get(label)) for label in lefts | rights]


def _load(sheet: Sheet) -> Counter[str]:
    """A note that only repeats one of its numbers is left out."""
    repeats = {f"{stat.label} {stat.text}" for stat in sheet.figures}
    notes = [note for note in sheet.card.notes if note not in repeats]
    return Counter([*(weapon.label for weapon in sheet.card.weapons), *notes])


def _ticks(count: int) -> str:
    return {0: ABSENT, 1: "✓"}.get(count, f"×{count}")


def carried(left: Sheet, right: Sheet) -> list[Row]:
    """Every weapon and note that is on either's card."""
    lefts, rights = _load(left), _load(right)
    return [Row(label, _ticks(lefts[label]), _ticks(rights[label])) for label in lefts | rights]
