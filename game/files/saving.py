"""Saving a map, unit or force so that nothing of the user's is lost."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.files.catalog import Content, own_folder
from game.files.document import Document, parse, read_bytes
from game.files.folders import is_shipped, write_atomically, write_new
from game.files.patching import Origins, edited_text
from game.files.yaml_text import Plain, decode, fresh_text
from game.schema import InputError
from game.table.layout import Layout


class Source(NamedTuple):
    """A file as it was when it was opened."""

    path: Path
    text: str


def source_of(path: Path) -> Source:
    """A file as it is now, to be saved over later. Raises InputError."""
    return Source(path, decode(read_bytes(path), path))


def layout_data(layout: Layout) -> Plain:
    """A map as its file holds it, with any picture last."""
    data = layout.plain(defaults=False)
    image = {"image": data.pop("image")} if "image" in data else {}
    tracing = {"tracing": layout.tracing.plain()} if layout.tracing else {}
    return {"format": 1, "name": layout.name} | data | image | tracing


def save(
    content: Content,
    source: Source | None,
    before: Plain,
    after: Plain,
    reread: Callable[[Document], Plain],
    origins: Origins | None = None,
    as_new: bool = False,
) -> Source:
    """Write atomically, and only text that `reread` turns back into `after`.

    A new or shipped file, or one that has changed on disk since it was opened, goes to a new file of the user's.
    So does one whose text cannot be edited soundly: it is written afresh, beside the original and not over it.
    """
    name = str(after.get("name"))
    text = edited(source, before, after, reread, origins or {}) if source else None
    ours = source is not None and text is not None and not as_new and _may_replace(source)
    if text is None:
        text = fresh_text(after)
        reread(parse(text.encode(), Path(name)))
    if source and ours:
        write_atomically(source.path, text)
        return Source(source.path, text)
    return Source(write_new(own_folder(content), name, ".yaml", text), text)


def edited(
    source: Source, before: Plain, after: Plain, reread: Callable[[Document], Plain], origins: Origins
) -> str | None:
    """The source's text changed to say `after`, or None if that does not read back as it should."""
    try:
        parse(source.text.encode(), source.path)  # a crash copy may hold any text at all
        text = edited_text(source.text, before, after, origins)
        return text if reread(parse(text.encode(), source.path)) == after else None
    except (InputError, LookupError, ValueError):
        return None


def _may_replace(source: Source) -> bool:
    if is_shipped(source.path):
        return False
    try:
        return not source.path.exists() or source_of(source.path) == source
    except InputError:
        return False
