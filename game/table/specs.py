"""Shapes and simple pieces as they are written in a file, and the table's own numbers."""

import math
from typing import Annotated, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from game.schema import Coordinate, Id, KeyFault, Length, Look, Model, Name, Number, Size, one_of

Point = tuple[float, float]
Position = Point | tuple[float, float, float]  # a third number picks the surface nearest that height
Pair = tuple[Coordinate, Coordinate]
CIRCLE_SIDES = 32
MOST_PIECES = 3000
MOST_CORNERS = 1000
MOST_LINE_POINTS = 60
Height = Annotated[Length, Field(le=100)]


class Kind(Model):
    """A kind of terrain: its usual height, and what it does. `stand` is whether it can be stood on.

    A solid with a `thickness` usually has its bottom that far under its top. A `flat` kind is drawn with no height.
    """

    height: Length
    thickness: Size | None = None
    solid: bool = False
    stand: bool = False
    difficult: bool = False
    screen: bool = False
    impassable: bool = False
    road: bool = False
    obscures: bool = False
    flat: bool = False


# Records and campaigns keep the rules that they began with, which may be older than these kinds.
LATER_KINDS = {
    "floor": {"height": 3, "thickness": 0.25, "solid": True, "stand": True},
    "smoke": {"height": 4, "screen": True, "obscures": True},
    "footprint": {"height": 6, "screen": True, "obscures": True, "flat": True},
}


class TableRules(Model):
    """The numbers of `rules/table.yaml`, which says what each is."""

    step: Length
    cover_below: Annotated[Number, Field(ge=0, le=1)]
    eye_spread: Annotated[Number, Field(ge=0, le=1)]
    zone_depth: Size
    kinds: dict[Id, Kind]

    @field_validator("kinds")
    @classmethod
    def _with_later_kinds(cls, kinds: dict[str, Kind]) -> dict[str, Kind]:
        return kinds | {name: Kind.model_validate(kind) for name, kind in LATER_KINDS.items() if name not in kinds}


class Rect(Model):
    """A rectangle centered `at` a point, and turned counter-clockwise by `angle` degrees."""

    at: Pair
    size: tuple[Size, Size]
    angle: Number = 0

    def outline(self) -> list[Point]:
        """Its corners."""
        x, y = self.at
        width, depth = self.size
        cos = math.cos(math.radians(self.angle))
        sin = math.sin(math.radians(self.angle))
        unturned = [(-width / 2, -depth / 2), (width / 2, -depth / 2), (width / 2, depth / 2), (-width / 2, depth / 2)]
        return _rounded([(x + east * cos - north * sin, y + east * sin + north * cos) for east, north in unturned])


class Circle(Model):
    """A circle centered `at` a point."""

    at: Pair
    radius: Size

    def outline(self) -> list[Point]:
        """The corners of the polygon that stands for it."""
        x, y = self.at
        angles = [math.tau * side / CIRCLE_SIDES for side in range(CIRCLE_SIDES)]
        return _rounded([(x + self.radius * math.cos(angle), y + self.radius * math.sin(angle)) for angle in angles])


class Line(Model):
    """A band of one `width` along some points, such as a road or a river."""

    points: Annotated[tuple[Pair, ...], Field(min_length=2, max_length=MOST_LINE_POINTS)]
    width: Size
    curved: bool = False

    @model_validator(mode="after")
    def _has_an_outline(self) -> Self:
        self.outline()
        return self

    def course(self) -> list[Point]:
        """Its center line, as straight legs."""
        from game.table import bands  # here, for the reason that `simple` gives

        return list(bands.course(self.points, self.curved))

    def outline(self) -> list[Point]:
        """Its corners. Raises ValueError if it runs into itself."""
        from game.table import bands

        return list(bands.outline(self.points, self.width, self.curved))


def _rounded(points: list[Point]) -> list[Point]:
    """Trigonometry differs in its last digits between platforms."""
    return [(round(x, 6), round(y, 6)) for x, y in points]


def simple(points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Checks that a polygon has an inside, and does not cross itself."""
    import shapely  # here, since it and numpy would add 60 ms to the start of commands that read no map

    if len(set(points)) < 3:
        raise ValueError("a polygon needs three different corners")
    reason = shapely.is_valid_reason(shapely.Polygon(points))
    if "[" in reason:
        x, y = map(float, reason[reason.index("[") + 1 : -1].split())
        raise ValueError(f"the polygon crosses or folds back on itself at ({x:.4g}, {y:.4g})")
    return points


class Shape(Model):
    """An area that is written in exactly one of four forms. The editor leaves one that is `locked` where it is."""

    name: Name = ""
    rect: Rect | None = None
    circle: Circle | None = None
    polygon: Annotated[tuple[Pair, ...], Field(max_length=MOST_CORNERS), AfterValidator(simple)] | None = None
    line: Line | None = None
    locked: bool = False

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if [self.rect, self.circle, self.polygon, self.line].count(None) != 3:
            raise ValueError("give exactly one of rect, circle, polygon and line")
        return self

    def outline(self) -> list[Point]:
        """Its corners, each once."""
        if form := self.rect or self.circle or self.line:
            return form.outline()
        return list(dict.fromkeys(self.polygon or ()))


def known_kind(kind: str, info: ValidationInfo) -> str:
    """Checks a kind against the table rules, if those are the context in which a file is being read."""
    return one_of("terrain kind", kind, info.context.kinds) if isinstance(info.context, TableRules) else kind


class PieceSpec(Shape):
    """A piece of terrain as it is written. With no `height`, it has that of its kind."""

    kind: Annotated[Id, AfterValidator(known_kind)]
    height: Height | None = None
    bottom: Height | None = None
    look: Look | None = None

    @model_validator(mode="after")
    def _sound_bottom(self, info: ValidationInfo) -> Self:
        kind = info.context.kinds.get(self.kind) if isinstance(info.context, TableRules) else None
        if fault := self.bottom_fault(kind):
            raise KeyFault("bottom", fault)
        return self

    def bottom_fault(self, kind: Kind | None) -> str:
        """What is wrong with its bottom, if anything. Without its `kind`, only what it says itself is checked."""
        if not self.bottom:
            return ""
        if kind and not kind.solid:
            return f"only a solid can have a bottom, and {self.kind} is not solid"
        top = kind.height if kind and self.height is None else self.height
        if top is not None and self.bottom >= top:
            return f"the bottom ({self.bottom:g}″) must be below the height ({top:g}″); both are from the table up"
        return ""

    def extent(self, kind: Kind) -> tuple[float, float]:
        """The heights of its bottom and its top, with whatever it leaves unsaid taken from its kind."""
        top = kind.height if self.height is None else self.height
        if self.bottom is not None:
            return self.bottom, top
        if kind.solid and kind.thickness:
            return max(0.0, round(top - kind.thickness, 6)), top
        return 0.0, top

    @property
    def title(self) -> str:
        """What to call it."""
        return self.name or self.kind

    def count(self) -> int:
        """How many simple pieces it comes to, as a compound would say."""
        return 1

    def flattened(self) -> tuple["PieceSpec", ...]:
        """Its simple pieces, as a compound would give them."""
        return (self,)
