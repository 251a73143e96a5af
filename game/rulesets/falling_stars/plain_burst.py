"""A short cut for the commonest search: a burst in which nothing can change but AP and the target's tolerance.

The second shot then has the first shot's plans, less those that can no longer be paid for, so nothing need be tried.
"""

from collections.abc import Mapping, Sequence

from game.engine.components import Disabled, Health
from game.engine.world import World
from game.rulesets.falling_stars import damage, hands, landing
from game.rulesets.falling_stars.components import Answer, Grappling, Pace, Strike
from game.rulesets.falling_stars.forecast import FALLEN, Forecast, Plan, mixed, one_shot, with_its_cost
from game.rulesets.falling_stars.numbers import Numbers


def _leaves_its_unit_as_it_was(world: World, rules: Numbers, strike: Strike, answer: Answer) -> bool:
    if landing.taker(answer):
        most = damage.of_strike(world, rules, strike, answer.unit) * (strike.shots - 1)
        return not damage.fatal(world, rules, answer.unit, most)
    if not answer.item:
        return True
    must_be_drawn = hands.in_hand(rules, answer.item) and answer.item not in hands.held(world, answer.unit)
    return not must_be_drawn and not rules.gear[answer.item].ammo


def fits(world: World, rules: Numbers, strike: Strike, plans: Sequence[Plan]) -> bool:
    """Whether a strike that has those plans open is such a burst."""
    gear = rules.gear[strike.key]
    if strike.shots != 2 or gear.hold or gear.recoil or strike.key == "grapple":
        return False
    if world.has(strike.target, Disabled) or world.has(strike.target, Grappling):
        return False
    answers = set().union(*plans)
    return all(_leaves_its_unit_as_it_was(world, rules, strike, answer) for answer in answers)


def _can_pay_for_both(first: Plan, second: Plan, ap: Mapping[str, int]) -> bool:
    paid = {answer.unit: answer.ap for answer in first}
    return all(paid.get(answer.unit, 0) + answer.ap <= ap[answer.unit] for answer in second)


def best(world: World, rules: Numbers, strike: Strike, plans: Sequence[Plan]) -> Forecast:
    """The forecast at best play. The first of the `plans` is the free one."""
    amount = damage.of_strike(world, rules, strike, strike.target)
    left = world.get(strike.target, Health).left
    ap = {answer.unit: world.get(answer.unit, Pace).ap for answer in set().union(*plans)}
    hits = {plan: landing.lands(strike, *plan) for plan in plans}
    surest_first = sorted(plans, key=hits.__getitem__) if amount else plans

    def opening_with(first: Plan) -> Forecast:
        second = next(plan for plan in surest_first if _can_pay_for_both(first, plan, ap))
        after_a_miss = with_its_cost(one_shot(hits[second], amount, fatal=amount >= left), second)
        if amount >= left:
            after_a_hit = FALLEN
        else:
            after_a_hit = with_its_cost(one_shot(hits[second], amount, fatal=2 * amount >= left), second)
        branches = [(1 - hits[first], after_a_miss), (hits[first], after_a_hit.after_damage(amount).after_a_hit())]
        return with_its_cost(mixed(branches), first)

    return min(map(opening_with, plans), key=lambda forecast: forecast.severity)
