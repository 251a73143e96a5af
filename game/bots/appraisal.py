"""What each spot is worth to a unit: what it could do from there, less what could be done to it, plus its progress."""

import math
from functools import reduce

import numpy as np

from game.bots.candidates import Candidates
from game.bots.exposure import Exposures, dangers, dangers_by_gap
from game.bots.goals import Goal
from game.bots.ways import Ways
from game.engine.advice import Temperament
from game.engine.outlook import Foe
from game.table.arrays import Floats, Ints
from game.table.figure import Figure, above
from game.table.scan import IN_THE_OPEN, UNSEEN

REAR = 95  # degrees; a spot counts as behind an enemy only with some room to spare
HARMLESS = 8  # inches; an enemy that the unit cannot hurt seems this much farther off


class Appraisal:
    """`attacks` is by foe and spot, and `danger` by spot. `effort` is the outlook's, for each spot."""

    def __init__(self, spots: Candidates, sight_lines: bool) -> None:
        self.spots = spots
        self.outlook = outlook = spots.outlook
        self.sight_lines = sight_lines
        self.effort = outlook.effort(spots)
        self.stands = [spots.places.nearest(foe.figure) for foe in outlook.foes]
        """By foe, the place where it stands."""
        self.gaps = [spots.gaps(foe.figure) for foe in outlook.foes]
        self.sights: list[Ints | int] = []
        self.attacks = np.zeros((len(outlook.foes), len(spots.x)), np.float32)
        self.has_attacks = False
        self.danger = np.zeros(len(spots.x), np.float32)
        self._exposures = spots.places.table.derived(Exposures, spots.places)
        for row, foe in enumerate(outlook.foes):
            could_attack = outlook.can_attack and self._could_reach(foe)
            sight_matters = sight_lines and (could_attack or outlook.weights.stand_off)
            self.sights.append(spots.sight_of(foe.figure, self.gaps[row]) if sight_matters else IN_THE_OPEN)
            if could_attack:
                self.has_attacks = True
                self.attacks[row] = self._attack(foe, self.gaps[row], self.sights[row])
            self.danger += self._danger(foe, self.gaps[row], self.stands[row])

    def _could_reach(self, foe: Foe) -> bool:
        """Whether any spot might be in range of an enemy. It only saves work."""
        if not len(self.spots.loose) or not foe.ours.reaches:
            return not foe.ours.harmless
        own = self.outlook.figure
        nearest = math.dist(own.at, foe.figure.at) - self.outlook.budget - (own.base + foe.figure.base) / 2
        return nearest <= foe.ours.reaches[-1]

    def _attack(self, foe: Foe, gaps: Floats, sight: Ints | int) -> Floats:
        band = foe.ours.bands.searchsorted(gaps)
        if self.effort is None and foe.facing is None and not self.sight_lines:  # so only the distance matters
            worth = (foe.ours.head_on[:, 0, IN_THE_OPEN] * foe.prize).take(band)
        else:
            effort = -1 if self.effort is None else self.effort
            worth = foe.ours.worth[effort, band, self._from_behind(foe), self._from_above(foe), sight] * foe.prize
        return np.asarray(worth if foe.only_within is None else np.where(gaps <= foe.only_within, worth, 0))

    def _from_behind(self, foe: Foe) -> Ints | int:
        if foe.facing is None:
            return 0
        return self.spots.off_course(foe.figure.at, foe.facing, REAR).astype(np.intp)

    def _from_above(self, foe: Foe) -> Ints | int:
        return above(self.spots.feet, foe.figure.head).astype(np.intp) if self.sight_lines else 0

    def _danger(self, foe: Foe, gaps: Floats, stand: int) -> Floats:
        """What the enemy could do from where it stands, blended with what it could do after a move."""
        threat = foe.theirs
        foresight = self.outlook.weights.foresight
        if self.sight_lines:
            exposure = self._exposures.to(stand, threat.reaches, foe.pace).take(self.spots.place)
            return dangers(threat, foresight, foe.menace).take(exposure)
        limits, by_gap = dangers_by_gap(threat, foresight, foe.pace)
        return np.asarray(by_gap.take(limits.searchsorted(gaps)) * foe.menace)

    def fighting(self, temperament: Temperament) -> Floats:
        """By spot, the worth of its attacks, less its danger, with whatever else the rules offer there."""
        outlook = self.outlook
        weights = outlook.weights
        scores = np.minimum(self.danger, weights.most_danger) * (-temperament.caution * outlook.stake)
        if self.has_attacks:
            scores += self.attacks.max(axis=0) * (1 - weights.other_targets)
            scores += self.attacks.sum(axis=0) * weights.other_targets
        for lure in outlook.lures:
            scores += np.where(self.spots.gaps(lure.figure) <= lure.reach, lure.worth, 0)
        return np.asarray(scores + outlook.bonus(self.spots))

    def progress(self, ways: Ways, goal: Goal, temperament: Temperament) -> Floats:
        """By spot, how near it is to what the mission wants and to a fight."""
        weights = self.outlook.weights
        walks = [self._to_go(ways, row) for row in range(len(self.outlook.foes))]
        nearest = reduce(np.minimum, walks) if walks else np.zeros(len(self.spots.x))
        progress = nearest * (-weights.press * temperament.drive * goal.chase)
        return progress if goal.pull is None else progress + self.pull(goal.pull, goal) * weights.mission

    def pull(self, by_place: Floats, goal: Goal) -> Floats:
        spots = self.spots
        pull = by_place[spots.place]
        if goal.objectives or goal.ground is not None:
            for spot in np.flatnonzero(pull[: len(spots.loose)] > 0).tolist():
                there = Figure(*spots.loose[spot].tolist())
                if not goal.is_held_from(there):
                    pull[spot] = 0
        return pull

    def _to_go(self, ways: Ways, row: int) -> Floats:
        """The inches to walk from each spot until the unit is at its favored range from one foe."""
        threat = self.outlook.foes[row].ours
        walk = gaps = self.gaps[row]
        if self.spots.is_hindered:
            walk = gaps + self.spots.places.detours_to(self.stands[row], ways).take(self.spots.place)
        if stand_off := threat.favored_range * self.outlook.weights.stand_off:
            to_range = (walk - stand_off) * (gaps > stand_off)
            walk = np.where(self.sights[row] == UNSEEN, walk, to_range) if self.sight_lines else to_range
        return walk + HARMLESS if threat.harmless else walk

    def mark(self, spot: int) -> Foe | None:
        """The enemy that the unit would attack from a spot."""
        attacks = self.attacks[:, spot].tolist()
        best = max(attacks, default=0)
        return self.outlook.foes[attacks.index(best)] if best > 0 else None

    def counts_on_sight(self, spot: int, mark: Foe) -> bool:
        """Whether the mark was taken to be visible from a spot."""
        sight = self.sights[self.outlook.foes.index(mark)]
        return not isinstance(sight, int) and bool(sight[spot] != UNSEEN)
