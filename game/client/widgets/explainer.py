"""The card that explains whatever the mouse rests on, with links to the rules."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.ui import LEADING, Pointed, Ui
from game.client.widgets import controls
from game.engine.articles import Term
from game.engine.glossary import Glossary
from game.engine.ruleset import Ruleset

WIDTH = 300
INNER = WIDTH - 24
SIZE = 12.5
LINK = "Rule"
REST = 0.35  # seconds that the mouse stays on something before it is explained
PAUSE = 0.8  # seconds for which the mouse may stop on its way to the card
WANDER = 14  # how far it may stray on that way


class Subject(NamedTuple):
    terms: tuple[Term, ...] = ()
    note: str = ""


glossary_of = lru_cache(8)(Glossary)


@lru_cache(64)
def _subject(ruleset: Ruleset, pointed: Pointed) -> Subject:
    terms = tuple(glossary_of(ruleset).terms(pointed.words))
    return Subject(terms, pointed.note if terms else "")


def _height_of(ui: Ui, words: str) -> float:
    return len(ui.lines(words, INNER, SIZE)) * SIZE * LEADING if words else 0


class Explainer:
    """The card opens clear of the panel that it explains, and stays while the mouse is on its way there."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.shown = Subject()
        self.rect = FRect()
        self._under_the_mouse = Subject()
        self._waited = 0.0  # seconds since that changed or, while a card is shown, since the mouse came nearer to it
        self._nearest = math.inf

    @property
    def _is_due(self) -> bool:
        return self._under_the_mouse != self.shown and self._waited >= (PAUSE if self.shown.terms else REST)

    def tick(self, seconds: float) -> bool:
        """Says whether to draw again."""
        self._waited += seconds
        return self._is_due

    def _gap(self, ui: Ui) -> float:
        x, y = ui.mouse
        return math.dist(ui.mouse, FRect(x, y, 0, 0).clamp(self.rect).topleft)

    def _follow(self, ui: Ui, subject: Subject) -> None:
        gap = self._gap(ui)
        if self.shown.terms and gap < 1:
            subject = self.shown
        if subject != self._under_the_mouse:
            self._under_the_mouse = subject
            self._waited = 0
        if subject == self.shown:
            self._nearest = gap
        elif gap > self._nearest + WANDER:
            self.shown = Subject()
        elif self.shown.terms and gap < self._nearest:
            self._nearest = gap
            self._waited = 0

    def _open(self, ui: Ui, corner: tuple[float, float] | None) -> None:
        shown = self.shown = self._under_the_mouse
        height = 12 + _height_of(ui, shown.note) + sum(28 + _height_of(ui, term.meaning) for term in shown.terms)
        x, y = ui.mouse
        rect = FRect(0, y - 22, WIDTH, round(height))
        panel = next((spot.rect for spot in ui.hotspots if spot.rect.collidepoint(x, y)), None)
        if panel is None and corner:
            rect.bottomright = corner
        elif panel and panel.right + WIDTH < ui.rect.right:
            rect.left = panel.right + 4
        else:
            rect.right = (panel.left if panel and panel.left > WIDTH else x) - 4
        self.rect = rect.clamp(ui.rect.inflate(-8, -8))
        self._nearest = self._gap(ui)

    def draw(
        self, ui: Ui, ruleset: Ruleset, otherwise: Sequence[Term] = (), corner: tuple[float, float] | None = None
    ) -> None:
        """Call it last. With no words under the mouse it explains `otherwise`, in the `corner` if there is one."""
        if ui.pointed:
            self._follow(ui, _subject(ruleset, ui.pointed))
        else:
            self._follow(ui, Subject(tuple(otherwise)))
        if self._is_due:
            self._open(ui, corner)
        if not self.shown.terms:
            return
        rect = self.rect
        ui.hotspot(rect)
        ui.box(rect, theme.INK, 9, theme.HOVER)
        x = rect.x + 12
        y = rect.y + 8
        for term in self.shown.terms:
            link_width = ui.measure(LINK, SIZE, True)
            ui.text(term.name, x, y + 11, 13.5, bold=True, width=INNER - link_width - 10)
            read = partial(self.app.go, to.Rules(ruleset, term.topic))
            controls.link(ui, x + INNER - link_width, y + 11, LINK, read, SIZE)
            y += 28 + ui.paragraph(term.meaning, x, y + 22, INNER, SIZE, theme.MUTED)
        if self.shown.note:
            ui.paragraph(self.shown.note, x, y - 4, INNER, SIZE, theme.GOLD)
