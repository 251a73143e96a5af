"""The map of a war on screen: who holds what, the roads, and where the player may attack."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.client import theme
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.ui import Ui
from game.client.widgets import controls
from game.engine.war.state import War
from game.engine.war.theater import Place
from game.render import island

NEUTRAL = (176, 180, 188)
ROAD = (236, 226, 196)
BOON_ICONS = {"workshop": "wrench", "academy": "learn", "factory": "building"}
PLATE_HEIGHT = 42
MARK = 14  # the room for a star or an icon on a plate


def color_of(seat: int | None) -> theme.Color:
    return NEUTRAL if seat is None else theme.SIDE[seat]


class Painting:
    """The island at one size, and a wash for each place that is strongest along its border."""

    def __init__(self, places: Sequence[Place], size: tuple[int, int], progress: Progress) -> None:
        painted = island.paint(places, size, progress)
        self.places = painted.places
        self.land = pygame.surfarray.make_surface(painted.colors).convert_alpha()
        self.land.blit(theme.rounded(*size, 10, theme.WHITE), special_flags=pygame.BLEND_RGBA_MIN)
        zoom, _, _ = island.fitted(size)
        inland = np.maximum(painted.inland, 0)
        line = np.clip(0.42 * zoom - inland, 0, 1)
        wash = np.maximum(line, 0.2 + 0.55 * np.exp(-inland / (1.4 * zoom))) * np.clip(inland - 0.8, 0, 1)
        self._washes = []
        for index in range(len(places)):
            progress()
            whole = pygame.Surface(size, pygame.SRCALPHA)
            whole.fill(theme.WHITE)
            pygame.surfarray.pixels_alpha(whole)[:] = wash * (painted.places == index) * 255
            area = whole.get_bounding_rect()
            self._washes.append((whole.subsurface(area).copy(), area))
        self._tinted: tuple[object, pygame.Surface] = (None, self.land)

    def tinted(self, washes: Sequence[tuple[int, theme.Color]]) -> pygame.Surface:
        """With each of those places washed in a color, in that order."""
        if self._tinted[0] != washes:
            picture = self.land.copy()
            for index, color in washes:
                wash, area = self._washes[index]
                wash = wash.copy()
                wash.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
                picture.blit(wash, area)
            self._tinted = (washes, picture)
        return self._tinted[1]

    def place_at(self, pixel: Vector2) -> int:
        inside = self.land.get_rect().collidepoint(pixel)
        return int(self.places[int(pixel.x), int(pixel.y)]) if inside else island.SEA


def _arrow(ui: Ui, start: Vector2, end: Vector2, color: theme.Color, width: float) -> None:
    """Along the middle of a road, clear of both plates."""
    along = (end - start).normalize() if end != start else Vector2(1, 0)
    aside = along.rotate(90) * width
    middle = start.lerp(end, 0.5)
    tail, neck, tip = middle - along * width * 4, middle + along * width, middle + along * width * 4.4
    corners = [tail + aside, neck + aside, neck + aside * 2.5, tip, neck - aside * 2.5, neck - aside, tail - aside]
    pygame.draw.polygon(ui.surface, color, [corner * ui.scale for corner in corners])
    controls.polyline(ui, [(corner.x, corner.y) for corner in (*corners, corners[0])], theme.INK, 1.5)


class Atlas:
    """A click anywhere in a territory, or on its plate, gives its key to `pick`."""

    def __init__(self, jobs: Jobs, pick: Callable[[str], object]) -> None:
        self.pick = pick
        self._paintings: Latest[Painting] = Latest(jobs)

    def close(self) -> None:
        self._paintings.forget()

    def draw(self, ui: Ui, frame: FRect, war: War, chosen: str, attacker: int | None, targets: Collection[str]) -> None:
        """The `attacker` has arrows to its `targets`."""
        places = war.theater.places
        zoom, left, top = island.fitted(frame.size)
        spots = {key: Vector2(place.at) * zoom + (frame.x + left, frame.y + top) for key, place in places.items()}
        self._draw_land(ui, frame, war, chosen)
        for key, place in places.items():
            for other in place.roads:
                _draw_road(ui, spots[key], spots[other])
        for key in targets:
            starts = [other for other in war.theater.neighbors(key) if war.holders.get(other) == attacker]
            if starts:
                nearest = min((spots[other] for other in starts), key=spots[key].distance_to)
                color = theme.GOLD if key == chosen else color_of(attacker)
                _arrow(ui, nearest, spots[key], color, 6 if key == chosen else 4.5)
        for key in places:
            self._draw_plate(ui, spots[key], war, key, key == chosen, key in targets)

    def _draw_land(self, ui: Ui, frame: FRect, war: War, chosen: str) -> None:
        area = ui.pixels(frame)
        keys = list(war.theater.places)
        painting = self._paintings.exactly(area.size, partial(Painting, list(war.theater.places.values()), area.size))
        if not painting:
            ui.box(frame, theme.PANEL, 10)
            return
        under = painting.place_at(Vector2(ui.mouse) * ui.scale - area.topleft)

        def pick_at_the_mouse() -> None:
            index = painting.place_at(Vector2(ui.mouse) * ui.scale - area.topleft)
            self.pick("" if index == island.SEA else keys[index])

        hovered = ui.hotspot(frame, "The map", pick_at_the_mouse)
        washes = [(index, color_of(war.holders[key])) for index, key in enumerate(keys) if key in war.holders]
        if hovered and under != island.SEA:
            washes.append((under, (*theme.WHITE, 110)))
        if chosen:
            washes.append((keys.index(chosen), theme.GOLD))
        ui.surface.blit(painting.tinted(washes), area)

    def _draw_plate(self, ui: Ui, spot: Vector2, war: War, key: str, chosen: bool, open_to_attack: bool) -> None:
        place = war.theater.places[key]
        holder = war.holders.get(key)
        icons = ["shield"] * war.is_home(key) + ([BOON_ICONS[place.boon]] if place.boon else [])
        supply = str(place.supply)
        marks = (place.stars + 1 + len(icons)) * MARK + ui.measure(supply, 12, True) + 8 + 5 * len(icons)
        indent = 0 if holder is None else 16
        name = min(ui.measure(place.name, 13, True), 150) + indent
        plate = FRect(0, 0, round(max(name, marks) + 18), PLATE_HEIGHT)
        plate.center = (round(spot.x), round(spot.y))
        tip = f"Held by {war.name_of(holder)}" + (". It can be attacked" if open_to_attack else "")
        hovered = ui.hotspot(plate, place.name, partial(self.pick, key), tip)
        edge = theme.GOLD if chosen else theme.WHITE if open_to_attack else None
        ui.box(plate, theme.HOVER if hovered else theme.INK, 8, edge)
        x = plate.centerx - name / 2
        if holder is not None:
            ui.emblem(holder, x + 6, plate.y + 13, 13)
        ui.text(place.name, x + indent, plate.y + 13, 13, bold=True, width=150)
        x, y = plate.centerx - marks / 2, plate.y + 30
        for star in range(place.stars):
            ui.icon("star", x + (star + 0.5) * MARK, y, 14, theme.GOLD)
        x += place.stars * MARK + 5
        ui.icon("crate", x + MARK / 2, y, 13, theme.MUTED)
        x += MARK + 3 + ui.text(supply, x + MARK + 2, y, 12, theme.MUTED, True)
        for number, icon in enumerate(icons):
            ui.icon(icon, x + (number + 0.6) * (MARK + 5), y, 14, theme.GREEN)


def _draw_road(ui: Ui, start: Vector2, end: Vector2) -> None:
    dashes = max(round(start.distance_to(end) / 11), 1)
    controls.polyline(ui, [(start.x, start.y), (end.x, end.y)], (74, 66, 56), 3)
    for dash in range(dashes):
        first, last = start.lerp(end, dash / dashes), start.lerp(end, (dash + 0.55) / dashes)
        controls.polyline(ui, [(first.x, first.y), (last.x, last.y)], ROAD, 1)
