"""How much of a battle's result was the dice's doing.

Every attack is announced with the damage that it can expect, so damage dealt less damage expected averages zero. So
does a sum of such surprises, if each one's weight is settled before its dice are rolled. The weights here guess how far
a point of damage moves the chance of winning. A poor guess removes less noise, but can never bias a win rate.
Where the rules keep the chance to destroy true as well, each kill less its chance is a surprise too.
"""

import math
import operator
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from game.bots.chances import Prospects, Signs, fitted, weights_for
from game.engine.components import Unit
from game.engine.events import Activated, Attacked, Damaged, Event, Expectation, RolledOff, RoundBegan
from game.engine.setup import Setup
from game.engine.sides import Lineup
from game.engine.steps import Step
from game.table.arrays import Floats

NORMAL = NormalDist()
SLIGHT = 1e-6  # no chance is taken to be nearer than this to 0 or 1


class Surprises(NamedTuple):
    """Ways to value a battle's dice, each as a change in Blue's chance. The fitted blend of them is its luck."""

    wounding: float = 0.0  # damage, for the health that it takes
    wounding_late: float = 0.0  # the same, if the target has had its turn this round
    wounding_the_fresh: float = 0.0  # the same, if the target has reserves left
    destroying: float = 0.0  # damage, as a part of destroying its target
    finishing: float = 0.0  # the same, if one hit is enough
    weakening: float = 0.0  # the same, unless the volley was going to destroy it anyway
    tipping: float = 0.0  # damage, for how it tips a volley that might or might not destroy
    initiative: float = 0.0  # roll-offs won, once the forces have had time to meet
    killing: float = 0.0  # units destroyed, less the chances of it


@cache
def _blend(family: str) -> Surprises | None:
    """A family that has not been fitted gets no correction, since nothing has checked its expectations."""
    weights = fitted().get(family, {}).get("luck")
    return Surprises(**weights) if weights else None


def noise_left(family: str) -> float:
    """The share of a result's variance that was left in the fitting, once luck had been taken away."""
    return fitted().get(family, {}).get("noise", {}).get("left", 1.0)


def luck_of(setup: Setup, steps: Sequence[Step]) -> float:
    """What the dice added to Blue's chance of winning. It averages zero, however the battle is played.

    The battle must be between two teams.
    """
    family = setup.ruleset.rules.family
    blend = _blend(family)
    return float(sum(map(operator.mul, blend, surprises(setup, steps, weights_for(family))))) if blend else 0.0


def surprises(setup: Setup, steps: Sequence[Step], weights: Signs) -> Surprises:
    """A battle's dice, valued by the model of chances with these weights."""
    *_, total = surprises_so_far(setup, steps, weights)
    return Surprises(*total.tolist())


def surprises_so_far(setup: Setup, steps: Sequence[Step], weights: Signs) -> Iterator[Floats]:
    """The same as it stands after each step."""
    units = {uid: parts[Unit] for uid, parts in steps[0].state.items() if Unit in parts}
    teams = {uid: setup.lineup.teams[unit.side] for uid, unit in units.items()}
    ledger = _Ledger(weights, teams, setup.lineup)
    yield ledger.total.copy()
    for before, step in pairwise(steps):
        prospects = None
        for event in step.events:
            if isinstance(event, Activated):
                ledger.begin_activation(event.unit)
            elif isinstance(event, RoundBegan):
                ledger.acted.clear()
            elif isinstance(event, Damaged | RolledOff) or event.expectation:
                prospects = prospects or Prospects(setup, before.state)
                ledger.enter(event, prospects)
        yield ledger.total.copy()


