"""Choosing a map by its picture."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.jobs import Progress
from game.client.scenes.still import Still
from game.client.ui import Ui, columns
from game.client.view.table_view import picture
from game.client.widgets.dialogs import Dialog
from game.engine.options import Choice
from game.files.catalog import load_map
from game.files.scenarios import fresh_seed
from game.lab import generator
from game.schema import InputError
from game.table.layout import Layout, TableRules
from game.table.table import Table

RANDOM = "?"
ACROSS = 4
GAP = 10
PICTURE_HEIGHT = 132
CARD_HEIGHT = 196
CLOSENESS = 1.45


def _picture(key: str, rules: TableRules, size: tuple[int, int], progress: Progress) -> pygame.Surface:
    try:
        return picture(load_map(key, rules), size, margin=CLOSENESS, progress=progress)
    except InputError:  # picking it says why
        return pygame.Surface(size)


class MapPicker(Dialog):
    """`pick` is given the key of the map that is clicked. `chosen` is the present one's name."""

    def __init__(
        self, app: App, maps: Sequence[Choice], chosen: str, rules: TableRules, pick: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self.maps = [Choice(RANDOM, "Random map", "A new one each time that you pick it."), *maps]
        self.chosen = chosen
        self.rules = rules
        self.pick = pick
        self._pictures: dict[str, Still] = defaultdict(lambda: Still(app.jobs))

    def closed(self) -> None:
        for still in self._pictures.values():
            still.close()

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Choose a map", 1140, 900)
        ui.button(FRect(body.right - 90, body.y - 42, 90, 32), "Close", self.close, "ghost")
        with ui.scrolling("maps", body) as scroll:
            for first in range(0, len(self.maps), ACROSS):
                row = FRect(body.x, scroll.y, body.width - 10, CARD_HEIGHT)
                if ui.visible(row):
                    for card, choice in zip(columns(row, ACROSS, GAP), self.maps[first:], strict=False):
                        self._draw_card(ui, card, choice)
                scroll.y += CARD_HEIGHT + GAP

    def _draw_card(self, ui: Ui, card: FRect, choice: Choice) -> None:
        hovered = ui.hotspot(card, choice.label, self.then(partial(self.pick, choice.key)), choice.detail)
        ui.box(card, theme.HOVER if hovered else theme.RAISED, 9, theme.BLUE if choice.label == self.chosen else None)
        frame = FRect(card.x + 5, card.y + 5, card.width - 10, PICTURE_HEIGHT)
        ui.fill(frame, theme.BACKDROP)
        if choice.key == RANDOM:
            ui.icon("dice", *frame.center, 56, theme.MUTED)
        else:
            self._pictures[choice.key].draw(ui, frame, choice.key, partial(_picture, choice.key, self.rules))
        ui.text(choice.label, frame.x + 5, frame.bottom + 16, 14, bold=True, width=frame.width - 10)
        ui.text(choice.detail, frame.x + 5, frame.bottom + 38, 12, theme.MUTED, width=frame.width - 10)


def random_layout(like: Table, zones: int) -> Layout:
    """A new map, which is in space if that table is."""
    seed = fresh_seed()
    styles = ("asteroids",) if like.space else ("city", "wilderness", "ruins")
    return generator.generate(like.rules, styles[seed % len(styles)], seed, zones=zones)
