"""Drawing the effects on stage. `share` is always how much of an effect's time has run."""

import math
from functools import lru_cache
from itertools import pairwise, product
from random import Random

import pygame

from game.client import lettering, theme
from game.client.battle import banners, glow, projectiles
from game.client.battle import spectacle as fx
from game.client.theme import Color
from game.client.view.marks import Marks, head_of
from game.client.view.points import Vertex
from game.table.figure import ahead

DUST = (176, 160, 132)
SOOT = (62, 60, 64)
DAMAGE = (255, 226, 160)
SPARKS = 26
FIREBALLS = 13
SMOKE_PUFFS = 9
SHAKE = 5  # interface units
RISE = 26  # likewise, of floating text


def _eased(share: float) -> float:
    """Quick at first, and slowing to a stop."""
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def _thrown(start: Vertex, heading: float, out: float, up: float) -> Vertex:
    x, y, z = start
    return (*ahead((x, y), heading, out), z + up)


def _flash(marks: Marks, flash: fx.Flash, share: float) -> None:
    view = marks.view
    surface = marks.ui.surface
    x, y, z = flash.at
    radius = flash.size * view.camera.zoom
    strength = (1 - share) ** 1.5
    if not view.table.space and z - flash.floor < flash.size * 4:
        ground = view.pixel(x, y, flash.floor)
        glow.lights(surface, [ground], radius * 2.2, flash.color, strength * 0.7, view.camera.axes.depth)
    glow.lights(surface, [view.pixel(x, y, z)], radius * 1.2, flash.color, strength)
    glow.lights(surface, [view.pixel(x, y, z)], radius * 0.6, theme.WHITE, 1 - share * 2)


def _sparks(marks: Marks, sparks: fx.Sparks, share: float) -> None:
    chance = Random(str(sparks))
    heads = []
    for _ in range(SPARKS):
        heading = sparks.heading + chance.uniform(-1, 1) * sparks.spread
        out, up = sparks.size * chance.uniform(0.3, 1), sparks.size * chance.uniform(-0.2, 0.8)
        burnt = share / chance.uniform(0.45, 1)
        if burnt < 1:
            times = (max(burnt - 0.13, 0), burnt)
            ends = [_thrown(sparks.at, heading, out * _eased(time), up * _eased(time) - time**2 / 2) for time in times]
            marks.line(ends, theme.mix((255, 248, 200), fx.EMBER, burnt), 1.6)
            heads.append(marks.view.pixel(*ends[1]))
    glow.lights(marks.ui.surface, heads, 7 * marks.ui.scale, fx.EMBER, 1 - share)


def _ricochet(marks: Marks, ricochet: fx.Ricochet, share: float) -> None:
    flown = (max(share * 7 - 2.2, 0), share * 7)
    tail, head = (marks.view.pixel(*_thrown(ricochet.at, ricochet.heading, out, out * 0.55)) for out in flown)
    glow.ray(marks.ui.surface, tail, head, max(marks.view.camera.zoom * 0.12, 3), ricochet.color, 1.2 - share)


def _barrier(marks: Marks, barrier: fx.Barrier, share: float) -> None:
    """Bands of light, curved round the figure like part of a barrel."""
    figure = barrier.figure
    width = 45 + 30 * _eased(share)
    for band in (-2, -1, 0, 1, 2):
        radius = figure.base * (0.72 - band**2 * 0.045)
        z = figure.feet + figure.height * (0.58 + band * 0.19)
        angles = [barrier.heading + part / 3 * width * (1 - band**2 * 0.1) for part in range(-3, 4)]
        rim = [marks.view.pixel(*ahead(figure.at, angle, radius), z) for angle in angles]
        for start, end in pairwise(rim):
            glow.ray(marks.ui.surface, start, end, marks.view.camera.zoom * 0.07, fx.SHIELD, 0.8 * (1 - share))


def _dust(marks: Marks, dust: fx.Dust, share: float) -> None:
    chance = Random(str(dust))
    spread = dust.size * _eased(share)
    radius = dust.size * (0.3 + 0.35 * share) * marks.view.camera.zoom
    for puff in range(7):
        at = _thrown(dust.at, puff * 137, spread * chance.uniform(0.1, 0.7), spread * chance.uniform(0, 1))
        glow.cloud(marks.ui.surface, marks.view.pixel(*at), radius, DUST, 0.85 * (1 - share), puff)


