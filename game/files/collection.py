"""The list of terrain pieces that a club owns."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.schema import Count, Format, Id, Length, Model, Name, Size
from game.table.layout import Pair, known_kind, simple


class Owned(Model):
    """A piece that a club owns."""

    name: Name = ""
    kind: Annotated[Id, AfterValidator(known_kind)]
    height: Annotated[Length, Field(le=100)] | None = None
    size: tuple[Size, Size] | None = None
    radius: Size | None = None
    polygon: Annotated[tuple[Pair, ...], Field(max_length=1000), AfterValidator(simple)] | None = None
    steps: Annotated[Count, Field(ge=1, le=10)] = 1
    count: Annotated[Count, Field(ge=1, le=200)] = 1

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if [self.size, self.radius, self.polygon].count(None) != 2:
            raise ValueError("give exactly one of size, radius and polygon")
        return self


class Collection(Model):
    """A piece list's file."""

    format: Format = 1
    name: Name = ""
    pieces: Annotated[tuple[Owned, ...], Field(min_length=1, max_length=300)]
