"""Miniatures on panels: a small portrait, or the whole figure."""

from functools import lru_cache

import pygame
from PIL import Image
from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.engine import unit_picture
from game.engine.components import Unit
from game.engine.views import Sheet
from game.render import miniatures
from game.render.miniatures import Miniature, Stance
from game.render.miniatures.portraits import FACING

STANDING = Stance()
BACKING = (70, 80, 100)  # light enough for a black suit to show on


def of_sheet(sheet: Sheet, side: int | None = None) -> Miniature:
    return Miniature(sheet.look, side, sheet.base, sheet.height)


def of_unit(unit: Unit) -> Miniature:
    return Miniature(unit.look, unit.side, unit.base, unit.height)


def surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")


@lru_cache(200)
def framed(miniature: Miniature, pixels: int) -> pygame.Surface:
    """A portrait on a rounded tile, which is tinted for its side."""
    backing = BACKING if miniature.side is None else theme.mix(BACKING, theme.SIDE[miniature.side], 0.3)
    shades = pygame.Surface((1, 2), pygame.SRCALPHA)
    shades.set_at((0, 0), backing)
    shades.set_at((0, 1), theme.shade(backing, 0.4))
    tile = pygame.transform.smoothscale(shades, (pixels, pixels))
    tile.blit(surface(miniatures.portrait(miniature, pixels)))
    tile.blit(theme.rounded(pixels, pixels, pixels // 8, theme.WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return tile


def portrait(ui: Ui, x: float, y: float, size: float, miniature: Miniature) -> None:
    """With its top left corner at a place."""
    if ui.visible(FRect(x, y, size, size)):
        ui.image(framed(miniature, round(size * ui.scale)), x, y)


@lru_cache(8)
def _showcase(miniature: Miniature, stance: Stance, facing: float, size: tuple[int, int], most: int) -> pygame.Surface:
    width, height = size
    if height <= most:
        return surface(miniatures.showcase(miniature, stance, facing, size))
    smaller = miniatures.showcase(miniature, stance, facing, (max(width * most // height, 1), most))
    return pygame.transform.smoothscale(surface(smaller), size)


def figure(
    ui: Ui, rect: FRect, miniature: Miniature, stance: Stance = STANDING, facing: float = FACING, most: int = 2000
) -> None:
    """The whole figure, filling a place. To save time, it is drawn at `most` so many pixels tall and then enlarged."""
    area = ui.pixels(rect)
    if ui.visible(rect) and min(area.size) > 0:
        ui.surface.blit(_showcase(miniature, stance, facing, area.size, min(most, area.height)), area)


def contained(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """As large as fits in so many pixels, however thin it is."""
    zoom = min(room / length for room, length in zip(size, picture.size, strict=True))
    return picture.resize((max(round(picture.width * zoom), 1), max(round(picture.height * zoom), 1)))


@lru_cache(4)
def _photograph(encoded: str, size: tuple[int, int]) -> pygame.Surface:
    return surface(contained(unit_picture.opened(encoded), size))


def photograph(ui: Ui, rect: FRect, encoded: str) -> None:
    """All of a design's own picture, in the middle of a place."""
    area = ui.pixels(rect)
    picture = _photograph(encoded, area.size)
    ui.surface.blit(picture, picture.get_rect(center=area.center))
