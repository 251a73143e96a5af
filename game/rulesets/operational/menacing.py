"""A counter threatens with its artillery and its attack, and only so many attacks can fall on one target."""

from collections.abc import Sequence

from game.engine.menacing import Arm, Blow, Menace
from game.engine.orders import AttackOrder
from game.engine.world import World
from game.rulesets.one_year_war.menacing import WargameMenacing
from game.rulesets.operational import cards
from game.rulesets.operational.attack import reach
from game.rulesets.operational.components import Fought, Rating
from game.rulesets.operational.numbers import Numbers
from game.rulesets.operational.playing import Operations


class CounterMenacing(WargameMenacing):
    assumes = "if it meets the worst attacks that one turn allows, and does not retreat out of their range"

    @property
    def rules(self) -> Numbers:
        assert isinstance(self.game, Operations)
        return self.game.rules

    def arms(self, world: World, uid: str, target: str) -> list[tuple[str, Arm]]:
        rules = self.rules
        rating = world.get(uid, Rating)
        if world.get(target, Fought).attacked >= rules.most_attacks:
            return []
        found = []
        for mode in rating.modes:
            if mode not in world.get(uid, Fought).modes:
                name = cards.mode_line(rules, rating, mode).label
                found.append((mode, Arm(AttackOrder(mode, uid, target), name, reach(rules, rating, mode))))
        return found

    def strikers(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Blow]:
        blows = super().strikers(world, uid, menaces)
        blows.sort(key=lambda blow: (blow.odds.destroy, blow.odds.mean_damage), reverse=True)
        return blows[: self.rules.most_attacks]
