"""A mission as it is being edited: what it says, whether it can be played, and the way back from each change."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.client.scenes.mission.outline import Data, Outline, Part, tidied
from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.views import Sheet
from game.files.document import Document
from game.files.scenarios import read_entries, read_scenario, read_table
from game.schema import InputError
from game.table.table import Table


class Placed(NamedTuple):
    """A line of a group's units that starts on the table."""

    group: Part
    line: int
    sheet: Sheet


class Draft:
    """`setup` is None while there is a `fault`. Files that the mission names are looked for beside `path`."""

    def __init__(self, document: Document, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.path: Path = document.path
        self.outline = Outline(tidied(document, ruleset.rules.table))
        self.table: Table = read_table(document, ruleset)
        self.past: list[Outline] = []
        self.future: list[Outline] = []
        self.setup: Setup | None = None
        self.fault = ""
        self.placed: list[Placed] = []
        self._take(self.outline)

    def _document(self, data: Data) -> Document:
        return Document(data, self.path)

    def _unplaced(self, error: InputError) -> str:
        """The words without the file's name, since what is wrong is on the screen and not yet in the file."""
        return str(error).removeprefix(f"{self.path}: ")

    def _take(self, outline: Outline) -> None:
        document = self._document(outline.data)
        if outline.data["map"] != self.outline.data["map"]:
            self.table = read_table(document, self.ruleset)
        self.outline = outline
        try:
            self.placed = self._placed()
            setup = read_scenario(document, self.ruleset, own_table=self.table)
            Battle(setup)
            self.setup, self.fault = setup, ""
        except InputError as error:
            self.setup, self.fault = None, self._unplaced(error)

    def _placed(self) -> list[Placed]:
        self.placed = []  # in case one cannot be read
        found = []
        for number, group in enumerate(self.outline.entries("groups")):
            for line, unit in enumerate(group["units"]):
                if "at" in unit:
                    entry, *_ = read_entries(self._document(unit), self.ruleset)
                    found.append(Placed(Part("groups", number), line, self.ruleset.designing.sheet(entry.design)))
        return found

    def change(self, edit: Callable[[Outline], object]) -> None:
        """Make an edit that can be undone. One that no file could hold raises InputError, and changes nothing."""
        before = self.outline
        edited = before.copy()
        edit(edited)
        try:
            after = Outline(tidied(self._document(edited.data), self.ruleset.rules.table))
        except InputError as error:
            raise InputError(self._unplaced(error)) from None
        if after.data != before.data:
            self._take(after)
            self.past.append(before)
            self.future.clear()

    def _travel(self, source: list[Outline], destination: list[Outline]) -> None:
        before = self.outline
        self._take(source[-1])
        source.pop()
        destination.append(before)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def battle(self, seed: int) -> Battle:
        assert self.setup
        return Battle(replace(self.setup, seed=seed))
