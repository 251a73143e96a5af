"""A guest's own copy of the record. Each line is checked as a file's would be before it is kept."""

import contextlib
from pathlib import Path

from game.files import pledges, records
from game.files.record_lines import FAULTS, as_line, from_line
from game.files.records import Journal, Record
from game.schema import InputError

SOURCE = Path("The host's record")


def _entries(lines: list[str]) -> list[dict[str, object]]:
    return [dict(from_line(line.encode()).items()) for line in lines if line.strip()]


class Transcript:
    """`record` follows the host's lines, and `journal` keeps them. Raises InputError for a line that is damaged."""

    def __init__(self, lines: list[str]) -> None:
        try:
            kept = list(map(as_line, _entries(lines)))
        except FAULTS:
            raise InputError(f"{SOURCE} has a line that is not JSON") from None
        self.record = records.parse(SOURCE, kept or [b"{}"])
        self.journal = Journal(kept, dict(self.record.notes))
        self.revealed: Record | None = None

    def extend(self, lines: list[str]) -> None:
        try:
            for data in _entries(lines):
                self.record.follow(data)
                self.journal.append(data)
        except FAULTS:
            raise InputError(f"{SOURCE}, line {len(self.journal.lines) + 1}: the line is damaged") from None

    def keep(self, folder: Path | None, earlier: Path | None) -> bool:
        """Save it, in the `earlier` file if that loses nothing. Says whether it lacks any of that file's orders."""
        old = None
        with contextlib.suppress(InputError, OSError):
            old = records.read(earlier, sparing=True) if earlier else None
        had = old.file.lines if old else []
        lines = self.journal.lines
        if old and lines[: len(had)] == had and (folder is None or folder.resolve() == old.path.parent):
            self.keep_in(old)
        else:
            self.journal.save_in(folder, self.record.title)
        return _steps(lines)[: len(_steps(had))] != _steps(had)

    def keep_in(self, old: Record) -> None:
        """Go on in the file of a record whose lines are the first of ours."""
        journal = Journal.resume(old)
        journal.notes = self.journal.notes
        journal.rewrite(self.journal.lines)
        self.journal = journal

    @property
    def can_reveal(self) -> bool:
        return not self.revealed and bool(self.record.result) and pledges.SHARES in self.record.notes

    def reveal(self) -> None:
        """Put the seed in, which makes it an ordinary record. Whether that is the right seed is for `verify` to say."""
        try:
            lines = pledges.with_seed(self.journal.lines, pledges.seed_of(self.record.notes[pledges.SHARES]))
        except FAULTS:
            raise InputError(f"{SOURCE}: the shares of the seed are damaged") from None
        self.revealed = records.parse(self.journal.path or SOURCE, lines)
        self.journal.rewrite(lines)


def _steps(lines: list[bytes]) -> list[bytes]:
    """Without the notes, some of which may be the guest's own."""
    return [line for line in lines if not line.startswith(b'{"note"')]
