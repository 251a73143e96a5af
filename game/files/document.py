"""The one YAML loader. Scalars stay text for the schemas to convert, and every value remembers its line."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from game.files.folders import trouble
from game.schema import InputError, KeyFault, slug, unknown

M = TypeVar("M", bound=BaseModel)
Keys = tuple[str | int, ...]
MOST_BYTES = 10_000_000
MOST_DEPTH = 30
MOST_VALUES = 300_000  # with aliases expanded
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {
    "int_parsing": "'{input}' is not a whole number",
    "int_from_float": "'{input}' is not a whole number",
    "float_parsing": "'{input}' is not a number",
    "finite_number": "'{input}' is not a finite number",
    "bool_parsing": "'{input}' is not true or false",
    "greater_than_equal": "{input} is under the least allowed, {ge}",
    "less_than_equal": "{input} is over the most allowed, {le}",
    "too_long": "it has {actual_length} items, and {max_length} is the most",
    "tuple_type": "a list is needed here, such as [a, b]",
    "model_type": "keys and values are needed here",
    "dict_type": "keys and values are needed here",
    "float_type": "a number is needed here",
    "int_type": "a whole number is needed here",
    "string_type": "one value is needed here",
}


class Document:
    """Plain data from a file, or part of one, that can say where any value came from."""

    def __init__(
        self, data: Any, path: Path, places: dict[Keys, tuple[Path, int]] | None = None, root: Keys = ()
    ) -> None:
        self.data, self.path, self.places, self.root = data, path, places or {}, root

    def __getitem__(self, key: str | int) -> "Document":
        return Document(self.data[key], self.path, self.places, (*self.root, key))

    def having(self, data: Any) -> "Document":
        return Document(data, self.path, self.places, self.root)

    def error(self, cause: str, *keys: str | int) -> InputError:
        trail = (*self.root, *keys)
        known = next((trail[:n] for n in range(len(trail), -1, -1) if trail[:n] in self.places), None)
        if known is None:
            return InputError(f"{self.path}: {cause}")
        path, line = self.places[known]
        return InputError(f"{path}, line {line}: {cause}")

    def read(self, schema: type[M], context: object = None) -> M:
        try:
            return schema.model_validate(self.data, context=context)
        except ValidationError as errors:
            keys, cause = explain(errors)
            raise self.error(cause, *keys) from None

    def over(self, base: "Document") -> "Document":
        """This file's values laid over another's. Mappings merge; anything else is replaced."""
        return Document(_merge(base.data, self.data), self.path, base.places | self.places)


def explain(errors: ValidationError) -> tuple[Keys, str]:
    """The first complaint: the keys that lead to it, and its cause in plain words."""
    first = errors.errors()[0]
    keys, details = first["loc"], first.get("ctx", {})
    name = next((key for key in reversed(keys) if isinstance(key, str) and key != "[key]"), "")
    if isinstance(fault := details.get("error"), KeyFault):
        return (*keys, fault.key), str(fault)
    if first["type"] == "missing":
        return keys, f"'{name}' needs {keys[-1] + 1} values" if isinstance(keys[-1], int) else f"'{name}' is missing"
    if fault is not None:
        cause = str(fault)
    elif first["type"] == "literal_error":
        cause = unknown(
            "value", str(first["input"])[:60], re.findall(r"[\w-]+", details["expected"].replace(" or ", " "))
        )
    else:
        words = _WORDS.get(first["type"])
        cause = words.format(input=str(first["input"])[:60], **details) if words else first["msg"].lower()
        cause += "; a decimal needs a point, not a comma" * (
            first["type"] == "too_long" and details["max_length"] == 2 and name != "zones"
        )
    return keys, f"{name}: {cause}" if name else cause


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
                raise self.fail(key_node, f"a stray '{key}' follows a comma; a decimal needs a point, not a comma")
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
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH or count > 2 * MOST_VALUES:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise InputError(f"{path}, line {line}: it is over {MOST_VALUES:,} values or {MOST_DEPTH} levels deep")


def spaced(text: str) -> str:
    """Text pasted from a page often has no-break spaces, which YAML takes for letters."""
    return text.replace("\u00a0", " ")


def parse(content: bytes, path: Path) -> Document:
    try:
        text = spaced(content.decode(json.detect_encoding(content)))
        _shallow(text, path)
        node = yaml.compose(text, LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        began = error.context_mark
        cause = f"{error.problem} ({error.context} from line {began.line + 1})" if began else error.problem
        raise InputError(f"{path}, line {mark.line + 1 if mark else 1}: this is not valid YAML: {cause}") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text; save the file as UTF-8") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise InputError(f"{path}, line {line}: {error.reason}") from None
    if not isinstance(node, yaml.MappingNode):
        raise InputError(f"{path}, line 1: the file {'is empty' if node is None else 'needs keys and values'}")
    builder = _Builder(path)
    return Document(builder.build(node, ()), path, builder.places)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(trouble(error)) from None
    if len(content) > most:
        raise InputError(f"{path}: the file is over {most // 1_000_000} MB")
    return content


def load_json(path: Path, most: int = MOST_BYTES) -> Document:
    try:
        return Document(json.loads(read_bytes(path, most)), path)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: it is not JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise InputError(f"{path}: it is not JSON") from None


def text_of(content: bytes) -> str:
    return content.decode(json.detect_encoding(content), "replace")


def load(path: Path) -> Document:
    return parse(read_bytes(path), path)
