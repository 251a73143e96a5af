"""A map as it is written in a file. What it is made of is offered here too."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from game.schema import Format, KeyFault, Model, Name, Size, Slugged, Text
from game.table.compound import Compound, Entries, Entry
from game.table.specs import (
    MOST_PIECES,
    Circle,
    Height,
    Kind,
    Line,
    Pair,
    PieceSpec,
    Point,
    Position,
    Rect,
    Shape,
    TableRules,
)

__all__ = [
    "LARGEST_SIDE",
    "SMALLEST_SIDE",
    "Circle",
    "Compound",
    "Entry",
    "Kind",
    "Layout",
    "Line",
    "Objective",
    "Pair",
    "PieceSpec",
    "Point",
    "Position",
    "Rect",
    "Shape",
    "TableRules",
    "Tracing",
]

SMALLEST_SIDE = 6  # of a table, in inches
LARGEST_SIDE = 240
MOST_ZONES = 4
OBJECTIVE_REACH = 1  # inches above or below an objective's own height from which it is held


class Objective(Model):
    """A circle that a mission may score for holding. `z` is written as a third number of `at`."""

    name: Name = "Objective"
    at: Pair
    radius: Size = 3
    z: Height | None = None
    locked: bool = False

    @model_validator(mode="before")
    @classmethod
    def _third_number(cls, data: Any) -> Any:
        at = data.get("at") if isinstance(data, dict) else None
        if not isinstance(at, list | tuple) or len(at) < 3:
            return data
        if len(at) > 3:
            raise KeyFault("at", "give x and y, and at most a height after them")
        return data | {"at": at[:2], "z": at[2]}

    @model_serializer(mode="wrap")
    def _as_written(self, plain: SerializerFunctionWrapHandler) -> dict[str, Any]:
        data: dict[str, Any] = plain(self)
        if (z := data.pop("z", None)) is not None:
            data["at"] = [*data["at"], z]
        return data

    @property
    def position(self) -> Position:
        """Where it is, with its height if it has one."""
        return self.at if self.z is None else (*self.at, self.z)

    def holds_level(self, feet: float) -> bool:
        """Whether feet at this height can hold it."""
        return self.z is None or round(abs(feet - self.z), 6) <= OBJECTIVE_REACH


class Tracing(Model):
    """A photo or plan that guides the editing. `corners` are the table's south-west, south-east, north-east and
    north-west ones, as shares of the picture's width and height from its top left."""

    corners: tuple[Pair, Pair, Pair, Pair]
    image: Annotated[str, Field(max_length=8_000_000)]  # base64


TableSide = Annotated[Size, Field(ge=SMALLEST_SIDE, le=LARGEST_SIDE)]


class Layout(Model):
    """A map file."""

    format: Format = 1
    name: Name = "Untitled"
    about: Text = ""
    size: tuple[TableSide, TableSide]
    environment: Annotated[Literal["ground", "space"], Slugged] = "ground"
    theme: Annotated[Literal["grass", "desert", "snow", "ash"], Slugged] = "grass"
    image: Annotated[str, Field(max_length=8_000_000)] = ""  # base64, so that a map stays one file
    tracing: Annotated[Tracing | None, Field(exclude=True)] = None  # so that no record or report carries the photo
    terrain: Entries = ()
    zones: Annotated[tuple[Shape, ...], Field(max_length=MOST_ZONES)] = ()
    objectives: Annotated[tuple[Objective, ...], Field(max_length=50)] = ()

    @model_validator(mode="after")
    def _enough_zones(self) -> Self:
        if len(self.zones) == 1:
            raise ValueError("give two to four zones, or none for the default strips")
        return self

    @model_validator(mode="after")
    def _few_enough_parts(self) -> Self:
        if (count := sum(entry.count() for entry in self.terrain)) > MOST_PIECES:
            raise KeyFault("terrain", f"terrain: its pieces have {count} parts in all, and {MOST_PIECES} is the most")
        return self

    def parts(self) -> list[tuple[int, PieceSpec]]:
        """Every simple piece as it lies on the table, each after the number of the entry that it comes from."""
        return [(number, piece) for number, entry in enumerate(self.terrain) for piece in entry.flattened()]

    def flattened(self) -> tuple[PieceSpec, ...]:
        """Every simple piece as it lies on the table."""
        return tuple(piece for _, piece in self.parts())

    def deployment(self, rules: TableRules) -> tuple[Shape, ...]:
        """Its zones. If it gives none, they are strips along the south and north edges."""
        width, depth = self.size
        strip = min(rules.zone_depth, depth / 2)
        return self.zones or (
            Shape(name="South", rect=Rect(at=(width / 2, strip / 2), size=(width, strip))),
            Shape(name="North", rect=Rect(at=(width / 2, depth - strip / 2), size=(width, strip))),
        )
