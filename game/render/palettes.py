"""The colors of each theme."""

from typing import NamedTuple

from game.render.mesh import Color
from game.table.layout import Layout

BACKDROP = (14, 17, 23)


class Palette(NamedTuple):
    """The ground is mottled from `ground` to `mottle`, and worn through to `bare`."""

    name: str
    ground: Color
    mottle: Color
    bare: Color
    earth: Color
    rock: Color
    bank: Color
    road: Color
    shallows: Color
    deeps: Color
    leaves: tuple[Color, ...]
    conifers: float  # their share of the trees


PALETTES = (
    Palette(
        name="grass",
        ground=(58, 88, 52),
        mottle=(92, 112, 58),
        bare=(122, 102, 76),
        earth=(128, 98, 68),
        rock=(138, 134, 128),
        bank=(166, 146, 104),
        road=(84, 83, 86),
        shallows=(62, 126, 128),
        deeps=(18, 72, 106),
        leaves=(
            (62, 110, 44),
            (80, 122, 44),
            (44, 92, 52),
            (70, 116, 40),
            (98, 126, 46),
            (56, 102, 46),
            (150, 126, 44),
        ),
        conifers=0.2,
    ),
    Palette(
        name="desert",
        ground=(140, 116, 88),
        mottle=(168, 144, 110),
        bare=(128, 100, 80),
        earth=(146, 100, 70),
        rock=(154, 108, 82),
        bank=(186, 164, 124),
        road=(94, 88, 86),
        shallows=(84, 164, 156),
        deeps=(24, 104, 130),
        leaves=((104, 126, 58), (124, 134, 62), (86, 116, 60)),
        conifers=0,
    ),
    Palette(
        name="snow",
        ground=(146, 162, 192),
        mottle=(176, 187, 210),
        bare=(104, 106, 114),
        earth=(104, 96, 96),
        rock=(116, 120, 134),
        bank=(118, 128, 148),
        road=(88, 92, 104),
        shallows=(140, 186, 208),
        deeps=(48, 100, 146),
        leaves=((40, 92, 70), (48, 102, 68), (34, 80, 68)),
        conifers=1,
    ),
    Palette(
        name="ash",
        ground=(86, 84, 88),
        mottle=(116, 111, 110),
        bare=(92, 72, 62),
        earth=(100, 84, 76),
        rock=(102, 96, 98),
        bank=(134, 124, 114),
        road=(62, 62, 70),
        shallows=(82, 112, 98),
        deeps=(32, 62, 70),
        leaves=((112, 96, 52), (128, 84, 48), (88, 92, 56)),
        conifers=0.5,
    ),
    Palette(
        name="space",
        ground=(9, 11, 26),
        mottle=(58, 34, 92),
        bare=(20, 66, 96),
        earth=(122, 112, 110),
        rock=(134, 124, 120),
        bank=(60, 60, 80),
        road=(40, 50, 84),
        shallows=(40, 96, 140),
        deeps=(24, 56, 120),
        leaves=((128, 96, 190), (96, 104, 200)),
        conifers=0,
    ),
)


def palette_of(layout: Layout) -> Palette:
    name = "space" if layout.environment == "space" else layout.theme
    return next(palette for palette in PALETTES if palette.name == name)
