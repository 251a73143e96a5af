"""An attack played out as well as both sides can: every block, helper, catch, squeeze and escape.

The search makes each choice and each result happen through the rules' own functions and then takes it back, so the
odds cannot differ from play.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TypeVar

from game.engine import standing_orders
from game.engine.components import BATTLE, Disabled, Health
from game.engine.standing_orders import StandingOrders
from game.engine.world import World
from game.rulesets.falling_stars import damage, defense, grappling, helping, holds, landing
from game.rulesets.falling_stars.components import Hold, Leap, Strike
from game.rulesets.falling_stars.forecast import FALLEN, UNHARMED, Forecast, Plan, mixed, one_shot, with_its_cost
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure

T = TypeVar("T")


class BestPlay:
    """One search, of an exchange aimed at `target`. A side that has `standing` orders follows them."""

    def __init__(self, world: World, rules: Numbers, target: str, standing: StandingOrders) -> None:
        self.world = world
        self.rules = rules
        self.target = target
        self.standing = standing
        self.was_out = world.has(target, Disabled)
        self._known: dict[Hashable, Forecast] = {}

    def plans(self, strike: Strike) -> list[Plan]:
        """Every way to meet one shot, the free one first."""
        world = self.world
        lethal = damage.fatal(world, self.rules, self.target, damage.of_strike(world, self.rules, strike, self.target))
        usual, *paid = defense.answers(world, self.rules, strike)
        aid = [(answer,) for answer in helping.all_answers(world, self.rules, strike, usual.unit)]
        plans: list[Plan] = []
        for helped in self._allowed(self.target, helping.STANDING, lethal, (), aid):
            for answer in self._allowed(self.target, defense.STANDING, lethal, usual, paid):
                plans.append((answer, *helped))
        return plans

    def best(self, strike: Strike, plans: Sequence[Plan]) -> Forecast:
        """The forecast of a strike if the defender picks the best of those plans for its first shot."""
        if strike.disarm or self._ends_with_the_roll(strike):  # only the hit is at stake
            matters = strike.disarm or damage.of_strike(self.world, self.rules, strike, self.target)
            surest = min(plans, key=lambda plan: landing.lands(strike, *plan))
            plan = surest if matters else plans[0]
            return with_its_cost(self._last_shot(strike, plan), plan)
        forecasts = [with_its_cost(self._played_out(strike, plan), plan) for plan in plans]
        return min(forecasts, key=lambda forecast: forecast.severity)

    def _played_out(self, strike: Strike, plan: Plan) -> Forecast:
        victims = landing.victims(strike, plan)
        return mixed((chance, self._falling_on(victim, strike, plan)) for victim, chance in victims.items())

    def _ends_with_the_roll(self, strike: Strike) -> bool:
        """Whether nothing can follow. A suit that is out may be carried, and be dropped when its carrier falls."""
        leads_on = strike.shots > 1 or strike.key == "grapple" or self.rules.gear[strike.key].hold
        return not leads_on and not self.was_out

    def _last_shot(self, strike: Strike, plan: Plan) -> Forecast:
        amount = damage.of_strike(self.world, self.rules, strike, self.target)
        fatal = damage.fatal(self.world, self.rules, self.target, amount)
        return one_shot(landing.lands(strike, *plan), amount, fatal)

    def _falling_on(self, victim: str, strike: Strike, plan: Plan) -> Forecast:
        if victim == landing.NOBODY and strike.shots == 1:
            return UNHARMED

        def play() -> None:
            for answer in plan:
                defense.pay_for(self.world, self.rules, answer)
            landing.finish_shot(self.world, self.rules, strike, plan, victim)

        forecast = self._after(play)
        return forecast.after_a_hit() if victim == self.target else forecast

    def _allowed(self, uid: str, name: str, lethal: bool, no: T, yeses: Sequence[T]) -> Sequence[T]:
        """The choices that a suit's standing order of that name leaves open."""
        answer = self.standing.answer(self.world.side(uid), name)
        if answer is standing_orders.Answer.ASK:
            return [no, *yeses]
        return yeses if yeses and answer.says_yes(lethal) else [no]

    def _after(self, change: Callable[[], object], then: Callable[[], Forecast] | None = None) -> Forecast:
        """The forecast if that change were made, counting any damage that it does. The world is left as it was."""
        world = self.world
        before = world.snapshot()
        told = len(world.events)
        health = world.get(self.target, Health).left
        change()
        lost = health - world.get(self.target, Health).left
        forecast = FALLEN if self._has_fallen() else (then or self._onward)()
        world.restore(before)
        del world.events[told:]
        return forecast.after_damage(lost) if lost else forecast

    def _has_fallen(self) -> bool:
        if self.was_out:
            return not self.world.has(self.target, Figure)
        return self.world.has(self.target, Disabled)

    def _onward(self) -> Forecast:
        """The forecast of whatever now waits for an answer."""
        world = self.world
        if strike := world.maybe(BATTLE, Strike):
            if strike.shots == 1:
                return self.best(strike, self.plans(strike))
            return self._remembered(strike, lambda: self.best(strike, self.plans(strike)))
        if leap := world.maybe(BATTLE, Leap):
            return self._leap(leap)
        hold = world.maybe(BATTLE, Hold)
        if hold and hold.held == self.target:
            return self._remembered(hold, partial(self._hold, hold))
        return UNHARMED

    def _remembered(self, waiting: Hashable, work_out: Callable[[], Forecast]) -> Forecast:
        """Many orders of hits and misses lead to the same position."""
        suits = [frozenset(self.world.parts(uid).items()) for uid, _ in self.world.figures()]
        key = (waiting, *suits)
        if key not in self._known:
            self._known[key] = work_out()
        return self._known[key]

    def _leap(self, leap: Leap) -> Forecast:
        lethal = damage.fatal(self.world, self.rules, self.target, leap.damage)
        toppled = (FALLEN if lethal else UNHARMED).after_damage(leap.damage)
        caught = UNHARMED.after_spending(self.target, self.rules.grappling.catch_ap)
        choices = self._allowed(self.target, grappling.STANDING, lethal, toppled, [caught])
        return min(choices, key=lambda forecast: forecast.severity)

    def _hold(self, hold: Hold) -> Forecast:
        """Letting go never hurts the held suit more, so the holder squeezes unless it has orders not to."""
        grip = holds.grip_of(self.rules, hold)
        lethal = holds.lethal(self.world, self.rules, hold)
        squeezes = any(self._allowed(hold.holder, grip.verb, lethal, no=False, yeses=[True]))
        if not squeezes or not holds.hurt(self.world, self.rules, hold):
            return UNHARMED
        forecast = self._after(partial(holds.squeeze, self.world, self.rules, hold), partial(self._struggle, hold))
        return forecast.after_spending(hold.holder, grip.ap)

    def _struggle(self, hold: Hold) -> Forecast:
        if not self.world.has(BATTLE, Hold):
            return UNHARMED
        struggle, *cuts = holds.escapes(self.world, self.rules, hold)
        lethal = holds.lethal(self.world, self.rules, hold)
        forecasts = []
        for escape in self._allowed(self.target, holds.STANDING, lethal, struggle, cuts):
            answer = escape.answer
            still_held = self._after(partial(defense.pay_for, self.world, self.rules, answer))
            forecast = mixed([(escape.fails, still_held), (1 - escape.fails, UNHARMED)])
            forecasts.append(forecast.after_spending(answer.unit, answer.ap) if answer.item else forecast)
        return min(forecasts, key=lambda forecast: forecast.severity)
