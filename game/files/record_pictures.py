"""A record holds each unit's picture once, in its header. Designs and units name it by a digest."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from game.engine import unit_picture

KEY = "picture"
Pictures = Mapping[str, str]
"""Each picture in base64, by its digest."""


@lru_cache(100)
def digest(picture: str) -> str:
    return blake2b(picture.encode(), digest_size=8).hexdigest()


def _swapped(data: Any, swap: Callable[[str], str]) -> Any:
    if isinstance(data, list):
        return [_swapped(item, swap) for item in data]
    if not isinstance(data, dict):
        return data
    return {key: swap(value) if key == KEY and value else _swapped(value, swap) for key, value in data.items()}


def taken_out(data: Any) -> tuple[Any, Pictures]:
    """Plain data with a digest in place of each picture, and the pictures."""
    pictures: dict[str, str] = {}

    def take(picture: str) -> str:
        pictures[digest(picture)] = picture
        return digest(picture)

    return _swapped(data, take), pictures


def put_back(data: Any, pictures: Pictures) -> Any:
    """Raises KeyError for a picture that is not there."""
    return _swapped(data, pictures.__getitem__)


def pictures_in(header: Mapping[str, Any]) -> Pictures:
    """Raises ValueError for one that is not a picture."""
    try:
        return {name: unit_picture.checked(picture) for name, picture in header.get("pictures", {}).items()}
    except ValueError as error:
        raise ValueError(f"a unit's picture: {error}") from None
