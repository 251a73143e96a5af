"""Blindside: a tabletop mech skirmish engine."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.files.catalog import load_map as load_map
    from game.files.scenarios import new_battle as new_battle
    from game.lab.rating.rater import rate as rate

_PUBLIC = {"load_map": "game.files.catalog", "new_battle": "game.files.scenarios", "rate": "game.lab.rating.rater"}
__all__ = ["load_map", "new_battle", "rate"]


def __getattr__(name: str) -> Any:
    # On demand, so that a command pays only for the libraries it uses.
    if name in _PUBLIC:
        return getattr(import_module(_PUBLIC[name]), name)
    raise AttributeError(name)
