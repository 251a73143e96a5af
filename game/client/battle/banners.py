"""Banners across the table, for rounds, roll-offs, scores and victory."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import dice_tray
from game.client.battle.spectacle import TUMBLE, Banner
from game.client.drawing import Drawing
from game.client.theme import Color
from game.client.view.marks import Marks
from game.engine.bouts import Herald
from game.engine.views import Pool

WIDTH = 720
INNER = 540  # within the ribbon's faded ends
FADING = 0.2  # seconds
DOWN_THE_TABLE = 0.13
DETAIL_ROW = 24
DICE_ROW = dice_tray.LARGE + 8


@lru_cache(8)
def _ribbon(size: tuple[int, int], color: Color, edge: int) -> pygame.Surface:
    width, height = size
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(color)
    image.fill(theme.mix(theme.INK, color, 0.1), (0, edge, width, height - edge * 2))
    from_the_end = 1 - np.abs(np.linspace(-1, 1, width))
    pygame.surfarray.pixels_alpha(image)[:] = (np.clip(from_the_end * 3.6, 0, 1) ** 1.5 * 232)[:, None]
    return image


def _rows(ui: Drawing, pools: tuple[Pool, ...]) -> list[list[Pool]]:
    rows: list[list[Pool]] = []
    for pool in pools:
        if rows and dice_tray.width_abreast(ui, [*rows[-1], pool]) <= INNER:
            rows[-1].append(pool)
        else:
            rows.append([pool])
    return rows


@lru_cache(4)
def _image(herald: Herald, scale: float, rolled: float) -> pygame.Surface:
    ui = Drawing()
    ui.begin(ui.surface, scale)
    color = theme.GOLD if herald.side is None else theme.SIDE[herald.side]
    size = 52 if herald.final else 22 if herald.pools else 36
    rows = _rows(ui, herald.pools)
    details = ui.lines(herald.detail, INNER, 16) if herald.detail else ()
    title_height = size * 1.3 if herald.title else 2
    words_height = title_height + DETAIL_ROW * len(details) + 22
    pixels = ui.pixels(FRect(0, 0, WIDTH, words_height + len(rows) * DICE_ROW)).size
    ui.begin(_ribbon(pixels, color, max(round(2 * scale), 1)).copy(), scale)
    middle = WIDTH / 2
    title_y = 10 + size * 0.65
    ink = theme.TEXT if herald.side is None else color
    title_width = ui.text(herald.title, middle, title_y, size, ink, True, "center", INNER)
    if herald.side is not None:
        for way in (-1, 1):
            ui.emblem(herald.side, middle + way * (title_width / 2 + size * 0.7), title_y, size * 0.55)
    for number, line in enumerate(details, 1):
        ui.text(line, middle, title_height + DETAIL_ROW * number, 16, theme.TEXT, align="center", width=INNER)
    for number, row in enumerate(rows):
        width = min(dice_tray.width_abreast(ui, row), INNER)
        top = words_height - 4 + number * DICE_ROW
        dice_tray.draw(ui, middle - width / 2, top, INNER, row, dice_tray.Roll(0, rolled))
    return ui.surface


def draw(marks: Marks, banner: Banner, age: float) -> None:
    """It slides in from the left and out to the right, unless it is calm."""
    ui = marks.ui
    rolled = 1 if banner.calm or not banner.herald.pools else min(age / TUMBLE, 1)
    image = _image(banner.herald, ui.scale, rolled)
    coming = max(1 - age / FADING, 0)
    going = max(1 - (banner.seconds - age) / FADING, 0)
    slide = 0 if banner.calm else (going**2 - coming**2) * 90 * ui.scale
    table = marks.view.rect
    place = image.get_rect(midtop=(table.centerx + slide, table.y + table.height * DOWN_THE_TABLE))
    image.set_alpha(round(255 * (1 - max(coming, going))))
    ui.surface.blit(image, place)
    marks.taken.append(FRect([side / ui.scale for side in place]))
