"""The terrain editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client import crash_copy, theme
from game.client import destinations as to
from game.client.app import App
from game.client.crash_copy import CrashCopy
from game.client.editor import details, keys, palette, toolbar, uses
from game.client.editor.canvas import Canvas
from game.client.editor.draft import BLANK, Draft, unsourced
from game.client.editor.fairness_panel import FairnessPanel
from game.client.editor.generating import Generating
from game.client.editor.importing import Importing
from game.client.editor.overlays import Overlays
from game.client.editor.painter import Painter
from game.client.editor.shelves import Shelves
from game.client.editor.surveying import Surveying
from game.client.keyboard import is_command
from game.client.scene import Scene
from game.client.scenes.choices import choices
from game.client.ui import Action, Ui, columns
from game.client.view.table_view import TableView
from game.client.widgets import controls, dialogs, unsaved
from game.client.widgets.controls import BAR_HEIGHT, BarButton
from game.client.widgets.files import FilePicker
from game.client.widgets.waiting import wait_for, wait_for_save
from game.engine.options import Choice
from game.files.catalog import SUFFIXES, find, table_rules
from game.files.checking import VTT_SUFFIXES
from game.files.photos import is_photo
from game.files.saving import Source, source_of
from game.lab.survey.fairness import DEFAULT_BATTLES
from game.table.layout import Layout

PALETTE_WIDTH = 280
DETAILS_WIDTH = 300
COPY_SUFFIX = ".json"


def is_import(path: Path) -> bool:
    return path.suffix.lower() in VTT_SUFFIXES


def _table_area(ui: Ui) -> FRect:
    width = ui.rect.width - PALETTE_WIDTH - DETAILS_WIDTH
    return FRect(PALETTE_WIDTH, BAR_HEIGHT, width, ui.rect.height - BAR_HEIGHT)


class Editor(Scene):
    """Edits a draft, or an empty table."""

    survey_battles = DEFAULT_BATTLES

    def __init__(self, app: App, draft: Draft | None = None) -> None:
        super().__init__(app)
        self.rules = table_rules()
        self.overlays = Overlays(app.jobs, self.rules)
        self.shelves = Shelves(app, self.rules)
        self.copy = CrashCopy(app.jobs, COPY_SUFFIX)
        self._left_behind = crash_copy.left_behind(COPY_SUFFIX)
        self._importing: Path | None = None
        self._use(draft or Draft(BLANK, self.rules))

    @classmethod
    def of(cls, app: App, path: Path | None) -> "Editor":
        """On a map's file, or about to import or trace another kind. Raises InputError for a map that is broken."""
        if path and not is_import(path) and not is_photo(path):
            return cls(app, Draft.open(source_of(path), table_rules()))
        editor = cls(app)
        editor._importing = path
        return editor

    @property
    def view(self) -> TableView:
        return self.canvas.view

    # Opening

    def _use(self, draft: Draft) -> None:
        self.canvas = Canvas(self.app, draft)
        self.fairness = FairnessPanel(self.canvas)
        self.painter = Painter(self.canvas, self.overlays, self.fairness.ghosts)
        self.painter.warm_up(self.app.ui.pixels(_table_area(self.app.ui)))
        draft.on_change = partial(draft.keep_in, self.copy)
        draft.on_change()

    def _load(self, draft: Callable[[], Draft], remark: str = "") -> None:
        def loaded(_: None) -> None:
            if remark:
                self.app.say(remark, lasting=True)

        self.overlays.choose(self.overlays.key)
        self.fairness.meter.stop()
        wait_for(self.app, lambda: self._use(draft()), loaded)

    def _start(self, layout: Layout) -> None:
        """An imported map, whose `about` says what the import had to leave out or make up."""

        def unsaved_draft() -> Draft:
            draft = Draft(BLANK, self.rules)
            draft.replace(unsourced(layout))
            return draft

        self._load(unsaved_draft, layout.about)

    def _open(self, path: Path) -> None:
        if is_import(path):
            self.app.open(Importing(self.app, path, self._start))
        elif is_photo(path):
            self.canvas.tracer.open(path)
        else:
            self._load(lambda: Draft.open(source_of(path), self.rules))

    def takes(self, dropped: Path) -> bool:
        if is_photo(dropped):
            self._open(dropped)
        return is_photo(dropped)

    def _restore(self, copy: Path) -> None:
        def recovered() -> Draft:
            draft = Draft.recover(copy, self.rules)
            self.copy.adopt(copy)
            return draft

        self._load(recovered)

    def _new(self) -> None:
        self.leaving(partial(self._load, partial(Draft, BLANK, self.rules)))

    def _choose(self) -> None:
        def open_choice(key: str) -> None:
            if key:
                self._open(find("map", key))
            else:
                self.app.open(FilePicker(self.app, "Open or import a map", self._open, (*SUFFIXES, *VTT_SUFFIXES)))

        def offer(maps: list[Choice]) -> None:
            browse = Choice("", "A file…", "a map, or a Universal VTT file to import")
            dialogs.drop_from_top_bar(self.app, [browse, *maps], lambda key: self.leaving(partial(open_choice, key)))

        wait_for(self.app, partial(choices, "map"), offer)

    # Saving

    def _write(self, then: Action | None, as_new: bool = False) -> None:
        original = self.canvas.draft.source

        def written(source: Source) -> None:
            self.app.say(unsaved.saved_words(source, original))
            if then:
                then()

        wait_for_save(self.app, partial(self.canvas.draft.save, as_new), written)

    def _save_as(self) -> None:
        def accept(name: str) -> None:
            self.canvas.draft.configure(name=name or BLANK.name)
            self._write(None, as_new=True)

        self.app.open(dialogs.Typing(self.app, "Save a new map named", self.canvas.layout.name, accept))

    def _save(self) -> None:
        if self.canvas.draft.source or self.canvas.layout.name != BLANK.name:
            self._write(None)
        else:
            self._save_as()

    def leaving(self, proceed: Action) -> None:
        if self.canvas.draft.changed:
            unsaved.ask_to_save(self.app, "map", self._write, proceed)
        else:
            proceed()

    def closed(self) -> None:
        self.copy.discard()
        self.overlays.choose("")
        self.painter.close()
        self.fairness.meter.stop()
        self.shelves.thumbnails.close()

    def rescue(self) -> str:
        path = self.copy.settled_path()
        return f"The map is kept in {path}, and the editor will offer it back." if path else ""

    def _survey(self) -> None:
        wait_for(
            self.app, partial(Surveying, self.app, self.canvas, self.fairness.meter, self.survey_battles), self.app.open
        )

    # Input

    def tick(self, seconds: float) -> bool:
        if path := self._importing:
            self._importing = None
            self._open(path)
        elif copy := self._left_behind:
            self._left_behind = None
            unsaved.offer_back(self.app, "map", copy, lambda path: self.leaving(partial(self._restore, path)))
        self.fairness.tick(seconds)
        return self.shelves.thumbnails.tick() | self.view.tick(seconds)

    def _travel(self, step: Action) -> None:
        before = self.canvas.draft.entries
        step()
        if self.canvas.draft.entries.keys() != before.keys():  # the numbers may now mean other pieces
            self.canvas.selection = []

    def _undo(self) -> None:
        self._travel(self.canvas.draft.undo)

    def _redo(self) -> None:
        self._travel(self.canvas.draft.redo)

    def _help(self) -> None:
        self.app.go(to.Help())

    def _shortcuts(self) -> dict[int, Action]:
        own: dict[int, Action] = {pygame.K_F1: self._help}
        if is_command(self.app.mods):
            own = {
                pygame.K_z: self._redo if self.app.shifted else self._undo,
                pygame.K_y: self._redo,
                pygame.K_s: self._save,
            }
        return {} if self.canvas.grip else own | keys.shortcuts(self.canvas)

    def event(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE:
            if not self.canvas.cancel():
                self.back()
        elif key and (action := self._shortcuts().get(key)):
            action()
        elif not self.view.event(event, self.app.mods):
            self.canvas.event(event)

    # Drawing

    def _hint(self) -> str:
        return f"No crash copy can be kept: {self.copy.error}" if self.copy.error else toolbar.hint(self.canvas)

    def _buttons(self) -> list[BarButton]:
        draft = self.canvas.draft
        return [
            ("Undo", self._undo if draft.past else None, "Ctrl+Z"),
            ("Redo", self._redo if draft.future else None, "Ctrl+Y"),
            ("New", self._new, ""),
            ("Open", self._choose, ""),
            ("Generate", lambda: self.app.open(Generating(self.app, draft)), ""),
            ("Save", self._save, "Ctrl+S"),
            ("Save as", self._save_as, ""),
            ("Set-up sheet", partial(uses.export_sheet, self.app, draft), "Measurements to print, for a real table"),
            ("Mission", partial(uses.make_a_mission, self.app, draft), "Set up goals and a story on this map"),
            ("Help", self._help, "F1"),
            ("Close", self.back, ""),
        ]

    def draw(self, ui: Ui) -> None:
        area = _table_area(ui)
        left = FRect(0, area.y, PALETTE_WIDTH, area.height)
        right = FRect(area.right, area.y, DETAILS_WIDTH, area.height)
        self.painter.draw(ui, area)
        self.view.buttons(ui, area.right - 10, area.y + 10)
        toolbar.draw(ui, area.x + 10, area.y + 10, self.canvas)
        ui.pill(self._hint(), area.centerx, area.bottom - 28, theme.PANEL)
        palette.draw(ui, left, self.canvas, self.shelves, self.overlays)
        ui.panel(right)
        top = self.fairness.draw(ui, FRect(right.topleft, (right.width, right.height - 60)))
        above = FRect(right.topleft, (right.width, top - right.y))
        details.draw(ui, above, self.canvas, self.shelves, self.overlays, self.fairness.ghosts)
        play, survey = columns(FRect(right.x + 14, right.bottom - 54, right.width - 28, 42), 2)
        ui.button(play, "Play this map", partial(uses.play, self.app, self.canvas.draft), "primary")
        tip = "Is it fair? Bots play it to find out."
        ui.button(survey, "Survey", self._survey, "primary", tip=tip, accent=theme.GOLD)
        draft = self.canvas.draft
        name = f"{draft.layout.name} (unsaved)" if draft.changed else draft.layout.name
        controls.top_bar(ui, "Terrain editor", name, self._buttons())
