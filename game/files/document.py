"""The one YAML loader. Scalars stay text for the schemas to convert, and every value remembers its line."""

import json
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from game.files.complaints import Keys, explain
from game.files.folders import trouble
from game.files.yaml_text import LOADER, decode, syntax_error
from game.schema import InputError, comma_advice, slug

M = TypeVar("M", bound=BaseModel)
MOST_BYTES = 10_000_000
MOST_DEPTH = 30
MOST_VALUES = 300_000  # with aliases expanded


class Document:
    """Plain data from a file, or part of one, that can say where any value came from."""

    def __init__(
        self, data: Any, path: Path, places: dict[Keys, tuple[Path, int]] | None = None, root: Keys = ()
    ) -> None:
        self.data = data
        self.path = path
        self.places = places or {}
        self.root = root

    def __getitem__(self, key: str | int) -> "Document":
        return Document(self.data[key], self.path, self.places, (*self.root, key))

    def having(self, data: Any) -> "Document":
        """The same place in the same file, with other data."""
        return Document(data, self.path, self.places, self.root)

    def error(self, cause: str, *keys: str | int) -> InputError:
        """An error to raise, naming the file and the line of the value that those keys lead to."""
        trail = (*self.root, *keys)
        known = next((trail[:n] for n in range(len(trail), -1, -1) if trail[:n] in self.places), None)
        if known is None:
            return InputError(f"{self.path}: {cause}")
        path, line = self.places[known]
        return InputError(f"{path}, line {line}: {cause}")

    def read(self, schema: type[M], context: object = None) -> M:
        """The data checked against a schema, or InputError."""
        try:
            return schema.model_validate(self.data, context=context)
        except ValidationError as errors:
            keys, cause = explain(errors)
            raise self.error(cause, *keys) from None

    def over(self, base: "Document") -> "Document":
        """This file's values laid over another's. Mappings merge; anything else is replaced."""
        return Document(_merge(base.data, self.data), self.path, base.places | self.places)


def _merge(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merge(base.get(key), value) for key, value in over.items()}
    return base if over is None else over


class _Builder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.places: dict[Keys, tuple[Path, int]] = {}
        self.values = 0

    def fail(self, node: Any, cause: str) -> InputError:
        return InputError(f"{self.path}, line {node.start_mark.line + 1}: {cause}")

    def build(self, node: yaml.Node, keys: Keys) -> Any:
        self.values += 1
        if self.values > MOST_VALUES or len(keys) > MOST_DEPTH:
            raise self.fail(node, f"with its aliases expanded it is over {MOST_VALUES:,} values or {MOST_DEPTH} levels")
        self.places.setdefault(keys, (self.path, node.start_mark.line + 1))
        if isinstance(node, yaml.ScalarNode):
            # `name: null` is a name; only an empty value or a tilde is nothing.
            blank = node.tag.endswith(":null") and (node.value in ("", "~") or keys[-1:] != ("name",))
            return None if blank else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, (*keys, index)) for index, item in enumerate(node.value)]
        return self.mapping(node, keys)

    def mapping(self, node: yaml.Node, keys: Keys) -> dict[str, Any]:
        found: dict[str, Any] = {}
        inherited: list[yaml.Node] = []
        for key_node, value in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.fail(key_node, "a key must be a word")
            if key_node.tag.endswith(":merge"):
                inherited += value.value if isinstance(value, yaml.SequenceNode) else [value]
                continue
            key = slug(key_node.value)
            if key in found:
                raise self.fail(key_node, f"'{key}' is given twice; the first is on line {self.places[*keys, key][1]}")
            if key.isdecimal() and getattr(node, "flow_style", False) and value.value == "":
                previous = list(found.values())[-1] if found else ""
                raise self.fail(key_node, comma_advice(f"{previous},{key}"))
            self.places[*keys, key] = (self.path, key_node.start_mark.line + 1)
            found[key] = self.build(value, (*keys, key))
        for source in inherited:
            if not isinstance(merged := self.build(source, (*keys, "<<")), dict):
                raise self.fail(source, "'<<' needs keys and values")
            found = merged | found
        return found


def _shallow(text: str, path: Path) -> None:
    """Composing recurses, so nesting is measured first."""
    if sum(map(text.count, "[{-:?")) < 400:
        return
    depth = 0
    for count, event in enumerate(yaml.parse(text, LOADER)):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > MOST_DEPTH or count > 2 * MOST_VALUES:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise InputError(f"{path}, line {line}: it is over {MOST_VALUES:,} values or {MOST_DEPTH} levels deep")


def parse(content: bytes, path: Path) -> Document:
    """A YAML file's keys and values, or InputError."""
    text = decode(content, path)
    try:
        _shallow(text, path)
        node = yaml.compose(text, LOADER)
    except yaml.MarkedYAMLError as error:
        raise syntax_error(error, text, path) from None
    if not isinstance(node, yaml.MappingNode):
        raise InputError(f"{path}, line 1: the file {'is empty' if node is None else 'needs keys and values'}")
    builder = _Builder(path)
    return Document(builder.build(node, ()), path, builder.places)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """A file's content. Raises InputError if it cannot be read, or is over `most` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(trouble(error)) from None
    if len(content) > most:
        raise InputError(f"{path}: the file is over {most // 1_000_000} MB")
    return content


def load_json(path: Path, most: int = MOST_BYTES) -> Document:
    """A JSON file, or InputError."""
    try:
        return Document(json.loads(read_bytes(path, most)), path)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: it is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: it is not JSON") from None


def text_of(content: bytes) -> str:
    """JSON text, read as `json.loads` reads it, except that a torn character does not cost the lines before it."""
    return content.decode(json.detect_encoding(content), "replace")


def load(path: Path) -> Document:
    """A YAML file, or InputError."""
    return parse(read_bytes(path), path)
