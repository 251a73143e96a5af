"""Each side's chance of winning, as `ace` has learned to see it from its own battles."""

from random import Random

import numpy as np

from game.bots.ace.judge import CHANCE
from game.bots.ace.networks import fitted
from game.bots.ace.overview import SPARRING
from game.bots.ace.ranking import Thought
from game.bots.deliberation import Deliberation
from game.bots.ground import Oddsmaker
from game.bots.temperaments import STEADY
from game.engine.battle import Battle

UNKNOWN_ENEMY = 0.5  # halfway between a weaker bot and itself


class Assessor(Oddsmaker):
    """For rules that were never fitted, and among more than two teams, it is the plain `Oddsmaker`."""

    def chances(self, battle: Battle) -> tuple[float, ...]:
        network = fitted(battle.ruleset.rules.family).get(CHANCE)
        decision = battle.decision
        teams = battle.setup.lineup.teams
        if network is None or decision is None or max(teams) > 1:
            return super().chances(battle)
        with battle.world() as world:
            overview = Thought(Deliberation(battle, world, STEADY, Random(0))).judge.overview()
        facts = {**overview, SPARRING: UNKNOWN_ENEMY}
        log_odds = network.layers.scores(network.terms.read(facts)[None], network.context.read(facts))
        chance = round(float(1 / (1 + np.exp(-log_odds.item()))), 6)  # the last digits differ by machine
        return tuple(chance if team == teams[decision.side] else 1 - chance for team in teams)
