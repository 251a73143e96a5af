"""A picture of a table for a screen that only shows it, rendered off the drawing thread."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.ui import Ui


class Still:
    """The last picture stays up until the next is ready."""

    def __init__(self, jobs: Jobs) -> None:
        self._pictures: Latest[pygame.Surface] = Latest(jobs)

    def close(self) -> None:
        self._pictures.forget()

    def draw(
        self, ui: Ui, frame: FRect, subject: object, render: Callable[[tuple[int, int], Progress], pygame.Surface]
    ) -> None:
        """`render` is given a size in pixels, whenever that or the `subject` has changed."""
        size = ui.pixels(frame).size
        if image := self._pictures.ask((subject, size), partial(render, size)):
            ui.image(image if image.size == size else pygame.transform.scale(image, size), frame.x, frame.y)
