"""The user's own palette: a piece list, which the generator can read too."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.files.collection import Collection, Owned
from game.files.document import Document, parse
from game.files.folders import user_folder, write_atomically
from game.files.kit import with_kit_pieces
from game.files.patching import edited_text
from game.files.saving import source_of
from game.files.yaml_text import Plain, fresh_text
from game.schema import InputError
from game.table import shapes
from game.table.layout import Compound, Entry, TableRules


class OwnPieces(Collection):
    """Unlike other piece lists, it may be empty."""

    pieces: Annotated[tuple[Owned, ...], Field(max_length=300)] = ()


def path() -> Path:
    return user_folder("my-pieces.yaml")


def _text() -> str:
    text = source_of(path()).text if path().exists() else ""
    return text if text.strip() else fresh_text({"format": 1, "name": "My pieces", "pieces": []})


def _read(text: str, rules: TableRules) -> tuple[Owned, ...]:
    return with_kit_pieces(parse(text.encode(), path()), "pieces").read(OwnPieces, rules).pieces


def read(rules: TableRules) -> tuple[Owned, ...]:
    """Raises InputError."""
    return _read(_text(), rules)


def add(name: str, entries: Sequence[Entry], rules: TableRules) -> None:
    """Keep some pieces as one, about their middle. Raises InputError."""
    first, *others = entries
    is_whole = isinstance(first, Compound) and not others and not first.mirrored
    compound = (first if is_whole else shapes.grouped(entries)).plain(defaults=False)
    data = {"name": name} | {key: compound[key] for key in ("look", "ruin", "parts") if key in compound}
    new = Document(data, path()).read(Owned, rules)
    _change(lambda pieces: [*pieces, new], rules)


def remove(piece: Owned, rules: TableRules) -> None:
    """Raises InputError."""

    def without_it(pieces: list[Owned]) -> list[Owned]:
        if piece in pieces:
            pieces.remove(piece)
        return pieces

    _change(without_it, rules)


def _change(change: Callable[[list[Owned]], list[Owned]], rules: TableRules) -> None:
    """The file is read afresh and only patched, so whatever was typed into it stays."""

    def data(pieces: Sequence[Owned]) -> Plain:
        return {"pieces": [piece.plain(defaults=False) for piece in pieces]}

    text = _text()
    before = _read(text, rules)
    after = change(list(before))
    edited = edited_text(text, data(before), data(after), {})
    if data(_read(edited, rules)) != data(after):
        raise InputError(f"{path()}: the editor cannot change this file without spoiling it; change it by hand")
    write_atomically(path(), edited)
