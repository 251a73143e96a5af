"""What a match keeps in its record's notes. Notes can be edited by hand, so anything unknown in them is left out."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from game.bots.players import DIFFICULTIES, NAMES, PERSON
from game.engine.sides import COLORS, Lineup
from game.engine.standing_orders import Answer, StandingOrders
from game.schema import one_line

Seats = tuple[str, ...]
"""Who plays each side: `PERSON`, or the name of a bot."""

OWN_DICE = "own-dice"
LESSON = "lesson"  # the title of the task that has been reached
PLAYERS = "players"  # the people's names, in side order, with commas between those who share a side
SQUADS = "squads"  # where people share a side, whose each unit is
LONGEST_NAME = 80


def seats_in(notes: Mapping[str, Any], sides: int) -> Seats:
    """The players that a record names, or else people."""
    stored = notes.get("seats")
    if isinstance(stored, list) and len(stored) == sides and all(name in (PERSON, *NAMES) for name in stored):
        return tuple(stored)
    return (PERSON,) * sides


def names_in(notes: Mapping[str, Any], sides: int) -> tuple[str, ...]:
    """The names that were given for each side's people, if any were."""
    stored = notes.get(PLAYERS)
    given = dict(enumerate(stored)) if isinstance(stored, list) else {}
    return tuple(one_line(str(given.get(side) or ""))[:LONGEST_NAME] for side in range(sides))


def people_of(names: str) -> tuple[str, ...]:
    """Each of those who share a side."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, re.split("[,，、]", names)))))


def bot_title(bot: str) -> str:
    """As the lists of players name it, which is by its difficulty if it has one."""
    levels = {key: level for level, key in DIFFICULTIES.items()}
    return f"{levels.get(bot, bot).replace('-', ' ').capitalize()} bot"


def players_in(notes: Mapping[str, Any], lineup: Lineup) -> tuple[str, ...]:
    """Who played each side. A bot goes by its kind, and a person who gave no name by their side."""
    count = len(lineup.names)
    seats = zip(seats_in(notes, count), names_in(notes, count), lineup.names, strict=True)
    return tuple(name or side if seat == PERSON else bot_title(seat) for seat, name, side in seats)


def squads_in(notes: Mapping[str, Any], sides: int) -> tuple[tuple[int, ...], ...]:
    """By side and then by unit, which of the side's people it belongs to."""
    try:
        stored = TypeAdapter(list[tuple[int, ...]]).validate_python(notes[SQUADS]) if SQUADS in notes else []
    except ValidationError:
        stored = []
    return tuple(stored) if len(stored) == sides else ((),) * sides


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
