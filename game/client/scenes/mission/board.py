"""The mission editor's table, on which areas, items and units are picked and dragged."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
import shapely
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.jobs import unwatched
from game.client.mouse import pressed, released
from game.client.scenes.mission.draft import Draft
from game.client.scenes.mission.outline import Data, Outline, Part
from game.client.ui import Ui
from game.client.view import story_marks
from game.client.view.actors import Actor
from game.client.view.marks import Marks
from game.client.view.points import raised
from game.client.view.table_view import TableView
from game.client.view.tints import TintLayer
from game.client.view.zones import zones_and_objectives
from game.engine.articles import Term
from game.engine.story.showing import Ground, grounds
from game.engine.story_parts import ITEM_REACH, Area
from game.table.layout import Point, Shape

SNAP = 0.5  # inches
HANDLE = 14  # interface units across
LEAST_SIZE = 2.0
Edit = Callable[[Outline], object]


class Grip(NamedTuple):
    """What is being dragged from a `start`: a part, one `line` of a group, or an area's corner."""

    part: Part
    start: Point
    line: int | None = None
    resizes: bool = False


def _snapped(inches: float) -> float:
    return round(inches / SNAP) * SNAP


def _outline(area: Data) -> list[Point]:
    return Shape.model_validate(area).outline()


def _handle(area: Data) -> Point | None:
    """Where a circle or an unturned rectangle is resized from."""
    if circle := area.get("circle"):
        return circle["at"][0] + circle["radius"], circle["at"][1]
    rect = area.get("rect")
    if rect and not rect.get("angle"):
        return rect["at"][0] + rect["size"][0] / 2, rect["at"][1] + rect["size"][1] / 2
    return None


def _resize(area: Data, east: float, north: float) -> None:
    """A rectangle's far corner stays where it is."""
    if circle := area.get("circle"):
        circle["radius"] = max(circle["radius"] + east, LEAST_SIZE / 2)
        return
    rect = area["rect"]
    for axis, by in enumerate((east, north)):
        size = max(rect["size"][axis] + by, LEAST_SIZE)
        rect["at"][axis] += (size - rect["size"][axis]) / 2
        rect["size"][axis] = size


def _shift(area: Data, east: float, north: float) -> None:
    middle = area.get("rect") or area.get("circle")
    for point in [middle["at"]] if middle else area.get("polygon") or area["line"]["points"]:
        point[:2] = point[0] + east, point[1] + north


