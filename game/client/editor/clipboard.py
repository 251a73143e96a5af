"""Pieces and objectives on the system's clipboard, as a map file would write them."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from game.client.editor.entries import Goal, Thing, goal_of, stored
from game.files.catalog import read_layout
from game.files.document import parse
from game.files.yaml_text import Plain, fresh_text
from game.schema import InputError
from game.table.layout import LARGEST_SIDE, TableRules


def put(things: Iterable[Thing]) -> None:
    data: Plain = {}
    for thing in things:
        section = "objectives" if isinstance(thing, Goal) else "terrain"
        data.setdefault(section, []).append(stored(thing).plain(defaults=False))
    pygame.scrap.put_text(fresh_text(data))


def take(rules: TableRules) -> list[Thing]:
    """Raises InputError if it holds none, or holds some that are faulty."""
    text = pygame.scrap.get_text()
    things: list[Thing] = []
    if "terrain:" in text or "objectives:" in text:
        document = parse(text.encode(errors="replace"), Path("The clipboard"))
        if isinstance(document.data, dict):
            layout = read_layout(document.having(document.data | {"size": [LARGEST_SIDE] * 2}), rules)
            things = [*layout.terrain, *map(goal_of, layout.objectives)]
    if not things:
        raise InputError("There is nothing to paste. Select some pieces, in this map or another, and copy them.")
    return things
