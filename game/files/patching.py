"""Changing a person's own YAML file, with its comments and order kept."""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

import yaml

from game.files.document import LOADER, spaced
from game.files.styling import Plain, dump, styled, writer
from game.schema import slug

Origins = Mapping[str, Sequence[int | None]]
"""For each list of entries, the index in the old file of each new entry, or None for one that was added."""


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
                written = dump(styled(entry, 2)).strip()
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
        return styled(after, depth)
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
    root, before = writer().load(text), dict(before)
    typed = {slug(str(key)): key for key in root}
    for key, indexes in origins.items():
        entries = root.get(typed.get(key))
        if not isinstance(entries, list) or not after.get(key) or key not in before:
            continue
        if key not in spliced:
            for index in reversed([index for index in range(len(entries)) if index not in indexes]):
                del entries[index]
            for position in (position for position, index in enumerate(indexes) if index is None):
                entries.insert(position, styled(after[key][position], 2))
        for position, (old, entry) in enumerate(zip(indexes, after[key], strict=True)):
            if old is not None and before[key][old] != entry:
                entries[position] = _patch(entries[position], before[key][old], entry, 2, shared)
        before[key] = after[key]
    return _with_comments(text, dump(_patch(root, before, after, 0, shared), indent)).replace("\n", newline)
