"""A photo laid over the editor's table, to place pieces by. It is kept with the map, and no battle shows it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from game.client.app import App
from game.client.editor import perspective
from game.client.editor.draft import Draft
from game.client.editor.squaring import Squaring
from game.client.jobs import Progress
from game.client.latest import Latest
from game.client.view.table_view import TableView
from game.client.widgets.files import FilePicker
from game.client.widgets.waiting import wait_for
from game.files import photos
from game.render.camera import Camera
from game.table.layout import Entry, Layout, Point, TableRules, Tracing

USUAL_OPACITY = 0.85
OVER_PIECES = 70  # of 255: how much of the photo still shows where a piece stands
Outline = list[list[float]]


def _squared(tracing: Tracing, size: Point) -> Image.Image:
    pixels = perspective.fitted(size, (photos.MOST_PIXELS, photos.MOST_PIXELS))
    return perspective.squared(photos.unpacked(tracing.image), tracing.corners, pixels)


def _halvings(tracing: Tracing, size: Point, _: Progress) -> list[Image.Image]:
    """The squared photo at several sizes, so that it is smooth from afar too."""
    whole = _squared(tracing, size).convert("RGBA")
    return [whole.reduce(factor) for factor in (4, 2, 1)]


def _laid(halvings: Sequence[Image.Image], size: Point, camera: Camera, roughly: bool) -> pygame.Surface:
    """As the camera sees it on the table."""
    width, depth = size
    photo = next((each for each in halvings if each.width >= width * camera.zoom), halvings[-1])

    def in_photo(right: float, down: float) -> Point:
        x, y = camera.unproject((right, down))
        return x / width * photo.width, (1 - y / depth) * photo.height

    (x, y), (right_x, right_y), (down_x, down_y) = in_photo(0, 0), in_photo(1, 0), in_photo(0, 1)
    coefficients = (right_x - x, down_x - x, x, right_y - y, down_y - y, y)
    resampling = Image.Resampling.NEAREST if roughly else Image.Resampling.BILINEAR
    seen = photo.transform(camera.size, Image.Transform.AFFINE, coefficients, resampling)
    return pygame.image.frombytes(seen.tobytes(), camera.size, "RGBA").convert_alpha()


def _silhouette(entry: Entry, camera: Camera, rules: TableRules) -> list[Outline]:
    """Polygons that together cover a piece in the picture."""
    faces = []
    for piece in entry.flattened():
        kind = rules.kinds[piece.kind]
        ring = piece.outline()
        heights = (0, 0) if kind.flat else piece.extent(kind)
        foot, top = (camera.project_all(np.array([(x, y, z) for x, y in ring])).tolist() for z in heights)
        faces.append(top)
        if foot != top:
            uprights = list(zip(foot + foot[:1], top + top[:1], strict=True))
            faces += [[*one, *reversed(other)] for one, other in pairwise(uprights)]
    return faces


class Tracer:
    """How strongly the photo shows is no part of the map, and is not undone."""

    def __init__(self, app: App, draft: Draft, view: TableView) -> None:
        self.app = app
        self.draft = draft
        self.view = view
        self.opacity = USUAL_OPACITY
        self.hidden = False
        self._halvings: Latest[list[Image.Image]] = Latest(app.jobs)
        self._silhouette = lru_cache(4000)(partial(_silhouette, rules=draft.rules))
        self._laid: tuple[object, pygame.Surface] | None = None
        self._cut: tuple[object, pygame.Surface] | None = None

    @property
    def showing(self) -> bool:
        return self.draft.layout.tracing is not None and not self.hidden

    # Commands

    def choose(self) -> None:
        self.app.open(FilePicker(self.app, "A photo or plan to trace", self.open, photos.SUFFIXES))

    def open(self, path: Path) -> None:
        size = self.draft.layout.size
        wait_for(self.app, lambda: Squaring(self.app, photos.read_photo(path), size, self._use), self.app.open)

    def mark_again(self) -> None:
        layout = self.draft.layout
        if tracing := layout.tracing:
            dialog = partial(Squaring, self.app, tracing.image, layout.size, self._use, tracing.corners)
            wait_for(self.app, dialog, self.app.open)

    def _use(self, tracing: Tracing, size: Point) -> None:
        with self.draft.run(tracing):
            self.draft.resize(size)
            self.draft.configure(tracing=tracing)
        self.dim(USUAL_OPACITY)
        if not self.view.camera.overhead:
            self.view.toggle_overhead()

    def dim(self, opacity: float) -> None:
        self.opacity = opacity
        self.hidden = False

    def toggle(self) -> None:
        self.hidden = not self.hidden

    def remove(self) -> None:
        self.draft.configure(tracing=None)
        self.app.say("The photo is removed. Undo brings it back.")

    def make_ground(self) -> None:
        def use(image: str) -> None:
            self.draft.configure(image=image)
            self.hidden = True
            self.app.say("Battles on this map are now played on the picture, and their records carry it.")

        layout = self.draft.layout
        if tracing := layout.tracing:
            wait_for(self.app, lambda: photos.packed(_squared(tracing, layout.size)), use)

    # Drawing

    def draw(self, surface: pygame.Surface, layout: Layout) -> None:
        """Over the drawn table, but faintly where the layout's pieces are."""
        tracing = layout.tracing
        if not tracing or self.hidden:
            return
        question = (tracing, layout.size)
        if not (halvings := self._halvings.exactly(question, partial(_halvings, *question))):
            return
        camera = self.view.camera
        framing = (question, camera, self.view.moving)
        if not self._laid or self._laid[0] != framing:
            self._laid = (framing, _laid(halvings, layout.size, camera, self.view.moving))
        if not self._cut or self._cut[0] != (framing, layout.terrain):
            self._cut = ((framing, layout.terrain), self._thinned(self._laid[1], layout))
        _, picture = self._cut
        picture.set_alpha(round(self.opacity * 255))
        surface.blit(picture, self.view.rect)

    def _thinned(self, laid: pygame.Surface, layout: Layout) -> pygame.Surface:
        mask = pygame.Surface(laid.size, pygame.SRCALPHA)
        mask.fill("white")
        for entry in layout.terrain:
            for face in self._silhouette(entry, self.view.camera):
                pygame.draw.polygon(mask, (255, 255, 255, OVER_PIECES), face)
        mask.blit(laid, special_flags=pygame.BLEND_RGBA_MULT)
        return mask
