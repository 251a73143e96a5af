"""The entries of all saved battles. They are kept in one file, which is only a cache of what the records say."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from functools import cache

from pydantic import TypeAdapter, ValidationError

from game.files.folders import user_folder, write_atomically
from game.files.records import SUFFIX
from game.match.shelf.entries import Entry, Stamp, read_entry

INDEX = "library-index.json"


@cache
def _format() -> TypeAdapter[tuple[tuple[str, ...], list[Entry]]]:
    """The fields' names come first, so that an index written by another release is not misread."""
    return TypeAdapter(tuple[tuple[str, ...], list[Entry]])


def _stamps() -> list[Stamp]:
    """The last played first."""
    found = []
    with contextlib.suppress(OSError), os.scandir(user_folder("battles")) as files:
        for file in files:
            with contextlib.suppress(OSError):
                if file.name.endswith(SUFFIX) and file.is_file():
                    status = file.stat()
                    found.append(Stamp(file.name, status.st_mtime_ns, status.st_size))
    return sorted(found, key=lambda stamp: -stamp.modified)


def stored_entries() -> list[Entry]:
    """What the index holds. One that is missing or damaged holds nothing."""
    with contextlib.suppress(OSError, ValidationError):
        fields, entries = _format().validate_json(user_folder(INDEX).read_bytes())
        if fields == Entry._fields:
            return entries
    return []


class Index:
    """`entries` are the battles that are known so far, and `unread` the files that are new or have changed."""

    def __init__(self, known: Sequence[Entry]) -> None:
        by_stamp = {entry.stamp: entry for entry in known}
        stamps = _stamps()
        self.total = len(stamps)
        self.entries = [by_stamp[stamp] for stamp in stamps if stamp in by_stamp]
        self.unread = [stamp for stamp in stamps if stamp not in by_stamp]

    def reading(self) -> Iterator[Entry]:
        """The entry of each unread file, the last played first."""
        return map(read_entry, self.unread)


def store(entries: Sequence[Entry]) -> None:
    """Keep them for the next time. If that fails they are only read again, as are those that could not be read."""
    sound = [entry for entry in entries if not entry.fault]
    with contextlib.suppress(OSError):
        write_atomically(user_folder(INDEX), _format().dump_json((Entry._fields, sound)))
