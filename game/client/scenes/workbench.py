"""What the hangar and the force builder share: a file of some rule system that is being edited."""

from abc import abstractmethod
from pathlib import Path
from typing import Any, ClassVar

from pygame import FRect

from game.client.app import App
from game.client.scene import Scene
from game.client.scenes.choices import choices, rules_choices
from game.client.widgets import controls, dialogs
from game.client.widgets.ui import Action, Ui
from game.engine.ruleset import Ruleset
from game.files import saving
from game.files.catalog import Content, find, load_rules
from game.files.document import Document
from game.files.folders import claim, is_shipped, user_folder, write_atomically
from game.files.patching import Origins


class Workbench(Scene):
    content: ClassVar[Content]
    title: ClassVar[str]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.systems = rules_choices()
        self.source: saving.Source | None = None
        self.saved: dict[str, Any] = {}
        self.ruleset: Ruleset

    @abstractmethod
    def new(self, ruleset: Ruleset) -> None: ...

    @abstractmethod
    def open(self, path: Path, ruleset: Ruleset | None = None) -> None: ...

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """What the file should say."""

    @abstractmethod
    def reread(self, document: Document) -> dict[str, Any]: ...

    def begin(self, path: Path | None) -> None:
        if path:
            self.open(path)
        else:
            self.new(load_rules())

    def origins(self) -> Origins:
        return {}

    def rules_name(self) -> str:
        """The name by which a file can find these rules: the nearest of their line that the catalog lists."""
        known, rules = {choice.key for choice in self.systems}, self.ruleset.rules
        return next(name for name in (rules.id, *rules.lineage) if name in known)

    def opened(self, path: Path | None) -> None:
        self.source, self.saved = saving.source_of(path) if path else None, self.data()

    def save(self, as_new: bool = False) -> None:
        self.reread(Document(self.data(), Path("Not saved")))
        self.source = saving.save(
            self.content, self.source, self.saved, self.data(), self.reread, self.origins(), as_new
        )
        self.open(self.source.path, self.ruleset)
        self.app.say(f"Saved as {self.source.path}")

    def leaving(self, proceed: Action) -> None:
        dialogs.ask_to_save(self.app, self.content, self.data() != self.saved, self.save, proceed)

    def rescue(self) -> str:
        if self.data() == self.saved:
            return ""
        path = claim(user_folder("drafts"), str(self.data().get("name")), ".yaml")
        write_atomically(path, saving.fresh_text(self.data()))
        return f"The {self.content} is kept in {path}."

    def _change_rules(self, key: str) -> None:
        self.leaving(lambda: self.new(load_rules(key)))

    def _choose(self) -> None:
        def pick(key: str) -> None:
            self.leaving(lambda: self.open(find(self.content, key, self.ruleset), self.ruleset))

        self.app.open(
            dialogs.Popup(
                self.app, FRect(self.app.ui.mouse[0] - 200, 44, 0, 0), choices(self.content, self.ruleset), pick
            )
        )

    def draw_bar(self, ui: Ui, legal: bool, *extra: tuple[str, Action | None, str]) -> None:
        own = self.source is not None and not is_shipped(self.source.path)
        buttons: list[tuple[str, Action | None, str]] = [
            ("New", lambda: self.leaving(lambda: self.new(self.ruleset)), ""),
            ("Open", self._choose, ""),
            ("Save", self.save if legal else None, "" if legal else "It must be legal first"),
            ("Save a copy", (lambda: self.save(as_new=True)) if legal and own else None, ""),
            *extra,
            ("Close", self.back, ""),
        ]
        room = controls.top_bar(ui, self.title, "", buttons)
        dialogs.select(
            self.app, FRect(room.x, 8, 260, 32), "Rules", self.systems, self.rules_name(), self._change_rules
        )
