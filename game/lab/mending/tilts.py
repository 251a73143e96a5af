"""The ways in which a table's geometry favors the first zone, and a guess at what each is worth in each case.

A *tilt* is 0 on a symmetric table. It costs no battles, so it is known for every combination of moves.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.lab.mending.high_ground import HighGround, edge
from game.lab.mending.room import Combination, Move, Room
from game.lab.mending.suspicions import belonging, has_objectives, high_ground_worth
from game.lab.mending.things import Thing
from game.lab.survey.fairness import Fairness
from game.table.arrays import Floats

# All are in win rate, for a tilt of 1.
HIGH_GROUND_DOUBT = 0.07
OBJECTIVES_AT_HOME = 0.3  # for having them all at one's door
OBJECTIVES_DOUBT = 0.25
TERRAIN_DOUBT = 0.12  # for having it all; shelter helps and rough going hinders, so the guess is nothing


class Worth(NamedTuple):
    """By case, the likeliest effect of a tilt of 1, and how wrong that may be."""

    guess: Floats
    doubt: Floats


class Tilts:
    """Of high ground, of objectives and of terrain, in the order of `worths`. Combinations number the `moves`."""

    def __init__(self, fairness: Fairness, room: Room, high_ground: HighGround, moves: Sequence[Move]) -> None:
        scoring = has_objectives(fairness)
        every_case = np.ones(len(scoring))
        self.worths = (
            Worth(high_ground_worth(fairness), HIGH_GROUND_DOUBT * every_case),
            Worth(OBJECTIVES_AT_HOME * scoring, OBJECTIVES_DOUBT * scoring),
            Worth(0 * every_case, TERRAIN_DOUBT * every_case),
        )
        self._objectives = max(len(fairness.plan.table.objectives), 1)
        self._bulk = sum(thing.bulk for thing in room.things) or 1
        self._high_ground = high_ground
        self._moves = moves
        self._commands = cache(self._commands_after)
        at_first = {thing: self._holdings(thing, belonging(thing.ground, room)) for thing in room.things}
        self._at_first = sum(at_first.values(), np.zeros(2))
        gained = [self._holdings(move.thing, belonging(move.ground, room)) - at_first[move.thing] for move in moves]
        self._holdings_gained = np.reshape(gained, (-1, 2))
        self._commands_gained = np.reshape([self._commands((move,)) for move in range(len(moves))], (-1, 2))
        self._commands_gained -= self._commands(())

    def _commands_after(self, combination: Combination) -> Floats:
        return self._high_ground.commands(self._moves[move].change for move in combination)

    def _holdings(self, thing: Thing, owned: float) -> Floats:
        """Its part in the tilts of objectives and of terrain. An objective a few inches off halfway hardly counts."""
        objective = math.copysign(owned**2, owned) if thing.part == "objectives" else 0
        return np.array([objective / self._objectives, owned * thing.bulk / self._bulk])

    def after(self, combinations: Sequence[Combination], near: Combination | None = None) -> Floats:
        """By combination and tilt. For those that are `near` one, it saves time by adding up the moves that differ."""
        if near is None:
            commands = np.array([self._commands(combination) for combination in combinations])
        else:
            commands = self._commands(near) + _sums(self._commands_gained, combinations)
            commands -= _sums(self._commands_gained, [near])
        return np.column_stack([edge(commands), self._at_first + _sums(self._holdings_gained, combinations)])


def _sums(by_move: Floats, combinations: Sequence[Combination]) -> Floats:
    return np.array([by_move[list(combination)].sum(axis=0) for combination in combinations])
