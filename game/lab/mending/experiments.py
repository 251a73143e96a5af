"""The changes that are likeliest to take a zone's advantage away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely

from game.lab.mending.changes import Change
from game.lab.mending.high_ground import HighGround
from game.lab.mending.room import Room
from game.lab.mending.suspicions import Suspicion, has_objectives, high_ground_worth, homecoming, suspicions
from game.lab.mending.things import Thing
from game.lab.survey.fairness import Fairness
from game.lab.survey.survey import needs_of
from game.table import shapes
from game.table.layout import Layout, PieceSpec
from game.table.table import Table

MOST_PIECES = 14
ZONE_STEP = 4  # inches
WORTH_LOWERING = 2.5  # inches
# Guesses, in win rate, that only put the experiments in order:
OBJECTIVES_AT_HOME = 0.6
USE = 0.1
ZONE = 0.025
PER_INCH = 0.02  # of a move's homecoming, so that a short one is preferred
MOVING = 0.8  # beside taking away
LOWERING = 0.6


class Experiment(NamedTuple):
    """A change to one `subject`, and the layout after it. `guess` is how promising it seems."""

    subject: Thing | Change
    change: str
    layout: Layout
    guess: float


def experiments(fairness: Fairness, favored: int, cases: Sequence[int]) -> list[Experiment]:
    """For a table on which that zone wins too many of these cases. The most promising come first."""
    table = fairness.plan.table
    room = Room(table, needs_of(fairness.plan.cases[0].setup).base)
    sign = -1 if favored else 1
    objectives_count = float(has_objectives(fairness)[list(cases)].mean())
    found = list(_of_zones(table, room))
    suspected = suspicions(fairness, room.things, HighGround(table, room))
    height_worth = float(high_ground_worth(fairness)[list(cases)].mean())
    guesses = {it: _guess(suspected[it], sign, cases, height_worth) for it in suspected if it.part == "terrain"}
    pieces = sorted(guesses, key=lambda piece: -guesses[piece])[:MOST_PIECES]
    for thing in pieces + [thing for thing in suspected if thing.part == "objectives"]:
        possible = room.moves(thing) + room.toward_halfway(thing)
        moves = [(-sign * homecoming(move, room), move.change) for move in possible]
        given_up, move = max(moves, key=lambda it: it[0] - PER_INCH * it[1].length, default=(0, None))
        if thing.part == "terrain":
            found += _of_piece(table, thing, guesses[thing])
            guess = guesses[thing] * MOVING
        else:
            guess = objectives_count * OBJECTIVES_AT_HOME * given_up / len(table.objectives)
        if move and guess > 0:
            found.append(Experiment(thing, move.words, move.made(table.layout), guess))
    return sorted(found, key=lambda experiment: -experiment.guess)


def _guess(suspicion: Suspicion, sign: int, cases: Sequence[int], height_worth: float) -> float:
    use = float(suspicion.use[list(cases)].mean())
    return suspicion.sway + USE * max(sign * use, 0) + height_worth * sign * suspicion.edge


def _of_piece(table: Table, thing: Thing, guess: float) -> Iterator[Experiment]:
    """Taking a stack away, and halving its height if it is made of simple pieces that stand on the table."""
    layout = table.layout
    rest = tuple(entry for number, entry in enumerate(layout.terrain) if number not in thing.numbers)
    without = layout.model_copy(update={"terrain": rest})
    yield Experiment(thing, f"Taking {thing.label} away", without, guess)

    pieces = [piece for piece in table.pieces if piece.entry in thing.numbers]
    top = max(piece.height for piece in pieces)
    is_simple = all(isinstance(layout.terrain[piece.entry], PieceSpec) and not piece.bottom for piece in pieces)
    if is_simple and top >= WORTH_LOWERING:
        terrain = list(layout.terrain)
        for piece in pieces:
            terrain[piece.entry] = terrain[piece.entry].model_copy(update={"height": piece.height / 2})
        change = f"Lowering {thing.label} from {top:g}″ to {top / 2:g}″"
        lowered = layout.model_copy(update={"terrain": tuple(terrain)})
        yield Experiment(thing, change, lowered, guess * LOWERING)


def _of_zones(table: Table, room: Room) -> Iterator[Experiment]:
    """Each zone, a step nearer to the other."""
    layout = table.layout.model_copy(update={"zones": table.layout.deployment(table.rules)})
    east, north = room.homeward
    for number, (zone, step) in enumerate(zip(table.zones, (-ZONE_STEP, ZONE_STEP), strict=True)):
        move = Change(zone.name, f"{zone.name}'s zone", "zones", (number,), round(east * step), round(north * step))
        moved = move.made(layout)
        one, other = map(shapes.area_of, moved.zones)
        if not shapely.intersects(one, other):
            yield Experiment(move, move.words, moved, ZONE)
