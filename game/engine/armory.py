"""Weapons whose numbers the referee has changed for one unit.

The changes are part of the weapon's key, as in `beam-rifle damage=300 range=20`. So whatever carries, remembers or
looks up a weapon by its key gets the changed one, and no other unit's is touched.
"""

from typing import TypeVar

from game.schema import Model

Profile = TypeVar("Profile", bound=Model)


def unamended(key: str) -> str:
    """The key that the weapon has in the rules."""
    return key.partition(" ")[0]


def _changes(key: str) -> dict[str, int]:
    pairs = (change.partition("=") for change in key.split()[1:])
    return {field: int(value) for field, _, value in pairs}


class Armory(dict[str, Profile]):
    """A rules file's weapons by key. It finds an amended key too, but lists only its own."""

    def __missing__(self, key: str) -> Profile:
        if key not in self:
            raise KeyError(key)
        return self[unamended(key)].model_copy(update=_changes(key))

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and super().__contains__(unamended(key))


def amended(key: str, field: str, value: int) -> str:
    """The key of that weapon with one more of its numbers changed."""
    changes = _changes(key) | {field: value}
    return " ".join([unamended(key), *(f"{field}={value}" for field, value in sorted(changes.items()))])