class Board:
    """`chosen` is the part whose details are shown. With none, the battle's are."""

    def __init__(self, app: App, draft: Draft, change: Callable[[Edit], None]) -> None:
        self.app = app
        self.draft = draft
        self.change = change
        self.chosen: Part | None = None
        self.view = TableView(draft.table, 1.0, app.jobs, app.settings.detail == "high")
        self._grip: Grip | None = None
        self._grounds: tuple[Outline, list[Ground], TintLayer] | None = None

    def warm_up(self, area: pygame.Rect) -> None:
        self.view.resize(area)
        self.view.warm_up([zones_and_objectives(self.view.table, objectives=False)], [], unwatched)

    # The mouse

    def _under_the_mouse(self) -> Grip | None:
        outline = self.draft.outline
        at = self.view.pick()
        chosen = self.chosen
        corner = _handle(outline.entry(chosen)) if chosen and chosen.section == "areas" else None
        if chosen and corner and math.dist(self.view.pixel(*corner), self.view.mouse) <= HANDLE * self.app.ui.scale:
            return Grip(chosen, self.view.pick_at(0), resizes=True)
        if uid := self.view.actor_at():
            placed = self.draft.placed[int(uid)]
            return Grip(placed.group, at, placed.line)
        for number, item in enumerate(outline.entries("items")):
            if math.dist(item["at"][:2], at) <= ITEM_REACH:
                return Grip(Part("items", number), at)
        areas = [shapely.Polygon(_outline(area)) for area in outline.entries("areas")]
        under = [(area.area, number) for number, area in enumerate(areas) if shapely.intersects_xy(area, *at)]
        return Grip(Part("areas", min(under)[1]), self.view.pick_at(0)) if under else None

    def _drag(self, grip: Grip, outline: Outline) -> None:
        """An area slides over the ground, and anything else stands on the surface under the mouse."""
        entry = outline.entry(grip.part)
        is_area = grip.part.section == "areas"
        x, y, z = (*self.view.pick_at(0), 0) if is_area else self.view.pick_surface()
        east, north = _snapped(x - grip.start[0]), _snapped(y - grip.start[1])
        if not (east or north):
            return
        if is_area:
            (_resize if grip.resizes else _shift)(entry, east, north)
            return
        thing = entry if grip.line is None else entry["units"][grip.line]
        table = self.draft.table
        at = tuple(min(max(_snapped(value), 1), side - 1) for value, side in zip((x, y), table.size, strict=True))
        floor = table.floor((at[0], at[1], z))
        thing["at"] = [*at] if floor == table.floor((at[0], at[1])) else [*at, floor]

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self._grip = self._under_the_mouse()
            self.chosen = self._grip.part if self._grip else None
        elif released(event) and (grip := self._grip):
            self._grip = None
            self.change(partial(self._drag, grip))

    def cancel(self) -> bool:
        """Let go of what is dragged, or else of what is chosen. Says whether there was anything."""
        had = bool(self._grip or self.chosen)
        self.chosen = self.chosen if self._grip else None
        self._grip = None
        return had

    # Drawing

    def _areas(self) -> tuple[list[Ground], TintLayer]:
        """As the battle will show them, or plainly while it cannot be played."""
        draft = self.draft
        if self._grounds is None or self._grounds[0] is not draft.outline:
            shapes = [Shape.model_validate(area) for area in draft.outline.entries("areas")]
            areas = [Area(shape.name, shape, shapely.Polygon(shape.outline())) for shape in shapes]
            plain = [Ground(area, area.name, None, False, Term("", "", "")) for area in areas]
            found = grounds(draft.setup) if draft.setup else plain
            self._grounds = draft.outline, found, story_marks.layer(found, draft.table)
        return self._grounds[1:]

    def _actors(self, outline: Outline) -> list[Actor]:
        table = self.draft.table
        actors = []
        for number, (part, line, sheet) in enumerate(self.draft.placed):
            group = outline.entry(part)
            unit = group["units"][line]
            x, y = unit["at"][:2]
            figure = table.place(x, y, sheet.base, sheet.height)._replace(feet=table.floor(tuple(unit["at"])))
            actors.append(Actor(str(number), figure, unit.get("facing", 270), sheet.look, outline.side(group["side"])))
        return actors

    def _mark_the_chosen(self, marks: Marks, outline: Outline, actors: list[Actor]) -> None:
        if self.chosen and self.chosen.section == "areas":
            area = outline.entry(self.chosen)
            marks.loop(raised(_outline(area), 0), theme.WHITE, 2)
            if corner := _handle(area):
                knob = FRect(marks.spot(*corner, 0), (0, 0)).inflate(HANDLE, HANDLE)
                marks.ui.box(knob, theme.WHITE, 3, theme.INK)
        for number, item in enumerate(outline.entries("items")):
            if self.chosen == Part("items", number):
                marks.ring(item["at"][:2], self.draft.table.floor(tuple(item["at"])), ITEM_REACH + 0.3, theme.WHITE)
        for placed, actor in zip(self.draft.placed, actors, strict=True):
            marks.below(outline.entry(placed.group)["name"], actor.figure)
            if placed.group == self.chosen:
                marks.round_base(actor.figure, 0.3, theme.WHITE)

    def draw(self, ui: Ui, area: FRect) -> None:
        view, table = self.view, self.draft.table
        if view.table is not table:
            view.close()
            view = self.view = TableView(table, 1.0, self.app.jobs, self.app.settings.detail == "high")
        view.resize(ui.pixels(area))
        found, layer = self._areas()
        view.draw_ground(ui.surface, [zones_and_objectives(table, objectives=False), layer])
        outline = self.draft.outline
        if self._grip:
            outline = outline.copy()
            self._drag(self._grip, outline)
        with ui.clipped(area):
            marks = Marks(ui, view)
            for item in outline.entries("items"):
                x, y = item["at"][:2]
                story_marks.draw_item(marks, item["name"], (x, y, table.floor(tuple(item["at"]))))
            actors = self._actors(outline)
            view.draw_actors(ui.surface, actors)
            story_marks.draw_names(marks, found)
            self._mark_the_chosen(marks, outline, actors)
            marks.finish()
        view.buttons(ui, area.right - 10, area.y + 10)
