"""What opens over a screen: questions, lists and typed text."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.scene import Scene
from game.client.ui import LEADING, Action, Style, Ui, columns
from game.client.widgets.text_entry import TextEntry
from game.engine.options import Choice, label_of

ROW = 34  # of a list that drops


class Answer(NamedTuple):
    """A button of a question. With no action, it only closes the question."""

    label: str
    action: Action | None
    style: Style = "plain"


class Dialog(Scene):
    """Shown over a still picture of the screen beneath it. Escape closes it."""

    dims: bool | None = True

    def frame(self, ui: Ui, title: str, width: float, height: float) -> FRect:
        """Draw the dialog's panel and title in the middle of the window. Returns the room inside."""
        rect = FRect(0, 0, min(width, ui.rect.width - 30), min(height, ui.rect.height - 30))
        rect.center = ui.rect.center
        ui.panel(rect, 12)
        ui.text(title, rect.x + 24, rect.y + 32, 19, bold=True, width=rect.width - 48)
        return FRect(rect.x + 24, rect.y + 58, rect.width - 48, rect.height - 80)

    def then(self, action: Action | None) -> Action:
        """An action that closes the dialog first."""

        def close_and_act() -> None:
            self.close()
            if action:
                action()

        return close_and_act


def foot_of(body: FRect, count: int) -> list[FRect]:
    """The places of a row of buttons along the bottom of a dialog."""
    return columns(FRect(body.x, body.bottom - 40, body.width, 40), count, 8)


class Question(Dialog):
    """Some words, and a button for each answer."""

    def __init__(self, app: App, title: str, text: str, *answers: tuple[str, Action | None, Style]) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self.answers = answers or (Answer("OK", None, "primary"),)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self.title, 540, len(ui.lines(self.text, 492)) * 14 * LEADING + 140)
        ui.paragraph(self.text, body.x, body.y, body.width, color=theme.MUTED)
        for cell, (label, action, style) in zip(foot_of(body, len(self.answers)), self.answers, strict=True):
            ui.button(cell, label, self.then(action), style)


def confirm(app: App, title: str, text: str, verb: str, action: Action) -> None:
    """Ask before doing something that cannot be undone."""
    app.open(Question(app, title, text, Answer("Cancel", None), Answer(verb, action, "danger")))


class Popup(Dialog):
    """A list that drops from `under` a place. `pick` is given the key of the choice that is clicked."""

    dims = False

    def __init__(
        self,
        app: App,
        under: FRect,
        choices: Sequence[Choice],
        pick: Callable[[str], object],
        chosen: Sequence[str] = (),
    ) -> None:
        super().__init__(app)
        self.under = under
        self.choices = choices
        self.pick = pick
        self.chosen = chosen

    def shown(self) -> None:
        self.app.ui.scrolls.pop("popup", None)

    def _place(self, ui: Ui) -> FRect:
        widths = [ui.measure(choice.label, bold=True) + ui.measure(choice.detail, 12) + 76 for choice in self.choices]
        width = min(max(self.under.width, 180, *widths), 680)
        height = min(len(self.choices) * ROW + 10, ui.rect.height - 70)
        return FRect(self.under.x, self.under.bottom + 3, width, height).clamp(ui.rect.inflate(-16, -16))

    def draw(self, ui: Ui) -> None:
        ui.hotspot(ui.rect, "outside", self.close)
        rect = self._place(ui)
        ui.panel(rect, 9, theme.INK)
        with ui.scrolling("popup", rect.inflate(-2, -10)) as scroll:
            for choice in self.choices:
                row = FRect(rect.x + 6, scroll.y + 1, rect.width - 12, ROW - 2)
                if ui.visible(row):
                    pick = self.then(partial(self.pick, choice.key))
                    ui.row(row, choice.label, choice.detail, pick, choice.key in self.chosen)
                scroll.y += ROW


