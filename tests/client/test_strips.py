"""Working on a picture a strip at a time gives what working on it whole does."""

import numpy as np
import pygame
import pytest

from game.client.view import strips


@pytest.mark.parametrize("pixels", ["RGBX", "RGBA"])
def test_halving_by_strips_leaves_no_seam(pixels):
    height = strips.STRIP * 2 + 50
    noise = np.random.default_rng(1).integers(1, 256, 40 * height * 4, np.uint8)
    large = pygame.image.frombytes(noise.tobytes(), (40, height), pixels)
    pauses = []
    by_strips = strips.halved(large, lambda: pauses.append(True))
    whole = pygame.transform.smoothscale(large, (20, height // 2))
    assert pygame.image.tobytes(by_strips, "RGB") == pygame.image.tobytes(whole, "RGB")
    assert np.array_equal(pygame.surfarray.array_alpha(by_strips), pygame.surfarray.array_alpha(whole))
    assert len(pauses) == 3
