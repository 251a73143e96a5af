import numpy as np
import pytest
import shapely

from game.files.catalog import listing, load_map, table_rules
from game.render import pictures, pixels
from game.render.camera import OVERHEAD, Camera
from game.render.lit_table import FOLDER, LitTable
from game.render.mesh import Role
from game.render.scenery import THE_BOARD, Scenery
from game.render.shadows import SHADOW_LENGTH
from game.render.shapes.forms import LEEWAY
from game.render.skins import COARSE, bake
from game.table.layout import Layout
from game.table.table import Table
from tests.staging import block

EVERYWHERE = slice(None), slice(None)
TOWN = [
    block(6, 6, 4, 4, 3),
    block(30, 30, 4, 3, 4),
    block(30, 8, 5, 5, 2.5, "woods"),
    block(8, 28, 6, 4, 0, "water"),
    block(18, 18, 36, 3, 0, "road"),
]


def table_of(*terrain, **more):
    return Table(Layout.model_validate({"size": [36, 36], "terrain": terrain, **more}), table_rules())


def from_above(table, zoom=8):
    width, depth = table.size
    return Camera((round(width * zoom), round(depth * zoom)), (width / 2, depth / 2), zoom, 0, OVERHEAD)


def color_at(picture, camera, *point):
    x, y = map(int, camera.project(*point))
    return pixels.channels(picture.pixels)[y - 1 : y + 2, x - 1 : x + 2, 2::-1].mean(axis=(0, 1))


@pytest.mark.parametrize("name", listing("map"))
def test_every_solid_is_drawn_within_a_little_of_the_shape_that_the_rules_use(name):
    table = load_map(name)
    scenery = Scenery(table)
    for piece in (piece for piece in table.pieces if piece.solid):
        x, y, z = scenery.corners[scenery.owner == piece.index].reshape(-1, 3).T
        assert shapely.distance(piece.polygon, shapely.points(x, y)).max() < LEEWAY * 1.5, piece  # round a corner
        assert z.min() >= piece.bottom - LEEWAY and z.max() <= piece.height + LEEWAY, piece

    picture = pictures.from_materials(scenery, from_above(table, 3).lens)
    x, y, z = picture.points(*EVERYWHERE).reshape(3, -1)
    level = pixels.roles(picture.pixels).reshape(-1) >= Role.LEVEL
    edges = shapely.union_all([piece.polygon.boundary for piece in table.pieces if piece.solid]).buffer(LEEWAY)
    clear = level & ~shapely.contains_xy(edges, x, y)
    floors = [table.floor(point) for point in zip(x[clear].tolist(), y[clear].tolist(), strict=True)]
    assert clear.mean() > 0.6 and np.abs(z[clear] - floors).max() < LEEWAY


def test_water_and_roads_end_where_the_rules_say():
    table = table_of(*TOWN)
    camera = from_above(table, 20)
    picture = pictures.from_materials(Scenery(table), camera.lens)
    for x, wet in ((10.8, True), (11.2, False), (5.2, True), (4.8, False)):
        red, _, blue = color_at(picture, camera, x, 28)
        assert (blue > red) == wet
    for y, paved in ((19.2, True), (20, False), (16.8, True), (16, False)):
        _, green, blue = color_at(picture, camera, 17.3, y)
        assert (green < blue * 1.12) == paved


def test_a_shadow_falls_as_far_as_the_sun_throws_it_on_the_ground_and_on_a_wall():
    shadows = Scenery(table_of(block(10, 10, 4, 4, 5))).shadows
    east, north = SHADOW_LENGTH * 5
    places = [(11.7 + east, 11.7 + north, 0), (12.3 + east, 12.3 + north, 0), (13, 12, 1), (13, 12, 4.5), (7, 10, 0)]
    assert shadows.sun(np.array(places, np.float32).T).tolist() == [0, 1, 0, 1, 1]


def test_a_baked_skin_shows_what_the_materials_do():
    scenery = Scenery(table_of(*TOWN))
    lens = Camera((300, 220)).fitted((36, 36)).lens
    baked = pictures.from_skin(bake(scenery, COARSE), lens, scenery.faces(), smooth=True)
    direct = pictures.from_materials(scenery, lens, smooth=True)
    difference = np.abs(pixels.channels(baked.pixels).astype(int) - pixels.channels(direct.pixels))[..., :3]
    assert difference.mean() < 2.5


@pytest.mark.parametrize(
    "edited",
    [[block(8, 7, 4, 4, 3), *TOWN[1:]], TOWN[1:], [*TOWN, block(28, 7, 3, 3, 6)], [*TOWN[:3], *TOWN[4:]]],
    ids=["moved", "removed", "added-in-woods", "drained"],
)
def test_an_edit_is_relit_only_nearby_and_comes_out_as_a_whole_bake_would(edited, monkeypatch):
    before = bake(Scenery(table_of(*TOWN)), COARSE)
    scenery = Scenery(table_of(*edited))
    lit = []
    colors = Scenery.colors
    monkeypatch.setattr(
        Scenery, "colors", lambda it, panels, *rest: lit.append(len(panels)) or colors(it, panels, *rest)
    )
    whole = bake(scenery, COARSE)
    texels = sum(lit)
    relit = bake(scenery, COARSE, before)
    assert sum(lit) - texels < texels * 0.6
    assert np.abs(pixels.channels(relit.texture).astype(int) - pixels.channels(whole.texture)).max() <= 1


def test_a_lit_table_opens_from_disk_unless_it_has_changed_or_the_file_is_damaged(home):
    table = table_of(block(3, 3, 2, 2, 3), size=[8, 8])
    baked = LitTable(table).bake_fine()

    def recalled(table):
        skins = LitTable(table)
        skins.recall()
        return skins.fine

    assert (recalled(table).texture == baked.texture).all()
    assert recalled(table_of(block(3, 3, 2, 2, 3), size=[8, 8], theme="snow")) is None
    [path] = (home / FOLDER).iterdir()
    path.write_bytes(path.read_bytes()[:1001])
    assert recalled(table) is None


@pytest.mark.parametrize(
    "theme", [{"theme": name} for name in ("grass", "desert", "snow", "ash")] + [{"environment": "space"}]
)
def test_odd_pieces_of_every_kind_are_drawn(theme):
    sliver = [[1, 1], [9, 1.01], [9, 1.02]]
    comb = [[12, 2], [18, 2], [18, 8], [17.9, 8], [17.9, 2.2], [12.1, 2.2], [12.1, 8], [12, 8]]
    terrain = []
    for number, kind in enumerate(table_rules().kinds):
        shapes = [{"polygon": [[x, y + number * 2.5] for x, y in outline]} for outline in (sliver, comb)]
        shapes.append({"circle": {"at": [25, number * 3], "radius": 0.05}})
        shapes.append({"rect": {"at": [36, number * 3], "size": [4, 2]}, "height": 100})
        shapes.append({"rect": {"at": [-9, number * 3], "size": [4, 2]}})
        terrain += [{"kind": kind, **shape} for shape in shapes]
    scenery = Scenery(table_of(*terrain, **theme))
    assert np.isfinite(scenery.corners).all()
    picture = pictures.from_skin(bake(scenery, COARSE), Camera((200, 150)).fitted((36, 36)).lens, scenery.faces())
    assert (pixels.roles(picture.pixels) == Role.LEVEL).mean() > 0.1
    assert {piece.index for piece in scenery.table.pieces if piece.solid} <= set(scenery.owner) - {THE_BOARD}
