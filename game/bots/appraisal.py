"""What each spot is worth to a unit: what it could do from there, less what could be done to it, plus its progress."""

import math
from typing import NamedTuple

import numpy as np

from game.bots.candidates import Candidates, is_unhindered
from game.bots.goals import Goal
from game.bots.ways import Ways
from game.engine.advice import Temperament
from game.engine.outlook import Foe
from game.table.arrays import Floats, Ints
from game.table.figure import above
from game.table.scan import IN_THE_OPEN, UNSEEN

REAR = 0.087  # the cosine of 85°: a spot counts as behind an enemy only with some room to spare
HARMLESS = 8  # inches; an enemy that the unit cannot hurt seems this much farther off


class View(NamedTuple):
    """How things stand between one enemy and each spot. Without sight lines, everything is in the open."""

    gap: Floats
    seeing: Ints | int = IN_THE_OPEN
    seen: Ints | int = IN_THE_OPEN
    over: Ints | int = 0  # 1 where the unit would be above the enemy's head
    under: Ints | int = 0


class Appraisal:
    """`attacks` is by foe and spot, and `danger` by spot. `effort` is the outlook's, for each spot."""

    def __init__(self, spots: Candidates, sight_lines: bool) -> None:
        self.spots = spots
        self.outlook = outlook = spots.outlook
        self.sight_lines = sight_lines
        self.effort = outlook.effort(spots)
        self.views = self._views()
        self.attacks = np.zeros((len(outlook.foes), len(spots.x)))
        self.danger = np.zeros(len(spots.x))
        for row, (foe, view) in enumerate(zip(outlook.foes, self.views, strict=True)):
            if outlook.can_attack:
                self.attacks[row] = self._attack(foe, view)
            self.danger += self._danger(foe, view)

    def _views(self) -> list[View]:
        spots = self.spots
        figures = [foe.figure for foe in self.outlook.foes]
        if not figures:
            return []
        stacked = np.array(figures)
        gaps = spots.gaps_to(stacked)
        if not self.sight_lines:
            return [View(gap) for gap in gaps]
        seeing, seen = spots.sights(figures, gaps)
        _, _, feet, _, height = stacked.T[:, :, None]
        over = above(spots.feet, feet + height).view(np.int8)
        under = above(feet, spots.feet + self.outlook.figure.height).view(np.int8)
        return [View(*rows) for rows in zip(gaps, seeing, seen, over, under, strict=True)]

    def _attack(self, foe: Foe, view: View) -> Floats:
        effort = -1 if self.effort is None else self.effort
        band = foe.ours.bands.searchsorted(view.gap)
        worth = foe.ours.worth[effort, band, self._behind(foe), view.over, view.seeing] * foe.prize
        return np.asarray(worth if foe.only_within is None else np.where(view.gap <= foe.only_within, worth, 0))

    def _behind(self, foe: Foe) -> Ints | int:
        if foe.facing is None:
            return 0
        east = self.spots.x - foe.figure.x
        north = self.spots.y - foe.figure.y
        angle = math.radians(foe.facing)
        forward = east * math.cos(angle) + north * math.sin(angle)
        return np.asarray(forward < -REAR * np.hypot(east, north), np.intp)

    def _danger(self, foe: Foe, view: View) -> Floats:
        """What the enemy could do from where it stands, blended with what it could do after a move."""
        threat = foe.theirs
        foresight = self.outlook.weights.foresight
        if self.sight_lines:
            places = self.spots.places
            gaps, sights = places.after_moving(places.nearest(foe.figure), foe.pace)
            later = threat.at_best[threat.bands.searchsorted(gaps[self.spots.place]), sights[self.spots.place]]
        else:
            later = threat.at_best[threat.bands.searchsorted(view.gap - foe.pace), IN_THE_OPEN]
        if foresight == 1:
            return np.asarray(later * foe.menace)
        now = threat.head_on[threat.bands.searchsorted(view.gap), view.under, view.seen]
        return np.asarray((later * foresight + now * (1 - foresight)) * foe.menace)

    def fighting(self, temperament: Temperament) -> Floats:
        """By spot, the worth of its attacks, less its danger, with whatever else the rules offer there."""
        outlook = self.outlook
        weights = outlook.weights
        scores = np.minimum(self.danger, weights.most_danger) * (-temperament.caution * outlook.stake)
        if outlook.foes and outlook.can_attack:
            scores += self.attacks.max(axis=0) * (1 - weights.other_targets)
            scores += self.attacks.sum(axis=0) * weights.other_targets
        for lure in outlook.lures:
            scores += np.where(self.spots.gaps(lure.figure) <= lure.reach, lure.worth, 0)
        return np.asarray(scores + outlook.bonus(self.spots))

    def progress(self, ways: Ways, goal: Goal, temperament: Temperament) -> Floats:
        """By spot, how near it is to what the mission wants and to a fight."""
        weights = self.outlook.weights
        progress = self._to_go(ways) * (-weights.press * temperament.drive * goal.chase)
        return progress if goal.pull is None else progress + goal.pull[self.spots.place] * weights.mission

    def _to_go(self, ways: Ways) -> Floats:
        """The inches to walk from each spot until the unit is at its favored range from some enemy."""
        outlook = self.outlook
        places = self.spots.places
        place = self.spots.place
        hindered = not is_unhindered(outlook)
        least = np.full(len(place), np.inf if outlook.foes else 0.0)
        for foe, view in zip(outlook.foes, self.views, strict=True):
            walk = view.gap
            if hindered:
                there = places.nearest(foe.figure)
                walk = walk + (ways.approach(there) - places.between[there])[place]
            if stand_off := foe.ours.favored_range * outlook.weights.stand_off:
                to_range = np.where(view.gap <= stand_off, 0, walk - stand_off)
                walk = np.where(view.seeing == UNSEEN, walk, to_range)
            least = np.minimum(least, walk + HARMLESS if foe.ours.harmless else walk)
        return least

    def mark(self, spot: int) -> Foe | None:
        """The enemy that the unit would attack from a spot."""
        attacks = self.attacks[:, spot]
        return self.outlook.foes[int(attacks.argmax())] if attacks.any() else None

    def counts_on_sight(self, spot: int, mark: Foe) -> bool:
        """Whether the mark was taken to be visible from a spot."""
        seeing = self.views[self.outlook.foes.index(mark)].seeing
        return bool((seeing if isinstance(seeing, int) else seeing[spot]) != UNSEEN)
