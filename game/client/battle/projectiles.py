"""Drawing each style of shot. `age` is the seconds since it was fired."""

import math
from itertools import pairwise

from game.client import theme
from game.client.battle import glow
from game.client.battle.spectacle import BEAM, EMBER, FIRE, Projectile
from game.client.view.marks import Marks
from game.client.view.points import Vertex, between, in_plan
from game.table.figure import ahead, bearing

EXHAUST = (214, 214, 220)
BULLETS = 6
BULLET_GAP = 0.05  # seconds
TRAIL_PUFFS = 26
MISSILES = (0.0, -0.09, 0.09)  # how far each swings aside, as a share of the range


def _beam(marks: Marks, shot: Projectile, age: float) -> None:
    view = marks.view
    surface = marks.ui.surface
    zoom = view.camera.zoom
    strength = min((shot.seconds - age) / 0.28, 1)
    start = view.pixel(*shot.muzzle)
    end = view.pixel(*between(shot.muzzle, shot.mark, age / shot.flight))
    glow.ray(surface, start, end, max(zoom * 0.22, 5 * marks.ui.scale), BEAM, strength)
    glow.lights(surface, [start, end], zoom * 0.9, BEAM, strength)
    glow.lights(surface, [start, end], zoom * 0.45, theme.WHITE, strength)


def _bullets(marks: Marks, shot: Projectile, age: float) -> None:
    view = marks.view
    surface = marks.ui.surface
    streak = min(1.5 / max(math.dist(shot.muzzle, shot.mark), 0.1), 0.4)
    x, y, z = shot.mark
    for bullet in range(BULLETS):
        flown = (age - bullet * BULLET_GAP) / shot.flight
        mark = (*ahead((x, y), bullet * 137, 0.25), z)
        if 0 < flown < 1 + streak:
            tail, head = (view.pixel(*between(shot.muzzle, mark, share)) for share in (flown - streak, flown))
            glow.ray(surface, tail, head, max(view.camera.zoom * 0.08, 2.5 * marks.ui.scale), EMBER)
        if 1 <= flown < 1.4:
            glow.lights(surface, [view.pixel(*mark)], view.camera.zoom * 0.5, FIRE, 1)


def _on_course(shot: Projectile, share: float, arc: float, swing: float) -> Vertex:
    distance = math.dist(shot.muzzle, shot.mark)
    x, y, z = between(shot.muzzle, shot.mark, share, distance * arc)
    sideways = bearing(in_plan(shot.muzzle), in_plan(shot.mark)) + 90
    return (*ahead((x, y), sideways, distance * swing * math.sin(math.pi * max(share, 0) ** 0.7)), z)


def _rocket(marks: Marks, shot: Projectile, age: float, arc: float, swing: float = 0) -> None:
    view = marks.view
    surface = marks.ui.surface
    zoom = view.camera.zoom
    flown = age / shot.flight
    puffs = min(round(math.dist(shot.muzzle, shot.mark) * 3.2) + 2, TRAIL_PUFFS * 2)
    for puff in range(min(int(flown * puffs), puffs)):
        faded = (age - puff / puffs * shot.flight) / (shot.seconds - shot.flight)
        at = view.pixel(*_on_course(shot, puff / puffs, arc, swing))
        glow.cloud(surface, at, zoom * (0.26 + 0.3 * faded), EXHAUST, 0.6 * (1 - faded), puff)
    if flown < 1:
        tail, head = (view.pixel(*_on_course(shot, share, arc, swing)) for share in (flown - 1.6 / puffs, flown))
        glow.ray(surface, tail, head, max(zoom * 0.14, 3), EMBER)
        glow.lights(surface, [head], zoom * 0.8, FIRE, 1)


def _blade(marks: Marks, shot: Projectile, age: float) -> None:
    """A cut from high on one side to low on the other, through the mark."""
    view = marks.view
    surface = marks.ui.surface
    hilt = in_plan(shot.muzzle)
    heading = bearing(hilt, in_plan(shot.mark))
    reach = math.dist(hilt, in_plan(shot.mark)) + 0.3
    _, _, height = shot.mark
    strength = min((shot.seconds - 0.15 - age) / 0.25, 1)
    swept = min(age / shot.flight, 1.7)
    angles = [65 - 65 * swept * part / 12 for part in range(13)]
    edge = [view.pixel(*ahead(hilt, heading + angle, reach), height + angle / 70) for angle in angles]
    width = max(view.camera.zoom * 0.17, 4 * marks.ui.scale)
    for part, (start, end) in enumerate(pairwise(edge), 1):
        glow.ray(surface, start, end, width * part / 12, BEAM, strength * part / 12)
    if swept < 1.7:
        grip = view.pixel(*ahead(hilt, heading + angles[-1], reach * 0.3), shot.muzzle[2])
        glow.ray(surface, grip, edge[-1], width, BEAM)


def draw(marks: Marks, shot: Projectile, age: float) -> None:
    match shot.style:
        case "beam":
            _beam(marks, shot, age)
        case "bullet":
            _bullets(marks, shot, age)
        case "blade":
            _blade(marks, shot, age)
        case "missile":
            for swing in MISSILES:
                _rocket(marks, shot, age, 0.25 - abs(swing), swing)
        case _:
            _rocket(marks, shot, age, 0.03)
