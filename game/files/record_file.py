"""The file that a battle's record is appended to as it is played."""

import os
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.files.folders import claimed, force_folder_to_disk, write_atomically

_DISK = ThreadPoolExecutor(1, "disk")


class RecordFile:
    """Keeps a file in step with a growing list of lines. A failed write sets `error`, and the next one makes it up."""

    def __init__(self, folder: Path, name: str, suffix: str) -> None:
        """A new file of that name is made at the first write."""
        self._folder = folder
        self._name = name
        self._suffix = suffix
        self.path: Path | None = None
        self.error = ""
        self._lines_saved = 0
        self._size = 0
        self._forcing: Future[None] | None = None

    def adopt(self, path: Path, size: int, lines_saved: int) -> None:
        """Go on in a file that is there. With no `lines_saved`, the next write replaces what it holds."""
        self.path = path
        self._size = size
        self._lines_saved = lines_saved

    def rewrite(self, lines: Sequence[bytes]) -> None:
        """As `write`, when lines that the file has already have changed."""
        self._lines_saved = 0
        self.write(lines)

    def write(self, lines: Sequence[bytes]) -> None:
        """Hand the operating system whichever of `lines` the file lacks."""
        failed = bool(self.error)
        try:
            if self.path is None or not self.path.exists() or self._taken(self.path, lines):
                self._create(b"".join(lines))
            elif self._lines_saved and not failed and self.path.stat().st_size == self._size:
                with self.path.open("ab") as file:
                    written = file.write(b"".join(lines[self._lines_saved :]))
                self._size += written
            else:
                content = b"".join(lines)
                write_atomically(self.path, content)
                self._size = len(content)
        except OSError as error:
            self._fail(error)
        else:
            self._lines_saved = len(lines)
            self.error = ""

    def _taken(self, path: Path, lines: Sequence[bytes]) -> bool:
        """Whether another window has written to the file, as against a failed write of ours."""
        return path.stat().st_size != self._size and not b"".join(lines).startswith(path.read_bytes())

    def _create(self, content: bytes) -> None:
        with claimed(self._folder, self._name, self._suffix) as path:
            path.write_bytes(content)
        self.path = path
        self._size = len(content)

    def _fail(self, error: OSError) -> None:
        self.error = os.strerror(error.errno) if error.errno else str(error)

    def force_to_disk(self) -> None:
        """Start putting what is written beyond the reach of a power cut, on another thread."""
        if self.path is None or self.error:
            return
        if self._forcing:
            self._forcing.cancel()  # if it has not begun, this one does its work too
        self._forcing = _DISK.submit(self._force, self.path)

    def _force(self, path: Path) -> None:
        try:
            with path.open("r+b") as file:
                os.fsync(file.fileno())
            force_folder_to_disk(path.parent)
        except OSError as error:
            self._fail(error)

    @property
    def busy(self) -> bool:
        """Whether `force_to_disk` is still at work."""
        return self._forcing is not None and not self._forcing.done()

    def wait(self) -> None:
        """Block until it is not `busy`."""
        if self._forcing:
            self._forcing.result()
