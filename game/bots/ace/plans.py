"""A unit's whole turn from each spot in its reach: whom it attacks, where it ends up, and the enemy's replies."""

import math
from typing import NamedTuple

import numpy as np

from game.bots.ace.field import Field
from game.bots.ace.guesses import weighed
from game.bots.ace.judge import SPOT, Judge
from game.bots.ace.networks import Facts
from game.bots.ace.overview import portrait
from game.bots.ace.surroundings import Surroundings
from game.bots.deliberation import Deliberation
from game.bots.goals import SHARING, Goal
from game.bots.positioning import STAY, Positioning
from game.bots.temperaments import STEADY, is_ahead, nerve
from game.engine.advice import Temperament
from game.engine.components import BATTLE, Clock
from game.engine.outlook import Outlook
from game.table.arrays import Floats, Ints
from game.table.scan import UNSEEN

Columns = dict[str, Floats]
FEARLESS = Temperament(caution=0, drive=1)
MOST_GUNS = 3  # tolls; beyond this one spot is no worse than another
WEAR = 0.2  # a toll up to this much, on a unit with reserves, mostly uses them up
STRAY = 20  # inches from its friends, beyond which a unit is no more alone
ROOM = 0.3  # inches that a withdrawal keeps in hand, since the grid only estimates its cost
SLIGHT = 0.02  # a risk
A_FIGHT = 7  # rounds; with more than this to come, the fighting will decide before the mission can
HEADWAY = 0.85  # the share of its stride that a unit makes good toward a goal


class Plans(NamedTuple):
    """Each is by the spot that it first moves to. `mark` is a foe's row, and `ends` the spot where the turn ends.

    A spot that the unit cannot reach has a value of minus infinity.
    """

    values: Floats
    terms: Columns
    mark: Ints
    ends: Ints

    def terms_at(self, spot: int) -> Facts:
        return {name: column.item(spot) for name, column in self.terms.items()}


def _column(values: list[float] | list[bool]) -> Floats:
    return np.array(values, float)[:, None]


