"""What every file schema is built from, and the error that a user is shown."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

FORMAT = 1
JOINERS = "\u200c\u200d"  # unprintable, but part of Persian words and of emoji
_UNIT = re.compile(r"""\s*("|″|”|''|in|inch|inches|°|\+)$""")
_WITH_COMMAS = re.compile(r"-?\d+(,\d+)+")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+")


class InputError(Exception):
    """Something that the user can put right. Its text is the whole message."""


def slug(text: str) -> str:
    """The id that a typed word stands for: `Machine Gun` is `machine-gun`."""
    return re.sub(r"[\s_\-‐-―]+", "-", unicodedata.normalize("NFKC", text).strip().lower())


def unknown(what: str, word: str, valid: Collection[str]) -> str:
    """The message for a word that is not among the `valid` ones, with the nearest of them."""
    near = difflib.get_close_matches(word, list(valid), n=1, cutoff=0.5)
    hint = f"did you mean '{near[0]}'?" if near else f"choose from {', '.join(sorted(valid)) or 'nothing'}"
    return f"unknown {what} '{word}'; {hint}"


def one_of(what: str, word: str, valid: Collection[str]) -> str:
    """For validators: the word if it is valid, else an error that names the nearest one."""
    if word not in valid:
        raise ValueError(unknown(what, word, valid))
    return word


def _key(field: str) -> str:
    return field.rstrip("_").replace("_", "-")


def _slugged(value: Any) -> Any:
    return slug(value) if isinstance(value, str) else value


def comma_advice(typed: str) -> str:
    """What to type in place of a number that has a comma in it."""
    if _THOUSANDS.fullmatch(typed):
        return f"'{typed}' has a comma; write {typed.replace(',', '')}, or for a decimal use a point"
    return f"'{typed}' has a comma; a decimal needs a point ({typed.replace(',', '.')})"


def _bare(typed: str) -> str:
    """A number without its unit."""
    return _UNIT.sub("", typed.strip()).replace("−", "-")


def _number(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = _bare(value)
    if _WITH_COMMAS.fullmatch(text):
        raise ValueError(comma_advice(text))
    return text


def _whole_number(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = _bare(value)
    if _THOUSANDS.fullmatch(text):
        raise ValueError(f"'{text}' has a comma; write {text.replace(',', '')}")
    return text


def printable(text: str, keep: str = "") -> str:
    """Control characters as spaces, but for those to `keep`."""
    return text if text.isprintable() else "".join(c if c.isprintable() or c in keep else " " for c in text)


def one_line(text: str) -> str:
    """Text as one printable line."""
    return " ".join(printable(unicodedata.normalize("NFC", text), JOINERS).split())


def _readable(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"format {version} needs a newer Blindside; this one reads format {FORMAT}")
    return version


Slugged = BeforeValidator(_slugged)
Id = Annotated[str, Slugged, Field(min_length=1, max_length=80)]
Text = Annotated[str, Field(max_length=2000), AfterValidator(one_line)]
Name = Annotated[str, Field(max_length=80), AfterValidator(one_line)]
Number = Annotated[float, Field(ge=-100_000, le=100_000), BeforeValidator(_number)]
Whole = Annotated[int, Field(ge=-100_000, le=100_000), BeforeValidator(_whole_number)]
Count = Annotated[int, Field(ge=0, le=100_000), BeforeValidator(_whole_number)]
Coordinate = Annotated[float, Field(ge=-1000, le=1000), BeforeValidator(_number)]
Length = Annotated[float, Field(ge=0, le=1000), BeforeValidator(_number)]
Size = Annotated[float, Field(ge=0.01, le=1000), BeforeValidator(_number)]
Format = Annotated[int, Field(ge=1), AfterValidator(_readable)]
Origin = Annotated[Literal["source", "published", "house"], Slugged]
Material = Literal["brick", "concrete", "stone", "steel", "container", "glass", "timber", "asphalt", "pad"]
Look = Annotated[Material, Slugged]  # only for drawing a piece of terrain


class Model(BaseModel):
    """A strict, frozen piece of a file. Keys are hyphenated, and an empty optional key is an absent one."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        alias_generator=_key,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = [_key(name) for name in cls.model_fields]
        for key in data:
            if _key(str(key)) not in keys:
                raise KeyFault(str(key), unknown("key", str(key), keys))
        return {key: value for key, value in data.items() if value is not None}

    def plain(self, defaults: bool = True) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True, exclude_defaults=not defaults)


class KeyFault(ValueError):
    """A validator's complaint about one key of its mapping, so that the message gives that key's line."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key
