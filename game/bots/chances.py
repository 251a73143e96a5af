"""Each side's chance of winning from a state, if bots played on. A logistic model reads what every rule system has.

Its weights are in `assets/chances.json`, one set for each family of rules. `python -m game.lab.fitting` fits them.
"""

import json
import math
import operator
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import shapely

from game.engine.components import BATTLE, Clock, Disabled, Health, Score, Snapshot, Unit, Wreck
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.victory import ANTAGONIST, PROTAGONIST
from game.files.folders import SHIPPED
from game.table.figure import Figure

WEIGHTS_FILE = SHIPPED / "assets" / "chances.json"
ANY_RULES = "any"  # the weights for a family that has none of its own
LAST_GASP = 0.05  # of a force; it keeps the ratio of two strengths finite
WITHIN_A_MOVE = 8  # inches from an objective at which a unit's claim to it has faded away
SUREST = 30  # log odds; more would only overflow


class Fighter(NamedTuple):
    """What one unit adds to its side. `share` is its points, where an average force has 1."""

    side: int
    share: float
    left: float  # of its health
    full: int
    reserves: float  # the share that is left of whatever else it can use up, such as Skill
    leader: bool
    claim: float  # how well it stands for the mission, from 0 to 1


class Standing(NamedTuple):
    """The sums over one side's units that are still in the fight."""

    units: int = 0
    points: float = 0.0
    strength: float = 0.0
    reserves: float = 0.0
    leader: float = 0.0
    claim: float = 0.0

    def counting(self, fighter: Fighter, times: int = 1) -> "Standing":
        """With a unit added, or with -1 taken away."""
        left = fighter.left / fighter.full
        if left <= 0:
            return self
        return Standing(
            self.units + times,
            self.points + times * fighter.share,
            self.strength + times * fighter.share * left,
            self.reserves + times * fighter.share * fighter.reserves,
            self.leader + times * fighter.leader * (0.5 + left / 2),
            self.claim + times * fighter.claim,
        )


class Signs(NamedTuple):
    """What the model weighs. Each is the better for Blue the higher it is."""

    strength: float
    strength_ratio: float
    points_ratio: float
    units_ratio: float
    reserves: float
    kills_near_the_end: float
    leader: float
    score: float
    objectives_held: float
    breaking_through: float
    ground_gained: float
    making_a_stand: float
    stand_nearly_made: float


@cache
def fitted() -> dict[str, dict[str, dict[str, float]]]:
    """The weights file: by family, and then by model."""
    found: dict[str, dict[str, dict[str, float]]] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return found


@cache
def weights_for(family: str) -> Signs:
    return Signs(**fitted().get(family, fitted()[ANY_RULES])["chances"])


def chances(setup: Setup, state: Snapshot) -> tuple[float, float]:
    """Blue's chance and Orange's. A draw counts as half a win for each."""
    if result := state[BATTLE].get(Result):
        blue = 0.5 if result.winner is None else float(result.winner == 0)
    else:
        blue = Prospects(setup, state).chance(weights_for(setup.ruleset.rules.family))
    return blue, 1 - blue


