"""The one view of the table that all of a report's pictures are cut from, so that its terrain is painted once."""

import io
import math
from collections.abc import Iterable
from dataclasses import replace

from PIL import Image

from game.client.battle.framing import bounds_of
from game.client.battle.note_marks import arrow_ends
from game.client.view.actors import actors_of
from game.engine.components import Snapshot
from game.lab.chronicle.story import Story
from game.render.camera import Camera
from game.table.figure import Figure

SIZE = (1920, 1280)
CLOSEST_BASE = 72  # pixels
MARGIN = 0.86  # the share of the picture that the action may take
QUALITY = 80


def figures_in(state: Snapshot) -> list[Figure]:
    return [actor.figure for actor in actors_of(state).values()]


def _ever_on_the_table(story: Story) -> Iterable[Figure]:
    before: Snapshot = {}
    for step in story.battle.steps:
        yield from figures_in({uid: parts for uid, parts in step.state.items() if parts is not before.get(uid)})
        before = step.state
    yield from arrow_ends(arrow for note in story.notes.values() for arrow in note.arrows)


def camera_for(story: Story) -> Camera:
    """It takes in every place where a unit has stood, and at most the whole table."""
    whole = Camera(SIZE).fitted(story.battle.table.size, 0.98)
    figures = list(set(_ever_on_the_table(story)))
    if not figures:
        return whole
    width, height = SIZE
    bounds = bounds_of(whole, figures)
    growth = min(width / bounds.width, height / bounds.height) * MARGIN
    zoom = min(whole.zoom * growth, CLOSEST_BASE / min(figure.base for figure in figures))
    return replace(whole, focus=whole.unproject(bounds.center), zoom=zoom) if zoom > whole.zoom else whole


def encoded(image: Image.Image, kind: str, quality: int = QUALITY) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=quality, optimize=True, method=2)
    return file.getvalue()


def jpeg_within(image: Image.Image, most_bytes: float) -> bytes:
    """As large as there is room for."""
    content = encoded(image, "JPEG")
    scale = 1.0
    while len(content) > most_bytes and image.width * scale > 100:
        scale *= math.sqrt(most_bytes / len(content)) * 0.95
        size = math.ceil(image.width * scale), math.ceil(image.height * scale)
        content = encoded(image.resize(size, Image.Resampling.BILINEAR), "JPEG")
    return content
