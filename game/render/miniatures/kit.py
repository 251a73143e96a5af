"""The paints, builds, gear and rigs in assets/miniatures*.yaml."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from game.engine.components import Colors
from game.engine.sides import COLORS
from game.files.document import load
from game.files.folders import SHIPPED

Color = tuple[int, ...]
AS_THEY_COME = Colors()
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


def takes_parts(name: str) -> bool:
    """Whether a build is a suit, whose head and pack may be changed."""
    entry = kit()["builds"].get(name, {})
    return name in kit()["hangar"]["suits"] or ("like" in entry and takes_parts(entry["like"]))


def part(section: str, name: str) -> list[Any]:
    """The lines of one of the `heads` or `packs`, which may be those of a build."""
    entry = kit()[section].get(name, [])
    return build(entry)[section.removesuffix("s")] if isinstance(entry, str) else list(entry)


def builds_like(used: Iterable[str]) -> list[str]:
    """Those builds, and with any of the plain suits all of them."""
    wanted = dict.fromkeys(used)
    suits = dict.fromkeys(kit()["hangar"]["suits"])
    return list((suits | wanted) if wanted.keys() & suits.keys() else wanted)


def _color(code: str) -> Color:
    return tuple(bytes.fromhex(code))


def pot_color(pot: str) -> Color:
    return _color(kit()["pots"][pot])


def paint_colors(paint: str, own: Colors = AS_THEY_COME) -> list[Color]:
    """A paint scheme's main, second, accent and marking colors, but for those that are the owner's `own`."""
    paints = kit()["paints"]
    pots = kit()["pots"]
    usual = paints.get(paint, paints["olive"])
    main, second, accent = (pots.get(pot, code) for pot, code in zip(own, usual, strict=False))
    return [_color(code) for code in (main, second, accent, pots.get(own.marking, second))]


@lru_cache(200)
def palette(paint: str, side: int | None, own: Colors = AS_THEY_COME) -> dict[str, Color]:
    """Every color that a part may name. With no side, the team's panels are in the scheme's own colors."""
    main, second, accent, _ = paint_colors(paint, own)
    colors = {"main": main, "second": second, "accent": accent, "team": main, "mark": second}
    team = kit()["teams"]["none" if side is None else COLORS[side].lower()]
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
