"""Sharing a battle: its record, a picture, a clip, a battle report or the log."""

from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client.app import App
from game.client.battle import captions
from game.client.battle.card_place import CardPlace
from game.client.battle.clips.clip import CARD_GAP, STRIP, UNITS
from game.client.battle.clips.dialog import ask_for_a_clip
from game.client.battle.playback import Playback
from game.client.battle.report.page import report_page
from game.client.battle.stage import Stage
from game.client.jobs import Progress
from game.client.ui import Action, Ui
from game.client.view import surfaces
from game.client.widgets import dialogs
from game.client.widgets.exporting import export
from game.engine.battle import Battle
from game.engine.views import LogLine
from game.files.folders import write_atomically
from game.files.records import SUFFIX, Journal
from game.lab.chronicle.story import Story
from game.lab.debrief import report
from game.render.camera import Camera

PICTURE_SIZE = (1800, 1260)


def still(
    battle: Battle, title: str, camera: Camera | None = None, size: tuple[int, int] = PICTURE_SIZE
) -> pygame.Surface:
    """A battle as it stands: the whole table, or what a `camera` frames, in a picture of that camera's shape."""
    width, height = size
    _, units_down = UNITS
    if camera:
        view_width, view_height = camera.size
        width = round(height * (1 - STRIP / units_down) * view_width / view_height)
    ui = Ui()
    ui.begin(pygame.Surface((width, height)), height / units_down)
    area = FRect(0, 0, ui.rect.width, units_down - STRIP)
    with closing(Stage(Playback(battle.setup, battle.state))) as stage:
        stage.playback.show(battle.steps)
        if camera:
            stage.view.resize(ui.pixels(area))
            stage.view.camera = camera.resized(stage.view.rect.size)
        stage.draw(ui, area)
        CardPlace(stage).draw(ui, area.bottom - CARD_GAP)
        about = f"{battle.ruleset.rules.name} on {battle.table.name}"
        captions.draw_strip(ui, FRect(0, area.bottom, area.width, STRIP), stage.facts, LogLine(title), about)
    return ui.surface


def menu(
    app: App, battle: Battle, journal: Journal, moment: Battle, camera: Camera, level: float | None = None
) -> None:
    """Offer each export of a battle. The viewer is at `moment`, and has that `camera` and `level` of the floors."""
    title = journal.title(battle.setup)
    story = Story.of(battle, title, journal.notes)

    def record(path: Path, _: Progress) -> None:
        write_atomically(path, b"".join(journal.lines))

    def picture(path: Path, _: Progress) -> None:
        surfaces.as_image(still(moment, title, camera)).save(path)

    def page(path: Path, progress: Progress) -> None:
        write_atomically(path, report_page(story, progress))

    def text(path: Path, _: Progress) -> None:
        write_atomically(path, report(battle, title))

    clip = partial(ask_for_a_clip, app, story, len(moment.steps) - 1, camera, level)
    exports: list[tuple[str, str, Action]] = [
        ("A clip", "MP4 or GIF, of the highlights or any stretch", clip),
        ("A battle report", "a page that opens in any browser", partial(export, app, title, ".html", page)),
        ("A picture", "of this moment, as you have framed it", partial(export, app, title, ".png", picture)),
        ("The record", "for a friend who has Blindside", partial(export, app, title, SUFFIX, record)),
        ("A text report", "with every die", partial(export, app, title, ".txt", text)),
    ]
    dialogs.menu(app, exports)
