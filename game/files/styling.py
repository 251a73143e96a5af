"""YAML in the style of the shipped files."""

import io
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

Plain = dict[str, Any]
FIRST = ("format", "rules", "name", "kind", "height")


def writer(indent: int = 2) -> YAML:
    round_trip = YAML()
    round_trip.width, round_trip.preserve_quotes = 100_000_000, True
    round_trip.indent(mapping=2, sequence=indent + 2, offset=indent)
    return round_trip


def dump(data: Any, indent: int = 2) -> str:
    writer(indent).dump(data, out := io.StringIO())
    return out.getvalue()


def styled(value: Any, depth: int) -> Any:
    """Top-level keys and their lists of entries go a line each; anything deeper stays on its line."""
    node: Any
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: FIRST.index(key) if key in FIRST else len(FIRST))
        node, flow = CommentedMap({key: styled(value[key], depth + 1) for key in keys}), depth > 0
    elif isinstance(value, list | tuple):
        node = CommentedSeq([styled(item, depth + 1) for item in value])
        flow = depth > 1 or not any(isinstance(item, dict) for item in value)
    else:
        return int(value) if isinstance(value, float) and value.is_integer() else value
    if flow:
        node.fa.set_flow_style()
    else:
        node.fa.set_block_style()
    return node
