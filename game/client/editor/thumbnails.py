"""Small pictures of the palette's pieces. A job renders them, and they are kept while the game runs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.client.editor.draft import BLANK
from game.client.editor.floating import extent_seen, table_round
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.view import surfaces
from game.render.camera import Camera
from game.render.pictures import from_materials
from game.render.scenery import Scenery
from game.table.layout import Compound, Entry, TableRules

Subject = tuple[tuple[Entry, ...], tuple[int, int]]
"""Some pieces, and the size of their picture in pixels."""
GROUND = 8  # inches round the pieces
YAW = -25
RUIN_YAW = 215  # into its open corner
PITCH = 38
FILL = 0.88  # of the picture
LEAST_SPAN = 3  # inches
_pictures: dict[Subject, pygame.Surface] = {}


def _render(subjects: Sequence[Subject], rules: TableRules, progress: Progress) -> None:
    for subject in subjects:
        progress()
        if subject not in _pictures:
            _pictures[subject] = _picture_of(subject, rules)


def _picture_of(subject: Subject, rules: TableRules) -> pygame.Surface:
    """On a scrap of table, as close as shows the whole of the pieces."""
    entries, size = subject
    table, _ = table_round(entries, GROUND, BLANK, rules)
    is_ruin = any(isinstance(entry, Compound) and entry.ruin for entry in entries)
    camera = Camera(size, zoom=1, yaw=RUIN_YAW if is_ruin else YAW, pitch=PITCH)
    top_left, bottom_right = extent_seen(table, camera)
    zoom = min(side * FILL / max(span, LEAST_SPAN) for side, span in zip(size, bottom_right - top_left, strict=True))
    x, y = (top_left + bottom_right) / 2
    camera = replace(camera, focus=camera.unproject((x, y)), zoom=zoom)
    return surfaces.opaque(from_materials(Scenery(table), camera.lens, smooth=True).pixels)


class Thumbnails:
    def __init__(self, jobs: Jobs, rules: TableRules) -> None:
        self.rules = rules
        self._rendering: Latest[None] = Latest(jobs)
        self._known = len(_pictures)
        self._wanted: Sequence[Subject] = ()

    def of(self, subjects: Sequence[Subject]) -> list[pygame.Surface | None]:
        """Those that are ready. The rest are begun, in place of any that were asked for before."""
        found = [_pictures.get(subject) for subject in subjects]
        if subjects != self._wanted:
            self._wanted = subjects
            self._rendering.forget()
        if None in found:
            self._rendering.ask(subjects, partial(_render, subjects, self.rules))
        return found

    def tick(self) -> bool:
        """Whether another has become ready."""
        known, self._known = self._known, len(_pictures)
        return known != self._known

    def close(self) -> None:
        self._rendering.forget()
