"""A table with nowhere to stand can be edited, but not played on or measured."""

from game.schema import InputError
from game.table.figure import Mover
from game.table.region import standing_room
from game.table.table import Table

LEAST_ROOM = 0.01  # square inches in which a base's center can rest


def check_ground(table: Table, base: float = Mover().base) -> None:
    """Raises InputError if there is nowhere on a table for a base of this width to stand."""
    mover = Mover(base)
    width, depth = table.size
    # Nearly every table has room at one of a few spots, which spares working out the whole of its ground.
    if any(not table.footing((width * tenths / 10, depth * tenths / 10), mover).fault for tenths in range(1, 10)):
        return
    if table.derived(standing_room, mover).area < LEAST_ROOM:
        raise InputError(
            f"{table.name} has nowhere for a {base:g}″ base to stand; open it in the editor and clear some ground"
        )
