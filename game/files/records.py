"""A battle's record: JSON Lines, only ever appended to, and complete in itself."""

from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Bout
from game.engine.components import BATTLE, Clock, Dice, Facing, Health, Score, Snapshot, Unit, lineup_in, unit_names
from game.engine.events import Names
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.steps import Step
from game.files import codec, migrations
from game.files.complaints import explain
from game.files.folders import marked, user_folder
from game.files.record_file import RecordFile
from game.files.record_lines import FAULTS, MAGIC, VERSION, RecordLines, as_line
from game.files.record_pictures import pictures_in
from game.schema import InputError, one_line
from game.table.figure import Figure

SUFFIX = ".jsonl"


def titled(notes: dict[str, Any], scenario: str) -> str:
    """The title in a record's notes, or else its scenario's name."""
    return one_line(str(notes.get("title") or scenario))[:120]


def is_record(path: Path) -> bool:
    return marked(path, SUFFIX, MAGIC)


def _check(step: Step, before: Snapshot, names: Names) -> None:
    """Fail now, with a line number, on what would otherwise fail on screen."""
    for event in step.events:
        event.lines(names)
    for uid, parts in step.state.items():
        if parts is not before.get(uid) and not _complete(uid, parts):
            raise ValueError(f"'{uid}' is incomplete")


def _card(before: Bout, step: Step) -> Bout:
    """The result card after a step, which likewise fails now if it could not be shown."""
    bout = telling.after(before, step)
    sides = {pool.side for shot in bout.shots for pool in shot.pools}
    sides |= {bout.side(loss.unit) for loss in bout.losses}
    if not sides <= set(range(len(bout.units.lineup.names))):
        raise ValueError("its dice belong to no side")
    return bout


def _complete(uid: str, parts: dict[type, Any]) -> bool:
    if uid == BATTLE:
        return {Clock, Dice, Score} <= parts.keys()
    if Unit not in parts:
        return True
    if Figure in parts and Facing not in parts:
        return False
    return Health in parts and parts[Health].full >= 1


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        _, cause = explain(error)
        return cause
    return f"{error} is missing or unknown" if isinstance(error, KeyError) else str(error)


class _Reading:
    """Follows a record line by line. With `forgetful`, it drops the steps that can no longer be undone."""

    def __init__(self, file: RecordLines, forgetful: bool) -> None:
        path = file.path
        self.file = file
        self.forgetful = forgetful
        try:
            self.setup = codec.read_setup(self.file.header, path)
            self._pictures = pictures_in(self.file.header)
        except FAULTS as error:
            raise InputError(f"{path}, line 1: the header is damaged: {_cause(error)}") from None
        self.notes: dict[str, Any] = {}
        self.steps: list[Step] = []
        self.orders = -1  # the opening step is no order
        self._cards: list[Bout] = []  # the result card after each step that could still be the last
        self._lineup = self.setup.lineup
        self._names: Names = Names({})
        for number, data in self.file.entries():
            try:
                self.follow(data)
            except FAULTS as error:
                raise InputError(f"{path}, line {number}: the line is damaged: {_cause(error)}") from None
        if not self.steps:
            raise InputError(f"{path}: the record ends before its battle begins")

    def follow(self, data: dict[str, Any]) -> None:
        if "note" in data:
            self.notes |= data["note"]
        elif "undo" not in data:
            self._play(migrations.step(data))
        elif len(self._cards) < 2:
            raise ValueError("there is nothing to undo")
        else:
            self.steps.pop()
            self._cards.pop()
            self.orders -= 1

    def _play(self, data: dict[str, Any]) -> None:
        ruleset = self.setup.ruleset
        before = self.steps[-1].state if self.steps else {}
        step = codec.read_step(ruleset, before, data, self._pictures)
        if BATTLE not in step.state:
            raise ValueError("it has no battle")
        if lineup_in(step.state) != self._lineup:
            raise ValueError("its sides are not those of the header")
        if len(before) != len(step.state):
            self._names = unit_names(step.state)
        _check(step, before, self._names)
        card = _card(self._cards[-1] if self._cards else telling.no_bout(ruleset.rules, step.state), step)
        if step.dice:  # no undo reaches behind a roll
            self._cards.clear()
            if self.forgetful:
                self.steps.clear()
        self.steps.append(step)
        self._cards.append(card)
        self.orders += 1