class Prospects:
    """A state as the model sees it. `fighters` are the units still in the fight, by id."""

    def __init__(self, setup: Setup, state: Snapshot) -> None:
        self._setup = setup
        self._victory = setup.mission.victory
        self.round = state[BATTLE][Clock].round
        self._rounds_left = max(setup.mission.rounds - self.round, 0) + 1
        self._scores = state[BATTLE][Score].sides
        units = {uid: parts for uid, parts in state.items() if Unit in parts}
        force = sum(max(parts[Unit].points, 1) for parts in units.values()) / 2
        points = [0.0, 0.0]
        self._sides = [Standing(), Standing()]
        self._force_size = len(units) / 2
        self.fighters: dict[str, Fighter] = {}
        for uid, parts in units.items():
            unit = parts[Unit]
            share = max(unit.points, 1) / force
            points[unit.side] += share
            if Wreck not in parts and Disabled not in parts:
                left, full = parts[Health]
                fighter = Fighter(unit.side, share, left, full, _reserves(parts), unit.leader, self._claim(parts))
                self.fighters[uid] = fighter
                self._sides[unit.side] = self._sides[unit.side].counting(fighter)
        self._head_start = points[0] - points[1]

    def _claim(self, parts: dict[type, Any]) -> float:
        figure = parts.get(Figure)
        table = self._setup.table
        if figure and self._victory == "objectives" and table.objectives:
            outside = min(math.dist(figure.at, objective.at) - objective.radius for objective in table.objectives)
            return 1.0 if outside <= 0 else max(1 - outside / WITHIN_A_MOVE, 0) / 2
        if figure and self._victory == "breakthrough" and parts[Unit].side == PROTAGONIST:
            to_go = self._setup.zone(ANTAGONIST).polygon.distance(shapely.Point(figure.at))
            return max(1 - to_go / (WITHIN_A_MOVE * self._rounds_left), 0)
        return 0.0

    def harm(self, uid: str, left: int) -> None:
        """Give a unit that much health."""
        self._sides = self._sides_if(uid, left)
        self.fighters[uid] = self.fighters[uid]._replace(left=left)

    def _sides_if(self, uid: str, left: float) -> list[Standing]:
        fighter = self.fighters[uid]
        sides = self._sides.copy()
        sides[fighter.side] = sides[fighter.side].counting(fighter, -1).counting(fighter._replace(left=left))
        return sides

    def chance(self, weights: Signs) -> float:
        """Blue's chance."""
        return self._chance(weights, self._sides)

    def chance_if(self, weights: Signs, uid: str, left: float) -> float:
        """Blue's chance if a unit had that much health."""
        return self._chance(weights, self._sides_if(uid, left))

    def _chance(self, weights: Signs, sides: Sequence[Standing]) -> float:
        beaten = [not side.units or (self._victory == "assassination" and side.leader < 0.25) for side in sides]
        if any(beaten):
            return 0.5 if all(beaten) else float(beaten[1])
        log_odds: float = sum(map(operator.mul, weights, self._signs(*sides)))
        return 1 / (1 + math.exp(-max(min(log_odds, SUREST), -SUREST)))

    @property
    def signs(self) -> Signs:
        return self._signs(*self._sides)

    def _signs(self, blue: Standing, orange: Standing) -> Signs:
        rounds_left = self._rounds_left
        is_objectives = self._victory == "objectives"
        is_breakthrough = self._victory == "breakthrough"
        is_stand = self._victory == "last-stand"
        kills_decide = not (is_objectives or is_breakthrough or is_stand)
        kills = blue.points - orange.points - self._head_start
        score = (self._scores[0] - self._scores[1]) / max(len(self._setup.table.objectives), 1)
        return Signs(
            strength=blue.strength - orange.strength,
            strength_ratio=_log_ratio(blue.strength, orange.strength),
            points_ratio=_log_ratio(blue.points, orange.points),
            units_ratio=_log_ratio(blue.units / self._force_size, orange.units / self._force_size),
            reserves=blue.reserves - orange.reserves,
            kills_near_the_end=kills_decide * math.tanh(4 * kills) / rounds_left**2,
            leader=blue.leader - orange.leader,
            score=math.tanh(score / rounds_left) * is_objectives,
            objectives_held=is_objectives * (blue.claim - orange.claim) / self._force_size,
            breaking_through=is_breakthrough,
            ground_gained=is_breakthrough * blue.claim / self._force_size,
            making_a_stand=is_stand,
            stand_nearly_made=is_stand / rounds_left,
        )


def _log_ratio(ours: float, theirs: float) -> float:
    return math.log((ours + LAST_GASP) / (theirs + LAST_GASP))


@cache
def _is_a_reserve(kind: type) -> bool:
    return kind is not Health and getattr(kind, "_fields", ()) == Health._fields


def _reserves(parts: dict[type, Any]) -> float:
    """A rule system's component is taken for a reserve if it has just what health has: a `left` and a `full`."""
    return sum(part.left / part.full for kind, part in parts.items() if _is_a_reserve(kind) and part.full)
