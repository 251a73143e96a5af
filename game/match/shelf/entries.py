"""What the library knows of one saved battle. It is skimmed from the record, which is far quicker than opening it."""

from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.bots.players import PERSON
from game.engine.components import BATTLE
from game.engine.result import Ending, Result
from game.engine.sides import lineup_of
from game.files import lineage, migrations
from game.files.annotations import annotations_in
from game.files.folders import user_folder
from game.files.record_lines import FAULTS, RecordLines
from game.files.records import titled
from game.match.notes import LESSON, people_of, players_in, seats_in
from game.schema import InputError, one_line
from game.table.layout import Layout


class Stamp(NamedTuple):
    """A record's file, as it was at one time."""

    name: str
    modified: int  # nanoseconds
    size: int

    @property
    def path(self) -> Path:
        return user_folder("battles", self.name)


class Entry(NamedTuple):
    """Either a `fault`, or all the rest. `players` and `forces` are in side order, and `winners` are sides."""

    stamp: Stamp
    fault: str = ""
    identity: str = ""
    title: str = ""
    began: float = 0  # seconds since 1970
    rules: str = ""
    map: str = ""
    seed: int = 0
    players: tuple[str, ...] = ()
    people: tuple[int, ...] = ()  # the sides that no bot played
    forces: tuple[str, ...] = ()
    orders: int = 0
    outcome: str = ""
    finished: bool = False
    winners: tuple[int, ...] = ()
    beaten: tuple[int, ...] = ()  # the sides whose teams were out before the end, and so share in no draw
    annotations: int = 0
    parent: str = ""  # its identity
    branched_at: int | None = None
    lesson: bool = False
    words: str = ""  # all that a search looks in, in lower case

    @property
    def path(self) -> Path:
        return self.stamp.path

    @property
    def everyone(self) -> list[tuple[str, ...]]:
        """The `players` of each side, one by one."""
        return [people_of(names) for names in self.players]


class _Standing(NamedTuple):
    """How the battle stood after one step."""

    round: int = 0
    result: Result | None = None
    out: tuple[int, ...] = ()

    def after(self, data: dict[str, Any]) -> "_Standing":
        changes = data["changes"].get(BATTLE) or {}
        round_now = int((changes.get("clock") or {}).get("round", self.round))
        out = tuple(map(int, (changes["out"] or {}).get("sides", ()))) if "out" in changes else self.out
        if "result" not in changes:
            return _Standing(round_now, self.result, out)
        stored = migrations.step(data)["changes"][BATTLE]["result"]
        return _Standing(round_now, stored and Result(stored["winner"], Ending(stored["ending"]), stored["tally"]), out)

    @property
    def words(self) -> str:
        if self.result:
            return self.result.verdict
        return f"In progress, round {self.round}" if self.round else "In deployment"


def _skim(file: RecordLines) -> tuple[list[_Standing], dict[str, Any]]:
    """The standing after each step, and the notes."""
    standings: list[_Standing] = []
    notes: dict[str, Any] = {}
    for _, data in file.entries():
        if "note" in data:
            notes |= data["note"]
        elif "undo" in data:
            standings.pop()
        else:
            standings.append((standings[-1] if standings else _Standing()).after(data))
    return standings, notes


def _entry(stamp: Stamp, file: RecordLines) -> Entry:
    standings, notes = _skim(file)
    header = file.header
    scenario = header["scenario"]
    last = standings[-1]
    title = titled(notes, scenario["name"])
    annotations = annotations_in(notes).values()
    names = tuple(map(one_line, scenario.get("sides", ())))
    lineup = lineup_of(len(scenario["forces"]), names, tuple(scenario.get("teams", ())))
    if last.result:
        last = last._replace(result=last.result._replace(lineup=lineup))
    beaten = tuple(side for team in lineup.members if set(team) <= set(last.out) for side in team)
    entry = Entry(
        stamp,
        identity=lineage.identity(header, notes),
        title=title,
        began=datetime.fromisoformat(header["created"]).timestamp(),
        rules=one_line(header["rules"]["name"]),
        map=one_line(scenario["map"].get("name", Layout.model_fields["name"].default)),
        seed=int(header["seed"]),
        players=players_in(notes, lineup),
        people=tuple(side for side, seat in enumerate(seats_in(notes, len(lineup.names))) if seat == PERSON),
        forces=tuple(one_line(force["name"]) for force in scenario["forces"]),
        orders=len(standings) - 1,
        outcome=last.words,
        finished=last.result is not None,
        winners=last.result.winners if last.result else (),
        beaten=beaten if len(beaten) < len(lineup.names) else (),
        annotations=len(annotations),
        parent=str(notes.get(lineage.PARENT) or ""),
        branched_at=int(notes[lineage.BRANCHED_AT]) if notes.get(lineage.PARENT) else None,
        lesson=LESSON in notes,
    )
    units = {unit["unit"]["name"] for force in scenario["forces"] for unit in force["units"]}
    comments = [annotation.comment for annotation in annotations]
    words = [title, entry.rules, entry.map, entry.outcome, *entry.players, *entry.forces, *sorted(units), *comments]
    return entry._replace(words=" ".join(words).casefold())


def read_entry(stamp: Stamp) -> Entry:
    """A file that cannot be read gets an entry too, so that it can be seen and deleted."""
    path = stamp.path
    try:
        return _entry(stamp, RecordLines(path))
    except InputError as error:
        fault = str(error)
    except FAULTS:
        fault = f"{path}: the record is damaged"
    return Entry(stamp, fault, title=stamp.name, words=stamp.name.casefold())
