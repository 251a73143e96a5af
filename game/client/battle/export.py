"""Sharing a battle: its record, a picture, an animated GIF or a text report."""

import math
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle import glow, spectacle
from game.client.battle.audience import Audience, Beat
from game.client.battle.card_place import CardPlace
from game.client.battle.playback import Playback
from game.client.battle.stage import Stage
from game.client.jobs import Progress, unwatched
from game.client.ui import Ui
from game.client.widgets import dialogs
from game.client.widgets.exporting import export
from game.engine.battle import Battle
from game.files.folders import write_atomically
from game.files.records import SUFFIX, Journal
from game.lab.debrief import report
from game.render.camera import Camera

PICTURE_SIZE = (1800, 1260)
GIF_SIZE = (800, 660)
GIF_FRAMES = 420  # at most
FRAME_SECONDS = 0.12
LAST_FRAME_SECONDS = 2.5
PICTURE_UNITS = 620  # interface units from its top to its bottom
CAPTION = 34  # of those
CARD_ROOM = 112  # more of them under the table in a GIF, whose camera cannot keep the fight clear of the card


def _frame(
    stage: Stage, size: tuple[int, int], caption: str, camera: Camera | None = None, footer: float = 0
) -> pygame.Surface:
    surface = pygame.Surface(size)
    ui = Ui()
    ui.begin(surface, surface.height / (PICTURE_UNITS + footer))
    surface.fill(theme.BACKDROP)
    floor = ui.rect.height - CAPTION
    area = FRect(0, 0, ui.rect.width, floor - footer)
    if camera:
        stage.view.resize(ui.pixels(area))
        stage.view.camera = camera.resized(stage.view.rect.size)
    stage.draw(ui, area)
    CardPlace(stage).draw(ui, floor - 8)
    ui.fill(FRect(0, floor - 1, area.width, CAPTION + 2), theme.PANEL)
    middle = floor + CAPTION / 2
    when = f"Round {stage.facts.round}" if stage.facts.round else "Deployment"
    when_width = ui.text(when, area.right - 14, middle, 15, bold=True, align="right")
    ui.text(caption, 14, middle, 15, width=area.width - when_width - 40)
    return surface


def still(
    battle: Battle, title: str, camera: Camera | None = None, size: tuple[int, int] = PICTURE_SIZE
) -> pygame.Surface:
    """A battle as it stands: the whole table, or what a `camera` frames, in a picture of that camera's shape."""
    if camera:
        _, height = size
        view_width, view_height = camera.size
        table_height = height * (1 - CAPTION / PICTURE_UNITS)
        size = (round(table_height * view_width / view_height), height)
    with closing(Stage(Playback(battle.setup, battle.state))) as stage:
        stage.playback.show(battle.steps)
        return _frame(stage, size, title, camera)


class _Captions(Audience):
    """The log's latest headline."""

    def __init__(self, title: str) -> None:
        self.latest = title

    def began(self, beats: list[Beat]) -> None:
        headlines = [line.text for beat in beats for line in beat.lines if not line.detail]
        self.latest = headlines[-1] if headlines else self.latest


def _from_the_start(battle: Battle, audience: Audience | None = None) -> Playback:
    opening, *steps = battle.steps
    playback = Playback(battle.setup, opening.state, audience)
    for step in steps:
        playback.add(step)
    return playback


def _duration(battle: Battle, progress: Progress) -> float:
    """How many seconds a battle takes to show."""
    seconds = 0.0
    with closing(_from_the_start(battle)) as playback:
        while playback.busy:
            seconds += playback.seconds_left
            playback.tick(playback.seconds_left)
            progress()
    return seconds


def _frames(battle: Battle, title: str, progress: Progress) -> Iterator[pygame.Surface]:
    captions = _Captions(title)
    duration = _duration(battle, progress)
    stride = max(FRAME_SECONDS, duration / GIF_FRAMES)
    count = math.ceil(duration / stride) + 1
    with closing(Stage(_from_the_start(battle, captions))) as stage:
        for frame in range(count):
            progress(frame / count)
            yield _frame(stage, GIF_SIZE, captions.latest, footer=CARD_ROOM)
            stage.playback.tick(min(stride, duration - frame * stride))  # the last frame has the victory banner


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def write_gif(battle: Battle, title: str, path: Path, progress: Progress = unwatched) -> None:
    # One palette serves every frame, so that only what moves is stored.
    sample = still(battle, title, size=GIF_SIZE)
    lights = (spectacle.BEAM, spectacle.SHIELD, *glow.HEAT)
    for number, color in enumerate((*theme.SIDE, theme.GOLD, theme.RED, theme.WHITE, *lights)):
        sample.fill(color, (number * 40, 0, 40, 40))
    palette = _image(sample).quantize(255, Image.Quantize.MAXCOVERAGE)
    frames = _frames(battle, title, progress)
    first, *rest = [_image(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    milliseconds = [FRAME_SECONDS * 1000] * len(rest) + [LAST_FRAME_SECONDS * 1000]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0, optimize=True)


def menu(app: App, battle: Battle, journal: Journal, moment: Battle, camera: Camera) -> None:
    """Offer each export of a battle. The picture is of `moment`, as the `camera` frames it."""
    title = journal.title(battle.setup)

    def record(path: Path, _: Progress) -> None:
        write_atomically(path, b"".join(journal.lines))

    def picture(path: Path, _: Progress) -> None:
        _image(still(moment, title, camera)).save(path)

    def text(path: Path, _: Progress) -> None:
        write_atomically(path, report(battle, title))

    kinds = (
        ("The record", "one file, all that a friend needs", SUFFIX, record),
        ("A picture", "of this moment, as you have framed it", ".png", picture),
        ("An animated GIF", "of the whole battle", ".gif", partial(write_gif, battle, title)),
        ("A text report", "with every die", ".txt", text),
    )
    dialogs.menu(app, [(label, tip, partial(export, app, title, suffix, write)) for label, tip, suffix, write in kinds])
