"""Guided first battles. A rule system has one if there is a `lesson.yaml` beside its shipped rules file."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from game.engine.schemas import Rules
from game.engine.setup import Setup
from game.files.catalog import load_rules
from game.files.document import Document, load
from game.files.folders import SHIPPED
from game.files.scenarios import read_scenario
from game.schema import Model, Number, Text

FILE = "lesson.yaml"
CAMERA = "camera"  # an `until` that is no event

Stance = tuple[Number, Number, Number]
"""x, y and a facing."""


class Task(Model):
    """It is done when an event of the kind `until` mentions the words `showing`.

    Each side's units are made whole and set out at the stances `you` and `foes`. Play then goes on to the decision
    whose topic is `phase`. The enemy does nothing, unless `foe_attacks`.
    """

    title: Text
    text: Text
    praise: Text = ""
    you: tuple[Stance, ...] = ()
    foes: tuple[Stance, ...] = ()
    foe_hp: int | None = None
    foe_attacks: bool = False
    phase: Text = ""
    ring: tuple[Number, Number] | None = None
    until: Text
    showing: Text = ""


class Script(Model):
    """The last of its `tasks` is a real fight, and the `ending` is said after it."""

    name: Text
    about: Text
    ending: Text
    numbered_from: Text = ""
    scenario: Any
    tasks: tuple[Task, ...]

    def reached(self, note: object) -> int:
        """The index of the task that a record names. An older record gives a number, counted from `numbered_from`."""
        titles = [task.title for task in self.tasks]
        if isinstance(note, int) and self.numbered_from:
            index = titles.index(self.numbered_from) + note
            return index if note >= 0 and index < len(titles) else 0
        return titles.index(note) if isinstance(note, str) and note in titles else 0


def _path(rules_id: str) -> Path:
    return SHIPPED / "rules" / rules_id / FILE


@cache
def _document(rules_id: str) -> Document:
    return load(_path(rules_id))


def taught() -> list[str]:
    """The ids of the rule systems that have a lesson."""
    return sorted(path.parent.name for path in (SHIPPED / "rules").glob(f"*/{FILE}"))


def script(rules_id: str) -> Script:
    return _document(rules_id).read(Script)


def teaching(rules: Rules) -> str | None:
    """The id of the rule system whose lesson teaches these rules: their own, or the nearest that they extend."""
    return next((name for name in (rules.id, *rules.lineage) if name in taught()), None)


def setup(rules_id: str, first: int) -> Setup:
    return replace(read_scenario(_document(rules_id)["scenario"], load_rules(rules_id)), first=first)
