"""A copy of unsaved work that is kept on disk as it changes, so that a crash loses none of it."""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from game.client.jobs import Jobs, Lane, Progress
from game.files.folders import newest_first, trouble, user_folder, write_atomically, write_new
from game.files.saving import Source
from game.schema import InputError

FOLDER = "drafts"
Kept = dict[str, Any]


class LeftBehind(NamedTuple):
    """A copy that was never saved or discarded, and the name of the work in it."""

    path: Path
    name: str


def left_behind(suffix: str) -> LeftBehind | None:
    """The latest of one kind."""
    for path in newest_first(FOLDER, suffix):
        with contextlib.suppress(InputError, OSError, KeyError):
            kept, _ = read(path)
            return LeftBehind(path, str(kept["name"]))
        return LeftBehind(path, path.stem)
    return None


def read(path: Path) -> tuple[Kept, Source | None]:
    """What a copy holds, and the file that the work was opened from. Raises InputError if it is damaged."""
    try:
        kept = dict(json.loads(path.read_bytes()))
        if not kept["source"]:
            return kept, None
        source_path, text = kept["source"]
        return kept, Source(Path(source_path), str(text))
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{path}: this copy of unsaved work is damaged") from None


class CrashCopy:
    """The copy of one piece of work. All writing is done by jobs, in order. `error` says why the last one failed."""

    def __init__(self, jobs: Jobs, suffix: str) -> None:
        self.jobs = jobs
        self.suffix = suffix
        self.path: Path | None = None
        self.error = ""
        self._latest: object = None

    def adopt(self, path: Path) -> None:
        """Carry on in a copy that was left behind."""

        def take_over(_: Progress) -> None:
            self._delete()
            self.path = path

        self._then(take_over)

    def keep(self, name: str, source: Source | None, describe: Callable[[], Kept]) -> None:
        """Write what `describe` gives. It is called later and on another thread, and not at all if newer work comes."""
        self._latest = describe

        def write(_: Progress) -> None:
            if self._latest is not describe:
                return
            origin = source and [str(source.path.resolve()), source.text]
            text = json.dumps(describe() | {"name": name, "source": origin})
            if self.path:
                write_atomically(self.path, text)
            else:
                self.path = write_new(user_folder(FOLDER), name, self.suffix, text)

        self._then(write)

    def discard(self) -> None:
        """The work has been saved, or given up."""
        self._latest = None
        self._then(lambda _: self._delete())

    def settled_path(self) -> Path | None:
        """Where the copy is, once every write has ended."""
        self.jobs.wait(Lane.DISK)
        return self.path

    def _delete(self) -> None:
        if self.path:
            self.path.unlink(missing_ok=True)
        self.path = None

    def _then(self, work: Callable[[Progress], None]) -> None:
        def noting_trouble(progress: Progress) -> None:
            try:
                work(progress)
                self.error = ""
            except OSError as error:
                self.error = trouble(error)

        self.jobs.start(noting_trouble, lane=Lane.DISK)
