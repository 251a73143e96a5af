"""Ready-made terrain, centered on the origin: the editor's palette and the generator's stock."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from game.files.collection import Collection
from game.files.kit import kit_piece
from game.schema import Material
from game.table import shapes
from game.table.layout import Circle, Compound, Entry, PieceSpec, Point, Rect
from game.table.ruin import Ruin

T = TypeVar("T")
Stamp = Sequence[Entry]  # pieces that are put down together
TREAD = 1.45  # the width of a hill's step: enough for a base to rest on
RUIN_WALL = 0.6  # how thick it is
RUIN_LOOKS: tuple[Material, ...] = ("brick", "brick", "concrete", "stone")


class Spoke(NamedTuple):
    """One corner of an uneven oval: its angle in radians, and how far out it is as a share of the radius."""

    angle: float
    reach: float


def between(rng: Random, low: float, high: float, step: float = 0.5) -> float:
    """A random multiple of `step` from about `low` to `high`."""
    exact = low + rng.random() * (high - low)
    return round(round(exact / step) * step, 2)


def pick(rng: Random, choices: Sequence[T]) -> T:
    """One of some choices. Only `random` is the same in every version of Python."""
    return choices[int(rng.random() * len(choices))]


def box(kind: str, width: float, depth: float, height: float | None = None, name: str = "") -> PieceSpec:
    """A rectangular piece."""
    return PieceSpec(name=name, kind=kind, height=height, rect=Rect(at=(0, 0), size=(width, depth)))


def disc(kind: str, radius: float, height: float | None = None, name: str = "") -> PieceSpec:
    """A round piece."""
    return PieceSpec(name=name, kind=kind, height=height, circle=Circle(at=(0, 0), radius=radius))


def _spokes(rng: Random, count: int) -> list[Spoke]:
    return [Spoke(math.tau * (index + rng.random() * 0.4) / count, 0.88 + rng.random() * 0.2) for index in range(count)]


def _oval(spokes: Sequence[Spoke], half_width: float, half_depth: float, inset: float = 0) -> tuple[Point, ...]:
    outline = []
    for angle, reach in spokes:
        x = (half_width * reach - inset) * math.cos(angle)
        y = (half_depth * reach - inset) * math.sin(angle)
        outline.append((round(x, 1), round(y, 1)))
    return tuple(outline)


def blob(rng: Random, kind: str, least: float, most: float, height: float | None = None, name: str = "") -> PieceSpec:
    """An uneven oval piece, whose longer radius is from `least` to `most`."""
    half_width = between(rng, least, most, 0.1)
    spokes = _spokes(rng, 7 if kind == "rock" else 10)
    half_depth = half_width * (0.7 + rng.random() * 0.25)
    return PieceSpec(name=name, kind=kind, height=height, polygon=_oval(spokes, half_width, half_depth))


def hill(rng: Random, steps: int) -> Stamp:
    """A hill in so many 1″ steps, which a suit walks up for free."""
    spokes = _spokes(rng, 10)
    half_depth = between(rng, 1.9, 2.5, 0.1) + TREAD * (steps - 1) * 1.1
    half_width = half_depth + between(rng, 0.5, 2)
    return [
        PieceSpec(kind="hill", height=step + 1, polygon=_oval(spokes, half_width, half_depth, TREAD * step))
        for step in range(steps)
    ]


def ruin(rng: Random) -> Stamp:
    """Two walls that meet at the south-west corner."""
    east = between(rng, 2, 3)
    north = between(rng, 1.5, 2.5)
    inner_x = round(RUIN_WALL - east, 1)
    inner_y = round(RUIN_WALL - north, 1)
    outline = ((-east, -north), (east, -north), (east, inner_y), (inner_x, inner_y), (inner_x, north), (-east, north))
    return [PieceSpec(name="ruin", kind="wall", height=between(rng, 1.5, 3), polygon=outline)]


def storeyed_ruin(rng: Random) -> Stamp:
    """An L or a U of one to three storeys, most often two."""
    storeys = pick(rng, (1, 2, 2, 2, 3))
    size = (between(rng, 4 + storeys, 7 + storeys), between(rng, 4 + storeys / 2, 5.5 + storeys / 2))
    look = pick(rng, RUIN_LOOKS)
    numbers = Ruin(shape="u" if rng.random() < 0.3 else "l", size=size, storeys=storeys, look=look)
    return [Compound(at=(0, 0), mirrored=rng.random() < 0.5, ruin=numbers)]


def drawn(rng: Random, name: str) -> Stamp:
    """One item of a style's stock: a storeyed ruin, one of the STAMPS, or a kit piece."""
    if name == "Storeyed ruin":
        return storeyed_ruin(rng)
    return STAMPS[name](rng) if name in STAMPS else [kit_piece(name)]


def stamps_of(collection: Collection) -> list[Stamp]:
    """A stamp for each piece that a club owns."""
    stamps: list[Stamp] = []
    for owned in collection.pieces:
        entry = owned.entry()
        stamps += [[entry] if isinstance(entry, Compound) else _stepped(entry, owned.steps)] * owned.count
    return stamps


def _stepped(piece: PieceSpec, steps: int) -> Stamp:
    """A piece as so many tiers, each smaller and higher than the last."""
    if steps == 1:
        return [piece]
    west, south, east, north = shapes.area_of(piece).bounds
    shrink = min(2 * TREAD / min(east - west, north - south), 0.9 / steps)
    rise = (piece.height or steps) / steps
    tiers = []
    for step in range(steps):
        tier = shapes.scaled(piece, 1 - shrink * step, shapes.middle([piece]))
        tiers.append(tier.model_copy(update={"height": round(rise * (step + 1), 2)}))
    return tiers


STAMPS: dict[str, Callable[[Random], Stamp]] = {
    "Building": lambda rng: [box("building", between(rng, 4, 6.5), between(rng, 3, 5), between(rng, 2.5, 3.5))],
    "Tower": lambda rng: [box("building", between(rng, 3.5, 5), between(rng, 3.5, 5), between(rng, 4.5, 6), "tower")],
    "Low hill": lambda rng: hill(rng, 1),
    "Two-step hill": lambda rng: hill(rng, 2),
    "Three-step hill": lambda rng: hill(rng, 3),
    "Woods": lambda rng: [blob(rng, "woods", 2.6, 4)],
    "Rock": lambda rng: [blob(rng, "rock", 1.3, 2.4, between(rng, 2, 3.5))],
    "Wall": lambda rng: [box("wall", between(rng, 3, 5), 0.6, 1)],
    "Ruin": ruin,
    "Rubble": lambda rng: [blob(rng, "rubble", 1.6, 2.4)],
    "Water": lambda rng: [blob(rng, "water", 2.5, 4)],
    "Crater": lambda rng: [disc("crater", between(rng, 1.3, 2, 0.1))],
    "Road": lambda rng: [box("road", 16, 3)],
    "Asteroid": lambda rng: [blob(rng, "rock", 1.5, 3.6, between(rng, 2.5, 5), "asteroid")],
    "Wreck": lambda rng: [box("wall", between(rng, 4, 7), between(rng, 1, 2), between(rng, 1.5, 3), "wreck")],
}
