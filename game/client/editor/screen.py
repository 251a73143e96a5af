"""The terrain editor."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.bots.players import PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle.export import export
from game.client.editor import panel
from game.client.editor.canvas import POLYGON, Canvas
from game.client.editor.draft import Draft, abandoned, unsourced
from game.client.editor.generating import Generating
from game.client.editor.importing import Importing
from game.client.editor.overlays import Overlays
from game.client.editor.painter import Painter
from game.client.editor.surveying import Surveying
from game.client.scene import Scene
from game.client.scenes.choices import choices
from game.client.view.table_view import TableView
from game.client.widgets import controls, dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.ui import Action, Ui
from game.engine.battle import Battle
from game.engine.orders import Choice
from game.files.catalog import SUFFIXES, find, table_rules
from game.files.checking import VTT_SUFFIXES
from game.files.folders import write_atomically
from game.files.saving import source_of
from game.files.scenarios import fresh_seed, load_scenario
from game.lab.survey.fairness import DEFAULT_BATTLES
from game.lab.survey.report import setup_sheet
from game.table.layout import Layout

LEFT, RIGHT = 236, 300


class Editor(Scene):
    survey_battles = DEFAULT_BATTLES

    def __init__(self, app: App, draft: Draft | None = None) -> None:
        super().__init__(app)
        self.rules = table_rules()
        self.overlays = Overlays(self.rules)
        self.canvas = Canvas(self, draft or Draft(Layout(size=(48, 48)), self.rules))
        self.painter = Painter(self.canvas, self.overlays)
        self._left_behind = abandoned()[:1]

    @property
    def view(self) -> TableView:
        return self.canvas.view

    # Files

    def _use(self, draft: Draft) -> None:
        self.canvas.draft.discard()
        self.canvas = Canvas(self, draft)
        self.painter = Painter(self.canvas, self.overlays)

    def start(self, layout: Layout) -> None:
        """A map that has no file yet."""
        self._use(draft := Draft(Layout(size=(48, 48)), self.rules))
        draft.commit(unsourced(layout))

    def open(self, path: Path) -> None:
        if path.suffix.lower() in VTT_SUFFIXES:
            self.app.open(Importing(self, path))
        else:
            self._use(Draft.open(source_of(path), self.rules))

    def _ask_first(self, proceed: Action) -> None:
        dialogs.ask_to_save(self.app, "map", self.canvas.draft.changed, self.save, proceed)

    def _choose(self) -> None:
        def pick(key: str) -> None:
            browse = FilePicker(self.app, "Open or import a map", self.open, (*SUFFIXES, *VTT_SUFFIXES))
            self._ask_first(lambda: self.open(find("map", key)) if key else self.app.open(browse))

        listed = [Choice("", "A file…", "a map, or a Universal VTT file to import"), *choices("map")]
        self.app.open(dialogs.Popup(self.app, FRect(self.app.ui.mouse[0] - 200, 44, 0, 0), listed, pick))

    def save(self, as_new: bool = False) -> None:
        self.app.say(f"Saved as {self.canvas.draft.save(as_new)}")

    def _save_as(self) -> None:
        def accept(name: str) -> None:
            self.canvas.draft.configure(name=name or "Untitled")
            self.save(as_new=True)

        self.app.open(dialogs.Typing(self.app, "Save a new map named", self.canvas.layout.name, accept))

    def _save(self) -> None:
        if self.canvas.draft.source or self.canvas.layout.name != "Untitled":
            self.save()
        else:
            self._save_as()

    def _sheet(self) -> None:
        table = self.canvas.table
        export(self.app, f"{table.name} sheet", ".html", lambda path, _: write_atomically(path, setup_sheet(table)))

    def leaving(self, proceed: Action) -> None:
        def leave() -> None:
            self.canvas.draft.discard()
            self.overlays.close()
            proceed()

        self._ask_first(leave)

    def rescue(self) -> str:
        copy = self.canvas.draft.copy
        return f"The map is kept in {copy}, and the editor will offer it back." if copy else ""

    def _offer(self, copy: Path) -> None:
        answers: tuple[dialogs.Answer, ...] = (
            ("Not now", None, "plain"),
            ("Discard it", partial(copy.unlink, True), "danger"),
            ("Restore it", lambda: self._use(Draft.recover(copy, self.rules)), "primary"),
        )
        self.app.open(
            dialogs.Question(
                self.app, "Unsaved work", f"The map “{copy.stem}” was left with unsaved changes.", *answers
            )
        )

    # Testing the layout

    def resize(self, width: float, depth: float) -> None:
        self.canvas.draft.configure(size=(width, depth))
        self.canvas.view.table = self.canvas.table
        self.canvas.view.fit()

    def pair_up(self) -> None:
        added = self.canvas.draft.pair_up()
        self.app.say(f"Twins added: {added}" if added else "Every piece has its twin already")

    def play(self) -> None:
        setup = replace(load_scenario(None), table=self.canvas.table, name=self.canvas.layout.name, seed=fresh_seed())
        battle = Battle(setup)

        def start(opponent: str) -> None:
            self.app.go(to.Play(battle, (PERSON, opponent)))

        dialogs.menu(
            self.app, [("Against a bot", "", partial(start, "quick")), ("Two players", "", partial(start, PERSON))]
        )

    def survey(self) -> None:
        self.app.open(Surveying(self.app, self.canvas.layout, self.survey_battles))

    # The screen

    def tick(self, seconds: float) -> bool:
        if self._left_behind:
            self._offer(self._left_behind.pop())
        canvas = self.canvas
        # One or the other in a frame: there is not time for both.
        return self.painter.tick(seconds) or self.overlays.tick(canvas.layout, self.view.scenery, bool(canvas.proposed))

    def _travel(self, forward: bool) -> None:
        before = self.canvas.draft.items()
        if forward:
            self.canvas.draft.redo()
        else:
            self.canvas.draft.undo()
        if self.canvas.draft.items() != before:  # the numbers may now mean other pieces
            self.canvas.selection = []

    def event(self, event: pygame.Event) -> None:
        canvas, mods = self.canvas, self.app.mods
        if canvas.view.event(event, mods):
            return
        if event.type != pygame.KEYDOWN:
            canvas.event(event)
        elif event.key == pygame.K_ESCAPE:
            if not canvas.cancel():
                self.back()
        elif not canvas.holding:
            commands: dict[int, Action] = {
                pygame.K_z: partial(self._travel, self.app.shifted),
                pygame.K_y: partial(self._travel, True),
                pygame.K_s: self._save,
                pygame.K_d: canvas.duplicate,
                pygame.K_a: partial(
                    setattr, canvas, "selection", [item for item in canvas.draft.items() if item[0] != "zones"]
                ),
            }
            keys: dict[int, Action] = {
                pygame.K_DELETE: canvas.delete,
                pygame.K_BACKSPACE: canvas.delete,
                pygame.K_RETURN: canvas.close_polygon,
                pygame.K_LEFTBRACKET: partial(canvas.turn, 15),
                pygame.K_RIGHTBRACKET: partial(canvas.turn, -15),
                pygame.K_F1: lambda: self.app.go(to.Help()),
            }
            if action := (commands if mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else keys).get(event.key):
                action()

    def _hint(self) -> str:
        canvas = self.canvas
        if canvas.draft.error:
            return f"No crash copy can be kept: {canvas.draft.error}"
        if canvas.tool:
            drawing = "Click each corner, then the first again"
            return drawing if canvas.tool == POLYGON else "Click to place it · Shift keeps placing · [ and ] turn it"
        return (
            "Drag it or its handles · Esc lets go"
            if canvas.selection
            else "Pick a piece to place, or click one to edit it"
        )

    def draw(self, ui: Ui) -> None:
        draft, height = self.canvas.draft, ui.rect.height - 48
        area = FRect(LEFT, 48, ui.rect.width - LEFT - RIGHT, height)
        self.painter.draw(ui, area)
        self.canvas.view.buttons(ui, area.right - 10, area.y + 10)
        ui.pill(self._hint(), area.centerx, area.bottom - 28, theme.PANEL)
        panel.palette(self, ui, FRect(0, 48, LEFT, height))
        panel.details(self, ui, FRect(area.right, 48, RIGHT, height))
        buttons: list[tuple[str, Action | None, str]] = [
            ("Undo", partial(self._travel, False) if draft.past else None, "Ctrl+Z"),
            ("Redo", partial(self._travel, True) if draft.future else None, "Ctrl+Y"),
            ("New", partial(self._ask_first, lambda: self._use(Draft(Layout(size=(48, 48)), self.rules))), ""),
            ("Open", self._choose, ""),
            ("Generate", lambda: self.app.open(Generating(self)), ""),
            ("Save", self._save, "Ctrl+S"),
            ("Save as", self._save_as, ""),
            ("Set-up sheet", self._sheet, "Measurements to print, for a real table"),
            ("Help", lambda: self.app.go(to.Help()), "F1"),
            ("Close", self.back, ""),
        ]
        controls.top_bar(ui, "Terrain editor", draft.layout.name + " (unsaved)" * draft.changed, buttons)


def open_editor(app: App, path: Path | None) -> None:
    """Edit a map, import a Universal VTT file or, with no path, start on an empty table."""
    if path and path.suffix.lower() in VTT_SUFFIXES:
        app.open(editor := Editor(app))
        editor.open(path)
    else:
        app.open(Editor(app, Draft.open(source_of(path), table_rules()) if path else None))
