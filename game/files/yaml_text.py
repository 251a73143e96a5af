"""YAML text: reading it from bytes, saying what is wrong with it, and writing it in the shipped files' style."""

from pathlib import Path
from typing import Any

import yaml

from game.schema import InputError

Plain = dict[str, Any]
LOADER = yaml.CSafeLoader
FIRST_KEYS = ("format", "rules", "name", "kind", "bottom", "height")
_NO_FOLDING = 100_000_000


def decode(content: bytes, path: Path) -> str:
    """A file's text, or InputError. No-break spaces become spaces, since YAML would take them for letters."""
    try:
        text: str = yaml.reader.Reader(content).prefix(len(content))
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        cause = "this is not UTF-8 text; save the file as UTF-8"
        if error.encoding == "unicode":
            cause = "it holds a control character, which a text file may not"
        raise InputError(f"{path}, line {line}: {cause}") from None
    return text.strip("\ufeff\0").replace("\u00a0", " ")


def syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> InputError:
    """The library's complaint, as the slip that most likely caused it."""
    mark = error.problem_mark or error.context_mark
    if mark is None:
        return InputError(f"{path}, line 1: this is not valid YAML: {error.problem}")
    cause = _slip(text, mark.index, mark.column, error.problem or "")
    if not cause:
        began = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        cause = f"this is not valid YAML: {error.problem}{began}"
    return InputError(f"{path}, line {mark.line + 1}: {cause}")


def _slip(text: str, index: int, column: int, problem: str) -> str:
    before = text[index - column : index]
    character = text[index : index + 1]
    if character == "\t" or "tab character" in problem:
        return "a tab is used here, and YAML takes only spaces"
    if character == ":" and ": " in before:
        return "a value with a colon in it needs quotes round it, as in name: 'Zaku: Mark II'"
    if "mapping values are not allowed" in problem:
        return "this key is indented too far, or the line above lacks a colon or the space after it"
    if before.endswith(": ") and character and character in "@`%*&!|>?-,":
        return f"a value that starts with {character} needs quotes round it"
    return ""


def _styled(value: Any) -> Any:
    if isinstance(value, dict):
        first = [key for key in FIRST_KEYS if key in value]
        return {key: _styled(value[key]) for key in (*first, *value)}
    if isinstance(value, list | tuple):
        return [_styled(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def inline(value: Any) -> str:
    """A value on one line, quoted where it needs to be."""
    # As the one item of a list, so that it is safe between brackets too.
    listed = yaml.dump(
        [_styled(value)],
        Dumper=yaml.CSafeDumper,
        default_flow_style=True,
        sort_keys=False,
        allow_unicode=True,
        width=_NO_FOLDING,
    )
    return listed.strip()[1:-1]


def list_item(value: Any, indent: int = 6) -> str:
    """An item of a list, on one line. A compound piece takes one more for each of its parts."""
    if not (isinstance(value, dict) and "at" in value and value.get("parts")):
        return inline(value)
    placing = inline({key: item for key, item in value.items() if key != "parts"}).removesuffix("}")
    lines = [f"\n{' ' * indent}{list_item(part, indent + 2)}" for part in value["parts"]]
    return placing + ", parts: [" + ",".join(lines) + "]}"


def after_top_key(value: Any) -> str:
    """What follows a key at the top of a file, from its colon on. A list of entries takes a line for each."""
    if isinstance(value, list | tuple) and any(isinstance(item, dict) for item in value):
        return ":" + "".join(f"\n  - {list_item(item)}" for item in value)
    return f": {inline(value)}"


def fresh_text(data: Plain) -> str:
    """A whole file."""
    return "".join(f"{key}{after_top_key(value)}\n" for key, value in _styled(data).items())
