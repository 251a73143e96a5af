"""A picture of a whole table, for a file or a page."""

from dataclasses import replace

from PIL import Image

from game.render.camera import TILTED, USUAL_YAW, Camera
from game.render.pictures import from_materials
from game.render.pixels import as_image
from game.render.scenery import Scenery
from game.table.table import Table


def table_picture(table: Table, size: tuple[int, int], yaw: float = USUAL_YAW, pitch: float = TILTED) -> Image.Image:
    """It takes about a second for each million pixels."""
    camera = replace(Camera(size), yaw=yaw, pitch=pitch).fitted(table.size)
    return as_image(from_materials(Scenery(table), camera.lens, smooth=True).pixels)
