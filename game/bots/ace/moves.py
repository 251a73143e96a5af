"""Where a unit should move, and which way it should face there."""

import heapq
from collections.abc import Callable, Iterator
from copy import copy

import numpy as np

from game.bots.ace import reasons
from game.bots.ace.candidate import Candidate
from game.bots.ace.field import Field
from game.bots.ace.judge import GRAIN, SPOT, Judge
from game.bots.ace.plans import Planning
from game.bots.deliberation import Deliberation
from game.bots.positioning import Position
from game.engine.orders import MoveOrder, Order
from game.engine.outlook import Destination, Outlook
from game.table.figure import bearing

DETOUR = 0.5  # points; the least gain that is worth some other first step, such as a change of level


class Moves:
    """One unit's moves. If it had best stay as it is, the order is the one that it would give `instead`."""

    def __init__(
        self, mind: Deliberation, field: Field, judge: Judge, outlook: Outlook, instead: Callable[[], Candidate]
    ) -> None:
        self.outlook = outlook
        self.planning = Planning(mind, field, judge, outlook)
        self._judge = judge
        self._instead = instead
        self._others = [Planning(mind, field, judge, other) for other in outlook.alternatives()]

    def candidates(self) -> Iterator[Candidate]:
        """At least one legal order, the best first."""
        steps = sorted(map(_first_step, self._others), key=_worst_last)
        return heapq.merge(self._own(), steps, key=_worst_last)

    def _own(self) -> Iterator[Candidate]:
        planning = self.planning
        plans = planning.plans()
        positioning = copy(planning.positioning)
        positioning.scores = self._judge.likings(SPOT, plans.terms, planning.about, plans.values) * GRAIN[SPOT]
        for position in positioning.positions():
            value = plans.values.item(position.spot)
            terms = plans.terms_at(position.spot)
            if order := self._facing_well(position):
                yield Candidate(value, order, reasons.for_move(planning, plans, position.spot, order), terms)
            else:
                yield self._instead()._replace(value=value, terms=terms)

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


def _first_step(other: Planning) -> Candidate:
    plans = other.plans()
    spot = int(plans.values.argmax())
    assert other.outlook.first_step
    value = plans.values.item(spot) - DETOUR
    return Candidate(value, other.outlook.first_step, "it can reach a better place that way", plans.terms_at(spot))


def _worst_last(candidate: Candidate) -> float:
    return -candidate.value
