"""Drawing each frame of a clip."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import captions, goal_board, note_marks
from game.client.battle.card_place import CardPlace
from game.client.battle.clips.clip import CARD_GAP, Clip, scale_of
from game.client.battle.clips.dolly import DollyView
from game.client.battle.clips.performance import Performance, count_frames
from game.client.battle.stage import Stage
from game.client.jobs import Progress
from game.client.ui import Ui
from game.client.view import surfaces
from game.client.view.marks import Marks

RING_GAP = 0.25  # inches


class Frame(NamedTuple):
    """The surface is drawn over for the next frame. `sounds` are those that begin in this one."""

    surface: pygame.Surface
    sounds: list[str]


class Studio:
    """A stage on which a performance is drawn."""

    def __init__(self, performance: Performance) -> None:
        self.performance = performance
        self.clip = performance.clip
        self.stage = Stage(performance.playback)
        self.stage.view = self.view = DollyView(performance.playback.table)
        self.view.storeys.level = self.clip.level
        self._card = CardPlace(self.stage, dodges=not self.clip.follows)
        self._surface = surfaces.blank(self.clip.size)
        self._ui = Ui()

    def close(self) -> None:
        self.stage.close()

    def _ring_the_fighters(self, marks: Marks) -> None:
        """So that they can be found in a crowd."""
        shots = self.stage.playback.bout.shots
        for aim in shots[-1].aims if shots else ():
            for uid, color in ((aim.unit, theme.WHITE), (aim.target, theme.RED)):
                if actor := self.stage.standing(uid):
                    marks.round_base(actor.figure, RING_GAP, color, 3)

    def draw(self) -> pygame.Surface:
        now, ui, view = self.performance, self._ui, self.view
        ui.begin(self._surface, scale_of(self.clip.size))
        view.place(now.director.camera, now.director.glide)
        subject = self.stage.standing(now.playback.lead or now.acting)
        view.tick(0)
        view.subject = subject.figure if subject else None
        area = FRect([side / ui.scale for side in view.rect])
        arrows = partial(note_marks.draw_arrows, arrows=now.note.arrows)
        self.stage.draw(ui, area, under=[self._ring_the_fighters], over=[arrows])
        corner = FRect(area.x + 10, area.y + 10, area.width / 2, 0)
        self.stage.goal_board = goal_board.draw(ui, corner, self.stage.facts)
        note_marks.draw_comment(ui, area, now.note.comment)
        if not now.note.reading_time:
            self._card.draw(ui, area.bottom - CARD_GAP)
        if now.darkness:
            self._surface.fill(theme.shade(theme.WHITE, 1 - now.darkness), view.rect, pygame.BLEND_MULT)
        label = "" if now.caption.text == now.stretch.label else now.stretch.label
        about = " · ".join(filter(None, (self.clip.story.title, label)))
        strip = FRect(0, area.bottom, area.width, ui.rect.height - area.height)
        captions.draw_strip(ui, strip, self.stage.facts, now.caption, about)
        return self._surface


def frames(clip: Clip, progress: Progress) -> Iterator[Frame]:
    progress(0)
    count = count_frames(clip, progress)
    with closing(Studio(Performance(clip))) as studio:
        studio.view.lit.bake_fine(progress)
        for nth, _ in enumerate(studio.performance.frames()):
            progress(nth / count)
            yield Frame(studio.draw(), studio.performance.sounds)
