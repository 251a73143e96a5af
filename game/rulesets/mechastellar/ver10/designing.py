"""VER10's odds away from any battle."""

from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.designing import PoolDesigning
from game.rulesets.mechastellar.ver10 import momentum, several_actions
from game.rulesets.mechastellar.ver10.best_play import contest_of
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


class Ver10Designing(PoolDesigning):
    """Each of the two units has the Momentum that it would start a battle with."""

    numbers: Ver10Numbers

    def best_play(self, world: World, attack: Attack, actions: int, bare: Odds) -> Odds:
        with world.what_if() as begun:
            momentum.begin(begun, self.numbers)
            contest = contest_of(begun, self.numbers, attack)
        return several_actions.odds(contest, actions, bare)
