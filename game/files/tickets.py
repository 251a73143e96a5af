"""A campaign's battle is entered with a ticket, which its record carries as a note."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.files import library, records
from game.files.document import text_of
from game.schema import InputError

NOTE = "campaign"
OPENING_LINES = 8  # a record's ticket is noted before its first order


def _mentions(path: Path, ticket: str) -> bool:
    with path.open("rb") as file:
        return ticket in text_of(b"".join(islice(file, OPENING_LINES)))


def record_with(ticket: str, elsewhere: Sequence[Path] = (), sizes: Sequence[int] = ()) -> records.Record | None:
    """The saved battle that carries a ticket, whatever it is now called. Of several copies, a finished one.

    Its first forces must have so many units as `sizes` says.
    """
    found = []
    for path in dict.fromkeys([*elsewhere, *library.saved()]):
        with suppress(InputError, OSError):
            if _mentions(path, ticket):
                found.append(records.read(path))
    ticketed = [record for record in found if record.notes.get(NOTE) == ticket]
    ours = [each for each in ticketed if [len(force.entries) for force in each.setup.forces[: len(sizes)]] == [*sizes]]
    return max(ours, key=lambda record: (bool(record.battle().result), len(record.steps)), default=None)
