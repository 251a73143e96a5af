"""What opens over a screen: questions, lists and typed text."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.scene import Scene
from game.client.widgets.ui import LEADING, Action, Style, Ui, columns
from game.engine.orders import Choice, label_of
from game.files.fonts import font_file

if TYPE_CHECKING:
    from game.client.widgets.text_entry import TextEntry


Answer = tuple[str, Action | None, Style]


class Dialog(Scene):
    """Shown over a still picture of the screen beneath it. Escape closes it."""

    dims = True

    def frame(self, ui: Ui, title: str, width: float, height: float) -> FRect:
        rect = FRect(0, 0, min(width, ui.rect.width - 30), min(height, ui.rect.height - 30))
        rect.center = ui.rect.center
        ui.panel(rect, 12)
        ui.text(title, rect.x + 24, rect.y + 32, 19, bold=True, width=rect.width - 48)
        return FRect(rect.x + 24, rect.y + 58, rect.width - 48, rect.height - 80)

    def then(self, action: Action | None) -> Action:
        def close_and_act() -> None:
            self.close()
            if action:
                action()

        return close_and_act


class Question(Dialog):
    def __init__(self, app: App, title: str, text: str, *answers: Answer) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers or (("OK", None, "primary"),)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, self.title, 540, len(ui.lines(self.text, 492)) * 14 * LEADING + 140)
        ui.paragraph(self.text, body.x, body.y, body.width, color=theme.MUTED)
        cells = columns(FRect(body.x, body.bottom - 40, body.width, 40), len(self.answers), 8)
        for cell, (label, action, style) in zip(cells, self.answers, strict=True):
            ui.button(cell, label, self.then(action), style)


def confirm(app: App, title: str, text: str, verb: str, action: Action) -> None:
    app.open(Question(app, title, text, ("Cancel", None, "plain"), (verb, action, "danger")))


def ask_to_save(app: App, what: str, changed: bool, save: Action, proceed: Action) -> None:
    if not changed:
        proceed()
        return

    def save_and_proceed() -> None:
        save()
        proceed()

    answers: list[Answer] = [
        ("Cancel", None, "plain"),
        ("Don't save", proceed, "danger"),
        ("Save", save_and_proceed, "primary"),
    ]
    app.open(Question(app, f"Save this {what}?", "It has unsaved changes.", *answers))


class Popup(Dialog):
    """A list that drops from a place."""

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
        self.under, self.choices, self.pick, self.chosen = under, choices, pick, chosen

    def shown(self) -> None:
        self.app.ui.scrolls.pop("popup", None)

    def draw(self, ui: Ui) -> None:
        ui.hot(ui.rect, "outside", self.close)
        widest = max((ui.measure(c.label, bold=True) + ui.measure(c.detail, 12) + 76 for c in self.choices), default=0)
        size = (min(max(self.under.width, widest, 180), 680), min(len(self.choices) * 34 + 10, ui.rect.height - 70))
        rect = FRect((self.under.x, self.under.bottom + 3), size).clamp(ui.rect.inflate(-16, -16))
        ui.panel(rect, 9, theme.INK)
        with ui.scrolling("popup", rect.inflate(-2, -10)) as scroll:
            for key, label, detail in self.choices:
                if ui.visible(row := FRect(rect.x + 6, scroll.y + 1, rect.width - 12, 32)):
                    ui.row(row, label, detail, self.then(partial(self.pick, key)), key in self.chosen)
                scroll.y += 34


def menu(app: App, items: Sequence[tuple[str, str, Action]], chosen: Sequence[str] = ()) -> None:
    """Named actions, dropped under the mouse."""
    actions = {label: action for label, _, action in items}
    under = FRect(app.ui.mouse[0] - 40, app.ui.mouse[1] + 18, 0, 0)
    app.open(
        Popup(app, under, [Choice(label, label, hint) for label, hint, _ in items], lambda key: actions[key](), chosen)
    )


def select(
    app: App, rect: FRect, name: str, choices: Sequence[Choice], chosen: str, change: Callable[[str], object]
) -> None:
    ui, label = app.ui, label_of(choices, chosen, chosen)
    over = ui.hot(
        rect, name, lambda: app.open(Popup(app, rect, choices, change, [c.key for c in choices if chosen in c[:2]]))
    )
    ui.box(rect, theme.HOVER if over else theme.RAISED)
    ui.text(label, rect.x + 10, rect.centery, width=rect.width - 36)
    ui.text("▼", rect.right - 11, rect.centery, 9, theme.MUTED, align="right")


class Typing(Dialog):
    """Asks for a line of text. If `accept` raises an InputError, the dialog shows it and stays."""

    def __init__(self, app: App, title: str, text: str, accept: Callable[[str], object], hint: str = "") -> None:
        super().__init__(app)
        self.title, self.text, self.accept, self.hint = title, text, accept, hint
        self.entry: TextEntry | None = None
        self.onward: Action | None = None  # what Tab leads to
        self.fault, self.elapsed = "", 0.0

    def submit(self) -> None:
        self.close()
        self.fault = self.app.attempt(lambda: self.accept((self.entry.text if self.entry else self.text).strip()))
        if self.fault:
            self.app.open(self)

    def draw(self, ui: Ui) -> None:
        from game.client.widgets.text_entry import TextEntry  # pygame_gui is slow to import

        body = self.frame(ui, self.title, 560, 228)
        area = ui.pixels(FRect(body.x, body.y, body.width, 40))
        text = self.entry.text if self.entry else self.text
        if not self.entry or (self.entry.area, self.entry.font) != (area, font_file(text)):
            self.entry = TextEntry(area, ui.surface.size, round(16 * ui.scale), text, selected=not self.entry)
        self.entry.draw(ui.surface, self.elapsed)
        ui.typing_in = area
        self.elapsed = 0.0
        with ui.clipped(FRect(body.x, body.y + 46, body.width, 58)):
            ui.paragraph(
                self.fault or self.hint, body.x, body.y + 46, body.width, 13, theme.RED if self.fault else theme.MUTED
            )
        cancel, accept = columns(FRect(body.x, body.bottom - 40, body.width, 40), 2, 8)
        ui.button(cancel, "Cancel", self.close)
        ui.button(accept, "OK", self.submit, "primary")

    def tick(self, seconds: float) -> bool:
        self.elapsed += seconds
        return self.elapsed > 0.1  # the caret blinks

    def event(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.submit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.submit()
            if self.onward and not self.fault:
                self.onward()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.close()
        elif self.entry:
            self.entry.event(event)


def field(app: App, rect: FRect, name: str, text: str, accept: Callable[[str], object], hint: str = "") -> None:
    """A value that is typed after a click."""
    value_box(app.ui, rect, name, text, lambda: app.open(Typing(app, name, text, accept, hint)))


def value_box(ui: Ui, rect: FRect, name: str, text: str, ask: Action) -> None:
    over = ui.hot(rect, name, ask)
    ui.box(rect, theme.INK, edge=theme.FAINT if over else theme.LINE)
    ui.text(text, rect.x + 10, rect.centery, width=rect.width - 16)
