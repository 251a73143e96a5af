"""A ruin's walls and floors, from a few numbers.

Maps and records hold only the numbers, so what is built from them is part of the file format and may never change.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from game.schema import Count, KeyFault, Look, Model, Size, Slugged

Point = tuple[float, float]
SHORTEST_WALL = 4
LONGEST_WALL = 30
Side = Annotated[Size, Field(ge=SHORTEST_WALL, le=LONGEST_WALL)]

PIER = 0.5  # how thick the uprights are
BAND = 0.3  # and the sills and lintels that run through them
LEAST_PIER = 0.8  # along the wall
WINDOW = 1.2  # narrower than a suit's base
DOOR = 1.8
SILL = 0.8  # above a storey's floor, like the lintel: a suit's eyes are between the two
LINTEL = 2.4
SLAB = 0.25
STUB = 0.4  # how far a broken band runs on past its last pier
LEAST_FLOOR = 3  # from a wall, to hold a base
STUMPS = (1.7, 1.2, 2.0, 1.4)  # how far broken piers rise above the last lintel that they hold, in turn


class Block(NamedTuple):
    """One part of a ruin."""

    name: str
    kind: str
    bottom: float
    height: float
    outline: tuple[Point, ...]


class Span(NamedTuple):
    """A stretch along a wall, in inches from its high end."""

    start: float
    end: float


class Ruin(Model):
    """An L has walls on the south and west, and a U on the east too. `storeys` counts the ground floor.

    `windows` is the most that a wall has on a storey. The `doors` go in the south, west and east walls, in that order.
    """

    shape: Annotated[Literal["l", "u"], Slugged] = "l"
    size: tuple[Side, Side]
    storeys: Annotated[Count, Field(ge=1, le=5)] = 2
    storey_height: Annotated[Size, Field(ge=3, le=6)] = 3
    windows: Annotated[Count, Field(le=10)] = 2
    doors: Annotated[Count, Field(le=3)] = 1
    footprint: bool = True
    look: Look = "brick"

    @model_validator(mode="after")
    def _a_wall_for_each_door(self) -> Self:
        if self.shape == "l" and self.doors > 2:
            raise KeyFault("doors", "doors: an L has two walls, and so two doors at most")
        return self

    def blocks(self) -> list[Block]:
        """Its parts, about its middle."""
        width, depth = self.size
        blocks = [block for wall in self._walls() for block in wall.blocks()]
        blocks += map(self._floor, range(1, self.storeys))
        if self.footprint:
            plate = ((0, 0), (width, 0), (width, depth), (0, depth))
            blocks.append(Block("footprint", "footprint", 0, self.storeys * self.storey_height, plate))
        return [_centered(block, width, depth) for block in blocks]

    def _walls(self) -> list["Wall"]:
        width, depth = self.size
        is_u = self.shape == "u"
        side = depth - PIER
        walls = [
            Wall(self, (0, PIER / 2), (1, 0), width, self.storeys, door=self.doors > 0, free_end=not is_u),
            Wall(self, (PIER / 2, PIER), (0, 1), side, self.storeys, door=self.doors > 1),
        ]
        if is_u:
            lower = max(self.storeys - 1, 1)
            walls.append(Wall(self, (width - PIER / 2, PIER), (0, 1), side, lower, door=self.doors > 2))
        return walls

    def _floor(self, storey: int) -> Block:
        """Each is smaller than the one below, and has lost the corner that no wall holds up."""
        width, depth = self.size
        share = 0.8 * (self.storeys - storey + 1) / self.storeys
        east = max(width * share, LEAST_FLOOR)
        north = max(depth * share, LEAST_FLOOR)
        inset = PIER / 2
        if self.shape == "u":
            far_side = [(width - inset, inset), (width - inset, north * 0.55), (width * 0.3, north)]
        else:
            far_side = [(east, inset), (east, north * 0.55), (east * 0.6, north)]
        top = storey * self.storey_height
        return Block("floor", "floor", top - SLAB, top, ((inset, inset), *far_side, (inset, north)))


@dataclass(frozen=True)
class Wall:
    """Upright piers with level bands through them, which takes fewer parts than a sill and lintel for each window.

    It is highest at its `start`, and steps down toward a `free_end` that no other wall holds up.
    """

    ruin: Ruin
    start: Point
    heading: Point
    length: float
    storeys: int
    door: bool
    free_end: bool = True

    def blocks(self) -> list[Block]:
        """Its piers, sills and lintels."""
        piers = self._piers()
        uprights = [self._block("pier", span, 0, self._pier_height(place), PIER) for place, span in enumerate(piers)]
        return [*uprights, *self._sills(piers), *self._lintels(piers)]

    def _openings(self) -> list[float]:
        """Their widths, from the high end. The door is the first, so that it keeps its lintel."""
        doors = [DOOR] if self.door else []
        room = self.length - STUB - LEAST_PIER - sum(door + LEAST_PIER for door in doors)
        fitting = int(room / (WINDOW + LEAST_PIER) + 1e-9)
        return doors + [WINDOW] * max(min(self.ruin.windows, fitting), 0)

    def _piers(self) -> list[Span]:
        openings = self._openings()
        standing = self.length - STUB if self.free_end else self.length
        breadth = (standing - sum(openings)) / (len(openings) + 1)
        starts = [place * breadth + sum(openings[:place]) for place in range(len(openings) + 1)]
        return [Span(start, start + breadth) for start in starts]

    def _spanned(self, storey: int) -> int:
        """How many of a storey's openings still have their lintels."""
        count = len(self._openings())
        if not self.free_end and storey < self.storeys - 1:
            return count
        return math.ceil(count * (self.storeys - storey) / (self.storeys + 1))

    def _pier_height(self, place: int) -> float:
        held = sum(self._spanned(storey) >= place for storey in range(self.storeys))
        level = held * self.ruin.storey_height
        if held < self.storeys:
            return level + STUMPS[place % len(STUMPS)]
        return level + (0.1 if place else 0.6)

    def _sills(self, piers: list[Span]) -> Iterator[Block]:
        """The band under the ground floor's windows, which begins beyond any door."""
        start = piers[1 if self.door else 0].end
        end = self.length if self.free_end else piers[-1].start
        if start < end:
            yield self._block("sill", Span(start, end), 0, SILL, BAND)

    def _lintels(self, piers: list[Span]) -> Iterator[Block]:
        """A band over each storey's openings, which is also the sill of those above."""
        rise = self.ruin.storey_height
        for storey in range(self.storeys if len(piers) > 1 else 0):
            level = storey * rise
            top = level + rise + (SILL if storey < self.storeys - 1 else -0.1)
            end = min(piers[self._spanned(storey)].end + STUB, self.length - (0 if self.free_end else BAND))
            yield self._block("lintel", Span(piers[0].end, end), level + LINTEL, top, BAND)

    def _block(self, name: str, span: Span, bottom: float, top: float, thickness: float) -> Block:
        x, y = self.start
        east, north = self.heading
        half = thickness / 2
        corners = ((span.start, -half), (span.end, -half), (span.end, half), (span.start, half))
        outline = tuple((x + east * along - north * out, y + north * along + east * out) for along, out in corners)
        return Block(name, "wall", bottom, top, outline)


def _centered(block: Block, width: float, depth: float) -> Block:
    outline = tuple((round(x - width / 2, 2) + 0.0, round(y - depth / 2, 2) + 0.0) for x, y in block.outline)
    return block._replace(bottom=round(block.bottom, 2), height=round(block.height, 2), outline=outline)
