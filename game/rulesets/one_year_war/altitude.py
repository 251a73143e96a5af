"""Space has levels. A unit meets only the bases on its own, and the asteroids that reach up to it."""

import math
from collections.abc import Collection

from game.engine.orders import Refusal
from game.engine.rule import Aftermath, Rule
from game.engine.world import World
from game.rulesets.one_year_war.components import Altitude
from game.rulesets.one_year_war.numbers import Space
from game.table.figure import Figure
from game.table.plan import Piece
from game.table.table import Table


def _laid_flat(piece: Piece) -> dict[str, object]:
    """A raised piece that reaches a level bars it like any other."""
    return {"name": piece.name, "bottom": 0.0} if piece.raised else {"name": piece.name}


def _only(table: Table, kept: tuple[int, ...]) -> Table:
    specs = table.layout.flattened()
    terrain = tuple(specs[index].model_copy(update=_laid_flat(table.pieces[index])) for index in kept)
    return Table(table.layout.model_copy(update={"terrain": terrain}), table.rules)


def terrain_at(table: Table, figure: Figure) -> Table:
    """The table as a figure meets it at its height."""
    if not (table.space and figure.feet):
        return table
    met = [piece for piece in table.pieces if piece.height > figure.feet and piece.bottom < figure.head]
    return table.derived(_only, tuple(piece.index for piece in met))


class Layer:
    """A view of an open world for laying routes in: the level that a figure is on, laid flat. The ground is one level.

    It leaves out the units `without`, and those whose bases are more than `within` inches from the figure's.
    """

    def __init__(self, world: World, around: Figure, within: float, without: Collection[str] = ()) -> None:
        self.table = terrain_at(world.table, around)
        self.get = world.get
        self.side = world.side
        self._figures = []
        for uid, figure in world.figures():
            apart = math.hypot(figure.x - around.x, figure.y - around.y)
            if apart > within + (around.base + figure.base) / 2 or uid in without:
                continue
            if not self.table.space:
                self._figures.append((uid, figure))
            elif figure.feet == around.feet:
                self._figures.append((uid, figure._replace(feet=0.0)))

    def figures(self) -> list[tuple[str, Figure]]:
        return self._figures

    def enemies(self, side: int) -> list[tuple[str, Figure]]:
        return [(uid, figure) for uid, figure in self._figures if self.side(uid) != side]


def level(world: World, uid: str) -> int:
    return world.get(uid, Altitude).level


def no_such_level(space: Space, to: int) -> str:
    return "" if 0 <= to < space.levels else f"The levels are 0 to {space.levels - 1}"


def barred(world: World, space: Space, uid: str, to: int) -> str:
    """Why a unit cannot be at a level where it is, or nothing."""
    if fault := no_such_level(space, to):
        return fault
    figure = world.get(uid, Figure)
    layer = Layer(world, figure._replace(feet=to * space.apart), within=0, without=(uid,))
    return layer.table.obstruction(figure._replace(feet=0.0), [other for _, other in layer.figures()])


def lift(world: World, space: Space, uid: str, to: int) -> None:
    """Put a unit at a level, or raise Refusal."""
    if fault := barred(world, space, uid, to):
        raise Refusal(fault)
    world.set(uid, Altitude(to))
    world.set(uid, world.get(uid, Figure)._replace(feet=to * space.apart))


class KeepAltitude(Rule[Aftermath]):
    """The referee puts a figure down flat, so it is raised to its level again."""

    subject = Aftermath

    def __init__(self, space: Space) -> None:
        self.space = space

    def apply(self, world: World, aftermath: Aftermath) -> None:
        if not world.table.space:
            return
        for uid, figure in world.figures():
            altitude = world.maybe(uid, Altitude)
            if altitude and figure.feet != altitude.level * self.space.apart:
                lift(world, self.space, uid, altitude.level)