class Record:
    """An opened record. `file` has every line, undone orders too, and `orders` counts those that stand."""

    def __init__(self, reading: _Reading) -> None:
        self._reading = reading
        self.file = reading.file
        self.path = reading.file.path
        self.header = reading.file.header
        self.notice = reading.file.notice
        self.setup = reading.setup
        self.notes = reading.notes
        self._take_stock()

    def _take_stock(self) -> None:
        self.title = titled(self.notes, self.setup.name)
        self.orders = self._reading.orders
        self.result: Result | None = self._reading.steps[-1].state[BATTLE].get(Result)

    def follow(self, data: dict[str, Any]) -> None:
        """Take in a further line that is not in the `file`. A damaged one raises one of `FAULTS`."""
        self._reading.follow(data)
        self._take_stock()

    @property
    def steps(self) -> list[Step]:
        """The battle as it stands."""
        if self._reading.forgetful:
            self._reading = _Reading(self.file, forgetful=False)
        return self._reading.steps

    def battle(self) -> Battle:
        return Battle(self.setup, steps=self.steps)


def read(path: Path, sparing: bool = False) -> Record:
    """Open a record from its stored changes, running no rules.

    If `sparing`, it finds the same faults in a third of the memory, and goes through again if its steps are wanted.
    """
    return Record(_Reading(RecordLines(path), forgetful=sparing))


def parse(path: Path, lines: list[bytes]) -> Record:
    """A record that is in memory. `path` names it in complaints."""
    return Record(_Reading(RecordLines(path, b"".join(lines)), forgetful=False))


class Journal:
    """Keeps a battle's record as it is played. A failed write sets `error` and loses nothing: all is still here."""

    def __init__(self, lines: list[bytes], notes: dict[str, Any]) -> None:
        self.lines = lines
        self.notes = notes
        self._file: RecordFile | None = None
        self._forced = False

    @classmethod
    def of(cls, battle: Battle, **notes: Any) -> Self:
        """Record a battle from its beginning and follow it from here. It has no file until one of the saves."""
        created = datetime.now().astimezone().isoformat(timespec="seconds")
        journal = cls(
            [as_line({"format": MAGIC, "version": VERSION, "created": created, **codec.setup_data(battle.setup)})], {}
        )
        before: Snapshot = {}
        for step in battle.steps:
            journal.played(before, step)
            before = step.state
        journal.note(**notes)
        battle.recorder = journal
        return journal

    @classmethod
    def resume(cls, record: Record, battle: Battle | None = None) -> Self:
        """Go on with an opened record, in its own file."""
        journal = cls(list(record.file.lines), dict(record.notes))
        # A torn or re-encoded file cannot be appended to, so its whole lines are written afresh first.
        intact = not record.notice and sum(map(len, journal.lines)) == record.file.size
        journal._file = RecordFile(record.path.parent, record.path.stem, SUFFIX)
        journal._file.adopt(record.path, record.file.size, len(journal.lines) if intact else 0)
        if battle:
            battle.recorder = journal
        return journal

    def title(self, setup: Setup) -> str:
        return titled(self.notes, setup.name)

    def played(self, before: Snapshot, step: Step) -> None:
        self._append(codec.step_data(before, step))

    def undone(self) -> None:
        self._append({"undo": 1})

    def note(self, **notes: Any) -> None:
        """Store what is not part of the battle: its title, who plays, standing orders."""
        if changed := {key: value for key, value in notes.items() if self.notes.get(key) != value}:
            self.notes |= changed
            self._append({"note": changed})

    def append(self, data: dict[str, Any]) -> None:
        """Add a line from another copy of the record."""
        self.notes |= data.get("note", {})
        self._append(data)

    def rewrite(self, lines: list[bytes]) -> None:
        """Put these in place of all its lines, in the same file."""
        self.lines = lines
        if self._file:
            self._file.rewrite(lines)

    def _append(self, data: dict[str, Any]) -> None:
        self.lines.append(as_line(data))
        self._flush()

    def _flush(self) -> None:
        if self._file:
            self._file.write(self.lines)
            if self._forced:
                self._file.force_to_disk()

    def save_in(self, folder: Path | None = None, name: str = "battle") -> Path | None:
        """Keep the record in a new file of a folder, the user's battles by default. None means that it failed."""
        self._file = RecordFile(folder or user_folder("battles"), name, SUFFIX)
        self._flush()
        return None if self.error else self.path

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def error(self) -> str:
        """Why the file is behind the battle, or nothing."""
        return self._file.error if self._file else ""

    def force_to_disk(self) -> None:
        """From now on, put each line beyond the reach of a power cut. That is done on another thread."""
        self._forced = True
        if self._file:
            self._file.force_to_disk()

    @property
    def on_disk(self) -> bool:
        """Whether nothing is still on its way to the disk."""
        return not (self._file and self._file.busy)

    def wait_for_disk(self) -> None:
        """Block until the record is `on_disk`."""
        if self._file:
            self._file.wait()
