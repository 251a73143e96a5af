"""What the operational game's attacks are worth to a bot."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.one_year_war.advisor import Commander, Prospect
from game.rulesets.one_year_war.components import Phase
from game.rulesets.operational import morale
from game.rulesets.operational.attack import Attack, reach
from game.rulesets.operational.components import WHOLE, Rating

if TYPE_CHECKING:
    from game.rulesets.operational.ruleset import Operational

# Shares of the target's points.
FINISH = 0.3  # more, for eliminating it
SHAKE = 0.05  # for any success, since a retreat gives up ground


class OperationalAdvisor(Commander):
    def __init__(self, game: "Operational") -> None:
        super().__init__(game)
        self.rules, self.combat = game.numbers, game.combat

    def likeness(self, world: World, uid: str) -> Hashable:
        parts = world.state[uid]
        return parts[Rating], parts[Health]

    def speed(self, world: World, uid: str) -> float:
        return world.get(uid, Rating).move

    def _worth(self, world: World, attack: Attack) -> float:
        odds = morale.chances(self.rules, attack)
        share = odds.mean_damage / WHOLE + odds.destroy * FINISH + odds.hit * SHAKE
        return share * max(world.get(attack.target, Unit).points, 1)

    def forecast(self, world: World, uid: str, target: str) -> list[Prospect]:
        worths = {m: self._worth(world, self.combat.weigh(world, uid, target, m)) for m in world.get(uid, Rating).modes}
        return [Prospect(mode, -1.0, reach(self.rules, mode), worth) for mode, worth in worths.items() if worth]

    def attacks(self, world: World, temperament: Temperament) -> list[Advice]:
        """The most telling attack goes first, before a retreat can take its target away."""
        phase, best = world.get(BATTLE, Phase), []
        for uid, _ in world.figures(phase.side):
            for target in self.combat.targets(world, uid):
                best += [(p.worth, uid, target) for p in self.prospects(world, uid, target) if p.weapon == phase.name]
        found = []
        for _, uid, target in sorted(best, key=lambda each: -each[0])[:3]:
            order = Order(phase.name, uid, target)
            worth = self._worth(world, self.combat.declare(world, order))
            found.append(Advice(worth / 30, order, f"it should be worth {worth:.1f} points"))
        return found
