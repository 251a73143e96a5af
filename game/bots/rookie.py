"""`rookie` plays as a beginner does, so that another beginner can beat it.

It advances at a walk with no thought for danger, fires from wherever it first has a shot, and takes any target. It
answers prompts as `quick` does, so the odds that a player is shown still hold.
"""

from collections.abc import Iterator

import numpy as np

from game.bots.bot import Bot
from game.bots.deliberation import Deliberation
from game.bots.places import noise
from game.bots.positioning import STAY, Position, Positioning, positions
from game.bots.tactics import rank
from game.engine.advice import Advice, Temperament
from game.engine.battle import Battle
from game.engine.orders import MoveOrder
from game.engine.outlook import Outlook

HEEDLESS = Temperament(caution=0, drive=1)
WALK = 0.6  # of its pace; beyond this each inch costs what it gains, unless the mission draws it on
WHIM = 0.02
ANY_SHOT = 0.01  # draws a unit that has come as near as it likes to where it can attack
BREADTH = 6  # the units or targets among which it takes any


def strolls(mind: Deliberation, outlook: Outlook) -> Iterator[Position]:
    """The one place that it would go to."""
    if outlook.alternatives():  # it would never find an enemy on another level by walking
        yield next(positions(mind, outlook))
        return
    positioning = Positioning(mind, outlook)
    spots = positioning.spots
    has_a_shot = np.asarray(positioning.appraisal.attacks.any(axis=0))
    haste = np.maximum(spots.cost - mind.advisor.pace(mind.world, outlook.uid) * WALK, 0)
    whims = noise(mind.rng, len(haste)) * WHIM
    whims[STAY] = WHIM
    scores = positioning.progress + whims + has_a_shot * (WHIM + ANY_SHOT) + outlook.bonus(spots)
    scores -= haste * outlook.weights.press * 2 * (positioning.goal.pull is None)
    if has_a_shot[STAY] and positioning.goal.pull is None:
        scores[STAY] = scores.max() + WHIM
    positioning.scores = np.where(positioning.scores > -np.inf, scores, -np.inf)
    yield next(positioning.positions())


class Rookie(Bot):
    def think(self, battle: Battle) -> Iterator[Advice | None]:
        assert battle.decision
        best, *others = rank(battle, HEEDLESS, self.rng, BREADTH, strolls)
        if battle.decision.reaction or isinstance(best.order, MoveOrder):
            yield best
            return
        alike = [best, *[advice for advice in others if advice.order.action == best.order.action]]
        yield alike[int(self.rng.random() * len(alike))]
