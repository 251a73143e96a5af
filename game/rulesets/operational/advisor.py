"""What the operational game's attacks are worth to a bot."""

from collections.abc import Hashable

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import AttackOrder
from game.engine.staff import Staff
from game.engine.world import World
from game.rulesets.one_year_war.advisor import Commander, Prospect, worth_points
from game.rulesets.one_year_war.components import Phase
from game.rulesets.operational import combat, morale
from game.rulesets.operational.attack import Attack, reach
from game.rulesets.operational.components import WHOLE, Rating
from game.rulesets.operational.playing import Operations
from game.rulesets.operational.staff import CounterStaff

# Shares of the target's points.
FINISH = 0.3  # more, for eliminating it
SHAKE = 0.05  # for any success, since a retreat gives up ground
SHORTLIST = 3  # attacks that are looked at closely enough to see whether the target is cornered


class OperationalAdvisor(Commander):
    finish = FINISH

    def __init__(self, game: Operations) -> None:
        super().__init__(game)
        self.rules = game.rules
        self._staff = CounterStaff(game, self.reaches)

    def staff(self) -> Staff:
        return self._staff

    def likeness(self, world: World, uid: str) -> Hashable:
        return world.get(uid, Rating), world.get(uid, Health)

    def speed(self, world: World, uid: str) -> float:
        return self.game.allowance(world, uid)

    def _points(self, world: World, attack: Attack) -> float:
        odds = morale.chances(self.rules, attack)
        share = odds.mean_damage / WHOLE + odds.destroy * FINISH + odds.hit * SHAKE
        return share * max(world.get(attack.target, Unit).points, 1)

    def forecast(self, world: World, uid: str, target: str) -> list[Prospect]:
        found = []
        rating = world.get(uid, Rating)
        for mode in rating.modes:
            if worth := self._points(world, combat.weigh(world, uid, target, mode)):
                found.append(Prospect(mode, -1.0, reach(self.rules, rating, mode), worth))
        return found

    def attacks(self, world: World, temperament: Temperament) -> list[Advice]:
        """The most telling attack goes first, before a retreat can take its target away."""
        phase = world.get(BATTLE, Phase)
        worths = {}
        for uid, _ in world.figures(phase.side):
            for target in combat.targets(world, self.rules, uid):
                for prospect in self.prospects(world, uid, target):
                    if prospect.weapon == phase.name:
                        worths[uid, target] = prospect.worth
        shortlist = sorted(worths, key=worths.__getitem__, reverse=True)[:SHORTLIST]
        orders = [AttackOrder(phase.name, uid, target) for uid, target in shortlist]
        return [worth_points(self._points(world, combat.declare(world, order)), order) for order in orders]
