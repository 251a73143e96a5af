"""Where `ace` deploys: out of reach of the enemies who are already down, and well placed for the mission."""

import numpy as np

from game.bots.ace.field import Field, Fighter
from game.bots.ace.judge import PLACE, Judge
from game.bots.ace.overview import portrait
from game.bots.ace.surroundings import Surroundings
from game.bots.deliberation import Deliberation
from game.bots.deploying import Deployer
from game.bots.goals import goal_of
from game.engine.advice import WATCHED, Placing
from game.engine.victory import fighting
from game.table.arrays import Floats, Ints


class Musterer(Deployer):
    def __init__(self, mind: Deliberation, placing: Placing, judge: Judge) -> None:
        super().__init__(mind, placing)
        self._judge = judge
        self._field = Field(mind, self.places)

    def _likings(self, allowed: Ints) -> Floats:
        if not len(allowed):
            return np.zeros(0)
        field = self._field
        own = field.fighter_as(self.uid, self.places.figure(0))
        down = [uid for uid, _ in fighting(self.world)]
        foes = [field.fighter(uid) for uid in down if self.world.hostile(uid, self.uid)][:WATCHED]
        friends = [field.fighter(uid) for uid in down if not self.world.hostile(uid, self.uid)]
        terms = Surroundings(field, own, allowed, self.places.x[allowed], self.places.y[allowed]).terms(friends, foes)
        terms |= self._first_round(own, foes, allowed)
        terms["shelter"] = self._shelter(allowed)
        terms["exposure"] = self.lie.exposure[allowed]
        if (pull := goal_of(self.world, self.uid, self.places, self.ways).pull) is not None:
            terms["pull"] = pull[allowed] - pull[allowed].max()
        about = portrait(field, own, foes)
        return self._judge.likings(PLACE, terms, about, self._judge.values(PLACE, terms, about))

    def _first_round(self, own: Fighter, foes: list[Fighter], allowed: Ints) -> dict[str, Floats]:
        field = self._field
        gaps = [self.places.apart(foe.figure.at)[allowed] for foe in foes]
        spared = np.ones(len(allowed))
        for foe, gap in zip(foes, gaps, strict=True):
            faced, _ = field.tolls(foe, own, allowed, gap)
            spared *= 1 - faced
        return {"first-opening": field.openings(own, foes, allowed, gaps), "first-peril": (1 - spared) * own.worth}
