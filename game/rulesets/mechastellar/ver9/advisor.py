"""How a bot splits its melee pool."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.advisor import PoolAdvisor, mean_loss, roughly
from game.rulesets.mechastellar.ver9 import melee
from game.rulesets.mechastellar.ver9.components import Split

if TYPE_CHECKING:
    from game.rulesets.mechastellar.ver9.ruleset import Ver9


class Ver9Advisor(PoolAdvisor):
    edition: "Ver9"

    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]:
        """A melee is judged as an all-out attack on a defender that splits evenly."""
        if not attack.contact:
            return super().prospects(world, attack, most)
        duel, full = melee.duel(world, self.edition, attack), world.get(attack.attacker, Health).full
        blow, counter = duel.split(duel.blow.attack.dice, duel.counter.attack.dice // 2)
        gain = mean_loss(blow.hits, blow.harm, roughly(world.get(attack.target, Health)))
        return [(gain - 0.5 * mean_loss(counter.hits, counter.harm, Health(full, full)), 1.0)]

    def _edge(self, world: World, duel: melee.Duel, ours: int, theirs: int) -> float:
        """How far the attacker comes out ahead."""
        blow, counter = duel.split(ours, theirs)
        return self.cost(world, blow) - (1 - blow.odds(world).destroy) * self.cost(world, counter)

    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        declared, duel = world.get(BATTLE, Split).declared, melee.duel(world, self.edition, self.edition.present(world))
        uid, splits = duel.choice(declared)
        if declared is None:
            why = "it does best against the best reply"
            scores = {n: min(self._edge(world, duel, n, reply) for reply in duel.choice(n)[1]) for n in splits}
        else:
            why = "it is the better exchange"
            scores = {n: -self._edge(world, duel, declared, n) for n in splits}
        return [Advice(round(score, 9), Order("split", uid, count=n), why) for n, score in scores.items()]
