"""Where a bot moves a unit: what it could hit from each place, what could hit it there, and the way to the enemy."""

from random import Random
from typing import TYPE_CHECKING

import numpy as np

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Unit, other
from game.engine.goals import mission_pull
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.one_year_war import altitude, movement
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.hexes import name, span
from game.rulesets.one_year_war.movement import Movement
from game.rulesets.one_year_war.numbers import Body
from game.table.figure import Figure, Mover
from game.table.ground import Ground, ground_of
from game.table.scan import Floats

if TYPE_CHECKING:
    from game.rulesets.one_year_war.advisor import Commander

WATCHED = 8  # the nearest enemies, which are all that a unit thinks about
COURTED = 3  # the nearest enemies, round which it looks for places
TRIED, SEARCHED = 40, 3  # places checked for a legal move, and how many of them may have a route searched for
MARGIN = 0.03  # inches inside a range
# The rest are shares of the unit's own points.
PRESS = 0.022  # for each inch nearer the enemy
WHIM = 0.004
MISSION = 1.5
_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
COMPASS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]).round(4)
_NOISE = np.array([fixed.random() for fixed in [Random(0)] for _ in range(8192)])


def map_for(world: World, body: Body) -> Ground:
    """Units of one base share a map unless ridges divide them, since each map is slow to make."""
    ridges = any(piece.kind in body.crosses and piece.kind == "wall" for piece in world.table.pieces)
    ignores = frozenset(["wall"] * (ridges and not world.table.space))
    return ground_of(world.table, Mover(body.base, 2.0, climbs=False, ignores=ignores))


class Survey:
    """Candidate places for one unit, as arrays, with what each is worth."""

    def __init__(self, advisor: "Commander", own: Movement, temperament: Temperament) -> None:
        self.advisor, self.own, self.temperament = advisor, own, temperament
        self.world, self.uid, self.scale = own.world, own.uid, own.game.scale
        world = own.world
        enemies = world.figures(other(world.side(self.uid)))
        self.enemies = sorted(enemies, key=lambda pair: span(world, own.figure, pair[1]))[:WATCHED]
        self.ours = [advisor.prospects(world, self.uid, key) for key, _ in self.enemies]
        self.ground = map_for(world, own.game.body(world, self.uid))
        self.points = max(world.get(self.uid, Unit).points, 1)
        self.fires = world.get(BATTLE, Phase).name == "move"

    def _places(self, feet: float, budget: float) -> Floats:
        """Where it stands, a spread of steps, and the edge of each weapon's range round the nearest enemies."""
        here, ground = np.array(self.own.figure.at), self.ground
        found = [here[None], *[here + COMPASS * budget * share for share in (0.997, 0.5)]]
        for (_, enemy), prospects in zip(self.enemies[:COURTED], self.ours, strict=False):
            rise = abs(enemy.feet - feet) if self.world.table.space else 0.0
            for reach in sorted({p.reach for p in prospects if p.reach - MARGIN > rise}):
                found.append(np.array(enemy.at) + COMPASS * np.sqrt((reach - MARGIN) ** 2 - rise**2))
        near = ground.cost[ground.nearest(self.own.figure._replace(feet=0.0))] <= budget
        places = np.concatenate([*found, np.column_stack([ground.x[near], ground.y[near]])])
        layer = altitude.Layer(self.world, self.own.figure._replace(feet=feet), budget, (self.uid,))
        figures = [f for _, f in layer.figures()]
        others, base = np.array(figures).reshape(-1, 5), self.own.figure.base
        gaps = np.hypot(places[:, :1] - others[:, 0], places[:, 1:] - others[:, 1]) - (others[:, 3] + base) / 2
        inside = ((places >= base / 2) & (places <= np.array(self.world.table.size) - base / 2)).all(axis=1)
        keep = inside & (np.hypot(*(places - here).T) <= budget) & (gaps > -1e-4).all(axis=1)
        return np.asarray(places[keep])

    def _gain(self, apart: Floats) -> Floats:
        """Each weapon picks its own best target."""
        best: dict[str, Floats] = {}
        for distances, prospects in zip(apart, self.ours, strict=True):
            for weapon, least, reach, worth in prospects:
                best[weapon] = np.maximum(best.get(weapon, 0), worth * ((distances <= reach) & (distances > least)))
        return np.asarray(sum(best.values(), np.zeros(apart.shape[1])))

    def _danger(self, apart: Floats) -> Floats:
        total, world = np.zeros(apart.shape[1]), self.world
        for distances, (key, _) in zip(apart, self.enemies, strict=True):
            speed = self.advisor.speed(world, key) * self.scale.hex
            for _, least, reach, worth in self.advisor.prospects(world, key, self.uid):
                total += worth * ((distances <= reach + speed) & (distances > least - speed))
        # The enemy's fire is spread over the friends nearby.
        friends = sum(
            span(world, self.own.figure, f) <= 4 * self.scale.hex for _, f in world.figures(world.side(self.uid))
        )
        return np.asarray(np.minimum(total / friends**0.5, self.points))

    def _to_go(self, apart: Floats, nearest: Floats, feet: float) -> Floats:
        """Inches to walk until the best weapon bears on some enemy that it can hurt."""
        ground, found = self.ground, []
        hindered = any(
            p.solid or p.impassable or p.difficult for p in altitude.terrain_at(self.world.table, feet).pieces
        )
        flies = "crater" in self.own.mover.ignores
        for distances, (_, enemy), prospects in zip(apart, self.enemies, self.ours, strict=True):
            best = max(prospects, key=lambda prospect: prospect.worth, default=None)
            reach = best.reach if best else self.scale.hex
            walk = (distances - reach).clip(0) + (0 if best else 4 * self.scale.hex)
            if hindered and not flies:
                there = ground.nearest(enemy._replace(feet=0.0))
                straight = np.hypot(ground.x[nearest] - ground.x[there], ground.y[nearest] - ground.y[there])
                walk = walk + (ground.approach[there][nearest] - straight) * (distances > reach)
            found.append(walk)
        return np.asarray(np.min(found, axis=0))

    def level(self, feet: float, budget: float, rng: Random) -> list[tuple[float, float, float, float]]:
        """Score, gain, x and y of the best places on one level."""
        places, world, ground = self._places(feet, budget), self.world, self.ground
        if not len(places):
            return []
        marks = np.array([figure for _, figure in self.enemies])
        rise = (marks[:, 2:3] - feet) * world.table.space
        apart = np.sqrt((marks[:, :1] - places[:, 0]) ** 2 + (marks[:, 1:2] - places[:, 1]) ** 2 + rise**2)
        local = np.flatnonzero(np.hypot(ground.x - self.own.figure.x, ground.y - self.own.figure.y) < budget + 6)
        local = local if len(local) else np.arange(len(ground.x))
        nearest = local[
            ((places[:, :1] - ground.x[local]) ** 2 + (places[:, 1:] - ground.y[local]) ** 2).argmin(axis=1)
        ]
        pull, chase = mission_pull(world, self.uid, ground)
        caution, drive = self.temperament
        gain = self._gain(apart) * self.fires
        scores = (gain - self._danger(apart) * caution * (0.6 if self.fires else 2.5)) / self.points
        scores -= self._to_go(apart, nearest, feet) * PRESS * drive * chase
        if pull is not None:
            scores += pull[nearest] * MISSION
        start = int(rng.random() * 4096)
        scores += np.resize(_NOISE[start : start + len(places)], len(places)) * WHIM
        best = np.argsort(-scores.round(6), kind="stable")[:TRIED]
        return [(score, won, x, y) for score, won, x, y in np.column_stack([scores, gain, places])[best].tolist()]

    def why(self, gain: float) -> str:
        if gain:
            return f"its attacks from there should be worth {gain:.1f} points"
        return f"it weighs closing on {name(self.world, self.enemies[0][0])} against the fire that it would draw"


