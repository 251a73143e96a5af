"""A record's file as lines of JSON. They are kept as bytes, since decoded they take ten times the room."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.files.document import read_bytes
from game.schema import InputError

MAGIC = "blindside-record"
VERSION = 1
MOST_BYTES = 200_000_000
FAULTS = (KeyError, IndexError, TypeError, ValueError, AttributeError, RecursionError, OverflowError)
"""What damaged data raises, wherever it is used."""


def _refuse_constant(word: str) -> None:
    raise ValueError(f"{word} is not a number")


_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode
_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def as_line(data: dict[str, Any]) -> bytes:
    return _encode(data).encode() + b"\n"


def from_line(line: bytes) -> Any:
    """Raises one of `FAULTS` if it is not JSON."""
    return _decode(line.decode())


def _is_json(line: bytes) -> bool:
    try:
        from_line(line)
    except FAULTS:
        return False
    return True


class RecordLines:
    """`lines` are the file's whole ones in UTF-8, from the header on. Raises InputError if it is no record of ours."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        content = read_bytes(path, MOST_BYTES) if content is None else content
        self.path = path
        self.size = len(content)
        self.notice = ""
        # A torn character must not cost the lines before it.
        text = io.TextIOWrapper(io.BytesIO(content), json.detect_encoding(content), "replace", newline="\n")
        self.lines = [line.rstrip().encode() + b"\n" for line in text]
        filled = [index for index, line in enumerate(self.lines) if not line.isspace()]
        self.header = self._header(self.lines[filled[0]] if filled else b"")
        self._skipped = filled[0] + 1
        if not _is_json(self.lines[filled[-1]]):
            del self.lines[filled[-1] :]
            self.notice = f"The last line of {path.name} was cut short, so one order is lost."

    def _header(self, line: bytes) -> dict[str, Any]:
        try:
            header: dict[str, Any] = from_line(line)
            version = int(header["version"]) if header["format"] == MAGIC else 0
        except FAULTS:
            version = 0
        if version < 1:
            raise InputError(f"{self.path}: this is not a Blindside battle record")
        if version > VERSION:
            newer = f"this record is format {version}, from a newer Blindside"
            raise InputError(f"{self.path}: {newer}; this one reads {VERSION}")
        return header

    def entries(self, backward: bool = False) -> Iterator[tuple[int, Any]]:
        """What each line after the header holds, with its number. Raises InputError at one that is not JSON."""
        indexes = range(self._skipped, len(self.lines))
        for index in reversed(indexes) if backward else indexes:
            line = self.lines[index]
            if line.isspace():
                continue
            try:
                data = from_line(line)
            except FAULTS:
                raise InputError(f"{self.path}, line {index + 1}: the line is damaged: it is not JSON") from None
            yield index + 1, data
