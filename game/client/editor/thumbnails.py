"""Small pictures of the palette's pieces. A job renders them, and they are kept while the game runs."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.client.editor.entries import bounds_of
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.view.table_view import picture
from game.table import shapes
from game.table.layout import LARGEST_SIDE, SMALLEST_SIDE, Entry, Layout, TableRules
from game.table.table import Table

Subject = tuple[tuple[Entry, ...], tuple[int, int]]
"""Some pieces, and the size of their picture in pixels."""
GROUND = 1.5  # inches round the pieces
_pictures: dict[Subject, pygame.Surface] = {}


def _render(subjects: Sequence[Subject], rules: TableRules, progress: Progress) -> None:
    for subject in subjects:
        if subject not in _pictures:
            _pictures[subject] = _picture_of(subject, rules, progress)


def _picture_of(subject: Subject, rules: TableRules, progress: Progress) -> pygame.Surface:
    entries, size = subject
    west, south, east, north = bounds_of(entries)
    width, depth = (min(max(side + 2 * GROUND, SMALLEST_SIDE), LARGEST_SIDE) for side in (east - west, north - south))
    terrain = [shapes.shifted(entry, (width - west - east) / 2, (depth - south - north) / 2) for entry in entries]
    return picture(Table(Layout(size=(width, depth), terrain=tuple(terrain)), rules), size, progress=progress)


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