class Planning:
    """Arrays are by foe and then spot, and the foes are the outlook's."""

    def __init__(self, mind: Deliberation, field: Field, judge: Judge, outlook: Outlook) -> None:
        world = mind.world
        self._judge = judge
        self.field = field
        self.outlook = outlook
        self._traps = mind.advisor.traps(outlook)
        stops = [trap.at for trap in self._traps if trap.at and trap.at != outlook.figure.at]
        self.positioning = positioning = Positioning(mind, outlook, stops)
        self.spots = positioning.spots
        self.own = field.fighter(outlook.uid)
        self.foes = [field.fighter(foe.uid) for foe in outlook.foes]
        self.friends = field.friends(self.own)
        self.about = portrait(field, self.own, self.foes) | {"can-attack": float(outlook.can_attack)}
        side = world.side(outlook.uid)
        self.rounds_to_come = world.setup.mission.rounds - world.get(BATTLE, Clock).round
        temperament = nerve(world, side, STEADY)
        self._stake = self.own.worth * temperament.caution / STEADY.caution
        self._ready = _column([foe.ready for foe in self.foes])
        self._later = (1 - self._ready) * (self.rounds_to_come > 0)
        self._menaces = _column([field.menace(foe, self.friends) for foe in self.foes])
        self._covers = [field.cover(self.friends, foe) for foe in self.foes]
        self._followed_up = _column([min(math.fsum(cover), 1) for cover in self._covers])
        tolls = self._tolls()
        self.faced: Floats = tolls[0]
        self.unfaced: Floats = tolls[1]
        self.tolls = self._as_it_would_face()
        self._ground = self._ground_terms(mind, temperament, is_ahead(world, side))
        self._trapping, self._trapped = self._trap_gains()
        self.hits = np.minimum(self._hits() * (1 + self._trapping + self._trapped), 1)
        self._attacks = self._attack_terms() if self.hits.any() else {}

    def _tolls(self) -> Floats:
        gaps = self.positioning.appraisal.gaps
        tolls = [
            self.field.tolls(foe, self.own, self.spots.place, gap) for foe, gap in zip(self.foes, gaps, strict=True)
        ]
        return np.stack(tolls, axis=1)

    def toward_foes(self, spots: Ints | slice) -> tuple[Floats, Floats, Floats]:
        """The directions east and north to each foe, and how much it matters to face each."""
        east = _column([foe.figure.x for foe in self.foes]) - self.spots.x[spots]
        north = _column([foe.figure.y for foe in self.foes]) - self.spots.y[spots]
        gaps = np.sqrt(east * east + north * north) + 1e-6
        at_stake = (self.unfaced[:, spots] - self.faced[:, spots]) * (1 + self._ready)
        return east / gaps, north / gaps, at_stake + 1 / (gaps * gaps + 1)

    def _as_it_would_face(self) -> Floats:
        """It cannot face every enemy at once."""
        if not self.field.arcs or len(self.foes) == 1:
            return self.faced
        east, north, pull = self.toward_foes(slice(None))
        behind = east * (east * pull).sum(axis=0) + north * (north * pull).sum(axis=0) < 0
        return np.where(behind, self.unfaced, self.faced)

    # Terms

    def _hits(self) -> Floats:
        """The tolls that its own attacks would take."""
        field = self.field
        appraisal = self.positioning.appraisal
        for foe, attacks, sights in zip(self.foes, appraisal.attacks, appraisal.sights, strict=True):
            if (blind := (attacks > 0) & (sights == UNSEEN)).any():
                attacks[blind] *= field.advisor.blind_fire(field.world, self.own.uid, foe.uid)
        lethal = [field.lethal(self.own, foe) for foe in self.foes]
        prizes = [max(foe.prize, 1e-6) for foe in self.outlook.foes]
        return np.asarray(np.minimum(appraisal.attacks / _column(prizes) / _column(lethal) * self.own.ready, 1))

    def _trap_gains(self) -> tuple[Floats, Floats]:
        """The share that attacks on a foe gain, because the unit traps it from a spot or because it is trapped."""
        trapping, trapped = np.zeros((2, *self.tolls.shape))
        rows = {foe.uid: row for row, foe in enumerate(self.foes)}
        for foe, gain, at in self._traps:
            if at is None:
                trapped[rows[foe]] = gain - 1
            else:
                trapping[rows[foe], self.positioning.stop_spots.get(at, STAY)] = gain - 1
        return trapping, trapped

    def _attack_terms(self) -> Columns:
        harm = self.hits * _column([foe.worth for foe in self.foes])
        kill = harm * self.hits
        drain = np.minimum(self.hits, WEAR) * _column([foe.worth * (foe.reserves > 0) for foe in self.foes])
        return {
            "harm": harm,
            "kill": kill,
            "last-kill": kill * (self.rounds_to_come == 0),
            "denial": self.hits * self.hits * (self._ready * self._menaces),
            "focus": (harm - kill) * self._followed_up,
            "drain": drain,
            "bait": drain * self._followed_up,
            "overkill": kill * _column([max(cover, default=0) for cover in self._covers]),
            "trap": self._trapping * self._followed_up * _column([foe.worth for foe in self.foes]),
            "hit": self.hits,
            "attacking": (self.hits > 0) * 1.0,
            "mark-ready": self.hits * self._ready,
            "mark-menace": self.hits * self._menaces,
            "mark-leader": self.hits * _column([foe.is_leader for foe in self.foes]),
            "mark-claim": self.hits * _column([foe.claim for foe in self.foes]),
        }

    def _ground_terms(self, mind: Deliberation, temperament: Temperament, is_ahead: bool) -> Columns:
        """What a spot is worth whoever falls meanwhile."""
        spots = self.spots
        appraisal = self.positioning.appraisal
        _, ways = mind.chart(self.own.uid)
        goal = self.positioning.goal
        advance = progress = self.positioning.progress
        if goal.pull is not None:
            advance = appraisal.progress(ways, Goal(None, goal.chase), temperament)
        mission = progress - advance
        gained = advance - advance[STAY]
        terms = {
            "danger": np.minimum(appraisal.danger, self.outlook.weights.most_danger) * self.outlook.stake,
            "mission": mission - mission[STAY],
            "mission-far-off": (mission - mission[STAY]) * (self.rounds_to_come > A_FIGHT),
            "advance": gained,
            "advance-ahead": gained * (is_ahead and goal.chase > 0),
            "opening": self.field.openings(self.own, self.foes, spots.place, appraisal.gaps)
            * (self.rounds_to_come > 0),
        }
        if self.friends:
            middle = np.mean([friend.figure.at for friend in self.friends], axis=0)
            terms["straying"] = np.minimum(spots.apart(tuple(middle)), STRAY) / STRAY
        around = Surroundings(self.field, self.own, spots.place, spots.x, spots.y).terms(self.friends, self.foes)
        return terms | around | self._mission_terms()

    def _mission_terms(self) -> Columns:
        goal = self.positioning.goal
        if goal.pull is None:
            return {}
        holding = (self.positioning.appraisal.pull(goal.pull, goal) > SHARING) * 1.0
        terms = {"holding": holding, "holding-last": holding * (self.rounds_to_come == 0)}
        if goal.to_go is not None:
            headway = max(self.own.stride, 1) * HEADWAY
            turns_short = goal.to_go.take(self.spots.place) / headway - self.rounds_to_come
            terms["too-late"] = np.clip(turns_short * 2, 0, 1) * self.own.worth
            terms["turns-short"] = np.clip(turns_short, -2, 2)
        return terms

    def _resting_terms(self, ends: Ints, standing: Floats | float = 1.0) -> Columns:
        """For turns that end on those spots, with each foe that likely to be still `standing`."""
        terms = {name: column.take(ends) for name, column in self._ground.items()}
        tolls = self.tolls.take(ends, axis=1) * standing
        now = tolls * self._ready
        later = tolls * self._later
        spared_now = (1 - now).prod(axis=0)
        spared = spared_now * (1 - later).prod(axis=0)
        drawn = np.maximum(self.tolls.take(ends, axis=1) * self._stake - self._menaces, 0) * standing
        return terms | {
            "peril-now": (1 - spared_now) * self._stake,
            "peril-later": (spared_now - spared) * self._stake,
            "drawn-now": np.minimum((drawn * self._ready).sum(axis=0), self._stake),
            "drawn-later": np.minimum((drawn * self._later).sum(axis=0), self._stake),
            "guns": np.minimum((now + later).sum(axis=0), MOST_GUNS) * self._stake,
            "drained": np.minimum(now + later, WEAR).sum(axis=0) * (self._stake * (self.own.reserves > 0)),
            "risky-opening": terms["opening"] * (1 - spared),
            "risk-now": 1 - spared_now,
            "risk": 1 - spared,
            "worst-now": now.max(axis=0),
            "worst-later": later.max(axis=0),
            "safe": (spared > 1 - SLIGHT) * 1.0,
            "avenged": ((now + later) * self._followed_up).sum(axis=0),
            "flanked": (self.unfaced.take(ends, axis=1) * standing - tolls).max(axis=0),
        }

    # Plans

    def plans(self) -> Plans:
        spots = self.spots
        every = np.arange(len(spots.x))
        getting_there = {
            "walk": spots.cost / max(self.own.stride, 1),
            "moving": (every != STAY) * 1.0,
            "advised": self.positioning.appraisal.fighting(FEARLESS),
        }
        if self._attacks:
            mark = np.where(self.hits > 0, weighed(self._attacks, self._judge.guesses), -np.inf).argmax(axis=0)
            ends = self._withdrawals()
            terms = self._terms_of_attacking(mark, ends) | getting_there
        else:
            mark, ends = np.zeros_like(every), every
            terms = self._resting_terms(every) | getting_there
        values = self._judge.values(SPOT, terms, self.about)
        return Plans(np.where(self.positioning.scores > -np.inf, values, -np.inf), terms, mark, ends)

    def _terms_of_attacking(self, mark: Ints, ends: Ints) -> Columns:
        every = np.arange(len(mark))
        is_mark = np.arange(len(self.foes))[:, None] == mark
        kill = np.square(self.hits) * is_mark
        terms = self._resting_terms(ends, standing=1 - kill)
        terms |= {name: by_foe[mark, every] for name, by_foe in self._attacks.items()}
        terms["next-target"] = (self._attacks["harm"] * ~is_mark).max(axis=0) * kill.max(axis=0)
        terms["withdrawing"] = (ends != every) * 1.0
        return terms

    def _withdrawals(self) -> Ints:
        """By spot, the best that it could reach after attacking from there."""
        spots = self.spots
        ends = np.arange(len(spots.x))
        inches = np.where(self.hits.any(axis=0), self.outlook.withdrawal(spots), 0) - ROOM
        able = np.flatnonzero(inches > 0)
        if not len(able):
            return ends
        resting = self._judge.values(SPOT, self._resting_terms(ends), self.about)
        walks = spots.places.cost.take(spots.place[able], axis=0).take(spots.place, axis=1)
        best = np.where(walks <= inches[able, None], resting, -np.inf).argmax(axis=1)
        ends[able] = np.where(resting[best] > resting[able], best, able)
        return ends
