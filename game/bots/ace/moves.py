"""Where a unit should move, and which way it should face there."""

import heapq
from collections.abc import Callable, Iterator
from copy import copy

import numpy as np

from game.bots.ace import reasons
from game.bots.ace.field import Field
from game.bots.ace.plans import Planning, Plans
from game.bots.ace.study import Candidate, Study
from game.bots.ace.weights import Terms
from game.bots.deliberation import Deliberation
from game.bots.places import noise
from game.bots.positioning import STAY, Position, Positioning
from game.engine.orders import MoveOrder, Order
from game.engine.outlook import Destination, Outlook
from game.table.arrays import Floats
from game.table.figure import bearing

WHIM = 0.5  # of the outlook's: the most that chance adds to a spot, and the least gain that is worth a move


class Moves(Study):
    """One unit's moves. If it had best stay as it is, the order comes from the study that `instead` makes."""

    def __init__(self, mind: Deliberation, field: Field, outlook: Outlook, instead: Callable[[], Study]) -> None:
        self.outlook = outlook
        self.planning = Planning(mind, field, Positioning(mind, outlook))
        self._instead = instead
        self._others = [Planning(mind, field, Positioning(mind, other)) for other in outlook.alternatives()]
        self._whim = outlook.weights.whim * WHIM
        self._whims = noise(mind.rng, len(self.planning.spots.x)) * self._whim
        self._whims[STAY] = self._whim

    def candidates(self, weights: Terms) -> Iterator[Candidate]:
        steps = sorted((self._first_step(other, weights) for other in self._others), key=_worst_last)
        return heapq.merge(self._own(weights), steps, key=_worst_last)

    def _first_step(self, other: Planning, weights: Terms) -> Candidate:
        plans = other.plans(weights)
        spot = int(reachable(other, plans.values).argmax())
        assert other.outlook.first_step
        value = plans.values.item(spot) - 2 * self._whim
        return Candidate(value, other.outlook.first_step, "it can reach a better place that way", terms_at(plans, spot))

    def _own(self, weights: Terms) -> Iterator[Candidate]:
        plans = self.planning.plans(weights)
        positioning = copy(self.planning.positioning)
        positioning.scores = reachable(self.planning, plans.values + self._whims)
        for position in positioning.positions():
            value = plans.values.item(position.spot)
            terms = terms_at(plans, position.spot)
            if order := self._facing_well(position):
                yield Candidate(value, order, reasons.for_move(self.planning, plans, position.spot, order), terms)
            else:
                best = next(self._instead().candidates(weights))
                yield Candidate(value, best.order, best.why, terms)

    def _facing_well(self, position: Position) -> Order | None:
        """A turn that ends with no attack ends facing those who would gain most from its back, if it can."""
        planning = self.planning
        order = position.order
        if not planning.field.arcs or planning.hits[:, position.spot].any():
            return order
        east, north, pull = planning.toward_foes(np.array([position.spot]))
        facing = round(bearing((0, 0), (float((east * pull).sum()), float((north * pull).sum()))), 1)
        legs = order.legs if isinstance(order, MoveOrder) else ()
        at = planning.spots.position(position.spot)[:2]
        turned = self.outlook.order(Destination(legs, at, facing, None, firm=True))
        return turned or (order if legs else None)


def reachable(planning: Planning, values: Floats) -> Floats:
    """The values, with minus infinity where the unit cannot go."""
    return np.where(planning.positioning.scores > -np.inf, values, -np.inf)


def terms_at(plans: Plans, spot: int) -> dict[str, float]:
    return {name: column.item(spot) for name, column in plans.terms.items()}


def _worst_last(candidate: Candidate) -> float:
    return -candidate.value
