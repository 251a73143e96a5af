"""Where a screen can ask to go, with `app.go(destination)`. `navigator.py` knows which screen each one means."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.files.catalog import DEFAULT_RULES
from game.files.records import Journal, Record
from game.table.layout import Layout

if TYPE_CHECKING:
    from game.remote.guest import Guest


class Destination:
    """A screen, and what it should open on."""


@dataclass(frozen=True)
class Menu(Destination):
    """The main menu."""


@dataclass(frozen=True)
class NewBattle(Destination):
    """Setting up a battle, under the rules of this name or path."""

    rules: str = DEFAULT_RULES


@dataclass(frozen=True)
class Play(Destination):
    """Playing a battle in a new record, which also keeps `notes`. With no `seats`, people play every side."""

    battle: Battle
    seats: tuple[str, ...] | None = None
    notes: Mapping[str, Any] = field(default_factory=dict)
    deploy_automatically: bool = False


@dataclass(frozen=True)
class Resume(Destination):
    """Playing on in a saved battle. With no `seats`, the players are those in the record."""

    record: Record
    seats: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Host(Destination):
    """Setting up a battle for players elsewhere."""


@dataclass(frozen=True)
class Join(Destination):
    """Pasting an invitation."""


@dataclass(frozen=True)
class Lobby(Destination):
    """A remote battle that has been hosted or joined. It leads on to the table."""

    guest: "Guest"


@dataclass(frozen=True)
class Watch(Destination):
    """The replay of a saved battle."""

    record: Record


@dataclass(frozen=True)
class Replay(Destination):
    """The replay of a battle that is open already."""

    battle: Battle
    journal: Journal


@dataclass(frozen=True)
class Lesson(Destination):
    """The guided first battle of a rule system that has one."""

    rules: str = DEFAULT_RULES


@dataclass(frozen=True)
class Library(Destination):
    """The saved battles."""


@dataclass(frozen=True)
class Editor(Destination):
    """The terrain editor, on a map, a Universal VTT file or an empty table."""

    path: Path | None = None


@dataclass(frozen=True)
class Missions(Destination):
    """The mission editor, on a scenario's file, or on a new mission for that `layout` or the usual map."""

    path: Path | None = None
    layout: Layout | None = None


@dataclass(frozen=True)
class Hangar(Destination):
    """Designing a unit."""

    path: Path | None = None


@dataclass(frozen=True)
class Forces(Destination):
    """Building a force."""

    path: Path | None = None


@dataclass(frozen=True)
class Campaigns(Destination):
    """The saved campaigns."""


@dataclass(frozen=True)
class Campaign(Destination):
    """One campaign."""

    path: Path


@dataclass(frozen=True)
class CampaignOf(Destination):
    """The campaign that a battle with this ticket belongs to. The battle is kept in `record`."""

    ticket: str
    record: Path | None = None


@dataclass(frozen=True)
class Rules(Destination):
    """The rules of one system or, with none, a choice of them all. They open at the article titled `topic`."""

    ruleset: Ruleset | None = None
    topic: str = ""


@dataclass(frozen=True)
class Help(Destination):
    """The controls."""


@dataclass(frozen=True)
class Settings(Destination):
    """The player's preferences."""


@dataclass(frozen=True)
class File(Destination):
    """Whichever screen is for this kind of file."""

    path: Path
