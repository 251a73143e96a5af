"""The main terms by which `ace` values an order, with a guess at the weight of each.

The weighed terms add up to units: an ordinary one is worth about 1.
Rules that were never fitted are played by these guesses alone.
"""

from functools import cache

import numpy as np

from game.bots.ace.networks import Columns, Facts
from game.engine.schemas import Mission
from game.engine.victory import PROTAGONIST
from game.table.arrays import Floats

GUESSES = {
    # A place to deploy
    "shelter": 1.0,  # as `quick` sees it, which counts about 1 for being in full view of the enemy's zone
    "first-peril": -3.0,  # the worth that the enemies who are already down could take
    "first-opening": 1.0,  # the worth that it could take of them
    "pull": 4.0,  # how near it is to the mission's goal
    # An attack, from a spot
    "harm": 0.5,  # the worth that it should take
    "kill": 0.2,  # the same, if it is likely to destroy
    "last-kill": 0.3,  # that, in the last round
    "denial": 0.5,  # what the target would have done to a friend this round
    "focus": 0.2,  # the harm, if friends can follow it up
    "overkill": -0.1,  # the harm, if a friend could do it as well
    "drain": 0.3,  # what it wears off a target that has reserves, such as Skill
    "bait": 0.3,  # that, if friends can follow it up
    "trap": 0.5,  # what friends' attacks gain, because it traps the target
    "next-target": 0.3,  # the harm to the next best target, if the first soon falls
    "advised": 0.5,  # what the advisor makes of the spot's attacks, and of anything else there
    "moving": -0.01,  # so that chance alone is no reason to move
    "withdrawing": -0.02,  # that it counts on moving again afterward
    # The spot where a turn ends
    "peril-now": -0.35,  # the worth that enemies who have yet to act should take
    "peril-later": -0.25,  # what the others should add next round
    "drawn-now": -0.5,  # how much better a target it is than they already have
    "drawn-later": -0.15,
    "guns": -0.03,  # all that bears on it, even beyond what would destroy it
    "drained": -0.15,  # what they would wear off its own reserves
    "danger": -0.05,  # the same as `quick` sees it, which counts those that need not move
    "opening": 0.15,  # the best attack that its next turn could reach
    "risky-opening": -0.1,  # that, if it may not live to make it
    "advance": 0.6,  # toward a fight
    "advance-ahead": -0.3,  # that, while its side would win on time
    "mission": 1.2,  # how near it is to the mission's goal
    "mission-far-off": -0.9,  # that, while the end is far off
    "holding": 0.0,  # that it stands where the mission wants it
    "holding-last": 0.4,  # that, in the last round
    "too-late": -0.5,  # that it could no longer break through in time
    "straying": -0.05,  # how far it is from its friends
    # Which unit acts next
    "strike": 0.3,  # the worth that it could take now
    "strike-first": 0.4,  # the same, if the target has yet to act
    "strike-or-lose": 0.6,  # the same, if the unit is in peril while it waits
    "waiting-peril": 0.2,  # the worth that enemies who have yet to act could take of it
    "worth": -0.05,
    # Any other order
    "advice": 1.0,  # the advisor's score
    "answer": 1.0,  # the same, at a prompt
    "target-ready": 0.3,  # the score, if the target has yet to act
    "target-menace": 0.5,  # the score, by what the target could do
    "target-hurt": 0.0,  # the score, by the target's wounds
    "target-covered": 0.0,  # the score, by what friends could do to the target
}
BY_ROLE = {
    "holdout": {"peril-now": -1.15, "peril-later": -0.75},
    "hunter": {"peril-now": -0.2, "peril-later": -0.15, "advance": 1.6},
    "picket": {"advance-ahead": -0.1},
}


def role_of(mission: Mission, team: int) -> str:
    """A team's part in the mission."""
    victory = mission.victory
    if victory == "breakthrough":
        return "runner" if team == PROTAGONIST else "picket"
    if victory == "last-stand":
        return "holdout" if team == PROTAGONIST else "hunter"
    return victory


@cache
def guesses_for(role: str) -> Facts:
    return GUESSES | BY_ROLE.get(role, {})


def weighed(columns: Columns, weights: Facts) -> Floats:
    """Term by term, since a matrix product of such numbers rounds differently from machine to machine."""
    return np.asarray(sum(column * weights[name] for name, column in columns.items() if name in weights))
