"""Where shipped content and the user's own files are, and how a file is written safely."""

import contextlib
import os
import re
import secrets
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import platformdirs

from game.schema import InputError

_PACKAGE = Path(__file__).resolve().parent.parent
# The checkout first: an editable install also holds a copy of the data, which goes stale.
SHIPPED = _PACKAGE.parent if (_PACKAGE.parent / "rules" / "table.yaml").exists() else _PACKAGE / "data"
_READ_BY_US = (".yaml", ".yml", ".jsonl", ".campaign", ".dd2vtt", ".uvtt", ".df2vtt")
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def user_folder(*parts: str) -> Path:
    """The user's own folder, or a path in it. `BLINDSIDE_HOME` moves it."""
    return Path(os.environ.get("BLINDSIDE_HOME") or platformdirs.user_data_dir("blindside", False)).joinpath(*parts)


def newest_first(folder: str, suffix: str) -> list[Path]:
    """The user's files of one kind."""
    paths = [path for path in user_folder(folder).glob(f"*{suffix}") if path.is_file()]
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def is_shipped(path: Path) -> bool:
    """Whether a file is one of the maps or rules that come with the game."""
    return any(path.resolve().is_relative_to(SHIPPED / folder) for folder in ("maps", "rules"))


def marked(path: Path, suffix: str, magic: str) -> bool:
    """Whether a file has a suffix, or near its start the words that name a format."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        if magic.encode() in file.read(200).replace(b"\0", b""):
            return True
    return path.suffix.lower() == suffix


def file_stem(name: str) -> str:
    """A name as part of a file name that is safe on every system."""
    stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:50] or "untitled"
    return f"{stem}-file" if _DEVICES.fullmatch(stem) else stem


def _claim(folder: Path, name: str, suffix: str) -> Path:
    """Create an empty file that nobody else has, even another running copy of the game."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in _numbered(folder, name, suffix):
        if path.is_dir():  # Windows would report this as a lack of permission
            continue
        with contextlib.suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path
    raise AssertionError


def _numbered(folder: Path, name: str, suffix: str) -> Iterator[Path]:
    stem = file_stem(name)
    yield folder / f"{stem}{suffix}"
    for number in count(2):
        yield folder / f"{stem}-{number}{suffix}"


@contextlib.contextmanager
def claimed(folder: Path, name: str, suffix: str) -> Iterator[Path]:
    """A new file to fill inside the block. If that fails, the name is free again."""
    path = _claim(folder, name, suffix)
    try:
        yield path
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def new_folder(parent: Path, name: str) -> Path:
    """Create a folder that nobody else has."""
    parent.mkdir(parents=True, exist_ok=True)
    for path in _numbered(parent, name, ""):
        with contextlib.suppress(FileExistsError):
            path.mkdir()
            return path
    raise AssertionError


def write_new(folder: Path, name: str, suffix: str, content: str | bytes) -> Path:
    """Write a file under a name that nobody else has, and return its path."""
    with claimed(folder, name, suffix) as path:
        write_atomically(path, content)
    return path


@contextlib.contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """An empty file to fill inside the block, which then takes the place of `path`. If that fails, nothing changes."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not mkstemp, which on Windows takes a read-only folder for a clash of names and tries for ever.
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            yield draft
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    force_folder_to_disk(path.parent)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Either the whole new file is there, or the old one still is. It blocks until the disk has it."""
    with drafting(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def force_folder_to_disk(folder: Path) -> None:
    """A file's name is part of its folder. Windows and some network drives cannot force one, and need not."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def check_output(out: Path, *inputs: Path) -> None:
    """Raise InputError if writing `out` would destroy one of the `inputs`, or any file that they might name."""
    if not out.is_file() or not out.stat().st_size:
        return
    if any(path.exists() and out.samefile(path) for path in inputs):
        raise InputError(f"{out} is an input, and would be overwritten; choose another name")
    if out.resolve().suffix.lower() in _READ_BY_US:
        raise InputError(f"{out} may hold your own work, and would be overwritten; choose another name")


def check_new(path: Path) -> None:
    """Make a file's folder. Raises InputError if the file is already there, or could not be written."""
    if path.exists():
        raise InputError(f"{path} is already there; choose another name")
    try:
        write_new(path.parent, "trial", ".part", "A test of whether a file can be written.").unlink()
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None


def trouble(error: OSError) -> str:
    """An error from the operating system, as one line for the user."""
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
