"""Pieces that the table's picture lacks, drawn over it. Each is rendered once, and then only slid about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pygame

from game.client.editor.entries import bounds_of
from game.client.view.rough import paint_loose
from game.render.camera import Camera
from game.table import shapes
from game.table.layout import LARGEST_SIDE, SMALLEST_SIDE, Compound, Entry, Layout, Point, TableRules
from game.table.plan import corners
from game.table.table import Table

MARGIN = 1  # inches, for whatever a model has outside its outline
LARGEST_SPRITE = 1_500_000  # pixels


def table_round(entries: Sequence[Entry], margin: float, like: Layout, rules: TableRules) -> tuple[Table, Point]:
    """A small table with only some pieces on it, and how far east and north they were moved to its middle."""
    west, south, east, north = bounds_of(entries)
    width, depth = (min(max(side + 2 * margin, SMALLEST_SIDE), LARGEST_SIDE) for side in (east - west, north - south))
    shift = shapes.tidy(((width - west - east) / 2, (depth - south - north) / 2))
    terrain = tuple(shapes.shifted(entry, *shift) for entry in entries)
    return Table(like.model_copy(update={"size": (width, depth), "terrain": terrain}), rules), shift


def extent_seen(table: Table, camera: Camera) -> tuple[pygame.Vector2, pygame.Vector2]:
    """The top left and the bottom right of a table's pieces in a picture."""
    points = []
    for piece in table.pieces:
        points += [(x, y, z) for x, y in corners(piece.polygon) for z in (0, 0 if piece.flat else piece.height)]
    pixels = camera.project_all(np.array(points))
    return pygame.Vector2(pixels.min(axis=0).tolist()), pygame.Vector2(pixels.max(axis=0).tolist())


class Floating:
    def __init__(self, rules: TableRules, opacity: int = 255) -> None:
        self.rules = rules
        self.opacity = opacity
        self._sprite = lru_cache(16)(self._render)

    def draw(self, surface: pygame.Surface, entries: Sequence[Entry], layout: Layout, camera: Camera) -> None:
        bare = Layout(size=layout.size, theme=layout.theme, environment=layout.environment)
        stacks = shapes.stacks(entries, lambda piece: self.rules.kinds[piece.kind].solid)
        lots = [[entries[number] for number in stack] for stack in stacks]
        for lot in sorted(lots, key=lambda lot: camera.project(*shapes.middle(lot))[1]):
            first = lot[0]
            x, y = first.at if isinstance(first, Compound) else shapes.tidy(first.outline()[0])
            at_origin = tuple(shapes.shifted(entry, -x, -y) for entry in lot)
            if sprite := self._sprite(at_origin, bare, replace(camera, focus=(0, 0))):
                image, origin = sprite
                surface.blit(image, pygame.Vector2(camera.project(x, y)) - origin)
            else:
                paint_loose(surface, Table(bare.model_copy(update={"terrain": tuple(lot)}), self.rules), camera)

    def _render(self, lot: tuple[Entry, ...], bare: Layout, camera: Camera) -> tuple[pygame.Surface, Point] | None:
        """A picture, and where the origin is in it, or None if it would be far larger than what is seen of it."""
        table, origin = table_round(lot, MARGIN, bare, self.rules)
        top_left, bottom_right = extent_seen(table, camera)
        width, height = bottom_right - top_left + [2 * MARGIN * camera.zoom] * 2
        if width * height > LARGEST_SPRITE:
            return None
        x, y = (top_left + bottom_right) / 2
        framing = replace(camera, size=(round(width), round(height)), focus=camera.unproject((x, y)))
        image = pygame.Surface(framing.size, pygame.SRCALPHA)
        paint_loose(image, table, framing)
        image.set_alpha(self.opacity)
        return image, framing.project(*origin)
