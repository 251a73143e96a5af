"""Where a bot's suit should stand: what it could do from each place, less what could be done to it there."""

import math
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Clock, Facing, other
from game.engine.goals import mission_pull, nerve
from game.engine.orders import Leg, Order
from game.engine.world import World
from game.rulesets.mechastellar import movement
from game.rulesets.mechastellar.blindside import unwatched
from game.rulesets.mechastellar.components import Acted, Activation, Suit
from game.rulesets.mechastellar.engagement import in_contact
from game.rulesets.mechastellar.forecast import Codes, Forecast
from game.rulesets.mechastellar.movement_penalty import free_headings
from game.table.figure import Figure, Mover, ahead, bearing, snap, turn
from game.table.ground import ground_of
from game.table.layout import Point
from game.table.scan import Floats, Ints

if TYPE_CHECKING:
    from game.rulesets.mechastellar.advisor import SuitAdvisor

OTHER_TARGETS = 0.2  # what targets beyond the best add
FAR_THREAT = 0.6  # the part of a threat that supposes the enemy moves first
ACTED = 0.6  # an enemy that has acted strikes no sooner than next round
APPROACH = 0.012  # for each inch nearer the enemy
NOISE = 0.02
TRIES = 8


class Enemy(NamedTuple):
    uid: str
    figure: Figure
    place: int
    worth: float
    ours: Forecast


