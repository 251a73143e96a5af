"""Where `ace` deploys: out of reach of the enemies who are already down, and well placed for the mission."""

import numpy as np

from game.bots.ace.field import Field
from game.bots.ace.weights import Terms
from game.bots.deliberation import Deliberation
from game.bots.deploying import Deployer
from game.bots.goals import goal_of
from game.engine.advice import WATCHED, Placing
from game.engine.victory import fighting
from game.table.arrays import Floats, Ints

# Against the terms of `Deployer`, in which being in full view of the enemy's zone counts about 1.
PERIL = 3.0
OPENING = 1.0
MISSION = 3.3  # times its weight in a move


class Musterer(Deployer):
    def __init__(self, mind: Deliberation, placing: Placing, weights: Terms) -> None:
        super().__init__(mind, placing)
        self._keenness = weights["mission"] * MISSION
        self._field = Field(mind, self.places)

    def _sheltered(self, allowed: Ints) -> Floats:
        scores = super()._sheltered(allowed) + self._prospects(allowed)
        pull = goal_of(self.world, self.uid, self.places, self.ways).pull
        return scores if pull is None else scores + pull[allowed] * self._keenness

    def _prospects(self, allowed: Ints) -> Floats:
        """By place, what it could do in the first round, less what could be done to it."""
        field = self._field
        own = field.fighter_as(self.uid, self.places.figure(0))
        rivals = self.world.rivals(self.unit.side)
        foes = [field.fighter(uid) for uid, _ in fighting(self.world) if self.world.side(uid) in rivals][:WATCHED]
        gaps = [self.places.apart(foe.figure.at)[allowed] for foe in foes]
        spared = np.ones(len(allowed))
        for foe, gap in zip(foes, gaps, strict=True):
            faced, _ = field.tolls(foe, own, allowed, gap)
            spared *= 1 - faced
        return np.asarray(field.openings(own, foes, allowed, gaps) * OPENING - (1 - spared) * own.worth * PERIL)
