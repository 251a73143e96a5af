"""How a bot splits its melee pool."""

from collections.abc import Sequence

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health
from game.engine.orders import NumberOrder
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.advisor import PoolAdvisor, close_to_best, mean_loss, roughly
from game.rulesets.mechastellar.ver9.combat import Ver9Combat
from game.rulesets.mechastellar.ver9.components import Split
from game.rulesets.mechastellar.ver9.melee import Duel, duel_of


class Ver9Advisor(PoolAdvisor):
    """Weighs the blow that a split gives or takes against the counterattack."""

    combat: Ver9Combat

    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]:
        """A melee is judged as an all-out attack on a defender that splits evenly."""
        if not attack.contact:
            return super().prospects(world, attack, most)
        duel = duel_of(world, self.combat.numbers, attack)
        blow = duel.strike(duel.attacker_pool, duel.defender_pool // 2)
        counter = duel.counterattack(duel.attacker_pool, duel.defender_pool // 2)
        full = world.get(attack.attacker, Health).full
        gain = mean_loss(blow.hits, blow.harm, roughly(world.get(attack.target, Health)))
        return [(gain - 0.5 * mean_loss(counter.hits, counter.harm, Health(full, full)), 1.0)]

    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        declared = world.get(BATTLE, Split).declared
        duel = self.combat.duel(world)
        if declared is not None:
            edges = self._edges(world, duel, declared)
            return [_split(-edge, duel.blow.target, dice, "it is the better exchange") for dice, edge in edges.items()]
        chances = [duel.strike(dice, 0).odds(world).destroy for dice in duel.declarations]
        advice = []
        for dice in close_to_best(duel.declarations, chances, defending=False):
            worst = min(self._edges(world, duel, dice).values())
            advice.append(_split(worst, duel.blow.by, dice, "it does best against the best reply"))
        return advice

    def _edges(self, world: World, duel: Duel, declared: int) -> dict[int, float]:
        """How far the attacker comes out ahead, for each reply that a bot would consider."""
        strikes = [duel.strike(declared, replied) for replied in duel.replies]
        chances = [strike.odds(world).destroy for strike in strikes]
        edges = {}
        for replied in close_to_best(duel.replies, chances, defending=True):
            strike = strikes[replied]
            counter = duel.counterattack(declared, replied)
            survives = 1 - chances[replied]
            edges[replied] = self.cost(world, strike, strike.hits) - survives * self.cost(world, counter, counter.hits)
        return edges


def _split(score: float, uid: str, dice: int, why: str) -> Advice:
    return Advice(round(score, 9), NumberOrder("split", uid, value=dice), why)
