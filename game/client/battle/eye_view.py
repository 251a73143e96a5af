"""A window onto what a unit's own eye sees of an enemy, which shows why a shot has cover."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle.stage import Stage
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.ui import Ui
from game.client.view.actors import Actor
from game.client.view.marks import measure_words
from game.client.view.wardrobe import Sitting
from game.render import eye, miniatures
from game.render.lit_table import LitTable
from game.table.figure import distance

WIDTH = 320
PICTURE_HEIGHT = 190
HEADING = 30
FOOT = 46


def _model(actor: Actor) -> eye.Model:
    corners, colors = miniatures.faces(*Sitting.posed(actor))
    return eye.Model(corners + actor.figure.position, colors)


def _picture(
    lit: LitTable, viewer: Actor, target: Actor, others: Sequence[Actor], size: tuple[int, int], progress: Progress
) -> tuple[Actor, Actor, pygame.Surface]:
    models = []
    for actor in others:
        progress()
        models.append(_model(actor))
    scenery = lit.scenery(progress)
    image = eye.view_from(scenery, viewer.figure, target.figure, _model(target), models, size, progress)
    return viewer, target, pygame.image.frombytes(image.tobytes(), size, "RGB")


class EyeView:
    """It looks from the chosen unit, or from its ghost, at the enemy that was last pointed at."""

    def __init__(self, jobs: Jobs, stage: Stage) -> None:
        self.stage = stage
        self._pictures: Latest[tuple[Actor, Actor, pygame.Surface]] = Latest(jobs)
        self._target = ""

    def close(self) -> None:
        self._pictures.forget()

    def _viewer(self) -> Actor | None:
        stage = self.stage
        uid = stage.selected or stage.acting
        return next((ghost for ghost in stage.ghosts if ghost.uid == uid), None) or stage.standing(uid)

    def _ask(self, viewer: Actor, size: tuple[int, int]) -> None:
        stage = self.stage
        standing = [actor for actor in stage.actors() if not actor.wrecked and actor.uid != viewer.uid]
        enemies = {actor.uid: actor for actor in standing if stage.opposed(actor.side, viewer.side)}
        if not enemies:
            self._pictures.forget()
            return
        if stage.hovered in enemies:
            self._target = stage.hovered
        target = enemies.get(self._target) or min(enemies.values(), key=lambda it: distance(viewer.figure, it.figure))
        others = [actor for actor in standing if actor is not target]
        question = (viewer.figure, target, others, size)
        self._pictures.ask(question, partial(_picture, stage.view.lit, viewer, target, others, size))

    def draw(self, ui: Ui, right: float, top: float) -> None:
        stage = self.stage
        panel = FRect(right - WIDTH, top, WIDTH, HEADING + PICTURE_HEIGHT + FOOT)
        frame = FRect(panel.x + 6, panel.y + HEADING, WIDTH - 12, PICTURE_HEIGHT)
        ui.hotspot(panel)
        ui.box(panel, theme.PANEL, 10, theme.LINE)
        chosen = self._viewer()
        if chosen is None:
            self._pictures.forget()
        elif not stage.playback.busy:
            self._ask(chosen, ui.pixels(frame).size)
        if self._pictures.value is None:
            words = "Looking…" if self._pictures.busy else "Choose a unit that has an enemy on the table"
            ui.text(words, *panel.center, 13, theme.MUTED, align="center", width=frame.width)
            return
        viewer, target, image = self._pictures.value
        names = stage.facts.units
        heading = f"{names[viewer.uid].name} looks at {names[target.uid].name}"
        ui.text(heading, frame.x + 4, panel.y + HEADING / 2 + 1, 13, bold=True, width=frame.width - 8)
        ui.image(image, frame.x, frame.y)
        _, *findings = measure_words(stage.view.table, viewer.figure, target.figure)
        verdict = " · ".join(findings)
        ui.text(verdict, frame.x + 4, frame.bottom + 14, 13, theme.GOLD, width=frame.width - 8)
        legend = "Exposure is the green share of the three lines."
        ui.text(legend, frame.x + 4, frame.bottom + 32, 11, theme.MUTED, width=frame.width - 8)
