"""What a figure's own eye sees of another: the table in perspective, and the target with its hidden parts marked."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.render import light, pictures, pixels
from game.render.mesh import Role
from game.render.pausing import Pause, unpaused
from game.render.pixels import Pixels
from game.render.raster import NO_FACE, Bytes, Flags, Floats, Lens, Raster
from game.render.scenery import Scenery
from game.table.figure import Figure
from game.table.table import Table

NEAREST = 0.15  # inches from the eye
TARGET_SHARE = 0.5  # of the picture's height
WIDEST = 0.62  # the shortest focal length, in heights of the picture
COLUMN_WIDTH = 0.028  # of the target's height
SEEN_COLUMN, HIDDEN_COLUMN = pixels.packed(np.array([(90, 255, 130), (255, 60, 50)], np.uint8).T, np.zeros(2, np.uint8))
HIDDEN = np.array([[255], [84], [72]])
SKIES = {"space": ((6, 8, 20), (22, 22, 52)), "ash": ((70, 66, 76), (150, 126, 112))}
DAY_SKY = ((84, 130, 190), (196, 208, 220))


class Model(NamedTuple):
    """A miniature's faces where it stands, and their colors."""

    corners: Floats
    colors: Floats


def _leftward(viewer: Figure, target: Figure) -> Floats:
    heading = math.atan2(target.y - viewer.y, target.x - viewer.x)
    return np.array([-math.sin(heading), math.cos(heading), 0])


def _three_points(table: Table, figure: Figure, z: float, leftward: Floats) -> Floats:
    """Where the rules put a figure's eyes or its columns, the center one first."""
    return np.asarray(np.outer((0, 1, -1), leftward) * figure.base / 2 * table.rules.eye_spread + (*figure.at, z))


def _best_eye(table: Table, viewer: Figure, target: Figure) -> Floats:
    """Of the three that the rules use, the one that sees the most."""
    eyes = _three_points(table, viewer, viewer.head, _leftward(viewer, target))
    sights = [table.optics.sight(viewer._replace(x=x, y=y, base=0), target) for x, y, _ in eyes.tolist()]
    return np.asarray(eyes[np.argmax([round(sight.exposure, 2) for sight in sights])])


def _columns(table: Table, viewer: Figure, target: Figure) -> Floats:
    """A thin upright face for each of the lines whose shares make up the target's exposure."""
    leftward = _leftward(viewer, target)
    half = leftward * max(target.height, target.base) * COLUMN_WIDTH / 2
    up = np.array([0, 0, target.height])
    return _three_points(table, target, target.feet, leftward)[:, None] + np.array([half, -half, up - half, up + half])


def _lens(eye: Floats, target: Figure, size: tuple[int, int]) -> Lens:
    width, height = size
    ahead = np.array([target.x + 1e-6, target.y, target.feet + target.height / 2]) - eye
    distance = float(np.linalg.norm(ahead))
    ahead /= distance
    right = np.cross(ahead, (0, 0, 1))
    right /= np.linalg.norm(right)
    down = np.cross(ahead, right)
    focal = height * max(TARGET_SHARE * distance / max(target.height, target.base), WIDEST)
    rows = [right * focal + ahead * width / 2, down * focal + ahead * height / 2, np.zeros(3), ahead]
    matrix = np.array([(*row, -row @ eye) for row in rows])
    matrix[2, 3] = 1
    return Lens(size, matrix, (0, 1 / NEAREST))


def _lit(model: Model) -> Bytes:
    first, second, third, fourth = model.corners.transpose(1, 0, 2)
    normal = np.cross(third - first, fourth - second)
    normal /= np.linalg.norm(normal, axis=1, keepdims=True).clip(1e-12)
    return light.on_screen(light.linear(model.colors) * (light.daylight(normal.T) + 0.35))


def _sky(scenery: Scenery, lens: Lens) -> Pixels:
    width, height = lens.size
    zenith, horizon = SKIES.get(scenery.setting.palette.name, DAY_SKY)
    column = np.linspace(zenith, horizon, height).T.astype(np.uint8)
    return pixels.packed(column, np.zeros(height, np.uint8))[:, None].repeat(width, axis=1)


def _solid_faces(scenery: Scenery) -> Flags:
    """Those that hide a figure in the rules. Trees and clutter do not."""
    panels = scenery.panels
    hides = np.array([piece.solid for piece in scenery.table.pieces] + [False])
    return np.asarray(hides[scenery.owner] & ((panels.role != Role.LOOSE) & ~panels.detail)[panels.of_face])


def view_from(
    scenery: Scenery,
    viewer: Figure,
    target: Figure,
    target_model: Model,
    others: Sequence[Model],
    size: tuple[int, int],
    pause: Pause = unpaused,
) -> Image.Image:
    """The target shows through trees and other figures, as it does in the rules. What a solid hides of it is red.

    Over it stand the three columns that the rules measure, green where they are seen.
    """
    width, height = size
    eye = _best_eye(scenery.table, viewer, target)
    lens = _lens(eye, target, (width * 2, height * 2))
    terrain_faces = scenery.faces()
    bystanders = np.concatenate([np.zeros((3, 0), np.uint8), *map(_lit, others)], axis=1)
    bystander_colors = pixels.packed(bystanders, np.zeros(bystanders.shape[1], np.uint8))
    everything = Raster(np.concatenate([scenery.corners[terrain_faces], *(model.corners for model in others)]), lens)
    pause()
    solids = Raster(scenery.corners[_solid_faces(scenery)], lens)
    alone = Raster(target_model.corners, lens)
    columns = Raster(_columns(scenery.table, viewer, target), lens)
    target_colors = _lit(target_model)
    spacing = math.dist(eye, target.position) / float(np.linalg.norm(lens.matrix[1, :3])) * 0.7

    picture = _sky(scenery, lens)
    for band, walls, figure, lines in zip(
        everything.bands(), solids.bands(), alone.bands(), columns.bands(), strict=True
    ):
        pause()
        rows = picture[band.top : band.top + len(band.keys)]
        faces = band.faces()
        on_a_figure = faces >= len(terrain_faces)
        on_terrain = (faces != NO_FACE) & ~on_a_figure
        numbers = np.where(on_terrain, terrain_faces.take(faces, mode="clip"), NO_FACE)
        rows[on_terrain] = pictures.surfaces(scenery, lens, band, numbers, spacing, pause)[on_terrain]
        rows[on_a_figure] = bystander_colors[faces[on_a_figure] - len(terrain_faces)]

        shown = figure.faces() != NO_FACE
        colors = target_colors[:, figure.faces()[shown]].astype(float)
        hidden = walls.keys[shown] > figure.keys[shown]
        colors[:, hidden] = HIDDEN * (0.55 + colors[1, hidden] / 560)
        opacity = np.where(band.keys[shown] > figure.keys[shown], 0.66, 1)
        behind = pixels.channels(rows)[shown][:, 2::-1].T
        rows[shown] = pixels.packed((behind + (colors - behind) * opacity).astype(np.uint8), hidden.astype(np.uint8))
        on_a_column = lines.faces() != NO_FACE
        rows[on_a_column] = np.where(walls.keys > lines.keys, HIDDEN_COLUMN, SEEN_COLUMN)[on_a_column]
    return pixels.as_image(pixels.halved(picture))
