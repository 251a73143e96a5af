"""VER9's components."""

from typing import NamedTuple

from game.engine.components import component


@component("ver9-split")
class Split(NamedTuple):
    """A melee waits for its pools to be split. `declared` is the attacker's attack dice, once it has said."""

    declared: int | None = None
