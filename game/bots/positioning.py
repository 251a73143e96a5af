"""Where a unit should move, under any rule system."""

import heapq
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.bots import candidates
from game.bots.appraisal import Appraisal
from game.bots.deliberation import Deliberation
from game.bots.goals import goal_of
from game.bots.marching import marches
from game.bots.places import crowds, noise
from game.bots.routing import Router, guard
from game.bots.temperaments import nerve
from game.engine.components import Unit
from game.engine.floors import figure_at
from game.engine.orders import Order
from game.engine.outlook import Destination, Foe, Outlook
from game.table import layout
from game.table.figure import Figure

STAY = 0  # the spot where the unit stands
MOST_FAILURES = 30  # spots that turn out to be out of reach, before the unit gives up
COARSE = 2.5  # a unit that covers fewer grid spacings than this in a turn may find no place nearer its goal
SAME_IDEA = 0.1  # taken off the spots NEARBY one that has been offered, so that the next is a different idea
NO_MOVE = 0.02  # inches; a move this short costs nothing, and so could be chosen again for ever
NEARBY = 2  # inches between bases


class Position(NamedTuple):
    """A place to be. Its `score` is how much better it is than staying put, and staying put may need no `order`."""

    score: float
    order: Order | None
    why: str
    spot: int = STAY


class Positioning:
    """One unit's spots, scored. `scores` is by spot, and minus infinity where the unit cannot go.

    It has a spot at each of any `stops`, and `stop_spots` says which.
    """

    def __init__(self, mind: Deliberation, outlook: Outlook, stops: Sequence[layout.Position] = ()) -> None:
        world = mind.world
        self.outlook = outlook
        places, ways = mind.chart(outlook.uid)
        goal = goal_of(world, outlook.uid, places, ways)
        temperament = nerve(world, world.side(outlook.uid), mind.temperament)
        is_coarse = mind.advisor.stride(world, outlook.uid) < places.spacing * COARSE or places.trails
        walks = marches(outlook, places, ways, goal, temperament) if is_coarse else []
        self.marches = dict(enumerate(walks, start=STAY + 1))
        steps = [march.bends[-1] for march in self.marches.values()]
        self.stop_spots = {stop: spot for spot, stop in enumerate(stops, start=STAY + 1 + len(steps))}
        self.spots = candidates.in_reach(outlook, places, [*steps, *stops], mind.sight_lines)
        self.appraisal = Appraisal(self.spots, mind.sight_lines)
        self.goal = goal
        self.progress = progress = self.appraisal.progress(ways, goal, temperament)
        for spot, march in self.marches.items():
            progress[spot] = max(progress[spot], min(progress[STAY] + march.gain, march.most))
        whims = noise(mind.rng, len(progress)) * outlook.weights.whim
        self.scores = self.appraisal.fighting(temperament) + progress + whims
        self.scores[STAY] += outlook.weights.whim - whims[STAY]
        if self.appraisal.effort is not None:
            self.scores[self.appraisal.effort < 0] = -np.inf
        self.router = Router(outlook, places)

    def positions(self) -> Iterator[Position]:
        """Legal positions, best first. Staying put is always among them."""
        scores = self.scores - self.scores[STAY]
        bases = self.outlook.bases()
        own = self.outlook.figure
        table = self.outlook.table
        failures = 0
        has_stayed = False
        while failures < MOST_FAILURES and scores[spot := int(scores.argmax())] > -np.inf:
            goal = self.spots.position(spot)
            score = scores.item(spot)
            scores[spot] = -np.inf
            there = figure_at(table, goal, own) if table.storeyed else Figure(*goal[:2], 0, own.base)
            if spot != STAY and math.dist(there.at, own.at) < NO_MOVE and crowds(table, there, own):
                continue
            if spot != STAY and (base := next((base for base in bases if crowds(table, there, base)), None)):
                covered = (self.spots.apart(base.at) < (own.base + base.base) / 2) & self.spots.level_with(base)
                covered[STAY] = False
                scores[covered] = -np.inf
            elif position := self._position(spot, goal, score):
                yield position
                has_stayed |= spot == STAY
                scores[self.spots.apart(goal[:2]) < own.base + NEARBY] -= SAME_IDEA
            else:
                failures += 1
        if not has_stayed:
            yield self._staying(0.0, None)

    def _position(self, spot: int, goal: layout.Position, score: float) -> Position | None:
        mark = self.appraisal.mark(spot)
        if mark and self._is_hidden(spot, goal, mark):
            return None
        if spot == STAY:
            return self._staying(score, mark)
        bends = self.marches[spot].bends if spot in self.marches else ()
        legs = self.router.legs(goal, self.spots.place.item(spot), bends)
        if legs is None and spot in self.stop_spots.values():
            legs = self.router.shortest(goal)
        if legs is None:
            return None
        order = self.outlook.order(Destination(legs, goal[:2], guard(goal[:2], self.outlook.foes, mark), mark))
        return Position(score, order, self._why(mark), spot) if order else None

    def _staying(self, score: float, mark: Foe | None) -> Position:
        here = self.outlook.figure.at
        order = self.outlook.order(Destination((), here, guard(here, self.outlook.foes, mark), mark))
        return Position(score, order, self._why(mark))

    def _is_hidden(self, spot: int, goal: layout.Position, mark: Foe) -> bool:
        """The places' sight is approximate, so ask the table before counting on a shot."""
        if not self.appraisal.counts_on_sight(spot, mark):
            return False
        outlook = self.outlook
        figure = outlook.figure
        if spot != STAY:
            feet, _ = outlook.table.footing(goal, outlook.mover)
            figure = Figure(*goal[:2], feet, figure.base, figure.height)
        return not outlook.table.sight(figure, mark.figure).visible

    def _why(self, mark: Foe | None) -> str:
        if mark:
            return f"to attack the enemy {self.outlook.world.get(mark.uid, Unit).name} from there"
        return "it is the best mix of shelter and progress"


def positions(mind: Deliberation, outlook: Outlook) -> Iterator[Position]:
    """A unit's legal positions, best first, with the first step of each of its alternatives among them."""
    own = Positioning(mind, outlook)
    steps = []
    for alternative in outlook.alternatives():
        best = Positioning(mind, alternative).scores.max()
        score = float(best - own.scores[STAY]) - outlook.weights.whim
        steps.append(Position(score, alternative.first_step, "it can reach a better place that way"))
    steps.sort(key=_worst_last)
    return heapq.merge(own.positions(), steps, key=_worst_last) if steps else own.positions()


def _worst_last(position: Position) -> float:
    return -position.score
