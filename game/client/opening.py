"""Putting a battle or a file on screen."""

import os
from collections.abc import Mapping
from typing import Any

from game.bots.players import NAMES, PERSON
from game.client.app import App
from game.client.battle.play import PlayScreen
from game.client.battle.replay import ReplayScreen
from game.engine.battle import Battle
from game.files.records import Journal, Record

Seats = tuple[str, str]


def seats_of(notes: Mapping[str, Any]) -> Seats:
    stored = notes.get("seats")
    known = isinstance(stored, list) and len(stored) == 2 and all(name in (PERSON, *NAMES) for name in stored)
    return (stored[0], stored[1]) if known and stored else (PERSON, PERSON)


def begin(
    app: App, battle: Battle, seats: Seats | None = None, screen: type[PlayScreen] = PlayScreen, **notes: Any
) -> PlayScreen:
    """Play a battle, in a new record of its own."""
    seats = seats or (PERSON, PERSON)
    journal = Journal.of(battle, seats=list(seats), **notes)
    journal.save_in(name=journal.title(battle.setup))
    app.open(playing := screen(app, battle, journal, seats))
    return playing


def resume(app: App, record: Record, seats: Seats | None = None) -> PlayScreen:
    battle = record.battle()
    journal = Journal.resume(record, battle)
    if not os.access(record.path, os.W_OK):
        journal.save_in(name=record.title)
    if seats:
        journal.note(seats=list(seats))
    from game.client.battle.lesson import Lesson

    screen = Lesson if "lesson" in journal.notes else PlayScreen
    app.open(playing := screen(app, battle, journal, seats_of(journal.notes)))
    if record.notice:
        app.say(record.notice, lasting=True)
    return playing


def watch(app: App, record: Record) -> None:
    app.open(ReplayScreen(app, record.battle(), Journal.resume(record)))
    if record.notice:
        app.say(record.notice, lasting=True)
