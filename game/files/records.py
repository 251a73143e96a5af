"""A battle's record: JSON Lines, only ever appended to, and complete in itself."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Bout
from game.engine.components import BATTLE, SIDES, Clock, Dice, Facing, Health, Score, Snapshot, Unit, unit_names
from game.engine.setup import Setup
from game.engine.steps import Step
from game.files import codec, migrations
from game.files.complaints import explain
from game.files.document import read_bytes, text_of
from game.files.folders import marked, user_folder
from game.files.record_file import RecordFile
from game.schema import InputError, one_line
from game.table.figure import Figure

MAGIC = "blindside-record"
VERSION = 1
SUFFIX = ".jsonl"
MOST_BYTES = 200_000_000
_FAULTS = (KeyError, IndexError, TypeError, ValueError, AttributeError, RecursionError, OverflowError)


def _refuse_constant(word: str) -> None:
    raise ValueError(f"{word} is not a number")


_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode
_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def _line(data: dict[str, Any]) -> bytes:
    return _encode(data).encode() + b"\n"


def title_of(notes: dict[str, Any], setup: Setup) -> str:
    """The title in a record's notes, or else its scenario's name."""
    return one_line(str(notes.get("title") or setup.name))[:120]


@dataclass
class Record:
    """`lines` is every whole line after the header, undone orders too; `steps` is the battle as it stands."""

    path: Path
    header: dict[str, Any]
    setup: Setup
    steps: list[Step] = field(default_factory=list)
    lines: list[tuple[int, dict[str, Any]]] = field(default_factory=list)
    notes: dict[str, Any] = field(default_factory=dict)
    notice: str = ""
    size: int = 0

    @property
    def title(self) -> str:
        return title_of(self.notes, self.setup)

    def battle(self) -> Battle:
        return Battle(self.setup, steps=self.steps)


def is_record(path: Path) -> bool:
    return marked(path, SUFFIX, MAGIC)


def numbered_lines(path: Path) -> tuple[dict[str, Any], list[tuple[int, str]], int]:
    """The checked header, the other lines that are not blank, and the file's size."""
    content = read_bytes(path, MOST_BYTES)
    text = text_of(content)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    try:
        header = _decode(lines[0][1])
        version = int(header["version"]) if header["format"] == MAGIC else 0
    except _FAULTS:
        version = 0
    if version < 1:
        raise InputError(f"{path}: this is not a Blindside battle record")
    if version > VERSION:
        raise InputError(f"{path}: this record is format {version}, from a newer Blindside; this one reads {VERSION}")
    return header, lines[1:], len(content)


def _check(step: Step, before: Snapshot, names: dict[str, str]) -> None:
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
    if not sides <= set(range(len(SIDES))):
        raise ValueError("its dice belong to neither side")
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


def read(path: Path) -> Record:
    """Open a record from its stored changes, running no rules."""
    header, lines, size = numbered_lines(path)
    try:
        record = Record(path, header, codec.read_setup(header, path), size=size)
    except _FAULTS as error:
        raise InputError(f"{path}, line 1: the header is damaged: {_cause(error)}") from None
    steps = record.steps
    names: dict[str, str] = {}
    cards: list[Bout] = []  # one for each step
    for number, text in lines:
        try:
            data = _decode(text)
        except (ValueError, RecursionError):
            if number != lines[-1][0]:
                raise InputError(f"{path}, line {number}: the line is damaged: it is not JSON") from None
            record.notice = f"The last line of {path.name} was cut short, so one order is lost."
            break
        try:
            if "note" in data:
                record.notes |= data["note"]
            elif "undo" in data:
                if len(steps) < 2:
                    raise ValueError("there is nothing to undo")
                steps.pop()
                cards.pop()
            else:
                before = steps[-1].state if steps else {}
                steps.append(step := codec.read_step(record.setup.ruleset, before, migrations.step(data)))
                names = names if len(before) == len(step.state) else unit_names(step.state)
                _check(step, before, names)
                card = cards[-1] if cards else telling.no_bout(record.setup.ruleset.rules, step.state)
                cards.append(_card(card, step))
        except _FAULTS as error:
            raise InputError(f"{path}, line {number}: the line is damaged: {_cause(error)}") from None
        record.lines.append((number, data))
    if not steps or BATTLE not in steps[0].state:
        raise InputError(f"{path}: the record ends before its battle begins")
    return record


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
            [_line({"format": MAGIC, "version": VERSION, "created": created, **codec.setup_data(battle.setup)})], {}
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
        journal = cls([_line(record.header), *[_line(data) for _, data in record.lines]], dict(record.notes))
        # A torn or re-encoded file cannot be appended to, so its whole lines are written afresh first.
        intact = not record.notice and sum(map(len, journal.lines)) == record.size
        journal._file = RecordFile(record.path.parent, record.path.stem, SUFFIX)
        journal._file.adopt(record.path, record.size, len(journal.lines) if intact else 0)
        if battle:
            battle.recorder = journal
        return journal

    def title(self, setup: Setup) -> str:
        return title_of(self.notes, setup)

    def played(self, before: Snapshot, step: Step) -> None:
        self._append(codec.step_data(before, step))

    def undone(self) -> None:
        self._append({"undo": 1})

    def note(self, **notes: Any) -> None:
        """Store what is not part of the battle: its title, who plays, standing orders."""
        if changed := {key: value for key, value in notes.items() if self.notes.get(key) != value}:
            self.notes |= changed
            self._append({"note": changed})

    def _append(self, data: dict[str, Any]) -> None:
        self.lines.append(_line(data))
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
