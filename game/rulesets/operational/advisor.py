"""What the operational game's attacks are worth to a bot."""

import math
from collections.abc import Hashable

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import AttackOrder
from game.engine.outlook import Outlook, Trap
from game.engine.staff import Staff
from game.engine.world import World
from game.rulesets.one_year_war.advisor import Commander, Prospect, worth_points
from game.rulesets.one_year_war.components import Phase
from game.rulesets.operational import combat, morale, retreat
from game.rulesets.operational.attack import Attack, reach
from game.rulesets.operational.components import WHOLE, Rating
from game.rulesets.operational.playing import Operations
from game.rulesets.operational.staff import CounterStaff
from game.table.figure import ahead, snap

# Shares of the target's points.
FINISH = 0.3  # more, for eliminating it
SHAKE = 0.05  # for any success, since a retreat gives up ground
ELBOW = 0.05  # inches between a counter and the one that bars its retreat
ROUND_IT = 1.5  # inches that it takes to get behind an enemy, beyond the straight way there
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

    def traps(self, outlook: Outlook) -> list[Trap]:
        """A counter that touches an enemy's back bars every way that it could retreat."""
        world = outlook.world
        own = outlook.figure
        if world.table.space or not outlook.can_attack:
            return []
        found = []
        for foe in outlook.foes:
            behind = (own.base + foe.figure.base) / 2 + ELBOW
            at = snap(ahead(foe.figure.at, retreat.homeward(world, world.side(foe.uid)), behind))
            if math.dist(own.at, foe.figure.at) > outlook.budget + max(foe.ours.reaches, default=0):
                continue
            if own.at != at and retreat.is_cornered(world, self.rules, foe.uid):
                found.append(Trap(foe.uid, self._gain_by_cornering(world, foe.uid)))
            elif own.at == at or math.dist(own.at, at) + ROUND_IT <= outlook.budget:
                found.append(Trap(foe.uid, self._gain_by_cornering(world, foe.uid), at))
        return found

    def _gain_by_cornering(self, world: World, uid: str) -> float:
        outcomes = self.rules.morale[world.get(uid, Rating).morale]
        left = world.get(uid, Health).left
        free, cornered = (sum(morale.loss(each, left, barred) for each in outcomes) for barred in (False, True))
        return cornered / free if free else 1.0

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
