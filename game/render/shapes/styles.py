"""What each solid is made of. A map may say, with `look`; otherwise its name, its shape and chance decide."""

import re
from typing import NamedTuple

import shapely
from shapely import Polygon

from game.render.mesh import Color, Finish, Material, Role
from game.render.palettes import Palette
from game.table.plan import Piece

LOW = 1.5  # inches; a building under this has no windows
GRAY = (152, 150, 146)
TAR = (128, 124, 122)
CONCRETES = ((166, 160, 150), (150, 152, 154), (176, 166, 146))
BRICKS = ((158, 82, 60), (140, 78, 64), (172, 110, 74))
STONES = ((160, 152, 138), (148, 146, 142))
SHEETS = ((104, 128, 142), (132, 138, 128), (146, 104, 80), (98, 124, 108))
BOXES = ((36, 110, 164), (196, 148, 40), (146, 62, 46), (74, 122, 82), (176, 176, 170))
PLANKS = ((146, 66, 50), (128, 98, 68))


class Style(NamedTuple):
    sides: Material
    colors: tuple[Color, ...]
    top: Material
    top_color: Color | None = None  # if it is not that of the sides


SURFACES = {
    "brick": Style(Material.BRICK, BRICKS, Material.CONCRETE, GRAY),
    "concrete": Style(Material.CONCRETE, CONCRETES, Material.CONCRETE),
    "stone": Style(Material.STONE, STONES, Material.CONCRETE),
    "steel": Style(Material.STEEL, SHEETS, Material.STEEL),
    "container": Style(Material.CONTAINER, BOXES, Material.CONTAINER),
    "glass": Style(Material.GLASS, ((92, 104, 116),), Material.ROOFING, TAR),
    "timber": Style(Material.TIMBER, PLANKS[1:], Material.TIMBER),
    "asphalt": Style(Material.CONCRETE, CONCRETES, Material.DECK),
    "pad": Style(Material.CONCRETE, CONCRETES, Material.PAD, (108, 112, 118)),
}
BUILDINGS = {
    "concrete": Style(Material.OFFICE, CONCRETES, Material.ROOFING, (150, 146, 140)),
    "brick": Style(Material.TENEMENT, BRICKS, Material.ROOFING, TAR),
    "stone": Style(Material.KEEP, STONES, Material.PAVING),
    "steel": Style(Material.SHED, SHEETS, Material.RIBBED_ROOF, (140, 146, 150)),
    "timber": Style(Material.BARN, PLANKS, Material.RIBBED_ROOF, (122, 116, 112)),
}
TANK = Style(Material.STEEL, ((196, 196, 190), (150, 168, 160)), Material.STEEL)
HULL = Style(Material.HULL, ((124, 132, 148), (108, 128, 116)), Material.HULL)
GIRDERS = ((150, 66, 44), (176, 136, 52))
PARTS = {
    ("sill", "brick"): SURFACES["concrete"],
    ("lintel", "brick"): SURFACES["concrete"],
    ("ramp", "asphalt"): Style(Material.CONCRETE, CONCRETES, Material.ASPHALT),
    ("roof", "steel"): Style(Material.STEEL, SHEETS, Material.RIBBED_ROOF, (140, 146, 150)),
    ("railing", "steel"): Style(Material.TRUSS, GIRDERS[:1], Material.PLAIN),
    ("leg", "steel"): Style(Material.STEEL, GIRDERS, Material.PLAIN),
    ("tank", "steel"): TANK,
}
FLOORS = {Material.CONCRETE: Material.PAVING, Material.STEEL: Material.GRATING}
LOOK_OF_WORD = {
    word: look
    for look, words in {
        "steel": "shed warehouse depot hangar factory refinery garage store tank silo",
        "brick": "tenement shops house chimney mill",
        "stone": "keep fort tower watchtower castle chapel church temple rampart",
        "timber": "barn cabin lodge hut fence palisade",
        "concrete": "bunker barricade",
        "container": "container crate",
        "earth": "ridge earthwork berm dune",
    }.items()
    for word in words.split()
}


class Block(NamedTuple):
    """All that a solid's faces follow from, so that an edit rebuilds only what it changes."""

    polygon: Polygon
    bottom: float
    height: float
    kind: str
    stand: bool
    look: str
    part: str
    seed: int

    @property
    def round(self) -> bool:
        return bool(shapely.get_num_coordinates(self.polygon) > 16 and self.polygon.length**2 < 13 * self.polygon.area)

    @property
    def top_role(self) -> Role:
        return Role.RAISED_LEVEL if self.bottom else Role.LEVEL

    @property
    def whole_building(self) -> bool:
        return self.kind == "building" and not self.part and self.height - self.bottom >= LOW


def seed_of(piece: Piece) -> int:
    """It follows from a piece's size, so that moving it, or deleting another, changes no piece's looks."""
    return round(piece.polygon.area * 7 + piece.height * 3)


def block_of(piece: Piece, rank: int) -> Block:
    """`rank` is its place among its compound's parts."""
    named = [LOOK_OF_WORD[word] for word in re.findall(r"\w+", piece.name.lower()) if word in LOOK_OF_WORD]
    look = piece.look or next(iter(named), "")
    seed = sum(piece.name.encode()) if piece.part else seed_of(piece)  # so that one ruin is one color
    if look == "container":
        seed += rank
    return Block(piece.polygon, piece.bottom, piece.height, piece.kind, piece.stand, look, piece.part, seed)


def _style(block: Block, palette: Palette) -> Style:
    if palette.name == "space":
        return HULL
    if style := PARTS.get((block.part, block.look)):
        return style
    if block.kind == "wall" and not block.look and not block.part:
        return SURFACES[("concrete", "stone", "brick")[block.seed % 3]]
    if not block.whole_building:
        return SURFACES.get(block.look, SURFACES["concrete"])
    if block.round:
        return SURFACES[block.look] if block.look in ("brick", "stone", "concrete") else TANK
    usual = ("concrete", "glass", "concrete") if block.height >= 4.5 else ("concrete", "brick", "steel", "brick")
    look = block.look or usual[block.seed % len(usual)]
    return BUILDINGS.get(look) or SURFACES.get(look, BUILDINGS["concrete"])


def finishes(block: Block, palette: Palette) -> tuple[Finish, Finish]:
    """Those of a built solid's sides and of its top."""
    style = _style(block, palette)
    color = style.colors[block.seed % len(style.colors)]
    top = style.top
    if block.stand and not block.round:
        top = FLOORS.get(top, top)
    sides = Finish(style.sides, color, seed=block.seed)
    return sides, Finish(top, style.top_color or color, block.top_role, seed=block.seed)
