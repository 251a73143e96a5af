"""Pydantic's complaints, in words that a player can act on."""

import re

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.schema import KeyFault, unknown

Keys = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a file to a value."""

_WORDS = {
    "int_parsing": "'{input}' is not a whole number",
    "int_from_float": "'{input}' is not a whole number",
    "float_parsing": "'{input}' is not a number",
    "finite_number": "'{input}' is not a finite number",
    "bool_parsing": "'{input}' is not true or false",
    "greater_than_equal": "{input} is under the least allowed, {ge}",
    "less_than_equal": "{input} is over the most allowed, {le}",
    "too_long": "it has {actual_length} items, and {max_length} is the most",
    "too_short": "it has {actual_length} items, and needs {min_length}",
    "tuple_type": "a list is needed here, such as [a, b]",
    "model_type": "keys and values are needed here",
    "dict_type": "keys and values are needed here",
    "float_type": "a number is needed here",
    "int_type": "a whole number is needed here",
    "string_type": "one value is needed here",
}


def explain(errors: ValidationError) -> tuple[Keys, str]:
    """The first complaint: the keys that lead to it, and its cause in plain words."""
    first = errors.errors()[0]
    keys = first["loc"]
    name = next((key for key in reversed(keys) if isinstance(key, str) and key != "[key]"), "")
    fault = first.get("ctx", {}).get("error")
    if isinstance(fault, KeyFault):
        return (*keys, fault.key), str(fault)
    if first["type"] == "missing":
        return keys, f"'{name}' needs {keys[-1] + 1} values" if isinstance(keys[-1], int) else f"'{name}' is missing"
    cause = _cause(first, name) if fault is None else str(fault)
    return keys, f"{name}: {cause}" if name else cause


def _cause(error: ErrorDetails, name: str) -> str:
    details = error.get("ctx", {})
    typed = str(error["input"])[:60]
    if error["type"] == "literal_error":
        return unknown("value", typed, re.findall(r"[\w-]+", details["expected"].replace(" or ", " ")))
    if error["type"] not in _WORDS:
        return error["msg"].lower()
    cause = _WORDS[error["type"]].format(input=typed, **details)
    is_a_point = error["type"] == "too_long" and details["max_length"] == 2 and name not in ("zones", "forces")
    return f"{cause}; a decimal needs a point, not a comma" if is_a_point else cause
