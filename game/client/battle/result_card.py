"""The picture of the result card, which tells an attack at a glance."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle import dice_tray
from game.client.battle.dice_tray import Roll
from game.client.drawing import LEADING, Drawing
from game.client.theme import Color
from game.engine import verdicts
from game.engine.bouts import Bout, Fate, Shot
from game.engine.verdicts import Verdict

WIDTH = 608
MARGIN = 16
INNER = WIDTH - 2 * MARGIN
TALLEST = 520
GLASS = (*theme.INK, 242)
SMALL_TEXT = 12.5
VERDICT = 23  # the size of its word
CHIP = 34  # the height of one shot of a volley
CHIP_DIE = 31
MOST_CHIP_DICE = 4


def _color(shot: Shot) -> Color:
    if shot.fate is Fate.LANDED:
        return theme.GOLD
    return theme.MUTED if shot.fate in (Fate.MISSED, Fate.STRAYED) else theme.TEXT


class _Card:
    """Each part is drawn from `y` down, and moves `y` on."""

    def __init__(self, ui: Drawing, bout: Bout, roll: Roll) -> None:
        assert bout.first
        self.ui = ui
        self.bout = bout
        self.roll = roll
        self.first = bout.first
        self.shot = bout.shots[-1] if bout.shots else bout.first
        self.verdict: Verdict = verdicts.verdict(bout)
        self.y = 10.0

    def draw(self) -> None:
        self._heading(self.first, 15)
        if len(self.bout.shots) > 1:
            self._volley()
        if self.shot.modifiers != self.first.modifiers:
            self._heading(self.shot, 13)
        elif self.shot.headline != self.first.headline:
            self._heading(self.shot._replace(modifiers=()), 13)
        self._dice_and_verdict()
        self._footnotes()
        self.y += 8

    def _heading(self, shot: Shot, size: float) -> None:
        """Who attacks whom, and the modifiers: beside that if they fit, and otherwise under it."""
        ui = self.ui
        middle = self.y + size * LEADING / 2
        ui.emblem(self.bout.side(shot.unit), MARGIN + 7, middle)
        self.y += ui.paragraph(shot.headline, MARGIN + 20, self.y, INNER - 20, size, bold=True)
        modifiers = " · ".join(shot.modifiers)
        if ui.measure(shot.headline, size, True) + ui.measure(modifiers, SMALL_TEXT) + 40 <= INNER:
            ui.text(modifiers, WIDTH - MARGIN, middle, SMALL_TEXT, theme.GOLD, align="right")
        elif modifiers:
            self.y += ui.paragraph(modifiers, MARGIN + 20, self.y, INNER - 20, SMALL_TEXT, theme.GOLD)
        self.y += 6

    def _volley(self) -> None:
        """A chip for each shot that is over, with its dice if they are few."""
        ui = self.ui
        x: float = MARGIN
        for shot in self.bout.shots:
            if not shot.fate:
                continue
            count = sum(len(pool.dice) for pool in shot.pools)
            pools = shot.pools if count <= MOST_CHIP_DICE else ()
            words = verdicts.shot_words(self.bout, shot)
            width = min((count * CHIP_DIE if pools else 0) + ui.measure(words, SMALL_TEXT, True) + 20, INNER)
            if x + width > WIDTH - MARGIN:
                x = MARGIN
                self.y += CHIP + 4
            ui.box(FRect(x, self.y, round(width), CHIP), theme.RAISED, 8)
            left = x + 4
            for pool in pools:
                first = FRect(left, self.y + (CHIP - CHIP_DIE) / 2, CHIP_DIE, CHIP_DIE)
                cells = [first.move(nth * CHIP_DIE, 0) for nth in range(len(pool.dice))]
                dice_tray.draw_dice(ui, pool, cells)
                left += len(cells) * CHIP_DIE
            ui.text(words, left + 6, self.y + CHIP / 2, SMALL_TEXT, _color(shot), True, width=x + width - left - 8)
            x += width + 5
        self.y += CHIP + 8

    def _dice_and_verdict(self) -> None:
        """The verdict is beside the dice if there is room, and otherwise under them."""
        ui = self.ui
        pools = self.shot.pools
        word, details, chance, loss = self.verdict
        color = theme.GOLD if loss else theme.TEXT
        right = WIDTH - MARGIN
        lines = [line for line in (details, chance) if line]
        widths = [ui.measure(word, VERDICT, True), *(ui.measure(line, SMALL_TEXT) for line in lines)]
        if dice_tray.width_abreast(ui, pools) + max(widths) + 16 <= INNER:
            dice_tray.draw_abreast(ui, MARGIN, self.y + 2, pools, self.roll)
            top = self.y + (11 if len(lines) > 1 else 18)
            ui.text(word, right, top, VERDICT, color, True, "right")
            for row, line in enumerate(lines):
                ui.text(line, right, top + 22 + row * 16, SMALL_TEXT, theme.MUTED, align="right")
            self.y += dice_tray.LARGE + 8
            return
        dice_tray.draw(ui, MARGIN, self.y, INNER, pools, self.roll)
        self.y += dice_tray.height(ui, INNER, pools) + 2
        taken = ui.text(word, right, self.y + 14, VERDICT, color, True, "right")
        room = INNER - taken - 12
        ui.text(" · ".join(lines), MARGIN + room, self.y + 16, SMALL_TEXT, theme.MUTED, align="right", width=room)
        self.y += 30

    def _footnotes(self) -> None:
        ui = self.ui
        if notes := " · ".join(self.shot.notes):
            self.y += ui.paragraph(notes, MARGIN, self.y, INNER, SMALL_TEXT, theme.MUTED)
        others = [verdicts.loss_words(self.bout, loss) for loss in self.bout.losses if loss != self.verdict.loss]
        if others:
            self.y += ui.paragraph(" · ".join(others), MARGIN, self.y, INNER, SMALL_TEXT, theme.GOLD)


def draw_contents(ui: Drawing, bout: Bout, roll: Roll = dice_tray.SETTLED) -> float:
    """With no background, at the top left. Returns their height."""
    card = _Card(ui, bout, roll)
    card.draw()
    return card.y


@lru_cache(500)
def height(bout: Bout) -> float:
    """Of a bout that has begun."""
    return draw_contents(Drawing(), bout)


@lru_cache(4)
def picture(bout: Bout, sides: tuple[int, ...], roll: Roll, scale: float) -> pygame.Surface:
    """Of a bout that has begun. `sides` are its units', which its equality leaves out."""
    ui = Drawing()
    ui.begin(pygame.Surface((round(WIDTH * scale), round(TALLEST * scale)), pygame.SRCALPHA), scale)
    rows = round(draw_contents(ui, bout, roll) * scale)
    image = theme.rounded(ui.surface.width, rows, round(12 * scale), GLASS, theme.LINE).copy()
    image.blit(ui.surface)
    return image
