"""Who could do what to whom with their next turn. A *toll* is a share of what is left of a unit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.ace.reaches import Reaches
from game.bots.chances import Prospects, reserves
from game.bots.deliberation import Deliberation
from game.bots.places import Places
from game.engine.advice import loss
from game.engine.components import Facing, Health, Unit
from game.engine.threats import Threat
from game.engine.victory import fighting_friends
from game.table.arrays import Floats, Ints
from game.table.figure import Figure, in_front
from game.table.scan import IN_THE_OPEN, UNSEEN

COMPANY = 5  # the nearest friends, which are all that a unit reckons with
ROUND_THE_BACK = 2  # inches that it takes to get behind a unit, beyond those to reach it


class Fighter(NamedTuple):
    """A unit on the table. `worth` is that of what is left of it, and `ready` the share of its turn that is to come."""

    uid: str
    figure: Figure
    place: int
    pace: float
    stride: float
    worth: float
    ready: float
    health: float  # the share that is left
    reserves: float  # likewise, of whatever else it can use up
    is_leader: bool
    claim: float  # how well it stands for the mission, from 0 to 1


class Field:
    """The battle on one set of places. It holds for as long as no unit moves or is hurt."""

    def __init__(self, mind: Deliberation, places: Places) -> None:
        self.world = mind.world
        self.advisor = mind.advisor
        self.places = places
        self.reaches = self.world.table.derived(Reaches, places) if mind.sight_lines else None
        self.arcs = mind.battle.ruleset.showing.arcs
        self.prospects = Prospects(mind.battle.setup, mind.battle.state)
        self._fighters: dict[str, Fighter] = {}
        self._threats: dict[tuple[str, str], Threat] = {}
        self._lethals: dict[tuple[str, str], float] = {}
        self._tolls: dict[tuple[str, str], float] = {}

    def fighter(self, uid: str) -> Fighter:
        if uid not in self._fighters:
            self._fighters[uid] = self.fighter_as(uid, self.world.get(uid, Figure))
        return self._fighters[uid]

    def fighter_as(self, uid: str, figure: Figure) -> Fighter:
        """A unit as it would be with that figure, whether or not it is on the table."""
        world = self.world
        advisor = self.advisor
        health = world.get(uid, Health)
        return Fighter(
            uid,
            figure,
            self.places.nearest(figure),
            advisor.pace_left(world, uid),
            advisor.stride(world, uid),
            worth=advisor.worth(world, uid) * loss(health, max(health.left, 1)),
            ready=advisor.turn_left(world, uid),
            health=max(health.left, 0) / health.full,
            reserves=reserves(world.parts(uid)),
            is_leader=world.get(uid, Unit).leader,
            claim=counted.claim if (counted := self.prospects.fighters.get(uid)) else 0.0,
        )

    def friends(self, own: Fighter) -> list[Fighter]:
        """The nearest few."""
        side = fighting_friends(self.world, self.world.side(own.uid))
        gaps = {uid: math.dist(figure.at, own.figure.at) for uid, figure in side if uid != own.uid}
        return [self.fighter(uid) for uid in sorted(gaps, key=gaps.__getitem__)[:COMPANY]]

    def foes(self, own: Fighter) -> list[Fighter]:
        return [self.fighter(uid) for uid, _ in self.advisor.enemies(self.world, own.uid)]

    def threat(self, attacker: Fighter, target: Fighter) -> Threat:
        pair = (attacker.uid, target.uid)
        if pair not in self._threats:
            self._threats[pair] = self.advisor.threat(self.world, *pair)
        return self._threats[pair]

    def lethal(self, attacker: Fighter, target: Fighter) -> float:
        pair = (attacker.uid, target.uid)
        if pair not in self._lethals:
            self._lethals[pair] = max(self.advisor.lethal(self.world, *pair), 1e-6)
        return self._lethals[pair]

    def toll(self, attacker: Fighter, target: Fighter) -> float:
        """On a target that stays where it is."""
        pair = (attacker.uid, target.uid)
        if pair not in self._tolls:
            self._tolls[pair] = min(self._threat_to(attacker, target) / self.lethal(attacker, target), 1.0)
        return self._tolls[pair]

    def _threat_to(self, attacker: Fighter, target: Fighter) -> float:
        threat = self.threat(attacker, target)
        if not self.reaches:
            gap = math.dist(attacker.figure.at, target.figure.at) - attacker.pace
            return float(threat.at_best[threat.bands.searchsorted(gap), IN_THE_OPEN])
        front, rear = self.reaches.worth_at(threat, attacker.place, attacker.pace, attacker.stride, target.place)
        if self.arcs and not in_front(target.figure, self.world.get(target.uid, Facing).degrees, attacker.figure):
            return rear
        return front

    def tolls(self, attacker: Fighter, target: Fighter, spots: Ints, gaps: Floats) -> Floats:
        """By spot, the toll on a target there that faces the attacker, and on one that has its back to it.

        The `spots` are given by their places, and by their `gaps` from the attacker.
        """
        threat = self.threat(attacker, target)
        if self.reaches:
            worth = self.reaches.worth(threat, attacker.place, attacker.pace, attacker.stride, spots)
            if self.arcs:
                unseen = self.places.sight[attacker.place] == UNSEEN
                stalked = unseen & (self.places.cost[attacker.place] <= attacker.pace - ROUND_THE_BACK)
                worth[0] = np.where(stalked.take(spots), worth[1], worth[0])
        else:
            worth = np.tile(threat.at_best[threat.bands.searchsorted(gaps - attacker.pace), IN_THE_OPEN], (2, 1))
        return np.asarray(np.minimum(worth / self.lethal(attacker, target), 1))

    def openings(self, own: Fighter, foes: list[Fighter], spots: Ints, gaps: list[Floats]) -> Floats:
        """By spot, the worth that a unit's next turn could take from there, if its foes stayed where they are."""
        best = np.zeros(len(self.places.x) if self.reaches else len(spots))
        for foe, gap in zip(foes, gaps, strict=True):
            threat = self.threat(own, foe)
            if self.reaches:
                worth = self.reaches.standing(threat, foe.place)
            else:
                worth = threat.at_best[threat.bands.searchsorted(gap - own.pace), IN_THE_OPEN]
            best = np.maximum(best, np.minimum(worth / self.lethal(own, foe), 1) * foe.worth)
        return self.reaches.best_within(best, spots, own.pace) if self.reaches else best

    def menace(self, foe: Fighter, targets: Sequence[Fighter]) -> float:
        """The most worth that an enemy could take from one of those."""
        return max((self.toll(foe, target) * target.worth for target in targets), default=0.0)

    def cover(self, friends: list[Fighter], foe: Fighter) -> list[float]:
        """The tolls that those friends who have yet to act could take of an enemy."""
        return [self.toll(friend, foe) * friend.ready for friend in friends if friend.ready]
