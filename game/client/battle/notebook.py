"""The notes of a battle that is being watched. Each change goes to its record at once."""

from typing import Any

from game.client.app import App
from game.files.annotations import BLANK, Annotation, annotate, annotations_in
from game.files.records import Journal


class Notebook:
    """`annotations` are by step, up to the `last`, and `step` is the moment on screen."""

    def __init__(self, app: App, journal: Journal, title: str, last: int) -> None:
        self.app = app
        self.journal = journal
        self.title = title
        self.last = last
        self.step = 0
        self._read()

    def _read(self) -> None:
        found = annotations_in(self.journal.notes)
        self.annotations = {step: annotation for step, annotation in found.items() if step <= self.last}

    @property
    def present(self) -> Annotation:
        return self.annotations.get(self.step, BLANK)

    def change(self, **parts: Any) -> None:
        """Some parts of the present moment's annotation."""
        self.write(Annotation.model_validate(dict(self.present) | parts))

    def write(self, annotation: Annotation) -> None:
        self.journal.force_to_disk()
        annotate(self.journal, self.step, annotation)
        self._read()
        if trouble := self.journal.error:
            self._keep_a_copy(trouble)

    def _keep_a_copy(self, trouble: str) -> None:
        """A friend's record may be somewhere that cannot be written to."""
        if self.journal.save_in(name=self.title):
            self.app.say(f"The record cannot be changed ({trouble}), so your notes are in a copy among your battles.")
        else:
            self.app.say(f"The note is not saved yet: {self.journal.error}", lasting=True)

    def toggle_bookmark(self) -> None:
        self.change(bookmark=not self.present.bookmark)
