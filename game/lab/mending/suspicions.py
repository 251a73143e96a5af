"""Guesses at what each thing does to a table, from its size, its height and where the bots fought.

They only choose what to try first. Nothing is reported that battles have not measured.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.lab.mending.high_ground import HighGround
from game.lab.mending.room import Move, Room
from game.lab.mending.things import Thing
from game.lab.survey.fairness import Fairness
from game.table.arrays import Floats

BESIDE = 2.5  # inches from a piece within which a unit is taken to be using it
LEAST_SWAY = 0.007  # in win rate, from moving the slightest piece far
MOST_SWAY = 0.025
OBJECTIVE_SWAY = 0.03
HIGH_GROUND = 0.25  # in win rate, for an edge of 1 in a wipe-out that is all shooting
WITH_OBJECTIVES = 0.6  # the share of that which is left if objectives count
AT_RANGE = 6  # inches
FAR = 10  # inches; a thing that moves this far has lost most of what it was to the table
HOME = 12  # inches from halfway, beyond which a thing is all one zone's


class Suspicion(NamedTuple):
    """`sway` is how far a long move might shift a win rate either way, apart from what geometry foresees.

    `use` is, for each case, the share of all harm that the first zone did from beside it, less the second's.
    `edge` is its part in the first zone's edge in high ground, and `perch` its area from which to look down.
    """

    sway: float
    use: Floats
    edge: float = 0.0
    perch: float = 0.0


def suspicions(fairness: Fairness, things: Sequence[Thing], high_ground: HighGround) -> dict[Thing, Suspicion]:
    """For every thing but the roads."""
    pieces = [thing for thing in things if thing.part == "terrain" and thing.bulk]
    uses = np.zeros((len(pieces), len(fairness.shots)))
    traffic = np.zeros(len(pieces))
    for case, shots in enumerate(fairness.shots):
        harm = np.array([shot.harm for shot in shots], float)
        if not harm.sum():
            continue
        harm /= harm.sum()
        for_first_zone = np.where([shot.side == 0 for shot in shots], harm, -harm)
        starts = np.array([shot.start for shot in shots]).T
        ends = np.array([shot.end for shot in shots]).T
        for row, piece in enumerate(pieces):
            beside = piece.ground.buffer(BESIDE)
            fired_from = shapely.contains_xy(beside, *starts)
            uses[row, case] = for_first_zone[fired_from].sum()
            traffic[row] += harm[fired_from].sum() + harm[shapely.contains_xy(beside, *ends)].sum()
    importance = (_of_the_greatest(traffic) + _of_the_greatest(np.array([piece.bulk for piece in pieces]))) / 2
    sways = LEAST_SWAY + (MOST_SWAY - LEAST_SWAY) * importance
    edges = high_ground.shares()
    found = {
        piece: Suspicion(float(sway), use, edges.get(piece, 0), high_ground.areas.get(piece, 0))
        for piece, sway, use in zip(pieces, sways, uses, strict=True)
    }
    if has_objectives(fairness).any():
        unused = np.zeros(len(fairness.shots))
        found |= {thing: Suspicion(OBJECTIVE_SWAY, unused) for thing in things if thing.part == "objectives"}
    return found


def _of_the_greatest(values: Floats) -> Floats:
    return values / values.max() if values.any() else values


def has_objectives(fairness: Fairness) -> Floats:
    """1 for each case in which objectives count, and 0 for the others."""
    return np.array([float(case.mission == "objectives") for case in fairness.plan.cases])


def high_ground_worth(fairness: Fairness) -> Floats:
    """By case, a guess at the win rate that an edge of 1 in high ground gives. It goes by the harm done at range."""
    at_range = []
    for shots in fairness.shots:
        far = sum(shot.harm for shot in shots if math.dist(shot.start, shot.end) > AT_RANGE)
        at_range.append((far + 1) / (sum(shot.harm for shot in shots) + 2))
    return np.asarray(HIGH_GROUND * np.array(at_range) * np.where(has_objectives(fairness), WITH_OBJECTIVES, 1))


def kinship(inches: Floats) -> Floats:
    """How much of what a thing does is the same at two places that far apart, from 1 down to 0."""
    return np.asarray(np.exp(-inches / FAR))


def belonging(ground: BaseGeometry, room: Room) -> float:
    """From 1 at the first zone's door to -1 at the second's."""
    return math.tanh(room.lean(ground) / HOME)


def homecoming(move: Move, room: Room) -> float:
    """How much more the first zone's a thing becomes by a move. From halfway to its door is 1."""
    return belonging(move.ground, room) - belonging(move.thing.ground, room)
