"""The chances of winning with the position counted: who could attack whom, and who has yet to act.

It looks at every pair of enemies, so it costs several times what `chances.py` does.
"""

from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.bots.chances import ANY_RULES, Prospects, Signs, fitted, log_ratio, shares_of, weighed
from game.engine.advice import WATCHED, advisor_of
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.threats import Threat, sight_grade
from game.engine.world import World
from game.table.figure import Figure, distance
from game.table.scan import IN_THE_OPEN


class Ground(NamedTuple):
    """What a side's attacks are worth, where an average side's `firepower` is 1."""

    firepower: float = 0.0  # from wherever they are best made
    in_the_sights: float = 0.0  # from where its units stand
    within_a_move: float = 0.0
    ready_to_fire: float = 0.0  # as `in_the_sights`, for units that have yet to act
    ready_to_close: float = 0.0  # likewise, as `within_a_move`


SIGN_NAMES = (*Signs._fields, *Ground._fields)


@cache
def _weights_for(family: str) -> tuple[float, ...]:
    weights = fitted().get(family, fitted()[ANY_RULES])["ground"]
    return tuple(weights[name] for name in SIGN_NAMES)


class Oddsmaker:
    """Estimates the chances at any moment of one battle, or of any future of it.

    What each unit can do to each enemy is taken from the opening. Later, the advisor would leave out a weapon that has
    just been fired, and the chances would swing with every turn.
    """

    def __init__(self, battle: Battle) -> None:
        self._advisor = advisor_of(battle.ruleset)
        self._showing = battle.ruleset.showing
        self._threats: dict[tuple[str, str], Threat] = {}
        self._prizes: dict[str, float] = {}
        self._paces: dict[str, float] = {}
        self._meet(battle.at(0))

    def _meet(self, battle: Battle) -> None:
        """Size up the units that are new. For one that joins later, this moment stands for the opening."""
        self._opening = Battle(battle.setup, steps=battle.steps[-1:])
        with battle.world() as world:
            for uid in dict(world.each(Unit)).keys() - self._prizes.keys():
                self._prizes[uid] = self._advisor.worth(world, uid)
                self._paces[uid] = self._advisor.pace(world, uid)

    def chances(self, battle: Battle) -> tuple[float, ...]:
        """Each side's chance, in side order. It does not see an attack that is half resolved."""
        if battle.result:
            return shares_of(battle.state)
        weights = _weights_for(battle.ruleset.rules.family)
        prospects = Prospects(battle.setup, battle.state)
        grounds = self._grounds(battle, prospects)
        return prospects.chances(lambda side, rival: weighed(weights, _signs(prospects, grounds, side, rival)))

    def signs(self, battle: Battle) -> tuple[float, ...]:
        """Between Blue and Orange, in the order of `SIGN_NAMES`."""
        prospects = Prospects(battle.setup, battle.state)
        return _signs(prospects, self._grounds(battle, prospects), 0, 1)

    def _threat(self, attacker: str, target: str) -> Threat:
        if (attacker, target) not in self._threats:
            with self._opening.world() as world:
                self._threats[attacker, target] = self._advisor.threat(world, attacker, target)
        return self._threats[attacker, target]

    def _grounds(self, battle: Battle, prospects: Prospects) -> list[Ground]:
        """By team. Until the first round, only firepower counts."""
        if not prospects.fighters.keys() <= self._prizes.keys():
            self._meet(battle)
        totals = np.zeros((len(battle.setup.lineup.members), len(Ground._fields)))
        with battle.world() as world:
            for uid, fighter in prospects.fighters.items():
                enemies = [enemy for enemy, other in prospects.fighters.items() if other.team != fighter.team]
                ground = self._ground_of(world, uid) if prospects.round and world.has(uid, Figure) else Ground()
                totals[fighter.team] += ground._replace(firepower=self._firepower(uid, enemies))
        average_firepower = totals[:, 0].mean() or 1
        return [Ground(*side) for side in (totals / average_firepower).tolist()]

    def _firepower(self, uid: str, enemies: list[str]) -> float:
        """Against a few enemies that stand for them all, wherever they are."""
        few = enemies[:: len(enemies) // WATCHED + 1]
        worths = [self._prizes[enemy] * self._threat(uid, enemy).at_best.item(0, IN_THE_OPEN) for enemy in few]
        return fmean(worths or [0])

    def _ground_of(self, world: World, uid: str) -> Ground:
        figure = world.get(uid, Figure)
        now = after_a_move = 0.0
        for enemy, there in self._advisor.enemies(world, uid):
            threat = self._threat(uid, enemy)
            prize = self._prizes[enemy]
            gap = distance(figure, there)
            band, band_after_a_move = threat.bands.searchsorted((gap, gap - self._paces[uid])).tolist()
            sight = sight_grade(world.table.sight(figure, there)) if self._showing.sight_lines else IN_THE_OPEN
            now = max(now, prize * threat.head_on.item(band, 0, sight))
            after_a_move = max(after_a_move, prize * threat.at_best.item(band_after_a_move, IN_THE_OPEN))
        ground = Ground(in_the_sights=now, within_a_move=after_a_move)
        if self._showing.status(world, uid).done:
            return ground
        return ground._replace(ready_to_fire=now, ready_to_close=after_a_move)


def _signs(prospects: Prospects, grounds: list[Ground], side: int, rival: int) -> tuple[float, ...]:
    ours, theirs = grounds[side], grounds[rival]
    leads = Ground(*(own - other for own, other in zip(ours, theirs, strict=True)))
    return (*prospects.signs(side, rival), *leads._replace(firepower=log_ratio(ours.firepower, theirs.firepower)))