def _explosion(marks: Marks, explosion: fx.Explosion, share: float) -> None:
    """The outer balls are drawn first, and cool first."""
    chance = Random(str(explosion))
    surface = marks.ui.surface
    size = explosion.size
    pixels = size * marks.view.camera.zoom
    swell = 0.35 + 0.65 * _eased(share * 1.8)
    for ball in reversed(range(FIREBALLS)):
        outward = ball / FIREBALLS
        up = size * (chance.uniform(-0.5, 0.6) * outward * swell + share**2 * 0.7)
        at = _thrown(explosion.at, ball * 137 + chance.uniform(0, 60), size * outward * swell, up)
        heat = 1.2 - outward * 0.3 - share * (1.1 + outward * 0.8)
        glow.flame(surface, marks.view.pixel(*at), pixels * swell * (0.66 - outward * 0.28), heat, 2 - 2 * share, ball)
    glow.lights(surface, [marks.view.pixel(*explosion.at)], pixels * 1.4, fx.EMBER, 0.8 - share * 1.3)


def _smoke(marks: Marks, smoke: fx.Smoke, share: float) -> None:
    for puff in range(SMOKE_PUFFS):
        risen = (share - 0.12 - puff / SMOKE_PUFFS * 0.4) / 0.48
        if 0 < risen < 1:
            up = smoke.size * (0.4 + 2.2 * risen)
            x, y, z = _thrown(smoke.at, puff * 137, smoke.size * 0.25, up)
            at = marks.view.pixel(x + risen**2 * smoke.size * 0.6, y, z)
            radius = smoke.size * (0.35 + 0.4 * risen) * marks.view.camera.zoom
            glow.cloud(marks.ui.surface, at, radius, SOOT, min(risen * 6, 1) * (1 - risen) * 0.9, puff)


def _shake(marks: Marks, share: float) -> None:
    reach = SHAKE * marks.ui.scale * (1 - share)
    marks.ui.surface.scroll(round(reach * math.sin(share * 29)), round(reach * math.cos(share * 23)))


@lru_cache(60)
def _outlined(text: str, size: int, color: Color) -> pygame.Surface:
    letters, shadow = (lettering.rendered(text, size, ink, True) for ink in (color, (34, 18, 10)))
    edge = max(round(size / 13), 1)
    image = pygame.Surface((letters.width + edge * 2, letters.height + edge * 2), pygame.SRCALPHA)
    image.fblits([(shadow, place) for place in product((0, edge, edge * 2), repeat=2)])
    image.blit(letters, (edge, edge))
    return image


def _floating_text(marks: Marks, floating: fx.FloatingText, share: float) -> None:
    """Beside the unit's head, and if it can be, not over another's. A number is larger than a word."""
    ui = marks.ui
    number = floating.text.startswith("−")
    image = _outlined(floating.text, round((30 if number else 19) * ui.scale), DAMAGE if number else theme.WHITE)
    if share < 0.1 and not floating.calm:
        image = pygame.transform.smoothscale_by(image, 1.5 - share * 5)
    x, y = marks.view.pixel(*head_of(floating.over))
    if not marks.view.rect.collidepoint(x, y):
        return
    aside = floating.over.base * marks.view.camera.zoom * 0.6 + 14 * ui.scale
    y -= floating.row * 32 * ui.scale
    sides = [image.get_rect(midleft=(x + aside, y)), image.get_rect(midright=(x - aside, y))]
    figures = list(marks.view.boxes.values())
    start = min(sides, key=lambda place: len(place.collidelistall(figures))).clamp(marks.view.rect)
    rise = 0 if floating.calm else RISE * ui.scale
    marks.taken.append(pygame.FRect([length / ui.scale for length in start.union(start.move(0, -rise))]))
    image.set_alpha(round(min((1 - share) * 4, 1) * 255))
    ui.surface.blit(image, start.move(0, -rise * _eased(share)))


def draw(marks: Marks, effect: fx.Effect, share: float) -> None:
    match effect:
        case fx.Projectile():
            projectiles.draw(marks, effect, share * effect.seconds)
        case fx.Flash():
            _flash(marks, effect, share)
        case fx.Sparks():
            _sparks(marks, effect, share)
        case fx.Ricochet():
            _ricochet(marks, effect, share)
        case fx.Barrier():
            _barrier(marks, effect, share)
        case fx.Dust():
            _dust(marks, effect, share)
        case fx.Explosion():
            _explosion(marks, effect, share)
        case fx.Smoke():
            _smoke(marks, effect, share)
        case fx.Shake():
            _shake(marks, share)
        case fx.FloatingText():
            _floating_text(marks, effect, share)
        case fx.Banner():
            banners.draw(marks, effect, share * effect.seconds)