def menu(app: App, items: Sequence[tuple[str, str, Action]], chosen: Sequence[str] = ()) -> None:
    """Actions, each with a label and a hint, dropped under the mouse."""
    actions = {label: action for label, _, action in items}
    choices = [Choice(label, label, hint) for label, hint, _ in items]
    x, y = app.ui.mouse
    app.open(Popup(app, FRect(x - 40, y + 18, 0, 0), choices, lambda label: actions[label](), chosen))


def drop_from_top_bar(app: App, choices: Sequence[Choice], pick: Callable[[str], object]) -> None:
    """A list under the button that has just been clicked."""
    x, _ = app.ui.mouse
    app.open(Popup(app, FRect(x - 200, 44, 0, 0), choices, pick))


def select(
    app: App, rect: FRect, name: str, choices: Sequence[Choice], chosen: str, change: Callable[[str], object]
) -> None:
    """A box that shows the choice whose key or label is `chosen`, and drops the whole list on a click."""

    def drop() -> None:
        marked = [choice.key for choice in choices if chosen in (choice.key, choice.label)]
        app.open(Popup(app, rect, choices, change, marked))

    drop_box(app.ui, rect, name, label_of(choices, chosen, chosen), drop)


def drop_box(ui: Ui, rect: FRect, name: str, shown: str, drop: Action) -> None:
    """A box that shows what is chosen. A click on it calls `drop`, to offer the rest."""
    hovered = ui.hotspot(rect, name, drop)
    ui.box(rect, theme.HOVER if hovered else theme.RAISED)
    ui.text(shown, rect.x + 10, rect.centery, width=rect.width - 36)
    ui.text("▼", rect.right - 11, rect.centery, 9, theme.MUTED, align="right")


class Typing(Dialog):
    """Asks for a line of text. If `accept` raises an InputError, the dialog shows it and stays."""

    def __init__(self, app: App, title: str, text: str, accept: Callable[[str], object], hint: str = "") -> None:
        super().__init__(app)
        self.title = title
        self.accept = accept
        self.hint = hint
        self.entry = TextEntry(text)
        self.onward: Action | None = None  # what Tab leads to
        self.fault = ""

    def submit(self) -> None:
        self.close()
        self.fault = self.app.attempt(partial(self.accept, self.entry.text.strip()))
        if self.fault:
            self.app.open(self)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self.title, 560, 228)
        self.entry.draw(ui, FRect(body.x, body.y, body.width, 40), self.app.shifted)
        beneath = FRect(body.x, body.y + 46, body.width, 58)
        with ui.clipped(beneath):
            color = theme.RED if self.fault else theme.MUTED
            ui.paragraph(self.fault or self.hint, beneath.x, beneath.y, beneath.width, 13, color)
        cancel, accept = foot_of(body, 2)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "OK", self.submit, "primary")

    def tick(self, seconds: float) -> bool:
        return self.entry.tick(seconds)

    def event(self, event: pygame.Event) -> None:
        # While an input method is composing, Enter and Escape are its own.
        key = event.key if event.type == pygame.KEYDOWN and not self.entry.composition else None
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.submit()
        elif key == pygame.K_TAB:
            self.submit()
            if self.onward and not self.fault:
                self.onward()
        elif key == pygame.K_ESCAPE:
            self.close()
        else:
            self.entry.event(event)


def field(app: App, rect: FRect, name: str, text: str, accept: Callable[[str], object], hint: str = "") -> None:
    """A value that is typed after a click."""
    value_box(app.ui, rect, name, text, lambda: app.open(Typing(app, name, text, accept, hint)))


def value_box(ui: Ui, rect: FRect, name: str, text: str, ask: Action) -> None:
    hovered = ui.hotspot(rect, name, ask)
    ui.box(rect, theme.INK, edge=theme.FAINT if hovered else theme.LINE)
    ui.text(text, rect.x + 10, rect.centery, width=rect.width - 16)