class _Ledger:
    """Adds up surprises. A *rate* is the worth of a point of damage, settled when an attack is announced."""

    def __init__(self, weights: Signs, teams: Mapping[str, int], lineup: Lineup) -> None:
        self._lineup = lineup
        self._weights = weights
        self._teams = teams
        self.total = np.zeros(len(Surprises._fields))
        self.acted: set[str] = set()  # in this round
        self._rates: dict[tuple[str, str], Floats] = {}  # by attacker and target
        self._latest: dict[str, Floats] = {}  # by attacker, for a blow that the target's friend takes in its place
        self._prizes: dict[tuple[str, str], Floats] = {}  # as `_rates`, for a kill whose chance is known

    def begin_activation(self, uid: str) -> None:
        self.acted.add(uid)
        self._rates.clear()
        self._latest.clear()
        self._prizes.clear()

    def enter(self, event: Event, prospects: Prospects) -> None:
        if expectation := event.expectation:
            self._expect(event, expectation, prospects)
        if isinstance(event, Damaged):
            rate = self._rates.get((event.by, event.unit), self._latest.get(event.by))
            if rate is not None and self._teams.get(event.by) != self._teams.get(event.unit):
                self.total += rate * event.amount
            if event.left <= 0:
                self.total += self._prizes.pop((event.by, event.unit), 0)
            if event.unit in prospects.fighters:
                prospects.harm(event.unit, event.left)
        elif isinstance(event, RolledOff) and prospects.round > 1:
            chance = prospects.chance(self._weights)
            blue, orange = self._lineup.by_team(event.dice)  # one side rolls for a team
            self.total += Surprises(initiative=chance * (1 - chance) * np.sign(blue - orange))

    def _expect(self, event: Event, expectation: Expectation, prospects: Prospects) -> None:
        """Only a new attack changes a rate. What amends one, such as a defense, must be valued as the attack was."""
        pair = (expectation.by, expectation.target)
        if isinstance(event, Attacked) or pair not in self._rates:
            self._rates[pair] = self._latest[expectation.by] = np.array(self._rate(event, expectation, prospects))
        self.total -= self._rates[pair] * expectation.damage
        if expectation.destroy is not None:
            if isinstance(event, Attacked):
                self._prizes[pair] = np.array(Surprises(killing=self._worth_of_a_kill(expectation.target, prospects)))
            self.total -= self._prizes.get(pair, 0) * expectation.destroy

    def _worth_of_a_kill(self, target: str, prospects: Prospects) -> float:
        if target not in prospects.fighters:
            return 0
        return prospects.chance_if(self._weights, target, 0) - prospects.chance(self._weights)

    def _rate(self, event: Event, expectation: Expectation, prospects: Prospects) -> Surprises:
        by, target, expected, _ = expectation
        attacker = prospects.fighters.get(by)
        victim = prospects.fighters.get(target)
        if not attacker or not victim or attacker.team == victim.team or victim.left <= 0 or expected <= 0:
            return Surprises()
        left = victim.left
        hit, destroy, shots = (event.hit, event.destroy, event.shots) if isinstance(event, Attacked) else (0.5, 0.0, 1)
        one_hits = min(max(1 - (1 - hit) ** (1 / shots), 0.02), 0.95)
        blow = expected / one_hits
        spread = blow * math.sqrt(shots * one_hits * (1 - one_hits))  # of the whole volley's damage

        now = prospects.chance(self._weights)
        if_halved = prospects.chance_if(self._weights, target, left / 2) - now
        if_destroyed = prospects.chance_if(self._weights, target, 0) - now
        useful = max(left, blow)  # damage beyond a unit's health is wasted
        wounding = 2 * if_halved / useful
        destroying = if_destroyed / useful
        return Surprises(
            wounding=wounding,
            wounding_late=wounding * (target in self.acted),
            wounding_the_fresh=wounding * (victim.reserves > 0),
            destroying=destroying,
            finishing=destroying * (blow >= left),
            weakening=destroying * (1 - destroy),
            tipping=if_destroyed * NORMAL.pdf(NORMAL.inv_cdf(min(max(destroy, SLIGHT), 1 - SLIGHT))) / spread,
        )
