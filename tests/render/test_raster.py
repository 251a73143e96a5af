import numpy as np
import pytest
import shapely

from game.render.camera import OVERHEAD, Camera
from game.render.raster import NO_FACE, TEXTURE_SIDE, Raster


def level(west, south, east, north, z=0):
    return [(west, south, z), (east, south, z), (east, north, z), (west, north, z)]


def pixel_centers(size):
    width, height = size
    return np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)


@pytest.mark.parametrize("seed", range(5))
def test_a_face_covers_the_pixels_whose_centers_are_inside_it(seed):
    rng = np.random.default_rng(seed)
    camera = Camera((400, 300), (0, 0), 30, rng.uniform(0, 360), rng.uniform(20, 90))
    face = np.array(level(*rng.uniform(-9, -1, 2), *rng.uniform(1, 9, 2), z=1))
    covered = Raster(face[None], camera.lens).whole().faces() == 0
    outline = shapely.Polygon(camera.project_all(face))
    assert (covered == shapely.contains_xy(outline, *pixel_centers(camera.size))).all()


def test_faces_that_cross_are_sorted_pixel_by_pixel():
    camera = Camera((100, 100), (0, 0), 10, 0, OVERHEAD)
    ramp = [(-4, -4, -1), (4, -4, 1), (4, 4, 1), (-4, 4, -1)]
    faces = Raster(np.array([level(-4, -4, 4, 4), ramp], float), camera.lens).whole().faces()
    assert faces[50].tolist() == [NO_FACE] * 10 + [0] * 40 + [1] * 40 + [NO_FACE] * 10


def test_a_face_is_not_seen_from_behind():
    backward = np.array([level(-4, -4, 4, 4)[::-1]], float)
    assert (Raster(backward, Camera((50, 50)).lens).whole().faces() == NO_FACE).all()


def test_a_pixel_and_its_nearness_give_its_place_on_the_table():
    camera = Camera((1500, 200), (100, 100), 40, 33)
    raster = Raster(np.array([level(0, 0, 240, 240, 2.5)], float), camera.lens)
    nearness = np.concatenate([band.nearness() for band in raster.bands()])
    _, _, z = camera.lens.points(*pixel_centers(camera.size), nearness)
    assert z == pytest.approx(2.5, abs=0.01)


def test_a_texture_does_not_drift_along_a_wide_face():
    camera = Camera((3000, 4), (0, 0), 100, 0, OVERHEAD)
    places = np.array([[(10, 7.5), (1010, 7.5), (1010, 7.5), (10, 7.5)]])
    texels = Raster(np.array([level(-15, -1, 15, 1)], float), camera.lens, places).whole().texels()
    rows, columns = np.divmod(texels[0], TEXTURE_SIDE)
    assert (rows == 7).all()
    assert columns.tolist() == [10 + pixel // 3 for pixel in range(3000)]
