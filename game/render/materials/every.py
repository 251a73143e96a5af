"""The function for each material."""

from collections.abc import Callable

from game.render.materials import facades, flats, ground, nature, roofs, space, walls
from game.render.materials.patch import Paint, Patch
from game.render.mesh import Material

PAINTERS: dict[Material, Callable[[Patch], Paint]] = {
    Material.GROUND: ground.ground,
    Material.EARTH: nature.earth,
    Material.BROW: ground.brow,
    Material.ROCK: nature.rock,
    Material.ASTEROID: space.asteroid,
    Material.LEAF: nature.leaf,
    Material.CROWN: nature.leaf,
    Material.SMOKE: nature.smoke,
    Material.PLAIN: walls.plain,
    Material.ROAD_PAINT: roofs.road_paint,
    Material.TABLE_EDGE: walls.table_edge,
    Material.BRICK: walls.brick,
    Material.CONCRETE: walls.concrete,
    Material.STONE: walls.stone,
    Material.STEEL: walls.steel,
    Material.CONTAINER: walls.container,
    Material.TIMBER: walls.timber,
    Material.TRUSS: walls.truss,
    Material.HULL: space.hull,
    Material.FLAME: space.flame,
    Material.OFFICE: facades.office,
    Material.TENEMENT: facades.tenement,
    Material.GLASS: facades.glass,
    Material.SHED: facades.shed,
    Material.BARN: facades.barn,
    Material.KEEP: facades.keep,
    Material.ROOFING: roofs.roofing,
    Material.RIBBED_ROOF: roofs.ribbed_roof,
    Material.PAVING: roofs.paving,
    Material.GRATING: roofs.grating,
    Material.ASPHALT: flats.tarmac,
    Material.DECK: roofs.deck,
    Material.PAD: roofs.pad,
}
