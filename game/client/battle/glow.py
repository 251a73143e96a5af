"""Light, fire and smoke, from images that are made once. Places and sizes are in pixels."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.client import theme
from game.client.theme import Color
from game.render.camera import Pixel

LEVELS = 12  # of brightness and of heat
SIZE_STEP = 1.12  # from one radius that is made to the next
LARGEST = 330  # radius
CLOUDS = 4  # shapes
GRAIN = 96  # pixels across the image that the others are scaled from
HEAT = ((52, 50, 54), (88, 66, 58), (196, 70, 24), (255, 140, 36), (255, 208, 96), (255, 250, 214))
"""From cold smoke to white heat."""


def _usual(radius: float) -> int:
    return min(round(SIZE_STEP ** round(math.log(max(radius, 2), SIZE_STEP))), LARGEST)


def _level(share: float) -> int:
    return round(min(max(share, 0), 1) * LEVELS)


def _from_the_middle() -> tuple[np.ndarray, np.ndarray]:
    along = np.linspace(-1, 1, GRAIN)
    return along[:, None], along[None, :]


@lru_cache(200)
def _lamp(color: Color, level: int) -> pygame.Surface:
    reach = np.hypot(*_from_the_middle())
    falloff = np.clip(1 - reach**2, 0, 1) ** 2 / (1 + 5 * reach**2)
    return pygame.surfarray.make_surface((falloff[..., None] * color * level / LEVELS).astype(np.uint8))


@lru_cache(300)
def _light(radius: int, height: int, color: Color, level: int) -> pygame.Surface:
    image = pygame.Surface((GRAIN, GRAIN))  # in the window's own format, which adds quickly
    image.blit(_lamp(color, level))
    scale = pygame.transform.smoothscale if radius < 64 else pygame.transform.scale
    return scale(image, (radius * 2, height * 2))


def lights(
    surface: pygame.Surface, places: Iterable[Pixel], radius: float, color: Color, strength: float, squash: float = 1
) -> None:
    """Add a glow at each place. One that lies on the ground is `squash` times as tall as it is wide."""
    if level := _level(strength):
        across, down = _usual(radius), _usual(radius * squash)
        image = _light(across, down, color, level)
        surface.fblits([(image, (x - across, y - down)) for x, y in places], pygame.BLEND_RGB_ADD)


def ray(surface: pygame.Surface, start: Pixel, end: Pixel, width: float, color: Color, strength: float = 1) -> None:
    """A line of light with a white core."""
    if not (inside := surface.get_clip().inflate(60, 60).clipline(start, end)) or strength <= 0:
        return
    near, far = map(Vector2, inside)
    radius = max(width * 3.8, 4)
    count = int(near.distance_to(far) / radius * 2.5) + 1
    places = [near.lerp(far, stamp / count) for stamp in range(count + 1)]
    lights(surface, [(place.x, place.y) for place in places], radius, color, strength * 0.42)
    thickness = width * min(strength * 1.4, 1)
    pygame.draw.aaline(surface, theme.mix(color, theme.WHITE, 0.5), near, far, max(round(thickness), 1))
    if thickness >= 2:
        pygame.draw.aaline(surface, theme.WHITE, near, far, max(round(thickness * 0.55), 1))


@cache
def _billow(shape: int) -> tuple[np.ndarray, np.ndarray]:
    """A cloud's thickness and the light on it, each from 0 to 1. It is a heap of soft balls."""
    x, y = _from_the_middle()
    chance = np.random.default_rng(shape)
    thickness = np.zeros((GRAIN, GRAIN))
    for ball in range(26):
        angle, out = chance.uniform(0, math.tau), 0.62 * math.sqrt(ball / 26)
        reach = np.hypot(x - out * math.cos(angle), y - out * math.sin(angle)) / chance.uniform(0.22, 0.38)
        thickness += np.clip(1 - reach**2, 0, 1) ** 1.5
    thickness = 1 - np.exp(-thickness * 1.1)
    slope_x, slope_y = np.gradient(thickness)
    return thickness, np.clip(0.62 + (slope_x + slope_y * 1.6) * 3.2 - y * 0.2, 0, 1)


def _with_alpha(colors: np.ndarray, thickness: np.ndarray) -> pygame.Surface:
    image = pygame.Surface((GRAIN, GRAIN), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(image)[:] = colors.clip(0, 255)
    pygame.surfarray.pixels_alpha(image)[:] = (thickness * 330).clip(0, 255)
    return image


@cache
def _fire(shape: int, heat: int) -> pygame.Surface:
    thickness, light = _billow(shape)
    warmth = heat / LEVELS * (0.45 + 0.65 * thickness**2) + (light - 0.6) * 0.22
    stops = np.linspace(0, 1, len(HEAT))
    colors = np.stack([np.interp(warmth, stops, channel) for channel in zip(*HEAT, strict=True)], axis=-1)
    return _with_alpha(colors, thickness)


@cache
def _vapor(shape: int, color: Color) -> pygame.Surface:
    thickness, light = _billow(shape)
    return _with_alpha((0.6 + 0.6 * light)[..., None] * color, thickness)


@lru_cache(400)
def _sized(image: pygame.Surface, radius: int) -> pygame.Surface:
    scale = pygame.transform.smoothscale if radius < GRAIN else pygame.transform.scale
    return scale(image, (radius * 2, radius * 2))


def _puff(surface: pygame.Surface, image: pygame.Surface, at: Pixel, radius: float, opacity: float) -> None:
    if opacity > 0.02:
        sized = _sized(image, _usual(radius))
        sized.set_alpha(round(min(opacity, 1) * 255))
        surface.blit(sized, sized.get_rect(center=at))


def flame(surface: pygame.Surface, at: Pixel, radius: float, heat: float, opacity: float, shape: int) -> None:
    """A ball of fire, which at no `heat` is black smoke."""
    _puff(surface, _fire(shape % CLOUDS, _level(heat)), at, radius, opacity)


def cloud(surface: pygame.Surface, at: Pixel, radius: float, color: Color, opacity: float, shape: int) -> None:
    _puff(surface, _vapor(shape % CLOUDS, color), at, radius, opacity)
