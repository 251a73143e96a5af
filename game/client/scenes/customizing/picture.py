"""Giving a design a picture of one's own miniature."""

from functools import partial
from pathlib import Path

from PIL import Image
from pygame import FRect

from game.client import theme
from game.client.scenes.customizing.cropping import Cropping
from game.client.scenes.customizing.page import Page
from game.client.ui import columns
from game.client.widgets import controls, likeness
from game.client.widgets.files import FilePicker
from game.client.widgets.form import Form
from game.client.widgets.waiting import wait_for
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.files import photos

HEIGHT = 300


class _PhotoPicker(FilePicker):
    def takes(self, dropped: Path) -> bool:
        if taken := photos.is_photo(dropped):
            self.visit(dropped)
        return taken


class PicturePage(Page):
    def load(self, path: Path) -> None:
        """Read a photo, and ask which part of it to use."""
        wait_for(self.app, partial(photos.read_miniature, path), self._crop)

    def _crop(self, photo: Image.Image) -> None:
        self.app.open(Cropping(self.app, photo, self._use))

    def _use(self, part: Image.Image) -> None:
        wait_for(self.app, partial(photos.packed_miniature, part), partial(self.put, "picture"))

    def _choose(self) -> None:
        self.app.open(_PhotoPicker(self.app, "A picture of your miniature", self.load, photos.SUFFIXES))

    def draw(self, form: Form, ruleset: Ruleset, design: Design) -> None:
        ui = form.ui
        form.heading("Your own miniature")
        frame = FRect(form.x, form.y, form.width, HEIGHT)
        hovered = ui.hotspot(frame, "Drop a picture", self._choose)
        ui.box(frame, theme.INK, 10, theme.FAINT if hovered else theme.LINE)
        if design.picture:
            likeness.photograph(ui, frame.inflate(-16, -16), design.picture)
        else:
            ui.icon("photo", frame.centerx, frame.centery - 24, 40, theme.MUTED)
            words = "Drop a photo on the window, or click to choose one"
            ui.text(words, frame.centerx, frame.centery + 20, 13, theme.MUTED, align="center")
        form.y += HEIGHT + 8
        choose, remove = columns(form.row(), 2)
        ui.button(choose, "Choose a picture", self._choose, size=13)
        ui.button(remove, "Remove the picture", partial(self.put, "picture", None) if design.picture else None, size=13)
        if design.picture:
            flip = partial(self.put, "standee", not design.standee)
            controls.switch(ui, form.row(), "Stand it on the table", design.standee, flip, "in place of the model")
        form.y += 4
        form.note("It is shown on the unit's card. A picture with a clear background is cut out along its outline.")
        form.note("A small copy goes in the unit's file, without the camera's notes of where and when it was taken.")
