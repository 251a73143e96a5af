"""What a match keeps in its record's notes. Notes can be edited by hand, so anything unknown in them is left out."""

from collections.abc import Mapping
from typing import Any

from game.bots.players import NAMES, PERSON
from game.engine.sides import COLORS, Lineup
from game.engine.standing_orders import Answer, StandingOrders
from game.schema import one_line

Seats = tuple[str, ...]
"""Who plays each side: `PERSON`, or the name of a bot."""

OWN_DICE = "own-dice"
LESSON = "lesson"  # the title of the task that has been reached
PLAYERS = "players"  # the people's names, in side order
LONGEST_NAME = 40


def seats_in(notes: Mapping[str, Any], sides: int) -> Seats:
    """The players that a record names, or else people."""
    stored = notes.get("seats")
    if isinstance(stored, list) and len(stored) == sides and all(name in (PERSON, *NAMES) for name in stored):
        return tuple(stored)
    return (PERSON,) * sides


def players_in(notes: Mapping[str, Any], lineup: Lineup) -> tuple[str, ...]:
    """Who played each side. A bot goes by its kind, and a person who gave no name by their side."""
    stored = notes.get(PLAYERS)
    given = dict(enumerate(stored)) if isinstance(stored, list) else {}
    names = []
    for side, seat in enumerate(seats_in(notes, len(lineup.names))):
        name = one_line(str(given.get(side) or ""))[:LONGEST_NAME] or lineup.names[side]
        names.append(name if seat == PERSON else f"{seat.capitalize()} bot")
    return tuple(names)


def standing_orders_in(notes: Mapping[str, Any], sides: int) -> StandingOrders:
    """The standing orders that a record holds, each under a key with its side's color: "Blue: Skill Defense"."""
    stored = notes.get("standing")
    if not isinstance(stored, dict):
        return StandingOrders()
    answers = {}
    for key, answer in stored.items():
        side_name, _, name = key.partition(": ")
        if side_name in COLORS[:sides] and answer in list(Answer):
            answers[COLORS.index(side_name), name] = Answer(answer)
    return StandingOrders(answers)


def as_note(standing: StandingOrders) -> dict[str, str]:
    """Standing orders as `standing_orders_in` reads them."""
    return {f"{COLORS[side]}: {name}": answer.value for (side, name), answer in standing.answers.items()}
