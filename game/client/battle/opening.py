"""Putting a match on screen."""

from collections.abc import Sequence
from typing import Any

from game.client.app import App
from game.client.battle.lesson import Lesson
from game.client.battle.play import PlayScreen
from game.engine.battle import Battle
from game.match.match import Match
from game.match.notes import LESSON


def screen_for(app: App, match: Match) -> PlayScreen:
    """The screen that a match is played on. A job may make it."""
    kind = Lesson if LESSON in match.journal.notes else PlayScreen
    return kind(app, match)


def begin(app: App, battle: Battle, seats: Sequence[str] | None = None, **notes: Any) -> PlayScreen:
    """Play a battle, in a new record of its own."""
    screen = screen_for(app, Match.begin(battle, seats, **notes))
    app.open(screen)
    return screen
