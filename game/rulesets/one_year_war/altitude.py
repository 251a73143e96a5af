"""Space has levels. A unit meets only the bases on its own, and the asteroids that reach up to it."""

import math
from collections.abc import Collection

from game.engine.orders import Refusal
from game.engine.world import World
from game.rulesets.one_year_war.components import Altitude
from game.rulesets.one_year_war.numbers import Space
from game.table.figure import Figure
from game.table.table import Table


def _only(table: Table, kept: tuple[int, ...]) -> Table:
    terrain = tuple(table.layout.terrain[index] for index in kept)
    return Table(table.layout.model_copy(update={"terrain": terrain}), table.rules)


def terrain_at(table: Table, feet: float) -> Table:
    if not (table.space and feet):
        return table
    return table.derived(_only, tuple(piece.index for piece in table.pieces if piece.height > feet))


class Layer(World):
    """A read-only view of an open world: the level that a figure is on, laid flat. The ground is one level.

    It leaves out the units `without`, and those whose bases are more than `within` inches from the figure's.
    """

    __slots__ = ("flat",)

    def __init__(self, world: World, around: Figure, within: float, without: Collection[str] = ()) -> None:
        super().__init__(world.setup, world.state)
        x, y, feet, base, _ = around
        self.table = terrain_at(world.table, feet)
        # From the snapshot, since esper would rebuild its query after each move of a group.
        self.flat: list[tuple[str, Figure]] = [
            (uid, f)
            for uid, parts in world.state.items()
            if (f := parts.get(Figure)) and math.hypot(f[0] - x, f[1] - y) <= within + (base + f[3]) / 2
            if uid not in without
        ]
        if self.table.space:
            self.flat = [(uid, figure._replace(feet=0.0)) for uid, figure in self.flat if figure.feet == feet]

    def figures(self, side: int | None = None) -> list[tuple[str, Figure]]:
        return self.flat if side is None else [pair for pair in self.flat if self.side(pair[0]) == side]


def level(world: World, uid: str) -> int:
    return world.get(uid, Altitude).level


def no_such_level(space: Space, to: int) -> str:
    return "" if 0 <= to < space.levels else f"The levels are 0 to {space.levels - 1}"


def barred(world: World, space: Space, uid: str, to: int) -> str:
    """Why a unit cannot be at a level where it is, or nothing."""
    if fault := no_such_level(space, to):
        return fault
    layer = Layer(world, world.get(uid, Figure)._replace(feet=to * space.apart), 0, (uid,))
    return layer.table.obstruction(world.get(uid, Figure)._replace(feet=0.0), [f for _, f in layer.figures()])


def lift(world: World, space: Space, uid: str, to: int) -> None:
    if fault := barred(world, space, uid, to):
        raise Refusal(fault)
    world.set(uid, Altitude(to))
    world.set(uid, world.get(uid, Figure)._replace(feet=to * space.apart))


def restore(world: World, space: Space) -> None:
    """The referee puts a figure down flat, so raise it to its level again."""
    for uid, high in world.each(Altitude):
        if world.has(uid, Figure) and world.get(uid, Figure).feet != high.level * space.apart:
            lift(world, space, uid, high.level)
