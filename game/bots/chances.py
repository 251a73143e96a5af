"""Each side's chance of winning from a state, if bots played on. A logistic model reads what every rule system has.

This model runs no rule and sees no position: `ground.py` adds that. The weights of both are in `assets/chances.json`,
one set for each family of rules. `python -m game.lab.fitting` fits them.
"""

import json
import math
import operator
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations
from typing import Any, NamedTuple

import shapely

from game.bots import story_chances
from game.engine.battle import Battle
from game.engine.components import BATTLE, Clock, Disabled, Fixed, Health, Score, Snapshot, Unit, Wreck, sides_out_in
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.victory import PROTAGONIST, far_zone
from game.files.folders import SHIPPED
from game.table.figure import Figure

WEIGHTS_FILE = SHIPPED / "assets" / "chances.json"
ANY_RULES = "any"  # the weights for a family that has none of its own
LAST_GASP = 0.05  # of a force; it keeps the ratio of two strengths finite
WITHIN_A_MOVE = 8  # inches from an objective at which a unit's claim to it has faded away
SUREST = 30  # log odds; more would only overflow


class Fighter(NamedTuple):
    """What one unit adds to its team. `share` is its points, where an average force has 1."""

    team: int
    share: float
    left: float  # of its health
    full: int
    reserves: float  # the share that is left of whatever else it can use up, such as Skill
    leader: bool
    claim: float  # how well it stands for the mission, from 0 to 1


class Standing(NamedTuple):
    """The sums over one team's units that are still in the fight."""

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
    """What the model weighs between two sides. Each is the better for the first the higher it is."""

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


def chances(setup: Setup, state: Snapshot) -> tuple[float, ...]:
    """Each side's chance, in side order. Allies have the same, which is their team's. A draw is shared equally."""
    if Result in state[BATTLE]:
        return shares_of(state)
    return Prospects(setup, state).plain_chances()


def shares_of(state: Snapshot) -> tuple[float, ...]:
    """The chances once a battle is over. A draw is shared by the teams that were still in it, if any were."""
    result: Result = state[BATTLE][Result]
    teams = result.lineup.teams
    out = sides_out_in(state)
    still_in = {team for side, team in enumerate(teams) if side not in out} or set(teams)
    sharing = {teams[side] for side in result.winners} or still_in
    return tuple((team in sharing) / len(sharing) for team in teams)


