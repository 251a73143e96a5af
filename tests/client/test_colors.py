"""Contrast, with ordinary color vision and under Machado's (2009) simulations of its three dichromacies."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from game.client import theme
from game.client.editor.overlays import BAND_COLORS
from game.render.miniatures import kit

VISIONS = {
    "ordinary": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
pytestmark = pytest.mark.parametrize("vision", VISIONS)


def seen(color, vision):
    """In linear RGB."""
    color = np.asarray(color) / 255
    linear = np.where(color < 0.04045, color / 12.92, ((color + 0.055) / 1.055) ** 2.4)
    return (linear @ np.transpose(VISIONS[vision])).clip(0, 1)


def contrast(light, dark, vision):
    first, second = (seen(color, vision) @ (0.2126, 0.7152, 0.0722) + 0.05 for color in (light, dark))
    return first / second


def test_text_has_a_contrast_of_four_and_a_half(vision):
    inks = (theme.TEXT, theme.MUTED, theme.FAINT, theme.GOLD, theme.RED, theme.GREEN, *theme.SIDE)
    assert min(contrast(ink, theme.RAISED, vision) for ink in inks) >= 4.5


def test_the_sides_and_the_two_regions_of_a_move_differ_in_hue(vision):
    for other in (theme.ORANGE, theme.GOLD):
        assert np.abs(seen(theme.BLUE, vision) - seen(other, vision)).max() > 0.5


def test_each_band_of_a_heat_map_is_lighter_than_the_last(vision):
    assert min(contrast(light, dark, vision) for dark, light in pairwise(BAND_COLORS)) > 1.4


def lab(color, vision):
    to_xyz = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
    x, y, z = np.cbrt(to_xyz @ seen(color, vision))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def test_every_two_sides_differ_on_screen_and_in_paint(vision):
    paints = [kit.palette("olive", side)["team"] for side in range(len(theme.SIDE))]
    for colors in (theme.SIDE, paints):
        assert min(np.linalg.norm(lab(a, vision) - lab(b, vision)) for a, b in combinations(colors, 2)) > 20


def test_the_sides_bases_differ_in_gray(vision):
    decks = sorted(lab(kit.palette("olive", side)["deck"], vision)[0] for side in range(len(theme.SIDE)))
    assert min(np.diff(decks)) > 15
