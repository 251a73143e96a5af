"""A table after some of its pieces have fallen. A piece here is one entry of the map, so a compound falls as one."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.figure import EPSILON, Figure
from game.table.layout import Objective, PieceSpec
from game.table.merging import union
from game.table.plan import Piece
from game.table.table import Table

RUBBLE = "rubble"
TOUCHING = 0.1  # inches
TABLES_KEPT = 12  # a look-ahead tries a few, and each holds the bots' study of it


class Structure(NamedTuple):
    """The solid `parts` of the map's `entry` of that number, and the `ground` that they cover."""

    entry: int
    name: str
    parts: tuple[Piece, ...]
    ground: BaseGeometry

    @property
    def top(self) -> float:
        return max(part.height for part in self.parts)

    @property
    def bottom(self) -> float:
        return min(part.bottom for part in self.parts)

    @property
    def summit(self) -> tuple[float, float, float]:
        """A place on top of it, near its middle."""
        middle = self.ground.representative_point()
        return round(middle.x, 3), round(middle.y, 3), self.top

    def within(self, figure: Figure, radius: float) -> bool:
        """Whether any part is that near to a figure."""
        center = shapely.Point(figure.at)
        for part in self.parts:
            across = max(part.polygon.distance(center) - figure.base / 2, 0)
            up = max(part.bottom - figure.head, figure.feet - part.height, 0)
            if across**2 + up**2 <= (radius + EPSILON) ** 2:
                return True
        return False


def structures(table: Table) -> dict[int, Structure]:
    """Each piece that has anything solid, by its entry. Ask `table.derived` for them."""
    solids: dict[int, list[Piece]] = {}
    for piece in table.pieces:
        if piece.solid:
            solids.setdefault(piece.entry, []).append(piece)
    return {
        entry: Structure(entry, parts[0].name, tuple(parts), union([part.polygon for part in parts]))
        for entry, parts in solids.items()
    }


def _props(below: Structure, above: Structure) -> bool:
    reaches = below.bottom < above.bottom <= below.top + TOUCHING
    return reaches and below.ground.distance(above.ground) <= TOUCHING


def _loses_its_footing(piece: Structure, fallen: list[Structure], standing: list[Structure]) -> bool:
    if piece.bottom:
        return any(_props(gone, piece) for gone in fallen) and not any(_props(other, piece) for other in standing)
    beneath = [gone for gone in fallen if gone.top < piece.top and any(part.stand for part in gone.parts)]
    return any(piece.ground.intersection(gone.ground).area > piece.ground.area / 2 for gone in beneath)


def brought_down(table: Table, broken: Collection[int], breakable: Collection[int]) -> list[int]:
    """Those pieces, and then each breakable one that stood on them, or was held up by nothing else."""
    every = table.derived(structures)
    falling = list(broken)
    while True:
        fallen = [every[entry] for entry in falling]
        standing = [piece for entry, piece in every.items() if entry not in falling]
        unsound = [
            piece.entry
            for piece in standing
            if piece.entry in breakable and _loses_its_footing(piece, fallen, standing)
        ]
        if not unsound:
            return falling
        falling += unsound


def _heap(table: Table, piece: Structure, fallen: Collection[int]) -> PieceSpec:
    """It lies on whatever is left beneath."""
    x, y, _ = piece.summit
    beneath = [other for other in table.over((x, y)) if other.solid and not other.raised and other.entry not in fallen]
    height = max((other.height for other in beneath), default=0) + table.rules.kinds[RUBBLE].height
    outline = tuple(table.layout.terrain[piece.entry].outline())
    return PieceSpec.model_construct(name=f"{piece.name} rubble", kind=RUBBLE, height=height, polygon=outline)


def _lowered(objective: Objective, fallen: list[Structure]) -> Objective:
    """One on a floor that has gone can be held from the ground."""
    lost = any(shapely.intersects_xy(piece.ground, *objective.at) for piece in fallen)
    return objective.model_copy(update={"z": None}) if lost else objective


@lru_cache(TABLES_KEPT)
def in_ruins(table: Table, fallen: frozenset[int]) -> Table:
    """The table with a heap of rubble for each fallen piece. Every other entry keeps its number."""
    gone = [piece for entry, piece in table.derived(structures).items() if entry in fallen]
    terrain = list(table.layout.terrain)
    for piece in gone:
        terrain[piece.entry] = _heap(table, piece, fallen)
    objectives = tuple(_lowered(objective, gone) for objective in table.objectives)
    return Table(table.layout.model_copy(update={"terrain": tuple(terrain), "objectives": objectives}), table.rules)
