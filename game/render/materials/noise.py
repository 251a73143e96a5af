"""Patterns that tile, looked up by place. Each is made once, from a fixed seed."""

from functools import cache

import numpy as np

from game.render.raster import Singles

BITS = 9
SIDE = 1 << BITS
CLOUDS_ACROSS = 8
CELLS_ACROSS = 16
FAR = 1 << 16  # added so that places west or south of the table round the same way


def _filtered(weights: Singles, seed: int) -> Singles:
    white = np.random.default_rng(seed).standard_normal((SIDE, SIDE), np.float32)
    tile = np.fft.irfft2(np.fft.rfft2(white) * weights)
    return np.asarray((tile - tile.mean()) / tile.std(), np.float32).reshape(-1)


def _frequencies() -> Singles:
    """In waves across a tile."""
    return np.asarray(np.hypot(np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)) * SIDE, np.float32)


@cache
def _clouds() -> Singles:
    waves = _frequencies()
    return _filtered(waves / (waves**2 + (CLOUDS_ACROSS / 2) ** 2) ** 1.25 * np.exp(-((waves / 150) ** 2)), 1)


@cache
def _specks() -> Singles:
    return _filtered(np.exp(-((_frequencies() / 90) ** 2)), 2)


@cache
def _lots() -> Singles:
    return np.random.default_rng(3).random(SIDE * SIDE, np.float32)


@cache
def _cells() -> tuple[Singles, Singles]:
    """The distance to the nearest of some scattered points, and how much further the next one is."""
    jitter = np.random.default_rng(4).random((2, CELLS_ACROSS, CELLS_ACROSS), np.float32)
    pixels = SIDE // CELLS_ACROSS
    within = (np.arange(pixels, dtype=np.float32) + 0.5) / pixels
    nearest = second = np.full((CELLS_ACROSS, pixels, CELLS_ACROSS, pixels), 9, np.float32)
    for north in (-1, 0, 1):
        for east in (-1, 0, 1):
            x, y = np.roll(jitter, (-north, -east), axis=(1, 2))[:, :, None, :, None]
            distance = np.sqrt((x + east - within) ** 2 + (y + north - within[:, None, None]) ** 2)
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
    return nearest.reshape(-1), (second - nearest).reshape(-1)


def _look_up(tile: Singles, u: Singles, v: Singles, pixels_per_inch: float, variant: int) -> Singles:
    column = (u * pixels_per_inch + (FAR + variant * 97)).astype(np.int32)
    row = (v * pixels_per_inch + (FAR + variant * 173)).astype(np.int32)
    column &= SIDE - 1
    row &= SIDE - 1
    row <<= BITS
    row |= column
    return tile.take(row)


def cloud(u: Singles, v: Singles, inches: float, variant: int = 0) -> Singles:
    """Soft blotches about so wide, with finer ones in them. Most values are from −2 to 2."""
    return _look_up(_clouds(), u, v, SIDE / CLOUDS_ACROSS / inches, variant)


def speck(u: Singles, v: Singles, inches: float, variant: int = 0) -> Singles:
    """Specks about so wide, likewise from −2 to 2."""
    return _look_up(_specks(), u, v, 3 / inches, variant)


def lot(column: Singles, row: Singles, variant: int = 0) -> Singles:
    """A chance from 0 to 1 for each unit square, such as a brick or a window."""
    return _look_up(_lots(), np.floor(column), np.floor(row), 1, variant)


def from_spot(u: Singles, v: Singles, inches: float, variant: int = 0) -> Singles:
    """The distance from the nearest of some spots that are about so far apart, in those spacings."""
    distances, _ = _cells()
    return _look_up(distances, u, v, SIDE / CELLS_ACROSS / inches, variant)


def from_crack(u: Singles, v: Singles, inches: float, variant: int = 0) -> Singles:
    """Inches from a web of cracks that are about so far apart."""
    _, gaps = _cells()
    return _look_up(gaps, u, v, SIDE / CELLS_ACROSS / inches, variant) * (inches / 2)
