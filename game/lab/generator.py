"""Seeded maps. No two obstacles are closer than a base is wide, so every map can be crossed."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import chain
from random import Random
from typing import Literal, NamedTuple

from game.lab.placer import GAP, Placer
from game.lab.stamps import Stamp, box, drawn, pick
from game.lab.stamps import stamps_of as stamps_of
from game.schema import InputError, slug, unknown
from game.table import shapes
from game.table.layout import MOST_ZONES, Layout, Objective, PieceSpec, TableRules
from game.table.specs import MOST_PIECES
from game.table.zones import posts, ready_made

ROAD_WIDTH = 3
MOST_FAILURES = 8  # stamps that find no room, after which a table is full
ATTEMPTS = 3  # at arranging given pieces outside the zones, and then as many again anywhere
SQUEEZES = 6  # further attempts, that pack them closely


class Style(NamedTuple):
    """A kind of map. `stock` says how common each stamp is, and `cover` what share of the table they cover."""

    stock: dict[str, int]
    cover: float
    theme: Literal["grass", "desert", "snow", "ash"] = "grass"
    streets: bool = False  # whether it has a crossroads, to which everything is set square


TOWN = {"Storeyed ruin": 12, "Woods": 3, "Tower": 1, "parking-deck": 1, "container": 1, "burning-wreck": 1, "Rubble": 1}
DOCKS = {
    "container": 3,
    "container-stack": 4,
    "container-arch": 2,
    "gantry": 2,
    "high-gantry": 1,
    "crane": 1,
    "fuel-tanks": 2,
    "pipeline": 1,
    "hangar": 2,
    "Storeyed ruin": 2,
}
OUTPOST = {
    "bunker": 3,
    "watchtower": 2,
    "barricade": 3,
    "hangar": 2,
    "landing-pad": 1,
    "burning-wreck": 2,
    "Storeyed ruin": 2,
    "Rock": 2,
    "Crater": 1,
}
STYLES = {
    "city": Style({"Building": 6, "Tower": 2, "Wall": 2, "Woods": 1, "Rubble": 1}, 0.17, streets=True),
    "wilderness": Style({"Three-step hill": 1, "Two-step hill": 2, "Woods": 5, "Rock": 3, "Water": 1}, 0.24),
    "ruins": Style({"Ruin": 6, "Wall": 3, "Rubble": 3, "Crater": 2, "Building": 1, "Rock": 1}, 0.09, "desert"),
    "asteroids": Style({"Asteroid": 7, "Wreck": 2, "Rubble": 1}, 0.11),
    "town": Style(TOWN, 0.2, streets=True),
    "docks": Style(DOCKS, 0.15, "ash", streets=True),
    "outpost": Style(OUTPOST, 0.15, "desert"),
}


def generate(
    rules: TableRules,
    style: str = "city",
    seed: int = 0,
    density: float = 1.0,
    symmetric: bool = True,
    size: tuple[float, float] = (48, 48),
    zones: int = 2,
) -> Layout:
    """A map in one of the STYLES, with `density` times its usual cover. Raises InputError for any other style."""
    style = slug(style)
    if style not in STYLES:
        raise InputError(unknown("style", style, STYLES))
    stock, cover, theme, streets = STYLES[style]
    streets = streets and zones != 3  # a crossroads is not the same from three zones
    bare = _bare(
        f"{style.capitalize()} {seed}",
        size,
        **_zoning(rules, size, zones),
        theme=theme,
        terrain=_crossroads(size) if streets else (),
        environment="space" if style == "asteroids" else "ground",
    )
    rng = Random(f"map {style} {seed}")
    placer = Placer(bare, rules, rng, square=streets)
    bag = list(Counter(stock).elements())
    width, depth = size
    still_to_cover = width * depth * cover * density
    failures = 0
    while still_to_cover > 0 and failures < MOST_FAILURES:
        stamp = drawn(rng, pick(rng, bag))
        if sum(entry.count() for entry in (*placer.layout.terrain, *list(stamp) * zones)) > MOST_PIECES:
            break
        covered = placer.place(stamp, paired=symmetric)
        if covered is None:
            failures += 1
        else:
            still_to_cover -= covered
    return placer.layout


def arrange(
    rules: TableRules,
    stamps: Sequence[Stamp],
    seed: int = 0,
    symmetric: bool = True,
    size: tuple[float, float] = (48, 48),
    base: Layout | None = None,
    zones: int = 2,
) -> Layout:
    """A map of exactly these stamps, added to `base` or a bare table. Raises InputError if they do not fit.

    If `symmetric`, pieces that are alike are set out one for each zone; odd ones go where they fit.
    """
    layout = base or _bare(f"Club table {seed}", size, **_zoning(rules, size, zones))
    if (parts := sum(entry.count() for entry in chain(layout.terrain, *stamps))) > MOST_PIECES:
        raise InputError(f"the pieces have {parts} parts in all, and a table takes {MOST_PIECES} at most")
    zones = len(layout.deployment(rules))
    width, depth = layout.size
    is_alike = symmetric and (zones < MOST_ZONES or width == depth)  # a real piece cannot be mirrored
    pairs, singles = _paired_up(stamps, is_alike, zones)
    jobs = [(stamp, True) for stamp in pairs] + [(stamp, False) for stamp in singles]
    for attempt in range(2 * ATTEMPTS + SQUEEZES):
        placer = Placer(layout, rules, Random(f"arrange {seed} {attempt}"))
        place = placer.place if attempt < 2 * ATTEMPTS else placer.squeeze
        if all(place(stamp, paired, in_zones=attempt >= ATTEMPTS) is not None for stamp, paired in jobs):
            return placer.layout
    raise InputError(f"{len(stamps)} pieces do not fit on a {width:g} × {depth:g}″ table with {GAP:g}″ between them")


def _bare(name: str, size: tuple[float, float], **details: object) -> Layout:
    width, depth = size
    shares = {"Center": 0.5, "West": 0.17, "East": 0.83}
    objectives = [Objective(name=label, at=(round(width * share, 2), depth / 2)) for label, share in shares.items()]
    return Layout.model_validate({"name": name, "size": size, "objectives": objectives, **details})


def _zoning(rules: TableRules, size: tuple[float, float], zones: int) -> dict[str, object]:
    """Two zones are the default strips. Raises InputError for a number that no map can have."""
    if not 2 <= zones <= MOST_ZONES:
        raise InputError(f"a map has from 2 to {MOST_ZONES} zones, not {zones}")
    return {"zones": ready_made(zones, size, rules), "objectives": posts(zones, size)} if zones > 2 else {}


def _crossroads(size: tuple[float, float]) -> list[PieceSpec]:
    width, depth = size
    roads = (box("road", width, ROAD_WIDTH), box("road", ROAD_WIDTH, depth))
    return [shapes.shifted(road, width / 2, depth / 2) for road in roads]


def _paired_up(stamps: Sequence[Stamp], symmetric: bool, zones: int) -> tuple[list[Stamp], list[Stamp]]:
    """One stamp for each set of one to a zone, and then the rest. The largest come first, while there is room."""
    alike: dict[Hashable, list[Stamp]] = defaultdict(list)
    for stamp in sorted(stamps, key=_largest_area, reverse=True):
        likenesses = [_likeness(piece) for entry in stamp for piece in entry.flattened()]
        alike[tuple(sorted(likenesses))].append(stamp)
    pairs = []
    singles = []
    for group in alike.values():
        pair_count = len(group) // zones if symmetric else 0
        pairs += group[:1] * pair_count
        singles += group[: len(group) - zones * pair_count]
    return pairs, singles


def _largest_area(stamp: Stamp) -> float:
    return max(shapes.area_of(piece).area for piece in stamp)


def _likeness(piece: PieceSpec) -> tuple[str, float, float, float]:
    """What two models of one piece have in common, however each is turned."""
    area = shapes.area_of(piece)
    return piece.kind, piece.height or 0, round(area.area, 1), round(area.length, 1)
