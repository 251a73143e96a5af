"""The list of terrain pieces that a club owns."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.files.document import Document
from game.files.kit import with_kit_pieces
from game.schema import Count, Format, Id, KeyFault, Look, Model, Name, Size
from game.table.compound import Compound, Entry, Parts
from game.table.ruin import Ruin
from game.table.specs import MOST_CORNERS, Circle, Height, Pair, PieceSpec, Rect, TableRules, known_kind, simple


class Owned(Model):
    """A piece that a club owns: a simple one of some `kind`, or a compound."""

    name: Name = ""
    kind: Annotated[Id, AfterValidator(known_kind)] | None = None
    height: Height | None = None
    size: tuple[Size, Size] | None = None
    radius: Size | None = None
    polygon: Annotated[tuple[Pair, ...], Field(max_length=MOST_CORNERS), AfterValidator(simple)] | None = None
    steps: Annotated[Count, Field(ge=1, le=10)] = 1
    kit: Id | None = None
    ruin: Ruin | None = None
    parts: Parts | None = None
    look: Look | None = None
    count: Annotated[Count, Field(ge=1, le=200)] = 1

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if [self.size, self.radius, self.polygon, self.ruin, self.parts].count(None) != 4:
            raise ValueError("give exactly one of size, radius, polygon, kit, ruin and parts")
        if self.ruin or self.parts:
            for key in sorted(self.model_fields_set & {"kind", "height", "steps"}):
                raise KeyFault(key, f"'{key}' is only for a piece with a size, radius or polygon")
        elif self.kind is None:
            raise ValueError("'kind' is missing")
        self.entry()  # a compound has checks of its own
        return self

    def entry(self) -> Entry:
        """One of them, at the origin."""
        if self.kind is None:
            return Compound(name=self.name, kit=self.kit, at=(0, 0), look=self.look, ruin=self.ruin, parts=self.parts)
        return PieceSpec(
            name=self.name,
            kind=self.kind,
            height=self.height,
            look=self.look,
            rect=Rect(at=(0, 0), size=self.size) if self.size else None,
            circle=Circle(at=(0, 0), radius=self.radius) if self.radius else None,
            polygon=self.polygon,
        )


class Collection(Model):
    """A piece list's file."""

    format: Format = 1
    name: Name = ""
    pieces: Annotated[tuple[Owned, ...], Field(min_length=1, max_length=300)]


def read_collection(document: Document, rules: TableRules) -> Collection:
    """A piece list with its kit pieces filled in, or InputError."""
    return with_kit_pieces(document, "pieces").read(Collection, rules)
