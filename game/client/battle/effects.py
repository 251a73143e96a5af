"""Drawing shots, blades, explosions and floating text. `share` is always how much of an effect's time has run."""

import math
from functools import lru_cache
from random import Random

import pygame

from game.client import theme
from game.client.battle.stage_world import Effect, Explosion, FloatingText, Projectile, Title
from game.client.theme import Color
from game.client.view.marks import Marks, head_of, up_the_body
from game.client.view.mesh import Vertex, between
from game.table.figure import Figure, ahead, bearing

FIRE = (255, 236, 170)
EMBER = (255, 140, 50)
SMOKE = (70, 70, 76)
EXHAUST = (200, 200, 204)
BEAM = (255, 110, 200)
CHEST = 0.62  # of a figure's height


@lru_cache(400)
def _disc(radius: int, color: Color, alpha: int) -> pygame.Surface:
    """Denser toward its middle."""
    image = pygame.Surface((radius * 2 + 2, radius * 2 + 2), pygame.SRCALPHA)
    for size in (1.0, 0.8, 0.55):
        density = round(alpha * (1.5 - size) / 0.95)
        pygame.draw.circle(image, (*color, density), (radius + 1, radius + 1), radius * size)
    return image


def _puff(marks: Marks, at: Vertex, inches: float, color: Color, opacity: float) -> None:
    radius = max(round(inches * marks.view.camera.zoom), 1)
    alpha = round(pygame.math.clamp(opacity, 0, 1) * 12) * 20  # in few steps, so that discs are used again
    image = _disc(radius, color, alpha)
    marks.ui.surface.blit(image, image.get_rect(center=marks.view.pixel(*at)))


def _blade(marks: Marks, attacker: Figure, target: Figure, share: float) -> None:
    heading = bearing(attacker.at, target.at)
    reach = math.dist(attacker.at, target.at) + 0.3
    _, _, height = up_the_body(target, CHEST)
    sweep = [share * 130 - 50 - lag * 9 for lag in range(7)]
    trail = [(*ahead(attacker.at, heading + angle, reach), height - angle / 90) for angle in sweep]
    blade = [up_the_body(attacker, CHEST), trail[0]]
    marks.line(blade, BEAM, 5)
    marks.line(blade, theme.WHITE, 2)
    marks.line(trail, FIRE, 3)


def _shot(marks: Marks, style: str, muzzle: Vertex, mark: Vertex, share: float) -> None:
    distance = math.dist(muzzle, mark)
    _puff(marks, between(muzzle, mark, 0.9 / max(distance, 1)), 0.5, FIRE, 1 - share * 2.5)
    if style == "beam":
        ends = [between(muzzle, mark, share * 3 - 2), between(muzzle, mark, share * 4)]
        marks.line(ends, BEAM, 7 * (1 - share * 0.6))
        marks.line(ends, theme.WHITE, 2)
    elif style == "bullet":
        for bullet in range(4):
            flown = share * 1.7 - bullet * 0.22
            if 0 < flown < 1:
                marks.line([between(muzzle, mark, flown - 0.07), between(muzzle, mark, flown)], FIRE, 2.5)
    else:
        arc = distance * (0.3 if style == "missile" else 0.04)
        for lag in range(9, 0, -1):
            _puff(marks, between(muzzle, mark, share - lag * 0.035, arc), 0.12 + lag * 0.025, EXHAUST, 0.7 - lag * 0.07)
        _puff(marks, between(muzzle, mark, share, arc), 0.26, FIRE, 1)


def _explosion(marks: Marks, figure: Figure, size: float, share: float) -> None:
    x, y, z = up_the_body(figure, CHEST)
    rng = Random(size)
    for cloud in range(round(size * 7)):
        east, north = ahead((0, 0), rng.uniform(0, 360), rng.uniform(0.1, 0.8) * size * share**0.5)
        up = rng.uniform(-0.3, 0.9) * size * share
        burnt_out = share > 0.75 - cloud % 4 * 0.12
        flame = EMBER if cloud % 2 else FIRE
        radius = size * (0.2 + 0.25 * share)
        _puff(marks, (x + east, y + north, z + up), radius, SMOKE if burnt_out else flame, 1.5 * (1 - share))
        spark = [(x + east * far, y + north * far, z + up * far) for far in (2.0, 2.4)]
        marks.line(spark, FIRE, 1.5)
    _puff(marks, (x, y, z), size * (0.5 + share), theme.WHITE, 1 - share * 3.5)


def draw(marks: Marks, effect: Effect, share: float) -> None:
    match effect:
        case Projectile("blade", attacker, target):
            _blade(marks, attacker, target, share)
        case Projectile(style, attacker, target):
            _shot(marks, style, up_the_body(attacker, CHEST), up_the_body(target, CHEST), share)
        case Explosion(figure, size):
            _explosion(marks, figure, size, share)
        case FloatingText(text, figure):
            fill = theme.RED if text.startswith("−") else theme.TEXT
            marks.label(text, head_of(figure), -30 - 34 * share, fill, theme.INK, 14)
        case Title(text):
            x, y = marks.view.rect.center
            marks.ui.pill(text, x / marks.ui.scale, y / marks.ui.scale / 2, size=30)
