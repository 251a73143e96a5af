"""What a new part of a story begins as, so that it makes sense at once wherever it can."""

import math
from itertools import product

from game.client.scenes.mission.outline import Data, Outline
from game.schema import InputError
from game.table.table import Table

APART = 4  # inches between one new thing and the others
BASE = 2.0
HEIGHT = 3.0


def _taken(outline: Outline) -> list[tuple[float, ...]]:
    shapes = [area.get("rect") or area.get("circle") or {} for area in outline.entries("areas")]
    units = [unit for group in outline.entries("groups") for unit in group["units"]]
    return [tuple(thing["at"]) for thing in (*shapes, *outline.entries("items"), *units) if "at" in thing]


def free_spot(outline: Outline, table: Table) -> list[float]:
    """Open ground near the middle of the table, clear of the story's other things."""
    width, depth = table.size
    taken = _taken(outline)
    spots = product(range(2, int(width), 2), range(2, int(depth), 2))
    for x, y in sorted(spots, key=lambda at: math.dist(at, (width / 2, depth / 2))):
        is_clear = all(math.dist((x, y), other[:2]) >= APART for other in taken)
        if is_clear and not table.floor((x, y)) and not table.obstruction(table.place(x, y, BASE, HEIGHT)):
            return [x, y]
    return [width / 2, depth / 2]


def area(outline: Outline, table: Table) -> Data:
    return {"name": outline.fresh_name("areas", "Area"), "rect": {"at": free_spot(outline, table), "size": [8, 6]}}


def item(outline: Outline, table: Table) -> Data:
    """Another of the last kind, since a goal counts items of one name."""
    others = outline.entries("items")
    return (others[-1] if others else {"name": "Crate"}) | {"at": free_spot(outline, table)}


def group(outline: Outline, unit: str) -> Data:
    return {"name": outline.fresh_name("groups", "Group"), "side": outline.lineup.names[0], "units": [{"unit": unit}]}


def _last(outline: Outline, section: str, what: str) -> str:
    if not outline.names(section):
        raise InputError(f"Add {what} first")
    return outline.names(section)[-1]


def whos(outline: Outline, side: int, hostile: bool) -> list[str]:
    """The groups, and then the sides, that are a side's enemies or else its friends."""
    lineup = outline.lineup
    sides = lineup.rivals(side) if hostile else lineup.friends(side)
    groups = [each["name"] for each in outline.entries("groups") if outline.side(each["side"]) in sides]
    return [*groups, *(lineup.names[other] for other in sides)]


def goal(outline: Outline, side: int, kind: str) -> Data:
    """Raises InputError if the story lacks what such a goal needs."""
    lineup = outline.lineup
    entry = {"side": lineup.names[side]}
    if kind == "hold":
        return entry | {"hold": _last(outline, "areas", "an area")}
    if kind == "stop":
        return entry | {"stop": lineup.names[lineup.rivals(side)[0]]}
    entry[kind] = _last(outline, "items", "an item") if kind == "carry" else whos(outline, side, kind == "destroy")[0]
    return entry | {"to": _last(outline, "areas", "an area")} if kind in ("escape", "carry") else entry


def trigger(outline: Outline, kind: str) -> Data:
    """The keys that say when an event happens. Raises InputError if the story lacks what it needs."""
    if kind == "round":
        return {"round": 2}
    if kind == "taken":
        return {"taken": _last(outline, "items", "an item")}
    who = whos(outline, 0, hostile=False)[0]
    return {"entered": _last(outline, "areas", "an area"), "by": who} if kind == "entered" else {kind: who}
