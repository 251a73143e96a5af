"""The paints, builds, gear and rigs in assets/miniatures*.yaml."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from game.files.document import load
from game.files.folders import SHIPPED

Color = tuple[int, ...]
USUAL_SIZE = (1.4, 2)  # the base and height that a build is drawn for
PLAIN_SIZE = (1.25, 2)  # those of one that is only a list of parts


@cache
def kit() -> dict[str, Any]:
    """Every assets/miniatures*.yaml, merged."""
    merged: dict[str, Any] = {}
    for path in sorted((SHIPPED / "assets").glob("miniatures*.yaml")):
        for section, entries in load(path).data.items():
            merged.setdefault(section, {}).update(entries)
    return merged


def _inherited(section: str, name: str) -> dict[str, Any]:
    entry = kit()[section][name]
    if isinstance(entry, list):
        return {"rig": "rigid", "size": PLAIN_SIZE, "body": entry}
    return (_inherited(section, entry["like"]) if "like" in entry else {}) | dict(entry)


@cache
def build(name: str) -> dict[str, Any]:
    """One that the kit lacks is shown as a trooper."""
    return {"rig": "walker", "size": USUAL_SIZE} | _inherited("builds", name if name in kit()["builds"] else "trooper")


@cache
def rig_of(name: str) -> dict[str, Any]:
    """A build's rig."""
    return _inherited("rigs", build(name)["rig"])


def builds_like(used: Iterable[str]) -> list[str]:
    """Those builds, and with any of the plain suits all of them."""
    wanted = dict.fromkeys(used)
    suits = dict.fromkeys(kit()["hangar"]["suits"])
    return list((suits | wanted) if wanted.keys() & suits.keys() else wanted)


def _color(code: str) -> Color:
    return tuple(bytes.fromhex(code))


def paint_colors(paint: str) -> list[Color]:
    """A paint scheme's main, second and accent colors."""
    paints = kit()["paints"]
    return [_color(code) for code in paints.get(paint, paints["olive"])]


@cache
def palette(paint: str, side: int | None) -> dict[str, Color]:
    """Every color that a part may name. With no side, the team's panels are in the scheme's own colors."""
    main, second, accent = paint_colors(paint)
    colors = {"main": main, "second": second, "accent": accent, "team": main, "mark": second}
    team = kit()["teams"]["none" if side is None else ("blue", "orange")[side]]
    return colors | {name: _color(code) for name, code in (kit()["colors"] | kit()["lights"] | team).items()}


def glows(color: str) -> bool:
    return color in kit()["lights"]


def lines_of(items: list[Any]) -> Iterator[str]:
    """Lists of parts may hold other lists."""
    for item in items:
        if isinstance(item, list):
            yield from lines_of(item)
        else:
            yield item
