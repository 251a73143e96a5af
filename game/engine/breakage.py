"""What a battle has done to its terrain, and the table that is left."""

from typing import NamedTuple

from game.engine.articles import Term
from game.engine.components import BATTLE, Snapshot, component
from game.table.rubble import in_ruins
from game.table.table import Table

BREAKABLE = Term(
    "Terrain breaks",
    "By a house rule, shots and blasts turn a piece to rubble, and whoever stands on it falls.",
    "Terrain that breaks",
)


@component("breakage")
class Breakage(NamedTuple):
    """The `damage` that pieces have taken, and those that have `fallen`. Each is known by its number in the map."""

    damage: tuple[tuple[int, int], ...] = ()
    fallen: tuple[int, ...] = ()
    by: str = ""  # the unit that last did any


def table_in(laid_out: Table, state: Snapshot) -> Table:
    """The table as it stands in a state."""
    breakage = state[BATTLE].get(Breakage) if state else None
    return in_ruins(laid_out, frozenset(breakage.fallen)) if breakage and breakage.fallen else laid_out
