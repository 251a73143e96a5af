"""Sharing a battle: its record, a picture, an animated GIF or a text report."""

import webbrowser
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.battle.playback import Beat, Playback
from game.client.battle.stage import Stage
from game.client.widgets import dialogs
from game.client.widgets.ui import Ui
from game.client.widgets.work import Work
from game.engine.battle import Battle
from game.files.folders import claim, user_folder, write_atomically
from game.files.records import SUFFIX, Journal
from game.lab.debrief import report

GIF_SIZE, GIF_FRAMES, GIF_STEP = (800, 560), 420, 0.12


def _frame(stage: Stage, size: tuple[int, int], caption: str) -> pygame.Surface:
    ui, surface = Ui(), pygame.Surface(size)
    ui.begin(surface, size[1] / 620)
    stage.draw(ui, FRect(0, 0, ui.rect.width, ui.rect.height - 34))
    ui.fill(FRect(0, ui.rect.height - 35, ui.rect.width, 36), theme.PANEL)
    now = stage.facts.round
    taken = ui.text(
        f"Round {now}" if now else "Deployment", ui.rect.right - 14, ui.rect.height - 17, 15, bold=True, align="right"
    )
    ui.text(caption, 14, ui.rect.height - 17, 15, width=ui.rect.width - taken - 40)
    return surface


def still(battle: Battle, title: str, size: tuple[int, int] = (1800, 1260)) -> pygame.Surface:
    return _frame(Stage(Playback(battle.setup, battle.state)), size, title)


def _frames(battle: Battle, title: str, progress: Callable[[float], None]) -> Iterator[pygame.Surface]:
    captions, seconds = [title], [0.0]

    def began(beat: Beat) -> None:
        captions.extend(line.text for line in beat.lines if not line.detail)
        seconds.append(beat.seconds)

    stage = Stage(Playback(battle.setup, battle.steps[0].state, began))
    for step in battle.steps[1:]:
        stage.playback.add(step)
    stage.playback.skip()  # a dry run, to learn how long it is
    total = sum(seconds)
    stride = max(GIF_STEP, total / GIF_FRAMES)
    stage.playback.show(battle.steps[0].state)
    captions.append(title)
    for step in battle.steps[1:]:
        stage.playback.add(step)
    for frame in range(int(total / stride) + 2):
        progress(min(frame * stride / max(total, 1), 1))
        yield _frame(stage, GIF_SIZE, captions[-1])
        stage.playback.tick(stride)


def write_gif(battle: Battle, title: str, path: Path, progress: Callable[[float], None] = lambda share: None) -> None:
    from PIL import Image

    def image(surface: pygame.Surface) -> Any:
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    # One palette for every frame, so that only what moves is stored.
    sample = still(battle, title, GIF_SIZE)
    for index, color in enumerate((*theme.SIDE, theme.GOLD, theme.RED, theme.WHITE, (255, 110, 200), (255, 236, 170))):
        sample.fill(color, (index * 40, 0, 40, 40))
    palette = image(sample).quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = [
        image(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in _frames(battle, title, progress)
    ]
    first.save(
        path, "GIF", save_all=True, append_images=rest, duration=[120] * len(rest) + [2500], loop=0, optimize=False
    )


def announce(app: App, path: Path) -> None:
    answers: tuple[dialogs.Answer, ...] = (
        ("Open it", lambda: webbrowser.open(path.as_uri()), "plain"),
        ("Open the folder", lambda: webbrowser.open(path.parent.as_uri()), "plain"),
    )
    app.open(dialogs.Question(app, "Saved", str(path), *answers, ("OK", None, "primary")))


def export(app: App, name: str, suffix: str, write: Callable[[Path, Callable[[float], None]], object]) -> None:
    """Write a new file in the user's exports, and say where it is."""

    def job(progress: Callable[[float], None]) -> Path:
        path = claim(user_folder("exports"), name, suffix)
        try:
            write(path, progress)
        except BaseException:
            path.unlink()
            raise
        return path.resolve()

    app.open(Work(app, "Exporting", job, lambda path: announce(app, path)))


def menu(app: App, battle: Battle, journal: Journal, moment: Battle | None = None) -> None:
    title = journal.title(battle.setup)

    def choice(label: str, hint: str, suffix: str, write: Callable[[Path, Callable[[float], None]], object]) -> Any:
        return label, hint, lambda: export(app, title, suffix, write)

    items = [
        choice(
            "The record",
            "one file, all that a friend needs",
            SUFFIX,
            lambda path, _: write_atomically(path, b"".join(journal.lines)),
        ),
        choice(
            "A picture",
            "of this moment",
            ".png",
            lambda path, _: pygame.image.save(still(moment or battle, title), path),
        ),
        choice(
            "An animated GIF",
            "of the whole battle",
            ".gif",
            lambda path, progress: write_gif(battle, title, path, progress),
        ),
        choice(
            "A text report", "with every die", ".txt", lambda path, _: write_atomically(path, report(battle, title))
        ),
    ]
    dialogs.menu(app, items)