class Prospects:
    """A state as the model sees it, with a team for one side. `fighters` are the units still in the fight, by id."""

    def __init__(self, setup: Setup, state: Snapshot) -> None:
        self._setup = setup
        self._victory = setup.mission.victory
        self.round = state[BATTLE][Clock].round
        self._rounds_left = max(setup.mission.rounds - self.round, 0) + 1
        lineup = setup.lineup
        self._teams = lineup.teams
        self._scores = lineup.by_team(state[BATTLE][Score].sides)
        units = {uid: parts for uid, parts in state.items() if Unit in parts}
        count = len(lineup.members)
        force = sum(max(parts[Unit].points, 1) for parts in units.values()) / count
        self._points = [0.0] * count  # that each side began with
        self.standings = [Standing()] * count
        self._force_size = len(units) / count
        self._story = story_chances.Outlooks(setup, state) if self._victory == "goals" else None
        self.fighters: dict[str, Fighter] = {}
        for uid, parts in units.items():
            unit = parts[Unit]
            share = 0.0 if Fixed in parts else max(unit.points, 1) / force
            team = self._teams[unit.side]
            self._points[team] += share
            if Wreck not in parts and Disabled not in parts:
                left, full = parts[Health]
                fighter = Fighter(team, share, left, full, reserves(parts), unit.leader, self._claim(parts))
                self.fighters[uid] = fighter
                self.standings[team] = self.standings[team].counting(fighter)

    def _claim(self, parts: dict[type, Any]) -> float:
        figure = parts.get(Figure)
        table = self._setup.table
        if figure and self._victory == "objectives" and table.objectives:
            outside = min(math.dist(figure.at, objective.at) - objective.radius for objective in table.objectives)
            return 1.0 if outside <= 0 else max(1 - outside / WITHIN_A_MOVE, 0) / 2
        if figure and self._victory == "breakthrough" and self._teams[parts[Unit].side] == PROTAGONIST:
            to_go = far_zone(self._setup).polygon.distance(shapely.Point(figure.at))
            return max(1 - to_go / (WITHIN_A_MOVE * self._rounds_left), 0)
        return 0.0

    def harm(self, uid: str, left: int) -> None:
        """Give a unit that much health."""
        self.standings = self._sides_if(uid, left)
        self.fighters[uid] = self.fighters[uid]._replace(left=left)

    def _sides_if(self, uid: str, left: float) -> list[Standing]:
        fighter = self.fighters[uid]
        sides = self.standings.copy()
        sides[fighter.team] = sides[fighter.team].counting(fighter, -1).counting(fighter._replace(left=left))
        return sides

    def chance(self, weights: Signs) -> float:
        """Blue's chance against Orange."""
        return self._chance(weights, self.standings)

    def chance_if(self, weights: Signs, uid: str, left: float) -> float:
        """The same, if a unit had that much health."""
        return self._chance(weights, self._sides_if(uid, left))

    def _is_beaten(self, side: Standing) -> bool:
        return not side.units or (self._victory == "assassination" and side.leader < 0.25)

    def _chance(self, weights: Signs, sides: Sequence[Standing]) -> float:
        blue_is_beaten, orange_is_beaten = self._is_beaten(sides[0]), self._is_beaten(sides[1])
        if blue_is_beaten or orange_is_beaten:
            return 0.5 if blue_is_beaten and orange_is_beaten else float(orange_is_beaten)
        log_odds = self._story_odds(0, 1, sides) if self._story else weighed(weights, self._signs(sides, 0, 1))
        return 1 / (1 + _odds(-log_odds))

    def _story_signs(self, sides: Sequence[Standing], side: int, rival: int) -> story_chances.StorySigns:
        assert self._story
        fighting = weighed(weights_for(self._setup.ruleset.rules.family), self._signs(sides, side, rival))
        ours, theirs = (sides[team].strength / (self._points[team] or 1) for team in (side, rival))
        return self._story.signs(fighting, log_ratio(ours, theirs), side, rival)

    def story_signs(self, side: int, rival: int, sides: Sequence[Standing] = ()) -> list[float]:
        """In a battle that goals decide, what has changed since it began, when it is taken to have been even."""
        opening = _opening(self._setup)
        now = self._story_signs(sides or self.standings, side, rival)
        return list(map(operator.sub, now, opening._story_signs(opening.standings, side, rival)))

    def _story_odds(self, side: int, rival: int, sides: Sequence[Standing] = ()) -> float:
        return weighed(story_chances.weights(), self.story_signs(side, rival, sides))

    def log_odds(self, weights: Signs, side: int, rival: int) -> float:
        return weighed(weights, self.signs(side, rival))

    def plain_chances(self) -> tuple[float, ...]:
        """Every side's chance, by the weights that were fitted for these rules."""
        return self.chances(partial(self.log_odds, weights_for(self._setup.ruleset.rules.family)))

    def chances(self, log_odds: Callable[[int, int], float]) -> tuple[float, ...]:
        """Every side's chance, from the `log_odds` that one team does better than a later one.

        A mission of goals has a model of its own, which takes their place.
        """
        unbeaten = [side for side, standing in enumerate(self.standings) if not self._is_beaten(standing)]
        field = dict.fromkeys(unbeaten or self._teams, 1.0)  # all the sides' chances, where one's own is 1
        for side, rival in combinations(unbeaten, 2):
            odds = _odds(self._story_odds(side, rival) if self._story else log_odds(side, rival))
            field[side] += 1 / odds
            field[rival] += odds
        total = sum(1 / each for each in field.values())
        return tuple(1 / field.get(team, math.inf) / total for team in self._teams)

    def signs(self, side: int, rival: int) -> Signs:
        """Between a side and a later one."""
        return self._signs(self.standings, side, rival)

    def _signs(self, sides: Sequence[Standing], side: int, rival: int) -> Signs:
        ours, theirs = sides[side], sides[rival]
        rounds_left = self._rounds_left
        is_objectives = self._victory == "objectives"
        is_breakthrough = self._victory == "breakthrough" and side == PROTAGONIST
        is_stand = self._victory == "last-stand" and side == PROTAGONIST
        kills_decide = not (is_objectives or is_breakthrough or is_stand or self._story)
        kills = ours.points - theirs.points - (self._points[side] - self._points[rival])
        score = (self._scores[side] - self._scores[rival]) / max(len(self._setup.table.objectives), 1)
        return Signs(
            strength=ours.strength - theirs.strength,
            strength_ratio=log_ratio(ours.strength, theirs.strength),
            points_ratio=log_ratio(ours.points, theirs.points),
            units_ratio=log_ratio(ours.units / self._force_size, theirs.units / self._force_size),
            reserves=ours.reserves - theirs.reserves,
            kills_near_the_end=kills_decide * math.tanh(4 * kills) / rounds_left**2,
            leader=ours.leader - theirs.leader,
            score=math.tanh(score / rounds_left) * is_objectives,
            objectives_held=is_objectives * (ours.claim - theirs.claim) / self._force_size,
            breaking_through=is_breakthrough,
            ground_gained=is_breakthrough * ours.claim / self._force_size,
            making_a_stand=is_stand,
            stand_nearly_made=is_stand / rounds_left,
        )


@lru_cache(8)
def _opening(setup: Setup) -> Prospects:
    return Prospects(setup, Battle(setup).state)


def weighed(weights: Sequence[float], signs: Sequence[float]) -> float:
    return float(sum(map(operator.mul, weights, signs)))


def _odds(log_odds: float) -> float:
    return math.exp(max(min(log_odds, SUREST), -SUREST))


def log_ratio(ours: float, theirs: float) -> float:
    """Of two strengths, where a whole force has about 1."""
    return math.log((ours + LAST_GASP) / (theirs + LAST_GASP))


@cache
def _is_a_reserve(kind: type) -> bool:
    return kind is not Health and getattr(kind, "_fields", ()) == Health._fields


def reserves(parts: dict[type, Any]) -> float:
    """A rule system's component is taken for a reserve if it has just what health has: a `left` and a `full`."""
    return sum(part.left / part.full for kind, part in parts.items() if _is_a_reserve(kind) and part.full)
