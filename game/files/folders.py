"""Where shipped content and the user's own files are, and how a file is written safely."""

import contextlib
import os
import re
import tempfile
from itertools import count
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# The checkout first: an editable install also holds a copy of the data, which goes stale.
SHIPPED = _PACKAGE.parent if (_PACKAGE.parent / "rules" / "table.yaml").exists() else _PACKAGE / "data"
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def user_folder(*parts: str) -> Path:
    return Path(os.environ.get("BLINDSIDE_HOME") or platformdirs.user_data_dir("blindside", False)).joinpath(*parts)


def newest_first(folder: str, suffix: str) -> list[Path]:
    """The user's files of one kind."""
    paths = [path for path in user_folder(folder).glob(f"*{suffix}") if path.is_file()]
    return sorted(paths, key=lambda path: -path.stat().st_mtime_ns)


def is_shipped(path: Path) -> bool:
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


def claim(folder: Path, name: str, suffix: str) -> Path:
    """Create an empty file that nobody else has, even another running copy of the game."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / f"{file_stem(name)}{f'-{number}' * (number > 1)}{suffix}"
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        return path
    raise AssertionError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Either the whole new file is there, or the old one still is."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        os.chmod(draft, path.stat().st_mode if path.exists() else 0o644)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def trouble(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)
