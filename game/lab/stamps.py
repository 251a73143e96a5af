"""Ready-made terrain, centered on the origin: the editor's palette and the generator's stock."""

import math
from collections.abc import Callable
from random import Random

from game.table.layout import Circle, PieceSpec, Point, Rect

Stamp = list[PieceSpec]
TREAD = 1.45  # the width of a hill's step: enough for a base to rest on


def between(rng: Random, low: float, high: float, step: float = 0.5) -> float:
    return round(round((low + rng.random() * (high - low)) / step) * step, 2)


def box(kind: str, width: float, depth: float, height: float | None = None, name: str = "") -> PieceSpec:
    return PieceSpec(name=name, kind=kind, height=height, rect=Rect(at=(0, 0), size=(width, depth)))


def disc(kind: str, radius: float, height: float | None = None, name: str = "") -> PieceSpec:
    return PieceSpec(name=name, kind=kind, height=height, circle=Circle(at=(0, 0), radius=radius))


def _rim(rng: Random, corners: int) -> list[tuple[float, float]]:
    return [(math.tau * (i + rng.random() * 0.4) / corners, 0.88 + rng.random() * 0.2) for i in range(corners)]


def _oval(rim: list[tuple[float, float]], rx: float, ry: float, inset: float = 0) -> tuple[Point, ...]:
    return tuple((round((rx * k - inset) * math.cos(a), 1), round((ry * k - inset) * math.sin(a), 1)) for a, k in rim)


def blob(rng: Random, kind: str, least: float, most: float, height: float | None = None, name: str = "") -> PieceSpec:
    rx = between(rng, least, most, 0.1)
    outline = _oval(_rim(rng, 7 if kind == "rock" else 10), rx, rx * (0.7 + rng.random() * 0.25))
    return PieceSpec(name=name, kind=kind, height=height, polygon=outline)


def hill(rng: Random, steps: int) -> Stamp:
    """In 1" steps, so that a suit walks up for free."""
    rim, ry = _rim(rng, 10), between(rng, 1.9, 2.5, 0.1) + TREAD * (steps - 1) * 1.1
    rx = ry + between(rng, 0.5, 2)
    return [PieceSpec(kind="hill", height=step + 1, polygon=_oval(rim, rx, ry, TREAD * step)) for step in range(steps)]


def ruin(rng: Random) -> Stamp:
    w, d = between(rng, 2, 3), between(rng, 1.5, 2.5)
    outline = ((-w, -d), (w, -d), (w, 0.6 - d), (0.6 - w, 0.6 - d), (0.6 - w, d), (-w, d))
    return [
        PieceSpec(
            name="ruin",
            kind="wall",
            height=between(rng, 1.5, 3),
            polygon=tuple((round(x, 1), round(y, 1)) for x, y in outline),
        )
    ]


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
