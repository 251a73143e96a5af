"""Marking a table's four corners on a photo."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame
from PIL import Image
from pygame import FRect, Vector2

from game.client import theme
from game.client.app import App
from game.client.editor import perspective
from game.client.editor.perspective import WHOLE_PICTURE
from game.client.ui import Ui, columns
from game.client.widgets import controls
from game.client.widgets.dialogs import Dialog
from game.client.widgets.form import Form
from game.files.photos import unpacked
from game.schema import InputError
from game.table.layout import LARGEST_SIDE, SMALLEST_SIDE, Point, Tracing

SIDE_WIDTH = 290
PREVIEW_HEIGHT = 190
MARGIN = 36  # round the photo, for a corner that it cuts off
REACH = 26  # of a corner's mark
MAGNIFICATION = 4
EDGES = ("South", "East", "North", "West")


def surface_of(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")


class Squaring(Dialog):
    """Gives `use` the tracing and the table's size. It is slow to make, and raises InputError for a bad `image`."""

    def __init__(
        self, app: App, image: str, size: Point, use: Callable[[Tracing, Point], object], corners: Sequence[Point] = ()
    ) -> None:
        super().__init__(app)
        self.image = image
        self.size = size
        self.use = use
        self.corners = list(corners)
        self.place = FRect()  # of the photo in the window
        self._photo = unpacked(image)
        self._small = self._photo.reduce(math.ceil(max(self._photo.size) / 600))
        self._whole = surface_of(self._photo)
        self._scaled = lru_cache(1)(partial(pygame.transform.smoothscale, self._whole))
        self._preview = lru_cache(1)(lambda corners, size: surface_of(perspective.squared(self._small, corners, size)))
        self._held = 0
        self._slip = Vector2()  # from the mouse to the corner that it holds

    @property
    def ready(self) -> bool:
        return len(self.corners) == 4 and perspective.could_be_a_table(self.corners)

    def spot(self, corner: Point) -> Point:
        """Where a point of the photo is, in interface units."""
        across, down = corner
        return self.place.x + across * self.place.width, self.place.y + down * self.place.height

    def _shares(self, spot: Vector2) -> Point:
        across = (spot.x - self.place.x) / self.place.width
        down = (spot.y - self.place.y) / self.place.height
        return round(across, 4), round(down, 4)

    # Marking

    def _press(self) -> None:
        """Take hold of a mark, or make the next. Once there are four, the nearest comes to a click."""
        mouse = Vector2(self.app.ui.mouse)
        gaps = [mouse.distance_to(self.spot(corner)) for corner in self.corners]
        is_on_a_mark = min(gaps, default=math.inf) < REACH
        self._slip = Vector2()
        if is_on_a_mark or len(gaps) == 4:
            self._held = gaps.index(min(gaps))
            if is_on_a_mark:
                self._slip = self.spot(self.corners[self._held]) - mouse
            return
        new = self._shares(mouse)
        self.corners.append(new)
        if len(self.corners) == 4:
            self.corners = list(perspective.in_order(self.corners))
        self._held = self.corners.index(new)

    def _drag(self, room: FRect, _: float) -> None:
        spot = FRect(self.app.ui.mouse + self._slip, (0, 0)).clamp(room)
        self.corners[self._held] = self._shares(Vector2(spot.topleft))

    def _turn(self) -> None:
        self.corners.append(self.corners.pop(0))

    def _resize(self, width: float, depth: float) -> None:
        if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (width, depth)):
            raise InputError(f"A table is from {SMALLEST_SIDE} to {LARGEST_SIDE} inches along a side")
        self.size = (width, depth)

    def _accept(self) -> None:
        self.use(Tracing.model_validate({"image": self.image, "corners": self.corners}), self.size)
        self.close()

    # Drawing

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Mark the table's corners", ui.rect.width, ui.rect.height)
        room = FRect(body.x, body.y, body.width - SIDE_WIDTH - 20, body.height)
        ui.box(room, theme.INK)
        self.place.size = perspective.fitted(self._photo.size, room.inflate(-2 * MARGIN, -2 * MARGIN).size)
        self.place.center = room.center
        ui.image(self._scaled(ui.pixels(self.place).size), *self.place.topleft)
        hovered = ui.hotspot(room, "Photo", press=self._press, drag=partial(self._drag, room))
        with ui.clipped(room):
            self._draw_marks(ui)
        self._draw_side(ui, FRect(room.right + 20, body.y, SIDE_WIDTH, body.height), hovered)

    def _draw_marks(self, ui: Ui) -> None:
        spots = [self.spot(corner) for corner in self.corners]
        if len(spots) == 4:
            controls.polyline(ui, spots + spots[:1], theme.INK, 4)
            controls.polyline(ui, spots + spots[:1], theme.GOLD if self.ready else theme.RED)
        if self.ready:
            for index, edge in enumerate(EDGES):
                x, y = Vector2(spots[index]).lerp(spots[(index + 1) % 4], 0.5)
                ui.pill(f"{edge}, {self.size[index % 2]:g}″", x, y)
        for x, y in spots:
            for color, width in ((theme.INK, 5), (theme.GOLD, 3)):
                center = (x * ui.scale, y * ui.scale)
                pygame.draw.aacircle(ui.surface, color, center, (9 + width / 2) * ui.scale, round(width * ui.scale))

    def _draw_loupe(self, ui: Ui, rect: FRect) -> None:
        """A close look at the mark by the mouse, or else at what is under it."""
        mouse = Vector2(ui.mouse)
        near = [spot for spot in map(self.spot, self.corners) if mouse.distance_to(spot) < REACH]
        across, down = self._shares(Vector2(near[0]) if near else mouse)
        patch = pygame.Surface(Vector2(rect.size) / MAGNIFICATION * self._whole.width / self.place.width + (1, 1))
        seen = Vector2(across * self._whole.width, down * self._whole.height)
        patch.blit(self._whole, patch.get_rect().center - seen)
        ui.image(pygame.transform.smoothscale(patch, ui.pixels(rect).size), *rect.topleft)
        controls.polyline(ui, [rect.midleft, rect.midright], theme.GOLD, 1)
        controls.polyline(ui, [rect.midtop, rect.midbottom], theme.GOLD, 1)

    def _advice(self) -> str:
        if len(self.corners) < 4:
            return f"Click the table's four corners, in any order. {len(self.corners)} of 4 are marked."
        if not self.ready:
            return "No table looks like this. Drag the marks onto its corners, or start again."
        return "Drag a mark to adjust it. Check that each edge has its true length."

    def _draw_side(self, ui: Ui, rect: FRect, hovered: bool) -> None:
        form = Form(self.app, rect.x, rect.y, rect.width)
        ui.paragraph(self._advice(), rect.x, rect.y, rect.width)
        form.y += 52
        width, depth = self.size
        form.numbers("Table's size", {"Table's width": width, "Table's depth": depth}, self._resize)
        whole, again = columns(form.row(), 2, 4)
        use_all = partial(setattr, self, "corners", list(WHOLE_PICTURE))
        ui.button(whole, "Whole picture", use_all, tip="For a plan that shows nothing but the table", size=13)
        ui.button(again, "Start again", self.corners.clear if self.corners else None, size=13)
        tip = "If the edges' lengths are the wrong way round"
        ui.button(form.row(), "Make the next edge south", self._turn if self.ready else None, tip=tip, size=13)
        form.heading("From above")
        frame = FRect(rect.x, form.y, rect.width, PREVIEW_HEIGHT)
        ui.box(frame, theme.INK)
        if self.ready:
            preview = self._preview(tuple(self.corners), perspective.fitted(self.size, ui.pixels(frame).size))
            ui.surface.blit(preview, preview.get_rect(center=ui.pixels(frame).center))
        form.y = frame.bottom + 8
        form.note("The photo is saved with the map, and shows only in the editor. Tall pieces lean: trace their feet.")
        close_up = FRect(rect.x, form.y, rect.width, min(rect.bottom - 50 - form.y, PREVIEW_HEIGHT))
        if hovered and close_up.height > 0:
            self._draw_loupe(ui, close_up)
        cancel, accept = columns(FRect(rect.x, rect.bottom - 40, rect.width, 40), 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "Trace it", self._accept if self.ready else None, "primary")
