"""The user's saved battles."""

import contextlib
from pathlib import Path

from game.files import records
from game.files.folders import newest_first
from game.files.record_lines import FAULTS, RecordLines
from game.files.records import SUFFIX, Journal
from game.schema import InputError, one_line


def saved() -> list[Path]:
    """The records in the user's folder, the last played first."""
    return newest_first("battles", SUFFIX)


def _goes_on(file: RecordLines) -> bool:
    """From the last order alone, since the menu cannot wait for whole records to open."""
    for _, data in file.entries(backward=True):
        if "note" not in data:
            return not any(event["event"] == "result" for event in data.get("events", ()))
    return False


def unfinished() -> Path | None:
    """The battle to continue: the last played that has no result."""
    for path in saved()[:30]:
        with contextlib.suppress(InputError, *FAULTS):
            if _goes_on(RecordLines(path)):
                return path
    return None


def note(path: Path, **notes: object) -> None:
    """Add to a record. Raises InputError if that cannot be written."""
    journal = Journal.resume(records.read(path))
    journal.force_to_disk()
    journal.note(**notes)
    journal.wait_for_disk()
    if journal.error:
        raise InputError(f"{path}: {journal.error}")


def rename(path: Path, title: str) -> None:
    """Give a record a new title. Raises InputError if that is empty or cannot be written."""
    if not (title := one_line(title)[:80]):
        raise InputError("A battle needs a name")
    note(path, title=title)