class Positioning:
    def __init__(self, advisor: "SuitAdvisor", world: World, uid: str, mover: Mover, temperament: Temperament) -> None:
        self.advisor, self.world, self.uid, self.mover = advisor, world, uid, mover
        self.rules = advisor.edition.numbers
        self.ground = ground = ground_of(world.table, mover)
        self.codes = world.table.derived(Codes, ground, advisor.bands)
        self.side = world.side(uid)
        self.temperament = nerve(world, self.side, temperament)
        self.friends = [(key, figure) for key, figure in world.figures(self.side) if key != uid]
        self.enemies = [
            Enemy(key, figure, ground.nearest(figure), advisor.worth(world, key), advisor.forecast(world, uid, key))
            for key, figure in world.figures(other(self.side))
        ]

    def _among_friends(self, enemy: Figure, worth: float) -> bool:
        """Whether a shot at an enemy would be held for the sake of those that it is fighting."""
        near = [uid for uid, friend in self.friends if in_contact(self.world, self.rules, friend, enemy)]
        return bool(near) and self.advisor.too_dear(self.world, near, worth)

    def rate(self, places: Ints, ap: Ints | int, activation: Activation | None, rng: Random) -> tuple[Floats, Floats]:
        """Each place's score, and what it offers against each enemy."""
        world, ground, codes, advisor = self.world, self.ground, self.codes, self.advisor
        now, where = world.get(BATTLE, Clock).round, [enemy.place for enemy in self.enemies]
        offense = np.zeros((len(where), len(places)), np.float32)
        danger = np.zeros(len(ground.points), np.float32)
        armed = activation is None or activation.ap > 0
        for row, (uid, figure, place, worth, ours) in enumerate(self.enemies):
            if armed:
                code = codes.against[place].take(places)
                if activation and not activation.ambush and unwatched(world, activation, uid):
                    off = ground.bearing[place].take(places) - world.get(uid, Facing).degrees
                    code = code + (np.abs(off % 360 - 180) < 85) * ours.codes
                offense[row] = ours.gain[ap, code] * worth
                if self._among_friends(figure, worth):
                    offense[row] *= code % ours.codes < 6  # in base contact, where no blow strays
            theirs = advisor.forecast(world, uid, self.uid).gain[-1]
            theirs = theirs * ACTED if world.get(uid, Acted).round == now else theirs
            danger += theirs.take(codes.after_moving(place, world.get(uid, Suit).move)) * FAR_THREAT
            danger += theirs.take(codes.by[place]) * (1 - FAR_THREAT)
        caution, drive = self.temperament
        field = ground.noise(rng) * NOISE - np.minimum(danger, 1.3) * (caution * advisor.worth(world, self.uid))
        pull, chase = mission_pull(world, self.uid, ground)
        field -= ground.approach[where].min(axis=0) * (APPROACH * drive * chase)
        scores = (field if pull is None else field + pull).take(places)
        if armed:
            scores += offense.max(axis=0) * (1 - OTHER_TARGETS) + offense.sum(axis=0) * OTHER_TARGETS
        return scores, offense

    def _tolls(self, activation: Activation, figure: Figure, here: int, places: Ints) -> Floats | float:
        """The movement penalty that each place would probably cost."""
        world, ground = self.world, self.ground
        if activation.paid:
            return 0.0
        if any(in_contact(world, self.rules, figure, enemy.figure) for enemy in self.enemies):
            return self.rules.movement.penalty
        off = ground.bearing[here].take(places) - world.get(self.uid, Facing).degrees
        pays = np.abs(off % 360 - 180) < 180 - self.rules.movement.sharp_turn
        if activation.surprised:
            pays |= ground.sight[here].take(places) == 0
        return np.asarray(pays * self.rules.movement.penalty)

    def moves(self, activation: Activation, rng: Random) -> Iterator[Advice]:
        """Legal moves, best first. Staying as it stands is a move with no legs and no facing."""
        world, ground, rules = self.world, self.ground, self.rules
        figure, budget = movement.grounded(world, activation), movement.budget(rules, activation)
        here = ground.nearest(figure)
        costs = np.minimum(ground.cost[here], ground.jumps(here)) if self.mover.jumps else ground.cost[here]
        others = [ground.nearest(other) for uid, other in world.figures() if uid != self.uid]
        free = (costs <= budget) & (ground.gap[others].min(axis=0) > 0)
        free[here] = True
        places = np.flatnonzero(free)
        stay = int(np.searchsorted(places, here))
        spent = costs.take(places) + (
            self._tolls(activation, figure, here, places) + math.dist(figure.at, ground.points[here])
        )
        spent[stay] = 0
        bought = np.ceil(np.maximum(spent - activation.move, 0) / (rules.movement.inches_per_ap or 1e-3)).astype(int)
        scores, offense = self.rate(places, np.maximum(activation.ap - bought, 0), activation, rng)
        scores[bought > activation.ap] = -np.inf
        standing, failures = float(scores[stay]), 0
        while failures < TRIES and scores[best := int(scores.argmax())] > -np.inf:
            place, score = int(places[best]), float(scores[best])
            scores[best] = -np.inf
            row = int(offense[:, best].argmax())
            mark = self.enemies[row] if offense[row, best] > 0 else None
            if order := self._order(activation, figure, None if best == stay else place, mark):
                yield Advice(score, order, mark.uid if mark else "")
                scores[ground.gap[place].take(places) < ground.spacing] -= 0.1  # the next should be a different idea
            else:
                failures += 1
        yield Advice(standing, Order("move", self.uid))

    def _bends(self, activation: Activation, figure: Figure, place: int | None) -> tuple[tuple[Point, ...] | None, str]:
        ground = self.ground
        if place is None:
            return (), "walk"
        here = ground.nearest(figure)
        if self.mover.jumps and ground.jumps(here)[place] < ground.cost[here, place]:
            return (ground.points[place],), "jump"
        avoid = [enemy.figure for enemy in self.enemies]
        return ground.way(figure, place, avoid, movement.budget(self.rules, activation)), "walk"

    def _order(self, activation: Activation, figure: Figure, place: int | None, mark: Enemy | None) -> Order | None:
        world, rules = self.world, self.rules
        bends, gait = self._bends(activation, figure, place)
        if bends is None:
            return None
        end = bends[-1] if bends else figure.at
        if mark and self.codes.against[mark.place, self.ground.nearest(figure) if place is None else place] < 6:
            reach = (figure.base + mark.figure.base) / 2 + rules.engagement.range * 0.9
            if math.dist(end, mark.figure.at) > reach:
                end = snap(ahead(mark.figure.at, bearing(mark.figure.at, end), reach))
                bends = (*bends[:-1], end)
        facing = self._facing(activation, (figure.at, *bends), mark)
        if not bends and abs(turn(world.get(self.uid, Facing).degrees, facing)) < 25:
            facing_now = world.get(self.uid, Facing).degrees
            if not mark or abs(turn(facing_now, bearing(end, mark.figure.at))) < 89:
                return Order("move", self.uid) if self._sees(figure, mark) else None
        order = Order("move", self.uid, legs=tuple([Leg(x, y, gait) for x, y in bends]), facing=facing)
        move = self.advisor.edition.assess_move(world, order)
        if move.refusal or not self._sees(move.end, mark):
            return None
        return order if not mark or mark.ours.gain[activation.ap - move.ap].any() else None

    def _sees(self, figure: Figure, mark: Enemy | None) -> bool:
        """The places' sight is approximate, so ask the table before counting on a shot."""
        if mark is None or self.world.table.sight(figure, mark.figure).visible:
            return True
        return not self.ground.sight[self.ground.nearest(figure), mark.place]

    def guard(self, at: Point) -> float:
        """The facing that shows its back to the fewest guns, the nearest counting most."""
        x = y = 0.0
        for enemy in self.enemies:
            dx, dy = enemy.figure.x - at[0], enemy.figure.y - at[1]
            weight = enemy.worth / (dx * dx + dy * dy + 1)
            x, y = x + dx * weight, y + dy * weight
        return bearing((0, 0), (x, y))

    def _facing(self, activation: Activation, path: tuple[Point, ...], mark: Enemy | None) -> float:
        facing = self.guard(path[-1])
        aim = bearing(path[-1], mark.figure.at) if mark else facing
        facing = aim + min(max(turn(aim, facing), -60), 60)
        if not activation.paid and (free := free_headings(self.rules.movement, activation.trail, path)):
            middle, half = (free[0] + free[1]) / 2, (free[1] - free[0]) / 2
            unpaid = middle + min(max(turn(middle, facing), -half), half)
            if abs(turn(unpaid, aim)) < 85:
                return round(unpaid, 2)
        return round(facing, 2)