def _level_changes(survey: Survey, rng: Random) -> list[Advice]:
    """One step toward the best other level, judged by the best place that would then be in reach."""
    own, space, found = survey.own, survey.scale.space, []
    now, cost = altitude.level(own.world, own.uid), space.climb * survey.scale.hex
    theirs = altitude.level(own.world, survey.enemies[0][0])
    for to in sorted({now - 1, now + 1, theirs} - {now}):
        by, budget = (1 if to > now else -1), own.left - abs(to - now) * cost
        if budget >= 0 and not movement.cannot_change_level(own.game, own.world, own.uid, by):
            for score, gain, _, _ in survey.level(to * space.apart, budget, rng)[:1]:
                found.append(Advice(score - WHIM, Order("climb" if by > 0 else "dive", own.uid), survey.why(gain)))
    return found


def moves(
    advisor: "Commander", world: World, uid: str, temperament: Temperament, rng: Random, breadth: int
) -> list[Advice]:
    """Nothing for a unit that has moved and is best left where it is."""
    own = Movement(advisor.game, world, uid)
    survey, found = Survey(advisor, own, temperament), list[Advice]()
    ends: list[Figure] = []
    for tried, (score, gain, x, y) in enumerate(survey.level(own.figure.feet, own.left, rng)):
        if any(abs(end.x - x) + abs(end.y - y) < survey.scale.hex for end in ends):
            continue
        if move := own.to((x, y), search=tried < SEARCHED):
            found.append(Advice(score, Order("move", uid, legs=movement.legs_in(move)), survey.why(gain)))
            ends.append(move.end)
            if len(found) == breadth:
                break
    found = found or [Advice(-1, Order("move", uid), "it has nowhere better to go")]
    if world.table.space:
        found += _level_changes(survey, rng)
    best = max(found, key=lambda advice: advice.score)
    if not world.has(uid, Moved):
        return found
    # A unit that has begun to move goes on only for more than a whim.
    staying = survey.level(own.figure.feet, 0.0, rng)
    return found if staying and best.score > staying[0][0] + WHIM else []
