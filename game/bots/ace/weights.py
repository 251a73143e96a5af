"""The terms by which `ace` values an order, and their weights. A value is in units: an ordinary one is worth about 1.

`assets/ace.json` holds each family's fitted weights, and `python -m game.lab.training` fits them.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.engine.schemas import Mission
from game.engine.victory import PROTAGONIST
from game.files.folders import SHIPPED

WEIGHTS_FILE = SHIPPED / "assets" / "ace.json"
Terms = Mapping[str, float]


class Guess(NamedTuple):
    """A weight before any fitting, and about how far out that may be."""

    weight: float
    doubt: float


GUESSES = {
    # An attack, from a spot
    "harm": Guess(0.5, 0.25),  # the worth that it should take
    "kill": Guess(0.2, 0.25),  # the same, if it is likely to destroy
    "last-kill": Guess(0.3, 0.3),  # that, in the last round
    "denial": Guess(0.5, 0.3),  # what the target would have done to a friend this round
    "focus": Guess(0.2, 0.3),  # the harm, if friends can follow it up
    "overkill": Guess(-0.1, 0.2),  # the harm, if a friend could do it as well
    "drain": Guess(0.3, 0.3),  # what it wears off a target that has reserves, such as Skill
    "bait": Guess(0.3, 0.3),  # that, if friends can follow it up
    "next-target": Guess(0.3, 0.25),  # the harm to the next best target, if the first soon falls
    "advised": Guess(0.4, 0.25),  # what the advisor makes of the spot's attacks, and of anything else there
    "withdrawing": Guess(-0.02, 0.05),  # that it counts on moving again afterward
    # The spot where a turn ends
    "peril-now": Guess(-0.35, 0.25),  # the worth that enemies who have yet to act should take
    "peril-later": Guess(-0.25, 0.2),  # what the others should add next round
    "drawn-now": Guess(-0.3, 0.25),  # how much better a target it is than they already have
    "drawn-later": Guess(-0.15, 0.2),
    "guns": Guess(-0.03, 0.1),  # all that bears on it, even beyond what would destroy it
    "drained": Guess(-0.15, 0.2),  # what they would wear off its own reserves
    "danger": Guess(-0.05, 0.1),  # the same as `quick` sees it, which counts those that need not move
    "opening": Guess(0.15, 0.15),  # the best attack that its next turn could reach
    "risky-opening": Guess(-0.1, 0.15),  # that, if it may not live to make it
    "advance": Guess(0.6, 0.3),  # toward a fight
    "advance-ahead": Guess(-0.3, 0.3),  # that, while its side would win on time
    "mission": Guess(1.2, 0.5),  # how near it is to the mission's goal
    "holding": Guess(0.0, 0.15),  # that it stands where the mission wants it
    "holding-last": Guess(0.4, 0.3),  # that, in the last round
    "too-late": Guess(-0.5, 0.3),  # that it could no longer break through in time
    "straying": Guess(-0.05, 0.1),  # how far it is from its friends
    # Which unit acts next
    "gain": Guess(0.3, 0.25),  # how much its best plan improves on doing nothing
    "strike": Guess(0.3, 0.25),  # the harm in that plan
    "strike-first": Guess(0.4, 0.3),  # the same, if the target has yet to act
    "strike-or-lose": Guess(0.6, 0.4),  # the same, if the unit is in peril while it waits
    "waiting-peril": Guess(0.3, 0.25),
    "acting-peril": Guess(-0.3, 0.25),
    "worth": Guess(-0.05, 0.1),
    # Any other order
    "advice": Guess(1.0, 0.3),  # the advisor's score
    "answer": Guess(1.0, 0.3),  # the same, at a prompt
    "target-ready": Guess(0.3, 0.3),  # the score, if the target has yet to act
    "target-menace": Guess(0.5, 0.5),  # the score, by what the target could do
    "target-hurt": Guess(0.0, 0.4),  # the score, by the target's wounds
    "target-covered": Guess(0.0, 0.3),  # the score, by what friends could do to the target
}
HABIT = "habit:"  # begins the name of a liking for one kind of order
HABIT_GUESS = Guess(0.0, 0.05)
BY_ROLE = ("harm", "peril-now", "peril-later", "advance", "advance-ahead", "mission", "holding")
ROLE_DOUBT = 0.8  # of a term's doubt: how far a role's own weight may be from the common one
ROLE_GUESSES = {
    "holdout:peril-now": -0.8,
    "holdout:peril-later": -0.5,
    "hunter:peril-now": 0.15,
    "hunter:peril-later": 0.1,
    "hunter:advance": 1.0,
    "picket:advance-ahead": 0.2,
}


def role_of(mission: Mission, team: int) -> str:
    """A team's part in the mission. A role's weights are added to the common ones."""
    victory = mission.victory
    if victory == "breakthrough":
        return "runner" if team == PROTAGONIST else "picket"
    if victory == "last-stand":
        return "holdout" if team == PROTAGONIST else "hunter"
    return victory


def guess_at(name: str) -> Guess:
    """For a term, a habit, or `role:term`."""
    if name.startswith(HABIT):
        return HABIT_GUESS
    role, _, term = name.rpartition(":")
    return Guess(ROLE_GUESSES.get(name, 0.0), GUESSES[term].doubt * ROLE_DOUBT) if role else GUESSES[term]


def for_role(weights: Terms, role: str) -> dict[str, float]:
    """A weight for every term, and for any habits, as a side in that role plays. What was never fitted is guessed."""

    def weight(name: str) -> float:
        return weights.get(name, guess_at(name).weight)

    habits = {name: liking for name, liking in weights.items() if name.startswith(HABIT)}
    return habits | {term: weight(term) + weight(f"{role}:{term}") for term in GUESSES}


@cache
def fitted() -> dict[str, dict[str, float]]:
    """The weights file, by family."""
    found: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return found


@cache
def weights_for(family: str, role: str) -> Terms:
    return for_role(fitted().get(family, {}), role)
