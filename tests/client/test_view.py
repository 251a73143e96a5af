from dataclasses import replace

import pygame
import pytest
import shapely
from game.client.view.face_batch import FaceBatch

from game.client.view.marks import measure_words
from game.client.view.mesh import Face, block, raised
from game.client.view.tints import Tint, TintLayer
from game.render.camera import OVERHEAD, Camera
from game.render.scenery import scenery_of
from tests import staging
from tests.mechastellar.suits import duel

RED, GREEN, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 0)
SQUARE = [(-2, -2), (2, -2), (2, 2), (-2, 2)]


def table_with(*terrain):
    return duel(terrain=terrain).table


def color_at(surface, camera, *point):
    x, y = camera.project(*point)
    return tuple(surface.get_at((round(x), round(y))))[:3]


@pytest.mark.parametrize("size", [(900, 600), (3840, 2160)])
@pytest.mark.parametrize(("yaw", "pitch", "zoom"), [(0, 47, 12), (133, 47, 60), (250, 90, 25)])
def test_the_same_pick_at_every_zoom_angle_and_size(size, yaw, pitch, zoom):
    scenery = scenery_of(table_with(staging.block(30, 30, 4, 4, 5)))
    camera = Camera(size, (24, 24), zoom, yaw, pitch)
    for x, y, z in ((31, 29, 5), (10, 12, 0)):
        point, height = scenery.pick(camera, camera.project(x, y, z))
        assert (*point, height) == pytest.approx((x, y, z))
    assert camera.zoomed(zoom * 2, (70, 90)).unproject((70, 90)) == pytest.approx(camera.unproject((70, 90)))
    assert replace(camera, yaw=yaw + 360).project(1, 2) == pytest.approx(camera.project(1, 2))


def test_faces_are_painted_in_order_and_detail_is_left_out_of_a_rough_picture():
    camera = Camera((200, 200), pitch=OVERHEAD)
    batch = FaceBatch([Face(RED, raised(SQUARE, 0)), Face(GREEN, raised(SQUARE, 0), detail=True)])
    for rough, expected in ((False, GREEN), (True, RED)):
        surface = pygame.Surface(camera.size)
        batch.paint(surface, camera, rough=rough)
        assert color_at(surface, camera, 1, 1) == expected and color_at(surface, camera, 3, 3) == BLACK


def test_the_far_sides_of_a_block_are_not_painted():
    camera = Camera((300, 300), yaw=0)
    surface = pygame.Surface(camera.size)
    *sides, _ = block(SQUARE, 0, 1, GREEN)
    FaceBatch(sides).paint(surface, camera)
    assert color_at(surface, camera, 0, -2, 0.5) != BLACK and color_at(surface, camera, 0, 2, 0.5) == BLACK


def test_a_tint_lies_on_the_ground_and_the_roof_but_not_on_the_wall():
    scenery = scenery_of(table_with(staging.block(30, 30, 4, 4, 5)))
    camera = Camera((600, 600), (30, 30), yaw=0)
    surface = pygame.Surface(camera.size)
    TintLayer([Tint(shapely.box(20, 20, 40, 40), (*RED, 255))]).paint(surface, camera, smooth=False)
    seen = [color_at(surface, camera, *point) for point in ((24, 30, 0), (30, 30, 5), (30, 28, 2))]
    assert seen == [RED, RED, BLACK]


def test_the_words_for_cover_never_contradict_the_share_exposed():
    verdicts = set()
    for height in (0.1, 0.4, 0.8, 1.3, 1.8, 3):
        table = table_with(staging.block(28, 30, 0.5, 8, height, "wall"))
        viewer, target = table.place(16, 30), table.place(30, 30)
        _, verdict, *more = measure_words(table, viewer, target)
        assert verdict != "in the open" or not more
        assert verdict.startswith("cover") == table.sight(viewer, target).cover
        verdicts.add(verdict)
    assert {"no cover", "cover: wall", "hidden by the wall"} <= verdicts
