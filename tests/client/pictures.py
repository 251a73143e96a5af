"""Scenes whose pictures are stored, small, in `stored_pictures/`.

After a change to the look that is meant, store them again and look at each:

    python -m tests.client.pictures [NAME...]
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.client import destinations as to
from game.client.jobs import Lane
from game.files.catalog import find
from tests.client.driver import Driver
from tests.staging import block, stage

FOLDER = Path(__file__).with_name("stored_pictures")
SIZE = (320, 180)  # a quarter of the window, which evens out how each system smooths text and edges
NOTICEABLE = 24  # of 255, in any channel
MOST_CHANGED = 0.004  # of the pixels: a few words, and less than one miniature


def _editor(name):
    return lambda driver: driver.app.go(to.Editor(find("map", name)))


def _battle(driver):
    blue = [{"unit": "gundam", "at": [20, 20], "facing": 30}, {"unit": "guntank", "at": [17, 25], "facing": 0}]
    orange = [{"unit": "dom", "at": [29, 27], "facing": 200}, {"unit": "gyan", "at": [26, 21], "facing": 180}]
    terrain = [block(26, 21, 4, 4), block(22, 29, 6, 4, kind="woods")]
    driver.app.go(to.Play(stage(blue, orange, terrain)))
    settle(driver)
    driver.scene.briefing.dismiss()
    driver.scene.view.zoom(8)


SCENES = {
    "menu": lambda driver: None,
    "battle": _battle,
    "hangar": lambda driver: driver.app.go(to.Hangar(find("unit", "gundam"))),
    "editor-hills": _editor("hill-fort"),
    "editor-city": _editor("foundry"),
}


def settle(driver):
    """Until nothing moves and no job is left."""
    driver.step(20)
    driver.until(lambda: not driver.app.step(1 / 30) and not driver.app.jobs.pending(*Lane))


def render(driver, name):
    SCENES[name](driver)
    settle(driver)
    surface = driver.app.window.get_surface()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).resize(SIZE, Image.Resampling.BOX)


def share_changed(image, name):
    stored = Image.open(FOLDER / f"{name}.png").convert("RGB")
    difference = np.abs(np.asarray(image, int) - np.asarray(stored, int)).max(axis=2)
    return float((difference > NOTICEABLE).mean())


def store(name):
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLINDSIDE_HOME"] = home
        driver = Driver()
        render(driver, name).save(FOLDER / f"{name}.png", optimize=True)
        driver.close()


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    FOLDER.mkdir(exist_ok=True)
    for scene in sys.argv[1:] or SCENES:
        store(scene)
