"""The numbers that both games have."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.engine.schemas import Rules
from game.schema import Count, Id, KeyFault, Model, Number, Size, unknown

Hexes = Annotated[Number, Field(ge=0, le=40)]


class Space(Model):
    levels: Annotated[Count, Field(ge=1, le=20)]
    apart: Annotated[Size, Field(ge=2, le=12)]
    climb: Annotated[Hexes, Field(ge=0.1)]
    start: Count

    @model_validator(mode="after")
    def _starts_on_a_level(self) -> Self:
        if self.start >= self.levels:
            raise KeyFault("start", f"the levels are 0 to {self.levels - 1}")
        return self


class Body(Model):
    """A kind of piece: its size, its miniature, and the terrain that does not hinder it."""

    base: Annotated[Size, Field(ge=0.5, le=6)] = 1.5
    height: Annotated[Size, Field(ge=0.5, le=6)] = 2
    build: Id = "trooper"
    crosses: Annotated[tuple[Id, ...], Field(max_length=50)] = ()


class Scale(Rules):
    hex: Annotated[Size, Field(ge=1, le=12)]
    space: Space

    @property
    def climb_cost(self) -> float:
        """The inches of movement that a change of level takes."""
        return self.space.climb * self.hex

    def check_terrain(self, key: str, body: Body) -> None:
        """Raise KeyFault at `key` if a body crosses a kind of terrain that the rules do not have."""
        for kind in body.crosses:
            if kind not in self.table.kinds:
                raise KeyFault(key, unknown("terrain kind", kind, self.table.kinds))
