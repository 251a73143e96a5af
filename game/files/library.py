"""The user's saved battles."""

import contextlib
import json
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.files import records
from game.files.folders import newest_first
from game.files.records import SUFFIX, Journal, Record
from game.schema import InputError, one_line


class Summary(NamedTuple):
    """A saved battle's row in the library."""

    title: str
    date: str
    map: str
    forces: str
    result: str
    winner: int | None
    finished: bool


def saved() -> list[Path]:
    """The records in the user's folder, the last played first."""
    return newest_first("battles", SUFFIX)


def summary(record: Record) -> Summary:
    battle = record.battle()
    setup = record.setup
    result = battle.result
    progress = f"In progress, round {battle.round}" if battle.round else "In deployment"
    words = result.verdict if result else progress
    date = datetime.fromtimestamp(record.path.stat().st_mtime).strftime("%Y-%m-%d %H:%M")
    where = f"{setup.table.name} · {setup.ruleset.rules.name}"
    forces = " against ".join(force.name for force in setup.forces)
    return Summary(record.title, date, where, forces, words, result.winner if result else None, result is not None)


def _ends_in_a_result(lines: list[tuple[int, str]]) -> bool:
    """From the last order alone, since the menu cannot wait for whole records to open."""
    for _, text in reversed(lines):
        with contextlib.suppress(ValueError, LookupError, TypeError, RecursionError):
            if "note" not in (data := dict(json.loads(text))):
                return any(event["event"] == "result" for event in data.get("events", ()))
    return False


def unfinished() -> Path | None:
    """The battle to continue: the last played that has no result."""
    for path in saved()[:30]:
        try:
            lines = records.numbered_lines(path)[1]
        except InputError:
            continue
        if lines and not _ends_in_a_result(lines):
            return path
    return None


def rename(path: Path, title: str) -> None:
    """Give a record a new title. Raises InputError if that is empty or cannot be written."""
    if not (title := one_line(title)[:80]):
        raise InputError("A battle needs a name")
    journal = Journal.resume(records.read(path))
    journal.force_to_disk()
    journal.note(title=title)
    journal.wait_for_disk()
    if journal.error:
        raise InputError(f"{path}: {journal.error}")
