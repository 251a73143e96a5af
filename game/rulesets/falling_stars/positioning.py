"""Where a bot's suit should stand: what it can deal from each place, what it risks there, and how far it has to go."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from game.engine.advice import Advice, Temperament
from game.engine.components import other
from game.engine.goals import mission_pull
from game.engine.orders import Leg, Order
from game.engine.planning import legs_of
from game.engine.world import World
from game.rulesets.falling_stars import footing, movement, retrieving, self_destruct, suits
from game.rulesets.falling_stars.components import Fuse, Pace, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, bearing, distance
from game.table.ground import Ground, ground_of
from game.table.scan import Floats

STEP = 0.25  # damage that a bot would give up to be an inch nearer to its best range
RESTLESS = 0.3  # the least gain that is worth a move
TRIES = 18


class Line(NamedTuple):
    """One way to attack one suit: its reach, and its mean damage per AP by sight (unseen, in cover, in the open)."""

    reach: float
    rates: tuple[float, float, float]


class Positioning:
    def __init__(self, world: World, rules: Numbers, uid: str) -> None:
        self.world, self.rules, self.uid = world, rules, uid
        self.figure, self.mover = world.get(uid, Figure), movement.mover(world, uid)
        self.budget = movement.budget(world, rules, uid)
        self.ground: Ground = ground_of(world.table, self.mover)
        self.foes = suits.fighters(world, other(world.side(uid)))
        self.avoid = [figure for _, figure in world.figures(other(world.side(uid)))]

    def _survey(self, lures: list[Figure]) -> None:
        """The candidates: where it stands, places beside whatever is worth touching, and the grid's in reach."""
        world, ground, here = self.world, self.ground, self.figure
        self.spots = [here]
        for mark in [*[world.get(foe, Figure) for foe in self.foes], *lures]:
            if 0.5 < distance(here, mark) < self.budget + 1:
                gap = 0.5 + (here.base - mark.base) / 2
                self.spots += islice(footing.around(world, self.uid, mark, gap, bearing(mark.at, here.at)), 2)
        start = ground.nearest(here)
        cost = np.minimum(ground.cost[start], ground.jumps(start)) if self.mover.jumps else ground.cost[start]
        apart = np.hypot(ground.x - here.x, ground.y - here.y)
        self.grid = np.flatnonzero((cost <= self.budget + 0.5) & (apart <= self.budget))
        self.places = np.concatenate([[ground.nearest(spot) for spot in self.spots], self.grid])

    def _view(self, mark: Figure) -> tuple[Floats, Floats]:
        """From each candidate: the gap to a figure, and how well it is seen."""
        ground, grid, sight = self.ground, self.grid, self.world.table.sight
        centers = np.hypot(ground.x[grid] - mark.x, ground.y[grid] - mark.y)
        across = (centers - (mark.base + self.figure.base) / 2).clip(0)
        gaps = np.hypot(across, (np.abs(ground.feet[grid] - mark.feet) - mark.height).clip(0))
        seen = [view.visible * (2 - view.cover) for view in (sight(spot, mark) for spot in self.spots)]
        return (
            np.concatenate([[distance(spot, mark) for spot in self.spots], gaps]),
            np.concatenate([seen, ground.sight[grid, ground.nearest(mark)]]),
        )

    def _scores(self, ours: dict[str, list[Line]], theirs: dict[str, list[Line]], mood: Temperament) -> Floats:
        world, ground, zero = self.world, self.ground, np.zeros(len(self.places))
        gain, risk, trek = zero, zero, zero + 1000
        for foe in self.foes:
            mark, suit = world.get(foe, Figure), world.get(foe, Suit)
            gap, seen = self._view(mark)
            seen = seen.astype(int)
            for reach, rates in ours[foe]:
                gain = np.maximum(gain, np.array(rates)[seen] * (gap <= reach))
            threat = zero
            for reach, rates in theirs[foe]:
                now = np.array(rates)[seen] * (gap <= reach)
                threat = np.maximum(threat, np.maximum(now, 0.6 * rates[2] * (gap <= reach + suit.move)))
            risk = risk + threat * suit.ap
            wanted = max(ours[foe], key=lambda line: line.rates[2] * (1 + line.reach / 40), default=Line(0, (0, 0, 0)))
            walk = np.maximum(ground.approach[ground.nearest(mark)][self.places] - mark.base, gap)
            trek = np.minimum(trek, (walk - 0.7 * wanted.reach * (seen > 0)).clip(0))
        pull, chase = mission_pull(world, self.uid, ground)
        scores = gain * world.get(self.uid, Pace).ap - risk * mood.caution * 0.5 - trek * STEP * mood.drive * chase
        for uid, _ in world.each(Fuse):
            if uid != self.uid and world.has(uid, Figure):
                chases = world.get(uid, Suit).move * (uid in self.foes)
                gap = self._view(suits.body(world, uid))[0]
                scores = scores - (self.rules.reach.blast + 1 + chases - gap).clip(0) * 4
        if world.has(self.uid, Fuse) and not self_destruct.caught(world, self.rules, self.uid):
            scores = scores - trek * 3
        return np.asarray(scores if pull is None else scores + pull[self.places] * 15)

    def _routes(self, index: int) -> Iterator[tuple[Leg, ...]]:
        spot = self.spots[index] if index < len(self.spots) else self.ground.figure(int(self.places[index]))
        yield (Leg(*spot.at),)
        if self.mover.jumps:
            yield (Leg(*spot.at, "jump"),)
        if index >= len(self.spots):
            yield tuple(Leg(*point) for point in self.ground.path(self.figure, int(self.places[index])))
        elif route := self.world.table.route(self.figure, spot.at, self.avoid, self.mover, self.budget):
            yield legs_of(route)

    def moves(
        self,
        ours: dict[str, list[Line]],
        theirs: dict[str, list[Line]],
        lures: list[tuple[retrieving.Prize, float]],
        mood: Temperament,
        rng: Random,
    ) -> Iterator[Advice]:
        """Legal moves that beat staying put, best first. Each is scored by how much."""
        self._survey([prize.figure for prize, _ in lures])
        scores = self._scores(ours, theirs, mood)
        for prize, worth in lures:
            scores = scores + worth * (self._view(prize.figure)[0] <= self.rules.reach.melee)
        scores = scores - scores[0] + self.ground.noise(rng)[self.places] * RESTLESS
        for index in np.argsort(-scores, kind="stable")[:TRIES].tolist():
            if scores[index] <= RESTLESS:
                return
            for legs in self._routes(index):
                order = Order("move", self.uid, legs=legs)
                if not movement.lay(self.world, self.rules, order).refusal:
                    yield Advice(float(scores[index]), order, "it is the best mix of reach and shelter")
                    break
