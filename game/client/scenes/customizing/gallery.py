"""Choosing from a grid of small pictures of a miniature."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from PIL import Image
from pygame import FRect

from game.client import theme
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.ui import columns
from game.client.widgets import likeness
from game.client.widgets.form import Form
from game.render.miniatures import Miniature

ACROSS = 5
GAP = 4
CAPTION = 17
USUAL = ""  # the key of having made no choice
View = Callable[[Miniature, int], Image.Image]
"""Draws a miniature in a square of so many pixels."""


def words_for(key: str) -> str:
    return key.replace("-", " ").capitalize()


def _draw_all(
    view: View, miniatures: Mapping[str, Miniature], size: int, progress: Progress
) -> dict[str, pygame.Surface]:
    pictures = {}
    for key, miniature in miniatures.items():
        progress()
        pictures[key] = likeness.surface(view(miniature, size))
    return pictures


class Gallery:
    """Its pictures are drawn by a job, and the last ones stay until it is done. `usual` is the caption of USUAL."""

    def __init__(self, jobs: Jobs, title: str, view: View, usual: str = "") -> None:
        self.title = title
        self.view = view
        self.usual = usual
        self._pictures: Latest[dict[str, pygame.Surface]] = Latest(jobs)

    def draw(self, form: Form, miniatures: Mapping[str, Miniature], chosen: str, pick: Callable[[str], object]) -> None:
        ui = form.ui
        form.heading(self.title)
        cells = columns(FRect(form.x, 0, form.width, 0), ACROSS, GAP)
        side = cells[0].width
        size = round((side - 6) * ui.scale)
        pictures = self._pictures.ask((miniatures, size), partial(_draw_all, self.view, miniatures, size)) or {}
        keys = list(miniatures)
        for start in range(0, len(keys), ACROSS):
            for column, key in zip(cells, keys[start:], strict=False):
                cell = FRect(column.x, form.y, side, side + CAPTION)
                caption = words_for(key) or self.usual
                hovered = ui.hotspot(cell, f"{self.title}: {caption}", partial(pick, key))
                fill = theme.mix(theme.HOVER, theme.BLUE, 0.3) if key == chosen else theme.RAISED
                ui.box(cell, theme.HOVER if hovered else fill, edge=theme.BLUE if key == chosen else None)
                if key in pictures:
                    ui.image(pictures[key], cell.x + 3, cell.y + 3)
                ui.text(caption, cell.centerx, cell.bottom - 10, 11, bold=key == chosen, align="center", width=side)
            form.y += side + CAPTION + GAP
