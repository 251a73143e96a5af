"""What the hangar and the force builder share: a file of some rule system that is being edited."""

import contextlib
from abc import abstractmethod
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from pygame import FRect

from game.client import crash_copy, theme
from game.client.app import App
from game.client.crash_copy import CrashCopy
from game.client.scene import Scene
from game.client.scenes.choices import choices, rules_choices
from game.client.ui import Action, Ui
from game.client.widgets import controls, dialogs, unsaved
from game.client.widgets.controls import BarButton
from game.client.widgets.explainer import Explainer
from game.client.widgets.waiting import wait_for, wait_for_save
from game.engine.ruleset import Ruleset
from game.files import saving
from game.files.catalog import Content, find, load_rules, rules_for
from game.files.document import Document, parse
from game.files.folders import is_shipped
from game.files.patching import Origins
from game.files.saving import Source
from game.schema import InputError

Data = dict[str, Any]


class Workbench(Scene):
    """Opens, saves and keeps a crash copy of the file. A subclass calls `edited` after each change."""

    content: ClassVar[Content]
    title: ClassVar[str]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.systems = rules_choices()
        self.explainer = Explainer(app)
        self.ruleset: Ruleset
        self.source: Source | None = None
        self.saved: Data = {}
        self.copy = CrashCopy(app.jobs, f".{self.content}")
        self._left_behind: crash_copy.LeftBehind | None = None

    # What a subclass fills in

    @abstractmethod
    def show_blank(self) -> None:
        """Begin something new under `self.ruleset`."""

    @abstractmethod
    def show(self, document: Document, ruleset: Ruleset) -> None:
        """Edit what a file holds. If that raises InputError, nothing has changed."""

    @abstractmethod
    def show_unsaved(self, document: Document, origins: Origins) -> None:
        """Edit what `data` and `origins` once gave, which need not be legal."""

    @abstractmethod
    def data(self) -> Data:
        """What the file should say."""

    @abstractmethod
    def reread(self, document: Document) -> Data:
        """The `data` that a file would give. Raises InputError, with the reason, if it is not legal."""

    def origins(self) -> Origins:
        """Which entry of the saved file each entry of a list is, so that its comments stay with it."""
        return {}

    # Opening

    def begin(self, path: Path | None) -> None:
        self._left_behind = crash_copy.left_behind(self.copy.suffix)
        if path:
            self.open(path)
        else:
            self.new(load_rules())

    def new(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.show_blank()
        self._start_from(None)

    def open(self, path: Path, ruleset: Ruleset | None = None) -> None:
        self._open_source(saving.source_of(path), ruleset)

    def _open_source(self, source: Source, ruleset: Ruleset | None) -> None:
        document = parse(source.text.encode(), source.path)
        self.show(document, rules_for(document, ruleset))
        self._start_from(source)

    def _start_from(self, source: Source | None) -> None:
        self.source = source
        self.saved = self.data()
        self.copy.discard()

    def rules_name(self) -> str:
        """The name by which a file can find these rules: the nearest of their line that the catalog lists."""
        known = {choice.key for choice in self.systems}
        rules = self.ruleset.rules
        return next(name for name in (rules.id, *rules.lineage) if name in known)

    # Unsaved work

    @property
    def changed(self) -> bool:
        return self.data() != self.saved

    def edited(self) -> None:
        if not self.changed:
            self.copy.discard()
            return
        data = self.data()
        listed_rules = self.rules_name() if self.rules_name() == self.ruleset.rules.id else None
        kept = {"data": data, "origins": self.origins(), "rules": listed_rules}
        self.copy.keep(str(data.get("name")), self.source, lambda: kept)

    def _restore(self, copy: Path) -> None:
        kept, source = crash_copy.read(copy)
        if not isinstance(kept.get("data"), dict) or not isinstance(kept.get("origins"), dict):
            raise InputError(f"{copy}: this is not a copy of a {self.content}")
        document = Document(kept["data"], source.path if source else copy)
        ruleset = load_rules(kept["rules"]) if kept.get("rules") else rules_for(document, None)
        self.new(ruleset)
        if source:
            with contextlib.suppress(InputError):  # if a file that the original names has gone, this is a new one
                self._open_source(source, ruleset)
        self.show_unsaved(document, kept["origins"])
        self.copy.adopt(copy)

    def tick(self, seconds: float) -> bool:
        if copy := self._left_behind:
            self._left_behind = None
            unsaved.offer_back(
                self.app, self.content, copy, lambda path: wait_for(self.app, partial(self._restore, path))
            )
        return self.explainer.tick(seconds)

    def leaving(self, proceed: Action) -> None:
        if self.changed:
            unsaved.ask_to_save(self.app, self.content, self.save, proceed)
        else:
            proceed()

    def closed(self) -> None:
        self.copy.discard()

    def rescue(self) -> str:
        path = self.copy.settled_path()
        return f"The {self.content} is kept in {path}, and {self.title} will offer it back." if path else ""

    # Saving

    def save(self, then: Action | None = None, as_new: bool = False) -> None:
        """Under a new name it goes to a new file, and the original stays as it is."""
        data = self.data()
        original = self.source
        as_new = as_new or data.get("name") != self.saved.get("name")

        def write() -> Source:
            self.reread(Document(data, Path("Not saved")))
            source = saving.save(self.content, original, self.saved, data, self.reread, self.origins(), as_new)
            self._open_source(source, self.ruleset)
            return source

        def written(source: Source) -> None:
            self.app.say(unsaved.saved_words(source, original))
            if then:
                then()

        wait_for_save(self.app, write, written)

    # The top bar

    def _replace_with(self, load: Action) -> None:
        self.leaving(partial(wait_for, self.app, load))

    def _change_rules(self, key: str) -> None:
        self._replace_with(lambda: self.new(load_rules(key)))

    def _choose(self) -> None:
        def pick(key: str) -> None:
            self._replace_with(lambda: self.open(find(self.content, key, self.ruleset), self.ruleset))

        listed = partial(choices, self.content, self.ruleset)
        wait_for(self.app, listed, lambda found: dialogs.drop_from_top_bar(self.app, found, pick))

    def draw_bar(self, ui: Ui, legal: bool, *extra: BarButton) -> None:
        is_own = self.source is not None and not is_shipped(self.source.path)
        buttons: list[BarButton] = [
            ("New", partial(self._replace_with, partial(self.new, self.ruleset)), ""),
            ("Open", self._choose, ""),
            ("Save", self.save if legal else None, "" if legal else "It must be legal first"),
            ("Save a copy", partial(self.save, as_new=True) if legal and is_own else None, ""),
            *extra,
            ("Close", self.back, ""),
        ]
        room = controls.top_bar(ui, self.title, "", buttons)
        place = FRect(room.x, 8, 260, 32)
        dialogs.select(self.app, place, "Rules", self.systems, self.rules_name(), self._change_rules)
        if self.copy.error:
            ui.pill(
                f"No crash copy can be kept: {self.copy.error}",
                ui.rect.centerx,
                ui.rect.bottom - 28,
                theme.RED,
                theme.INK,
            )
