"""Writing YAML: new files plainly, and a person's own file with its comments and order kept."""

import io
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from game.files.catalog import Content, own_folder
from game.files.document import LOADER, Document, parse, read_bytes, spaced, text_of
from game.files.folders import claim, is_shipped, write_atomically
from game.schema import InputError, slug
from game.table.layout import Layout

Plain = dict[str, Any]
Origins = Mapping[str, Sequence[int | None]]
"""For each list of entries, the index in the old file of each new entry, or None for one that was added."""
FIRST = ("format", "rules", "name", "kind", "height")


class Source(NamedTuple):
    """A file as it was when it was opened."""

    path: Path
    text: str


def source_of(path: Path) -> Source:
    return Source(path, text_of(read_bytes(path)))


def _writer(indent: int = 2) -> YAML:
    writer = YAML()
    writer.width, writer.preserve_quotes = 100_000_000, True
    writer.indent(mapping=2, sequence=indent + 2, offset=indent)
    return writer


def _dump(data: Any, indent: int = 2) -> str:
    _writer(indent).dump(data, out := io.StringIO())
    return out.getvalue()


def _styled(value: Any, depth: int) -> Any:
    """Top-level keys and their lists of entries go a line each; anything deeper stays on its line."""
    node: Any
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: FIRST.index(key) if key in FIRST else len(FIRST))
        node, flow = CommentedMap({key: _styled(value[key], depth + 1) for key in keys}), depth > 0
    elif isinstance(value, list | tuple):
        node = CommentedSeq([_styled(item, depth + 1) for item in value])
        flow = depth > 1 or not any(isinstance(item, dict) for item in value)
    else:
        return int(value) if isinstance(value, float) and value.is_integer() else value
    if flow:
        node.fa.set_flow_style()
    else:
        node.fa.set_block_style()
    return node


def fresh_text(data: Plain) -> str:
    return _dump(_styled(data, 0))


def layout_data(layout: Layout) -> Plain:
    data = layout.plain(defaults=False)
    image = {"image": data.pop("image")} if "image" in data else {}
    return {"format": 1, "name": layout.name} | data | image


def _last_line(node: Any) -> int:
    while isinstance(node, yaml.CollectionNode) and not node.flow_style and node.value:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.line)


def _splice(text: str, after: Plain, origins: Origins, shared: bool) -> tuple[str, dict[str, list[int | None]], int]:
    """Delete and add whole entries as lines, since ruamel would take a neighbor's comment along with them.

    Returns the text, the origins of the entries that its lists now hold, and how far its dashes are indented.
    """
    lines, spliced, indent = text.removesuffix("\n").split("\n"), {}, 2
    root: Any = yaml.compose(text, LOADER)
    for key_node, node in reversed(root.value):
        if not isinstance(node, yaml.SequenceNode) or node.flow_style:
            continue
        key, indent = slug(key_node.value), node.start_mark.column
        if shared or not origins.get(key):
            continue
        added: dict[int, list[str]] = {}  # by the old entry that they follow
        previous = -1
        for entry, origin in zip(after[key], origins[key], strict=True):
            if origin is None:
                written = _dump(_styled(entry, 2)).strip()
                added.setdefault(previous, []).append(f"{' ' * indent}- {written}")
            else:
                previous = origin
        for index, item in reversed(list(enumerate(node.value))):
            first = next(n for n in range(item.start_mark.line, -1, -1) if lines[n][indent : indent + 1] == "-")
            end = _last_line(item) + 1
            lines[first:end] = lines[first:end] * (index in origins[key]) + added.get(index, [])
        lines[key_node.end_mark.line + 1 : key_node.end_mark.line + 1] = added.get(-1, [])
        spliced[key] = list(origins[key])
    return "\n".join(lines) + "\n", spliced, indent


def _patch(node: Any, before: Any, after: Any, depth: int, shared: bool) -> Any:
    """Change only what differs. Where aliases may share a node, replace it instead."""
    if before == after:
        return node
    if not (isinstance(node, dict) and isinstance(before, dict) and isinstance(after, dict)) or (shared and depth):
        if (
            not shared
            and isinstance(node, list)
            and isinstance(before, list)
            and isinstance(after, list)
            and len(node) == len(before) == len(after)
        ):
            for index, pair in enumerate(zip(before, after, strict=True)):
                node[index] = _patch(node[index], *pair, depth + 1, shared)
            return node
        return _styled(after, depth)
    typed = {slug(str(key)): key for key in node}
    for key in before.keys() - after.keys():
        node.pop(typed.get(key), None)
    for key, value in after.items():
        if before.get(key) != value:
            node[typed.get(key, key)] = _patch(node.get(typed.get(key)), before.get(key), value, depth + 1, shared)
    return node


def _with_comments(old: str, new: str) -> str:
    """Put back the comment lines that ruamel drops after a bracketed list that has a comment of its own."""
    before, after = old.split("\n"), new.split("\n")
    lost = Counter(line.strip() for line in before) - Counter(line.strip() for line in after)
    changes = SequenceMatcher(None, before, after, False).get_opcodes() if lost else []
    for _, i, j, _, end in reversed([change for change in changes if change[0] != "equal"]):
        notes = [line for line in before[i:j] if line.lstrip().startswith("#") and lost[line.strip()]]
        lost.subtract(line.strip() for line in notes)
        at = end - bool(notes and before[j - 1] != notes[-1] and end)  # above the entry that it was above
        after[at:at] = notes
    return "\n".join(after)


def edited_text(text: str, before: Plain, after: Plain, origins: Origins) -> str:
    """`text` changed to say `after`, where it said `before`."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = spaced(text.replace("\r\n", "\n"))
    shared = any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, LOADER))
    text, spliced, indent = _splice(text, after, origins, shared)
    root, before = _writer().load(text), dict(before)
    typed = {slug(str(key)): key for key in root}
    for key, indexes in origins.items():
        entries = root.get(typed.get(key))
        if not isinstance(entries, list) or not after.get(key) or key not in before:
            continue
        if key not in spliced:
            for index in reversed([index for index in range(len(entries)) if index not in indexes]):
                del entries[index]
            for position in (position for position, index in enumerate(indexes) if index is None):
                entries.insert(position, _styled(after[key][position], 2))
        for position, (old, entry) in enumerate(zip(indexes, after[key], strict=True)):
            if old is not None and before[key][old] != entry:
                entries[position] = _patch(entries[position], before[key][old], entry, 2, shared)
        before[key] = after[key]
    return _with_comments(text, _dump(_patch(root, before, after, 0, shared), indent)).replace("\n", newline)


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
    path = source.path if source and ours else claim(own_folder(content), str(after.get("name")), ".yaml")
    write_atomically(path, text)
    return Source(path, text)
