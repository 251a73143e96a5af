"""The chances of winning with the position counted: who could attack whom, and who has yet to act.

It asks the rule system's advisor about each pair of enemies, so it costs ten times what `chances.py` does.
"""

from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.bots.chances import ANY_RULES, Prospects, Signs, fitted, log_ratio, shares_of, weighed
from game.engine.advice import WATCHED, advisor_of
from game.engine.battle import Battle
from game.engine.threats import sight_grade
from game.engine.world import World
from game.table.figure import Figure, distance
from game.table.scan import IN_THE_OPEN


class Ground(NamedTuple):
    """What a side's attacks are worth, where an average side's `firepower` is 1."""

    firepower: float = 0.0  # from wherever they are best made
    in_the_sights: float = 0.0  # from where its units stand
    within_a_move: float = 0.0
    ready_to_fire: float = 0.0  # as `in_the_sights`, for units that have yet to act this round
    ready_to_close: float = 0.0  # likewise, as `within_a_move`
    next_blow: float = 0.0  # the best of those, if it is this side's turn


SIGN_NAMES = (*Signs._fields, *Ground._fields)


@cache
def _weights_for(family: str) -> tuple[float, ...]:
    weights = fitted().get(family, {}).get("ground") or fitted()[ANY_RULES]["ground"]
    return tuple(weights[name] for name in SIGN_NAMES)


def chances_on_the_ground(battle: Battle) -> tuple[float, ...]:
    """Each side's chance, in side order. It does not see an attack that is half resolved."""
    if battle.result:
        return shares_of(battle.result, battle.setup.sides)
    weights = _weights_for(battle.ruleset.rules.family)
    position = Position(battle)
    return position.prospects.chances(lambda side, rival: weighed(weights, position.signs(side, rival)))


class Position:
    """A battle as this model sees it. Until the first round, only firepower counts."""

    def __init__(self, battle: Battle) -> None:
        self.prospects = Prospects(battle.setup, battle.state)
        self._advisor = advisor_of(battle.ruleset)
        self._showing = battle.ruleset.showing
        self._decision = battle.decision
        units: list[list[Ground]] = [[Ground()] for _ in battle.setup.sides]
        with battle.world() as world:
            self._prizes = {uid: self._advisor.worth(world, uid) for uid in self.prospects.fighters}
            for uid, fighter in self.prospects.fighters.items():
                ground = self._ground_of(world, uid) if self.prospects.round and world.has(uid, Figure) else Ground()
                units[fighter.side].append(ground._replace(firepower=self._firepower(world, uid, fighter.side)))
        totals = np.array([_total(each) for each in units])
        average_firepower = totals[:, 0].mean() or 1
        self._sides = [Ground(*side) for side in (totals / average_firepower).tolist()]

    def _firepower(self, world: World, uid: str, side: int) -> float:
        """Against a few enemies that stand for them all, wherever they are."""
        rivals = world.rivals(side)
        enemies = [enemy for enemy, fighter in self.prospects.fighters.items() if fighter.side in rivals]
        worths = [
            self._prizes[enemy] * self._advisor.threat(world, uid, enemy).at_best.item(0, IN_THE_OPEN)
            for enemy in enemies[:: len(enemies) // WATCHED + 1]
        ]
        return fmean(worths or [0])

    def _ground_of(self, world: World, uid: str) -> Ground:
        figure = world.get(uid, Figure)
        pace = self._advisor.pace(world, uid)
        now = after_a_move = 0.0
        for enemy, there in self._advisor.enemies(world, uid):
            threat = self._advisor.threat(world, uid, enemy)
            prize = self._prizes.get(enemy, 0)
            gap = distance(figure, there)
            band, band_after_a_move = threat.bands.searchsorted((gap, gap - pace)).tolist()
            sight = sight_grade(world.table.sight(figure, there)) if self._showing.sight_lines else IN_THE_OPEN
            now = max(now, prize * threat.head_on.item(band, 0, sight))
            after_a_move = max(after_a_move, prize * threat.at_best.item(band_after_a_move, IN_THE_OPEN))
        ground = Ground(in_the_sights=now, within_a_move=after_a_move)
        if self._showing.status(world, uid).done:
            return ground
        decision = self._decision
        is_next = decision is not None and decision.side == world.side(uid) and decision.unit in ("", uid)
        next_blow = (now + after_a_move) / 2 if is_next else 0
        return ground._replace(ready_to_fire=now, ready_to_close=after_a_move, next_blow=next_blow)

    def signs(self, side: int, rival: int) -> tuple[float, ...]:
        """Between a side and a later one, in the order of `SIGN_NAMES`."""
        ours, theirs = self._sides[side], self._sides[rival]
        leads = Ground(*(own - other for own, other in zip(ours, theirs, strict=True)))
        leads = leads._replace(firepower=log_ratio(ours.firepower, theirs.firepower))
        return (*self.prospects.signs(side, rival), *leads)


def _total(units: list[Ground]) -> Ground:
    """Only one unit strikes next."""
    summed = Ground(*map(sum, zip(*units, strict=True)))
    return summed._replace(next_blow=max(unit.next_blow for unit in units))
