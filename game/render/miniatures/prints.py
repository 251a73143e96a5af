"""What is printed on a figure's faces, pixel by pixel: a marking on its main color, or a standee's picture."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.render.camera import Camera
from game.render.miniatures import kit, standees
from game.render.miniatures.brushwork import Seen
from game.render.miniatures.lighting import slopes
from game.render.miniatures.mesh import Mesh
from game.render.miniatures.miniature import Miniature
from game.render.raster import Flags, Floats, Ints

SHADE = 0.55  # the brightness of a camouflage's third color
BLOCK = 0.055  # inches, in digital camouflage
Coats = tuple[Flags, ...]
"""Where the marking's color goes, and then where any darker shade of it does."""


class Print(NamedTuple):
    """`pixels` count along a picture's rows, and each has a row of `inks`. They cover paint of the color `ground`."""

    pixels: Ints
    inks: Floats
    ground: kit.Color


def _blobs(x: Floats, y: Floats, z: Floats) -> Floats:
    waves = (15 * x + 2 * np.sin(13 * z), 17 * y + 2 * np.sin(11 * x), 19 * z + 9 * y)
    return np.asarray(np.sin(waves).sum(axis=0))


def _bands(along: Floats, period: float, share: float = 0.5) -> Flags:
    return np.asarray(along / period % 1 < share)


def _camouflage(x: Floats, y: Floats, z: Floats) -> Coats:
    return _blobs(x, y, z) > 0.35, _blobs(z + 3, x, y) > 1.1


def _digital(x: Floats, y: Floats, z: Floats) -> Coats:
    return _camouflage(*(np.floor(each / BLOCK + 0.3) * BLOCK * 1.3 for each in (x, y, z)))


def _splinter(x: Floats, y: Floats, z: Floats) -> Coats:
    slashes = _bands(x + y + 1.4 * z, 0.5) ^ _bands(1.3 * x - y - 0.6 * z, 0.43)
    return slashes, slashes & _bands(y - x + 2 * z, 0.7, 0.35)


def _tiger(x: Floats, y: Floats, z: Floats) -> Coats:
    return (np.sin(42 * z + 14 * y + 1.5 * np.sin(19 * x + 16 * y)) > 0.35 + 0.5 * np.sin(13 * x - 17 * y + 9 * z),)


def _racing(x: Floats, y: Floats, z: Floats) -> Coats:
    return ((np.abs(y) > 0.014) & (np.abs(y) < 0.07),)


def _chevrons(x: Floats, y: Floats, z: Floats) -> Coats:
    return (_bands(z - np.abs(y) - 0.6 * np.abs(x), 0.18, 0.45),)


def _checks(x: Floats, y: Floats, z: Floats) -> Coats:
    return (_bands(x + 0.013, 0.2) ^ _bands(y + 0.003, 0.2) ^ _bands(z + 0.017, 0.2),)


def _two_tone(x: Floats, y: Floats, z: Floats) -> Coats:
    return (y > 0.001,)


PATTERNS: dict[str, Callable[[Floats, Floats, Floats], Coats]] = {
    "camouflage": _camouflage,
    "digital": _digital,
    "splinter": _splinter,
    "tiger": _tiger,
    "racing": _racing,
    "chevrons": _chevrons,
    "checks": _checks,
    "two-tone": _two_tone,
}
"""Each is given places in inches from a joint, so that it moves with the limb."""


def _grain(mesh: Mesh, seen: Seen, camera: Camera) -> tuple[Ints, Floats]:
    """The pixels that show a printed face, and the three rows of their places in its grain."""
    pixels = np.flatnonzero(np.append(mesh.printed, False).take(seen.faces))
    face = seen.faces.reshape(-1)[pixels]
    down, right = np.divmod(pixels, seen.faces.shape[1])
    grain = mesh.grain.transpose(2, 1, 0)
    across, along, middle_right, middle_down = slopes(grain, mesh.corners, camera)
    places = grain.mean(axis=1)[:, face]
    places += across[:, face] * (right + 0.5 - middle_right[face])
    places += along[:, face] * (down + 0.5 - middle_down[face])
    return pixels, places


def on(miniature: Miniature, mesh: Mesh, seen: Seen, camera: Camera) -> Print | None:
    """The print on what a camera has seen of a miniature, if it has any."""
    look = miniature.look
    if look.style.standee:
        pixels, (across, down, _) = _grain(mesh, seen, camera)
        return Print(pixels, standees.inks(miniature, across, down, camera.zoom), standees.BOARD)
    if look.style.marking not in PATTERNS:
        return None
    pixels, places = _grain(mesh, seen, camera)
    main, _, _, ink = kit.paint_colors(look.paint, look.style.colors)
    strength = np.zeros(len(pixels))
    for coat, brightness in zip(PATTERNS[look.style.marking](*places), (1, SHADE), strict=False):
        strength[coat] = brightness
    inked = strength > 0
    return Print(pixels[inked], np.outer(strength[inked], ink), main)
