"""Saving a map, unit or force so that nothing of the user's is lost."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import yaml
from ruamel.yaml.error import YAMLError

from game.files.catalog import Content, own_folder
from game.files.document import Document, parse, read_bytes, text_of
from game.files.folders import is_shipped, write_atomically, write_new
from game.files.patching import Origins, edited_text
from game.files.styling import Plain, dump, styled
from game.schema import InputError
from game.table.layout import Layout


class Source(NamedTuple):
    """A file as it was when it was opened."""

    path: Path
    text: str


def source_of(path: Path) -> Source:
    return Source(path, text_of(read_bytes(path)))


def fresh_text(data: Plain) -> str:
    return dump(styled(data, 0))


def layout_data(layout: Layout) -> Plain:
    data = layout.plain(defaults=False)
    image = {"image": data.pop("image")} if "image" in data else {}
    return {"format": 1, "name": layout.name} | data | image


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
    """
    try:
        text = edited_text(source.text, before, after, origins or {}) if source else fresh_text(after)
        sound = reread(parse(text.encode(), source.path if source else Path(str(after.get("name"))))) == after
    except (YAMLError, yaml.YAMLError, InputError, LookupError):
        if not source:
            raise
        sound = False
    if not sound:  # written afresh, beside the original and not over it
        text, source = fresh_text(after), None
        reread(parse(text.encode(), Path(str(after.get("name")))))
    ours = (
        source
        and not as_new
        and not is_shipped(source.path)
        and (not source.path.exists() or source_of(source.path) == source)
    )
    if source and ours:
        write_atomically(source.path, text)
        return Source(source.path, text)
    return Source(write_new(own_folder(content), str(after.get("name")), ".yaml", text), text)
