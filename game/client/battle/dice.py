"""Pictures of one die, as it tumbles and once it has settled."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.client import lettering, theme
from game.client.battle.polyhedra import Solid, kind_for, rotation, solid
from game.client.drawing import Drawing
from game.client.theme import Color
from game.render.raster import Floats

# Deeper than the sides' own colors, under white numbers.
BODIES: tuple[Color, ...] = ((58, 146, 241), (248, 120, 36), (70, 165, 72), (176, 62, 128))
FRAMES = 14  # of a tumble
SPIN = 560  # degrees in one
AXES = ((0.5, 1, 0.3), (-0.6, 1, -0.2), (1, 0.7, 0.4))
LIGHT = np.array([-0.4, -0.62, 0.68])
FINENESS = 2  # pixels drawn to each that is shown
NEARNESS = 0.16  # how much larger the nearest parts look
NUMBER_SIZE = {4: 0.34, 6: 0.5, 8: 0.42, 10: 0.43, 12: 0.44, 20: 0.39}  # of the picture's width
BULK = {4: 0.52, 6: 0.53, 8: 0.52, 10: 0.5}  # so that every kind looks as large
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
"""Each face's places on a grid of three by three."""


def _attitude(kind: int, frames_left: int, way: int) -> Floats:
    """A cube rests a little askew, or it would be a square."""
    rest = rotation((1, -0.8, 0), -20) if kind == 6 else np.eye(3)
    return np.asarray(rest @ rotation(AXES[way], SPIN * (frames_left / FRAMES) ** 2))


class _Picture:
    def __init__(self, kind: int, pixels: int, attitude: Floats) -> None:
        self.kind = kind
        self.shape: Solid = solid(kind)
        self.attitude = attitude
        self.size = pixels * FINENESS
        self.image = pygame.Surface((self.size, self.size), pygame.SRCALPHA)

    def flat(self, points: Floats) -> list[list[float]]:
        turned = points @ self.attitude
        seen = turned[:, :2] * (1 + turned[:, 2:] * NEARNESS) * BULK.get(self.kind, 0.48)
        return list(((seen + 0.5) * self.size).tolist())

    def paint(self, index: int, color: Color, normal: Floats) -> None:
        light = max(float(normal @ LIGHT), 0)
        fill = theme.mix(theme.shade(color, 0.34 + 0.68 * light), theme.WHITE, 0.35 * light**14)
        outline = self.flat(self.shape.faces[index])
        pygame.draw.polygon(self.image, fill, outline)
        pygame.draw.lines(self.image, theme.mix(fill, theme.WHITE, 0.3), True, outline, FINENESS)

    def pips(self, index: int, number: int, ink: Color) -> None:
        up = self.shape.ups[index]
        right = np.cross(self.shape.normals[index], up)
        angles = np.linspace(0, math.tau, 10, endpoint=False)[:, None]
        pip = self.shape.middles[index] + (np.cos(angles) * right + np.sin(angles) * up) * 0.125
        for place in PIPS[number]:
            row, column = divmod(place, 3)
            pygame.draw.polygon(self.image, ink, self.flat(pip + ((column - 1) * right + (1 - row) * up) * 0.31))

    def numeral(self, index: int, number: int, ink: Color, facing: float) -> None:
        middle = self.shape.middles[index]
        at, above = map(pygame.Vector2, self.flat(np.array([middle, middle + self.shape.ups[index]])))
        lean = (above - at).angle_to((0, -1))
        for color, drop in ((theme.INK, FINENESS), (ink, 0)):
            glyph = lettering.rendered(str(number), round(self.size * NUMBER_SIZE[self.kind]), color, True)
            glyph = pygame.transform.rotozoom(glyph, lean, facing) if facing < 0.9999 or abs(lean) > 0.1 else glyph
            self.image.blit(glyph, glyph.get_rect(center=at + pygame.Vector2(0, drop)))


@lru_cache(1500)
def picture(sides: int, face: int, color: Color, ink: Color, pixels: int, frames_left: int, way: int) -> pygame.Surface:
    """With no `frames_left`, the true `face` is toward the viewer."""
    kind = kind_for(sides)
    die = _Picture(kind, pixels, _attitude(kind, frames_left, way))
    die.image.fill((*theme.shade(color, 0.4), 0))
    normals = die.shape.normals @ die.attitude
    numbers = [(face - 1 + index * 7) % sides + 1 for index in range(kind)]
    for index in np.flatnonzero(normals[:, 2] > 0.08).tolist():
        die.paint(index, color, normals[index])
        if kind == 6 and normals[index, 2] > 0.45:
            die.pips(index, numbers[index], ink)
    if kind != 6:
        foremost = int(normals[:, 2].argmax())
        die.numeral(foremost, numbers[foremost], ink, normals[foremost, 2])
    return pygame.transform.smoothscale(die.image, (pixels, pixels))


def draw(
    ui: Drawing, cell: pygame.FRect, sides: int, face: int, side: int, lit: bool, rolled: float = 1, nth: int = 0
) -> None:
    """One that has `rolled` less than all the way is bouncing in from the left. The `nth` of a pool has its own way."""
    left = max(1 - rolled * (1 + nth * 3 % 5 * 0.07), 0)
    frames_left = math.ceil(left * FRAMES)
    color = BODIES[side]
    ink: Color = theme.WHITE
    if not lit and rolled >= 1:
        color, ink = theme.mix(color, theme.RAISED, 0.66), theme.mix(theme.MUTED, theme.TEXT, 0.3)
    way = nth % len(AXES) if frames_left else 0
    image = picture(sides, face, color, ink, round(cell.width * ui.scale), frames_left, way)
    bounce = abs(math.sin(left * math.pi * 2.5)) * left * cell.height * 0.4
    ui.image(image, cell.x - left**2 * min(cell.width * 0.5, 14), cell.y - bounce)
