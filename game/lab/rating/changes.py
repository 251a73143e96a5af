"""Small changes to two forces that shift the balance of points between them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from game.engine.schemas import Design, Entry, Force
from game.engine.sides import COLORS
from game.files.scenarios import MOST_UNITS
from game.lab.rating.field import Field

Forces = tuple[Force, ...]
UPHEAVAL = 0.03  # each unit that comes or goes counts as much as missing the balance by this share
STRANGER = 0.03  # and each design that is new to its force, as much again


def balance(field: Field, forces: Forces) -> float:
    """Orange's points for each of Blue's."""
    blue, orange = map(field.size, forces)
    return orange / blue


def _with(forces: Forces, side: int, entries: tuple[Entry, ...]) -> Forces:
    return tuple(force._replace(entries=entries) if index == side else force for index, force in enumerate(forces))


def _designs(force: Force) -> list[Design]:
    return [entry.design for entry in force.entries]


def _additions(forces: Forces, side: int, designs: list[Design]) -> Iterator[Forces]:
    entries = forces[side].entries
    if len(entries) < MOST_UNITS:
        for design in designs:
            yield _with(forces, side, (*entries, Entry(design)))


def _last_of_each_design(force: Force) -> list[int]:
    """A unit that was named the leader stays."""
    return list({entry.design: index for index, entry in enumerate(force.entries) if not entry.leader}.values())


def _removals(forces: Forces, side: int) -> Iterator[Forces]:
    entries = forces[side].entries
    if len(entries) > 1:
        for index in _last_of_each_design(forces[side]):
            yield _with(forces, side, entries[:index] + entries[index + 1 :])


def _swaps(forces: Forces, side: int, designs: list[Design]) -> Iterator[Forces]:
    entries = forces[side].entries
    for index in _last_of_each_design(forces[side]):
        for design in designs:
            yield _with(forces, side, (*entries[:index], Entry(design), *entries[index + 1 :]))


def _one_step(field: Field, forces: Forces) -> Iterator[Forces]:
    for side, force in enumerate(forces):
        designs = list(dict.fromkeys((*_designs(force), *field.prices)))
        yield from _additions(forces, side, designs)
        yield from _removals(forces, side)
        yield from _swaps(forces, side, designs)


def _strides(field: Field, forces: Forces, target: float) -> Iterator[Forces]:
    """Steps until a balance is passed. The stronger force is thinned while it is larger, or else the weaker grows."""
    weak = int(balance(field, forces) < target)
    strong = 1 - weak
    recruits = cycle(sorted(_designs(forces[weak]), key=field.price))
    yield forces
    while int(balance(field, forces) < target) == weak:
        if len(forces[strong].entries) > len(forces[weak].entries):
            steps = list(_removals(forces, strong))
        else:
            steps = list(_additions(forces, weak, [next(recruits)]))
        if not steps:
            return
        forces = steps[-1]
        yield forces


def differences(before: Force, after: Force) -> tuple[Counter[Design], Counter[Design]]:
    """The units that were gained, and those that were lost."""
    old = Counter(_designs(before))
    new = Counter(_designs(after))
    return new - old, old - new


def candidates(field: Field, forces: Forces, target: float) -> list[Forces]:
    """Changed forces, beginning with those that come nearest to the `target` balance for the least change."""

    def cost(changed: Forces) -> float:
        total = abs(math.log(balance(field, changed) / target))
        for before, after in zip(forces, changed, strict=True):
            gained, lost = differences(before, after)
            total += UPHEAVAL * (gained.total() + lost.total()) + STRANGER * len(gained.keys() - _designs(before))
        return total

    starts = [forces, *list(_strides(field, forces, target))[-3:]]
    return sorted(dict.fromkeys(step for start in starts for step in _one_step(field, start)), key=cost)


def change_words(before: Forces, after: Forces, sides: Sequence[str] = COLORS) -> str:
    """Such as: Blue gains Dom ×2. Orange loses Gyan."""
    sentences = []
    for side, (old, new) in enumerate(zip(before, after, strict=True)):
        gained, lost = differences(old, new)
        moves = {"loses": lost, "gains": gained}
        clauses = [f"{verb} {roll_call(units.elements())}" for verb, units in moves.items() if units]
        if clauses:
            sentences.append(f"{sides[side]} {' and '.join(clauses)}.")
    return " ".join(sentences)


def roll_call(units: Iterable[Design]) -> str:
    """Such as: Dom ×2, Gyan."""
    names = Counter(design.name for design in units)
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in names.items())
