"""Seeded maps. No two obstacles are closer than a base is wide, so every map can be crossed."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.files.collection import Collection, Owned
from game.lab.stamps import STAMPS, TREAD, Stamp, between, box, disc
from game.schema import InputError, slug, unknown
from game.table import shapes
from game.table.layout import Layout, Objective, PieceSpec, TableRules

GAP = 1.9
TRIES = 150


class Style(NamedTuple):
    stock: dict[str, int]  # stamps, by how common they are
    cover: float  # the share of the table under terrain at density 1
    theme: Literal["grass", "desert", "snow", "ash"] = "grass"


STYLES = {
    "city": Style({"Building": 6, "Tower": 2, "Wall": 2, "Woods": 1, "Rubble": 1}, 0.17),
    "wilderness": Style({"Three-step hill": 1, "Two-step hill": 2, "Woods": 5, "Rock": 3, "Water": 1}, 0.24),
    "ruins": Style({"Ruin": 6, "Wall": 3, "Rubble": 3, "Crater": 2, "Building": 1, "Rock": 1}, 0.09, "desert"),
    "asteroids": Style({"Asteroid": 7, "Wreck": 2, "Rubble": 1}, 0.11),
}


def _stamp(owned: Owned) -> Stamp:
    if owned.polygon:
        piece = PieceSpec(name=owned.name, kind=owned.kind, height=owned.height, polygon=owned.polygon)
    else:
        piece = (
            box(owned.kind, *owned.size, owned.height, owned.name)
            if owned.size
            else disc(owned.kind, owned.radius or 1, owned.height, owned.name)
        )
    if owned.steps == 1:
        return [piece]
    west, south, east, north = shapes.area_of(piece).bounds
    shrink = min(2 * TREAD / min(east - west, north - south), 0.9 / owned.steps)
    rise = (owned.height or owned.steps) / owned.steps
    tiers = [shapes.scaled(piece, 1 - shrink * step, shapes.middle([piece])) for step in range(owned.steps)]
    return [tier.model_copy(update={"height": round(rise * (step + 1), 2)}) for step, tier in enumerate(tiers)]


def stamps_of(collection: Collection) -> list[Stamp]:
    return [_stamp(owned) for owned in collection.pieces for _ in range(owned.count)]


class Placer:
    def __init__(self, layout: Layout, rules: TableRules, rng: Random, square: bool) -> None:
        self.size, self.rules, self.rng, self.square = layout.size, rules, rng, square
        self.terrain = list(layout.terrain)
        self.taken: list[BaseGeometry] = []
        self.roads = [shapes.area_of(piece) for piece in layout.terrain]
        self.goals = [shapely.Point(objective.at).buffer(1.6) for objective in layout.objectives]
        self.homes = [shapes.area_of(zone).buffer(-1.5) for zone in layout.deployment(rules)]

    def _fits(self, stamp: Stamp, others: Sequence[BaseGeometry], crowded: bool) -> BaseGeometry | None:
        area = shapely.union_all([shapes.area_of(piece) for piece in stamp])
        kinds = [self.rules.kinds[piece.kind] for piece in stamp]
        hard, edge = any(kind.solid or kind.impassable for kind in kinds), GAP
        if not shapely.box(edge, edge, self.size[0] - edge, self.size[1] - edge).contains(area):
            return None
        if all(kind.road for kind in kinds):
            return shapely.Polygon()
        barred = [*self.roads, *(self.goals if hard else ()), *(self.homes if hard and not crowded else ())]
        near = shapely.dwithin(area, [*self.taken, *others], GAP).any() if self.taken or others else False
        return None if near or (barred and shapely.intersects(area, barred).any()) else area

    def place(self, stamp: Stamp, paired: bool, crowded: bool = False) -> float:
        """Put a stamp down, with its half-turn twin if `paired`. Returns the area covered, or -1 with no room."""
        rng, (width, height), (cx, cy) = self.rng, self.size, shapes.middle(stamp)
        for _ in range(TRIES):
            x, y = between(rng, 0, width), between(rng, 0, height)
            angle = between(rng, 0, 360, 90 if self.square else 5)
            first = [shapes.shifted(shapes.turned(piece, angle, (cx, cy)), x - cx, y - cy) for piece in stamp]
            second = [shapes.twin(piece, "half-turn", self.size) for piece in first] * paired
            if (area := self._fits(first, (), crowded)) is None:
                continue
            if (other := self._fits(second, [area], crowded) if paired else shapely.Polygon()) is not None:
                self.terrain += first + second
                self.taken += [found for found in (area, other) if not found.is_empty]
                return float(area.area + other.area)
        return -1


def _bare(name: str, size: tuple[float, float], **details: object) -> Layout:
    width, height = size
    spots = (("Center", 0.5), ("West", 0.17), ("East", 0.83))
    objectives = tuple(Objective(name=label, at=(round(width * share, 2), height / 2)) for label, share in spots)
    return Layout.model_validate({"name": name, "size": size, "objectives": objectives, **details})


def generate(
    rules: TableRules,
    style: str = "city",
    seed: int = 0,
    density: float = 1.0,
    symmetric: bool = True,
    size: tuple[float, float] = (48, 48),
) -> Layout:
    if (style := slug(style)) not in STYLES:
        raise InputError(unknown("style", style, STYLES))
    (stock, cover, theme), rng, (width, height) = STYLES[style], Random(f"map {style} {seed}"), size
    roads = [box("road", width, 3), box("road", 3, height)] if style == "city" else []
    terrain = tuple(shapes.shifted(road, width / 2, height / 2) for road in roads)
    layout = _bare(
        f"{style.capitalize()} {seed}",
        size,
        theme=theme,
        terrain=terrain,
        environment="space" if style == "asteroids" else "ground",
    )
    placer, bag = (
        Placer(layout, rules, rng, style == "city"),
        [name for name, count in stock.items() for _ in range(count)],
    )
    wanted, failures = width * height * cover * density, 0
    while wanted > 0 and failures < 8:
        covered = placer.place(STAMPS[bag[int(rng.random() * len(bag))]](rng), symmetric)
        wanted, failures = wanted - max(covered, 0), failures + (covered < 0)
    return layout.model_copy(update={"terrain": tuple(placer.terrain)})


def _likeness(stamp: Stamp) -> tuple[object, ...]:
    return tuple(
        sorted(
            (p.kind, p.height or 0, round(a.area, 1), round(a.length, 1)) for p in stamp for a in [shapes.area_of(p)]
        )
    )


def arrange(
    rules: TableRules,
    stamps: Sequence[Stamp],
    seed: int = 0,
    symmetric: bool = True,
    size: tuple[float, float] = (48, 48),
    base: Layout | None = None,
) -> Layout:
    """Exactly these pieces. Two alike are set half a turn apart if `symmetric`; odd ones go where they fit."""
    layout = base or _bare(f"Club table {seed}", size)
    alike: dict[tuple[object, ...], list[Stamp]] = {}
    for stamp in sorted(stamps, key=lambda stamp: -max(shapes.area_of(piece).area for piece in stamp)):
        alike.setdefault(_likeness(stamp), []).append(stamp)
    jobs = [(group[0], True) for group in alike.values() for _ in range(len(group) // 2 * symmetric)]
    jobs += [(stamp, False) for group in alike.values() for stamp in (group[: len(group) % 2] if symmetric else group)]
    for attempt in range(6):
        placer = Placer(layout, rules, Random(f"arrange {seed} {attempt}"), False)
        if all(placer.place(stamp, paired, crowded=attempt > 2) >= 0 for stamp, paired in jobs):
            return layout.model_copy(update={"terrain": tuple(placer.terrain)})
    width, height = layout.size
    raise InputError(f"{len(stamps)} pieces do not fit on a {width:g} × {height:g}″ table with {GAP:g}″ between them")
