"""A map as it is written in a file, and the table's own numbers."""

import math
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from game.schema import Coordinate, Format, Id, Length, Model, Name, Number, Size, Slugged, Text, one_of

Point = tuple[float, float]
Pair = tuple[Coordinate, Coordinate]
CIRCLE_SIDES = 32


class Kind(Model):
    height: Length
    solid: bool = False
    stand: bool = False
    difficult: bool = False
    screen: bool = False
    impassable: bool = False
    road: bool = False


class TableRules(Model):
    step: Length
    cover_below: Annotated[Number, Field(ge=0, le=1)]
    eye_spread: Annotated[Number, Field(ge=0, le=1)]
    zone_depth: Size
    kinds: dict[Id, Kind]


class Rect(Model):
    at: Pair
    size: tuple[Size, Size]
    angle: Number = 0


class Circle(Model):
    at: Pair
    radius: Size


def simple(points: tuple[Point, ...]) -> tuple[Point, ...]:
    import shapely  # here, so that commands which read no map start quickly

    if len(set(points)) < 3:
        raise ValueError("a polygon needs three different corners")
    reason = shapely.is_valid_reason(shapely.Polygon(points))
    if "[" in reason:
        x, y = map(float, reason[reason.index("[") + 1 : -1].split())
        raise ValueError(f"the polygon crosses or folds back on itself at ({x:.4g}, {y:.4g})")
    return points


class Shape(Model):
    name: Name = ""
    rect: Rect | None = None
    circle: Circle | None = None
    polygon: Annotated[tuple[Pair, ...], Field(max_length=1000), AfterValidator(simple)] | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if [self.rect, self.circle, self.polygon].count(None) != 2:
            raise ValueError("give exactly one of rect, circle and polygon")
        return self

    def outline(self) -> list[Point]:
        if self.rect:
            (x, y), (w, h) = self.rect.at, self.rect.size
            c, s = math.cos(math.radians(self.rect.angle)), math.sin(math.radians(self.rect.angle))
            corners = [(-w / 2, -h / 2), (w / 2, -h / 2), (w / 2, h / 2), (-w / 2, h / 2)]
            points = [(x + u * c - v * s, y + u * s + v * c) for u, v in corners]
        elif self.circle:
            (x, y), r = self.circle.at, self.circle.radius
            turns = [math.tau * i / CIRCLE_SIDES for i in range(CIRCLE_SIDES)]
            points = [(x + r * math.cos(t), y + r * math.sin(t)) for t in turns]
        else:
            return list(dict.fromkeys(self.polygon or ()))
        # Rounded, because trigonometry differs in its last digits between platforms.
        return [(round(px, 6), round(py, 6)) for px, py in points]


def known_kind(kind: str, info: ValidationInfo) -> str:
    return one_of("terrain kind", kind, info.context.kinds) if isinstance(info.context, TableRules) else kind


class PieceSpec(Shape):
    kind: Annotated[Id, AfterValidator(known_kind)]
    height: Annotated[Length, Field(le=100)] | None = None


class Objective(Model):
    name: Name = "Objective"
    at: Pair
    radius: Size = 3


Side = Annotated[Size, Field(ge=6, le=240)]


class Layout(Model):
    format: Format = 1
    name: Name = "Untitled"
    about: Text = ""
    size: tuple[Side, Side]
    environment: Annotated[Literal["ground", "space"], Slugged] = "ground"
    theme: Annotated[Literal["grass", "desert", "snow", "ash"], Slugged] = "grass"
    image: Annotated[str, Field(max_length=8_000_000)] = ""  # base64, so that a map stays one file
    terrain: Annotated[tuple[PieceSpec, ...], Field(max_length=3000)] = ()
    zones: Annotated[tuple[Shape, ...], Field(max_length=2)] = ()
    objectives: Annotated[tuple[Objective, ...], Field(max_length=50)] = ()

    @model_validator(mode="after")
    def _two_zones(self) -> Self:
        if len(self.zones) == 1:
            raise ValueError("give two zones, or none for the default strips")
        return self

    def deployment(self, rules: TableRules) -> tuple[Shape, ...]:
        w, h = self.size
        depth = min(rules.zone_depth, h / 2)
        return self.zones or (
            Shape(name="South", rect=Rect(at=(w / 2, depth / 2), size=(w, depth))),
            Shape(name="North", rect=Rect(at=(w / 2, h - depth / 2), size=(w, depth))),
        )
