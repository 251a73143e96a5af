"""Shots, blades and explosions."""

import math
from functools import lru_cache
from random import Random

import pygame

from game.client import theme
from game.client.battle.playback import FLASH, Playback
from game.client.theme import Color
from game.client.view.marks import Marks
from game.client.view.mesh import Vertex
from game.table.figure import Figure, ahead, bearing

FIRE, EMBER, SMOKE, BEAM = (255, 236, 170), (255, 140, 50), (70, 70, 76), (255, 110, 200)


@lru_cache(400)
def _disc(radius: int, color: Color, alpha: int) -> pygame.Surface:
    image = pygame.Surface((radius * 2 + 2, radius * 2 + 2), pygame.SRCALPHA)
    for share in (1.0, 0.8, 0.55):
        pygame.draw.circle(
            image, (*color, round(alpha * (1.5 - share) / 0.95)), (radius + 1, radius + 1), radius * share
        )
    return image


def _puff(marks: Marks, at: Vertex, inches: float, color: Color, opacity: float) -> None:
    image = _disc(max(round(inches * marks.view.camera.zoom), 1), color, round(max(min(opacity, 1), 0) * 12) * 20)
    marks.ui.surface.blit(image, image.get_rect(center=marks.view.pixel(*at)))


def _chest(figure: Figure) -> Vertex:
    return figure.x, figure.y, figure.feet + figure.height * 0.62


def _between(a: Vertex, b: Vertex, share: float, arc: float = 0) -> Vertex:
    share = min(max(share, 0), 1)
    x, y, z = (p + (q - p) * share for p, q in zip(a, b, strict=True))
    return x, y, z + arc * 4 * share * (1 - share)


def _attack(marks: Marks, style: str, attacker: Figure, target: Figure, t: float) -> None:
    a, b = _chest(attacker), _chest(target)
    if style == "blade":
        heading, reach = bearing(attacker.at, target.at), math.dist(attacker.at, target.at) + 0.3
        sweep = [t * 130 - 50 - lag * 9 for lag in range(7)]
        edge = [(*ahead(attacker.at, heading + angle, reach), b[2] - angle / 90) for angle in sweep]
        marks.line([a, edge[0]], BEAM, 5)
        marks.line([a, edge[0]], theme.WHITE, 2)
        marks.line(edge, FIRE, 3)
        return
    _puff(marks, _between(a, b, 0.9 / max(math.dist(a, b), 1)), 0.5, FIRE, 1 - t * 2.5)
    if style == "beam":
        ends = [_between(a, b, t * 3 - 2), _between(a, b, t * 4)]
        marks.line(ends, BEAM, 7 * (1 - t * 0.6))
        marks.line(ends, theme.WHITE, 2)
    elif style == "bullet":
        for start in (t * 1.7 - shot * 0.22 for shot in range(4)):
            if 0 < start < 1:
                marks.line([_between(a, b, start - 0.07), _between(a, b, start)], FIRE, 2.5)
    else:
        arc = math.dist(a, b) * (0.3 if style == "missile" else 0.04)
        for lag in range(9, 0, -1):
            _puff(marks, _between(a, b, t - lag * 0.035, arc), 0.12 + lag * 0.025, (200, 200, 204), 0.7 - lag * 0.07)
        _puff(marks, _between(a, b, t, arc), 0.26, FIRE, 1)


def _burst(marks: Marks, figure: Figure, t: float, size: float) -> None:
    (x, y, z), rng = _chest(figure), Random(size)
    for index in range(round(size * 7)):
        (u, v), lift = (
            ahead((x, y), rng.uniform(0, 360), rng.uniform(0.1, 0.8) * size * t**0.5),
            rng.uniform(-0.3, 0.9) * size * t,
        )
        color = SMOKE if t > 0.75 - index % 4 * 0.12 else EMBER if index % 2 else FIRE
        _puff(marks, (u, v, z + lift), size * (0.2 + 0.25 * t), color, 1.5 * (1 - t))
        far = [(x + (u - x) * k, y + (v - y) * k, z + lift * k) for k in (2.0, 2.4)]
        marks.line(far, FIRE, 1.5)
    _puff(marks, (x, y, z), size * (0.5 + t), theme.WHITE, 1 - t * 3.5)


def draw(marks: Marks, playback: Playback) -> None:
    ui, beat = marks.ui, playback.beat
    share = beat.share if beat else 0
    for kind, data in [each.event for each in (beat, *beat.along)] if beat else ():
        actor, target = playback.actors.get(data.get("unit", "")), playback.actors.get(data.get("target", ""))
        if kind == "attack" and actor and target:
            _attack(marks, data["style"], actor.figure, target.figure, share)
        elif kind in ("damage", "destroyed") and actor:
            _burst(marks, actor.figure, share, 0.7 if kind == "damage" else actor.figure.base * 1.2)
        elif kind == "round":
            x, y = (axis / ui.scale for axis in marks.view.rect.center)
            ui.pill(f"Round {data['round']}", x, y * 0.5, size=30)
    for flash in playback.flashes:
        hurt, figure = flash.text.startswith("−"), flash.over
        fill, ink = (theme.RED, theme.INK) if hurt else (theme.TEXT, theme.INK)
        marks.label(flash.text, (figure.x, figure.y, figure.head), -30 - 34 * flash.age / FLASH, fill, ink, 14)
