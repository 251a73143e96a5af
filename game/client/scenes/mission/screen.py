"""The mission editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.bots.players import PERSON
from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.keyboard import is_command
from game.client.scenes.choices import choices
from game.client.scenes.mission import contents, starters
from game.client.scenes.mission.battle_rows import BattleRows
from game.client.scenes.mission.board import Board, Edit
from game.client.scenes.mission.draft import Draft
from game.client.scenes.mission.outline import Part, tidied
from game.client.scenes.mission.rows import GOALS, PartRows
from game.client.scenes.workbench import Data, Workbench
from game.client.ui import Action, Ui
from game.client.view.table_view import TableView
from game.client.widgets import dialogs
from game.client.widgets.controls import BAR_HEIGHT
from game.client.widgets.form import Form
from game.client.widgets.waiting import go_when_ready, wait_for
from game.engine.options import Choice
from game.engine.ruleset import Ruleset
from game.files.catalog import find
from game.files.document import Document, load
from game.files.patching import Origins
from game.files.scenarios import fresh_seed, read_scenario
from game.table.layout import Layout

LIST_WIDTH = 290
DETAILS_WIDTH = 340
FOOT = 66
Starter = Callable[[str], Data]


def _table_area(ui: Ui) -> FRect:
    return FRect(LIST_WIDTH, BAR_HEIGHT, ui.rect.width - LIST_WIDTH - DETAILS_WIDTH, ui.rect.height - BAR_HEIGHT)


class MissionEditor(Workbench):
    """Edits a scenario's file. A new one is on the `layout`, or else on the map of the rules' usual scenario."""

    content = "scenario"
    title = "Mission editor"

    def __init__(self, app: App, path: Path | None = None, layout: Layout | None = None) -> None:
        super().__init__(app)
        self._layout = layout
        self._boards: list[Board] = []  # the last is shown, and any before it wait to be closed
        self.units: list[Choice] = []
        self.forces: list[Choice] = []
        self.maps = choices("map")
        self.begin(path)

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def draft(self) -> Draft:
        return self.board.draft

    @property
    def view(self) -> TableView:
        return self.board.view

    # The file

    def show(self, document: Document, ruleset: Ruleset) -> None:
        draft = Draft(document, ruleset)
        if self._boards and ruleset is self.ruleset and draft.outline.data == self.data():  # it has just been saved
            self.draft.path = document.path
            return
        board = Board(self.app, draft, self.change)
        board.warm_up(self.app.ui.pixels(_table_area(self.app.ui)))
        self.units = [*choices("prop", ruleset), *choices("unit", ruleset)]
        self.forces = choices("force", ruleset)
        self.ruleset = ruleset
        self._boards.append(board)

    def show_blank(self) -> None:
        usual = load(find("scenario", self.ruleset.rules.usual_scenario, self.ruleset))
        data = {key: usual.data.get(key) for key in ("map", "rounds", "forces")}
        if self._layout:
            data["map"] = {"name": self._layout.name} | self._layout.plain(defaults=False)
        self.show(Document({"rules": self.rules_name(), "name": "New mission"} | data, usual.path), self.ruleset)

    def show_unsaved(self, document: Document, origins: Origins) -> None:
        self.show(document, self.ruleset)

    def data(self) -> Data:
        return self.draft.outline.data

    def reread(self, document: Document) -> Data:
        beside_the_original = Document(document.data, self.draft.path, document.places)
        read_scenario(beside_the_original, self.ruleset)
        return tidied(document, self.ruleset.rules.table)

    def closed(self) -> None:
        super().closed()
        for board in self._boards:
            board.view.close()

    # Changes

    def change(self, edit: Edit) -> None:
        self.draft.change(edit)
        self.edited()

    def _put(self, section: str, entry: Data) -> None:
        self.change(lambda outline: outline.add(section, entry))
        self._choose_part(Part(section, len(self.draft.outline.entries(section)) - 1))

    def _add(self, section: str) -> None:
        outline, table = self.draft.outline, self.draft.table
        x, y = self.app.ui.mouse

        def ask(among: list[Choice], starter: Starter) -> None:
            under = FRect(x - 40, y + 18, 0, 0)
            self.app.open(dialogs.Popup(self.app, under, among, lambda key: self._put(section, starter(key))))

        if section == "groups":
            ask(self.units, partial(starters.group, outline))
        elif section == "goals":
            taken = [outline.side(goal["side"]) for goal in outline.entries("goals")]
            neediest = min(range(len(outline.lineup.names)), key=taken.count)
            ask(list(GOALS), partial(starters.goal, outline, neediest))
        elif section == "events":
            self._put(section, starters.trigger(outline, "round") | {"say": "Something stirs."})
        else:
            self._put(section, (starters.area if section == "areas" else starters.item)(outline, table))

    def _choose_part(self, part: Part | None) -> None:
        self.board.chosen = part

    def _remove(self) -> None:
        if part := self.board.chosen:
            self.board.chosen = None
            self.change(lambda outline: outline.remove(part))

    def _travel(self, step: Action) -> None:
        """As a job, since it may bring back another map."""
        self.board.chosen = None
        wait_for(self.app, step, lambda _: self.edited())

    def _history(self) -> tuple[Action | None, Action | None]:
        draft = self.draft
        undo = partial(self._travel, draft.undo) if draft.past else None
        return undo, partial(self._travel, draft.redo) if draft.future else None

    def _play(self) -> None:
        names = self.draft.outline.lineup.names

        def seated(*people: int) -> Action:
            seats = tuple(PERSON if side in people else "quick" for side in range(len(names)))
            return partial(go_when_ready, self.app, lambda: to.Play(self.draft.battle(fresh_seed()), seats))

        alone = [(f"As {name}", "against a bot", seated(side)) for side, name in enumerate(names)]
        together = ("Hot-seat", "people play every side", seated(*range(len(names))))
        dialogs.menu(self.app, [*alone, together, ("Watch", "bots play every side", seated())])

    # Input

    def tick(self, seconds: float) -> bool:
        while len(self._boards) > 1:
            self._boards.pop(0).view.close()
        return super().tick(seconds) | self.view.tick(seconds)

    def _shortcuts(self) -> dict[int, Action | None]:
        if not is_command(self.app.mods):
            return {pygame.K_DELETE: self._remove}
        undo, redo = self._history()
        save = self.save if self.draft.setup else None
        return {pygame.K_z: redo if self.app.shifted else undo, pygame.K_y: redo, pygame.K_s: save}

    def event(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE:
            if not self.board.cancel():
                self.back()
        elif key and (action := self._shortcuts().get(key)):
            action()
        elif not self.view.event(event, self.app.mods):
            self.board.event(event)

    # Drawing

    def _draw_details(self, ui: Ui, area: FRect) -> None:
        with ui.scrolling("mission", area) as scroll:
            form = Form(self.app, area.x + 14, scroll.y + 4, area.width - 30)
            if part := self.board.chosen:
                PartRows(form, self.draft, part, self.change, self.units).draw()
                ui.button(form.row(), "Delete", self._remove, "danger", tip="With any goal or event that needs it")
            else:
                BattleRows(form, self.draft, self.change, self.maps, self.forces).draw()
            scroll.y = form.y + 8

    def _draw_fault(self, ui: Ui, area: FRect) -> None:
        words = f"Not playable yet: {self.draft.fault}"
        height = len(ui.lines(words, area.width - 48, 13.5)) * 19 + 18
        rect = FRect(area.x + 12, area.bottom - height - 12, area.width - 24, height)
        ui.box(rect, theme.INK, 9, theme.RED)
        ui.paragraph(words, rect.x + 12, rect.y + 9, area.width - 48, 13.5, theme.RED)

    def draw(self, ui: Ui) -> None:
        area = _table_area(ui)
        draft = self.draft
        self.board.draw(ui, area)
        if draft.fault:
            self._draw_fault(ui, area)
        else:
            ui.pill("Add parts at the left · drag areas, items and units", area.centerx, area.bottom - 28, theme.PANEL)
        left = FRect(0, area.y, LIST_WIDTH, area.height)
        contents.draw(ui, left, draft, self.board.chosen, self._choose_part, self._add)
        right = FRect(area.right, area.y, DETAILS_WIDTH, area.height)
        ui.panel(right)
        self._draw_details(ui, FRect(right.topleft, (right.width, right.height - FOOT)))
        play = FRect(right.x + 14, right.bottom - 54, right.width - 28, 42)
        ui.button(play, "Play this mission", self._play if draft.setup else None, "primary")
        undo, redo = self._history()
        self.draw_bar(ui, draft.setup is not None, ("Undo", undo, "Ctrl+Z"), ("Redo", redo, "Ctrl+Y"))
