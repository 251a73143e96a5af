"""The kit of ready-made compound pieces, and the files that name them."""

from functools import cache
from typing import Any, Literal

from game.files.document import Document, load
from game.files.folders import SHIPPED
from game.schema import Id, Model, Name, Text, slug, unknown
from game.table.compound import Compound, Parts
from game.table.ruin import Ruin


class KitPiece(Model):
    """`name` and `shelf` are for a palette."""

    name: Name
    shelf: Literal["ruins", "crossings", "industry", "military"]
    about: Text
    ruin: Ruin | None = None
    parts: Parts | None = None


class KitFile(Model):
    """The shipped kit's file."""

    kit: dict[Id, KitPiece]


@cache
def kit() -> dict[str, KitPiece]:
    """Every piece by its id, in the order of a palette."""
    return load(SHIPPED / "assets" / "kit.yaml").read(KitFile).kit


def kit_piece(name: str) -> Compound:
    """The piece with this id, at the origin."""
    piece = kit()[name]
    return Compound(kit=name, at=(0, 0), ruin=piece.ruin, parts=piece.parts)


def with_kit_pieces(document: Document, key: str) -> Document:
    """A file in which each entry under `key` that only names a kit piece has been given that piece's parts.

    Raises InputError for an unknown name. Any other fault is left for the schema to report.
    """
    if not isinstance(document.data, dict) or not isinstance(document.data.get(key), list):
        return document
    entries = [_filled_in(document[key][number]) for number in range(len(document.data[key]))]
    return document.having(document.data | {key: entries})


def _filled_in(entry: Document) -> Any:
    data = entry.data
    if not isinstance(data, dict) or data.get("ruin") is not None:
        return data
    if data.get("parts") is not None:
        return with_kit_pieces(entry, "parts").data
    if not isinstance(data.get("kit"), str):
        return data
    name = slug(data["kit"])
    if name not in kit():
        raise entry.error(unknown("kit piece", name, kit()), "kit")
    return data | {"ruin": kit()[name].ruin, "parts": kit()[name].parts}
