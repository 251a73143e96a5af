"""Compound pieces: named groups of parts that are placed, moved, turned and mirrored as one."""

import math
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from game.schema import Id, KeyFault, Look, Model, Name, Number
from game.table.ruin import Ruin
from game.table.specs import MOST_PIECES, Pair, PieceSpec, Point

MOST_NESTING = 5  # compounds inside one another
UNDERFOOT = ("floor", "footprint", "road")  # kinds that keep their own look in a compound that has one
_TELLS = ("kit", "ruin", "parts")


def _entry(data: Any, info: ValidationInfo) -> Any:
    """Tells the two forms apart by their keys, so that a complaint is about the one that was meant."""
    if isinstance(data, PieceSpec | Compound):
        return data
    is_compound = isinstance(data, dict) and any(data.get(key) is not None for key in _TELLS)
    return (Compound if is_compound else PieceSpec).model_validate(data, context=info.context)


class Compound(Model):
    """Its `parts`, or a `ruin`'s, are about its own origin. They are mirrored east to west, turned, and moved to `at`.

    `kit` only says which kit piece it began as: its parts are filled in when a file is read.
    """

    name: Name = ""
    kit: Id | None = None
    at: Pair
    angle: Number = 0
    mirrored: bool = False
    look: Look | None = None
    locked: bool = False
    ruin: Ruin | None = None
    parts: "Parts | None" = None

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.ruin is None) == (self.parts is None):
            raise ValueError("give exactly one of kit, ruin and parts")
        if self._nesting() > MOST_NESTING:
            raise KeyFault("parts", f"groups can be {MOST_NESTING} deep at most")
        return self

    def _nesting(self) -> int:
        return 1 + max((part._nesting() for part in self.parts or () if isinstance(part, Compound)), default=0)

    @property
    def title(self) -> str:
        """What to call it."""
        if self.name:
            return self.name
        return "ruin" if self.ruin else (self.kit or "group").replace("-", " ")

    def count(self) -> int:
        """How many simple pieces it comes to."""
        return sum(part.count() for part in self._own_parts())

    def members(self) -> "list[Entry]":
        """Its own parts as they lie on the table. Those that are compounds stay whole."""
        return [self._placed(self._styled(part)) for part in self._own_parts()]

    def flattened(self) -> tuple[PieceSpec, ...]:
        """Its simple pieces as they lie on the table."""
        return _flattened(self)

    def outline(self) -> list[Point]:
        """The corners of the smallest convex polygon round it."""
        return list(_hull(self))

    def on_table(self, point: Point) -> Point:
        """Where a point about its own origin lies."""
        east, north = point
        if self.mirrored:
            east = -east
        cos = math.cos(math.radians(self.angle))
        sin = math.sin(math.radians(self.angle))
        x, y = self.at
        # Trigonometry differs in its last digits between platforms.
        return round(x + east * cos - north * sin, 6), round(y + east * sin + north * cos, 6)

    def _own_parts(self) -> "tuple[Entry, ...]":
        return _parts_of(self.ruin) if self.ruin else self.parts or ()

    def _styled(self, part: "Entry") -> "Entry":
        if self.look is None or (isinstance(part, PieceSpec) and part.kind in UNDERFOOT):
            return part
        return part.model_copy(update={"look": self.look})

    def _turned(self, angle: float) -> float:
        return round(self.angle + (-angle if self.mirrored else angle), 6)

    def _placed(self, part: "Entry") -> "Entry":
        changes: dict[str, Any]
        if isinstance(part, Compound):
            mirrored = part.mirrored != self.mirrored
            changes = {"at": self.on_table(part.at), "angle": self._turned(part.angle), "mirrored": mirrored}
        elif part.rect:
            placing = {"at": self.on_table(part.rect.at), "angle": self._turned(part.rect.angle)}
            changes = {"rect": part.rect.model_copy(update=placing)}
        elif part.circle:
            changes = {"circle": part.circle.model_copy(update={"at": self.on_table(part.circle.at)})}
        elif part.line:
            changes = {"line": part.line.model_copy(update={"points": tuple(map(self.on_table, part.line.points))})}
        else:
            changes = {"polygon": tuple(map(self.on_table, part.outline()))}
        return part.model_copy(update=changes)


Entry = PieceSpec | Compound
"""One item of a map's terrain."""

Entries = Annotated[tuple[Annotated[Entry, BeforeValidator(_entry)], ...], Field(max_length=MOST_PIECES)]
Parts = Annotated[Entries, Field(min_length=1)]


@lru_cache(MOST_PIECES)
def _flattened(compound: Compound) -> tuple[PieceSpec, ...]:
    return tuple(piece for member in compound.members() for piece in member.flattened())


@lru_cache(MOST_PIECES)
def _hull(compound: Compound) -> tuple[Point, ...]:
    import shapely  # here, for the reason that `specs.simple` gives

    hull = shapely.multipoints([corner for part in compound.flattened() for corner in part.outline()])
    return tuple((x, y) for x, y in shapely.get_coordinates(shapely.convex_hull(hull)).tolist()[:-1])


@lru_cache(200)
def _parts_of(ruin: Ruin) -> tuple[PieceSpec, ...]:
    parts = []
    for name, kind, bottom, height, outline in ruin.blocks():
        look = "concrete" if kind in UNDERFOOT else ruin.look
        parts.append(PieceSpec(name=name, kind=kind, look=look, bottom=bottom or None, height=height, polygon=outline))
    return tuple(parts)
