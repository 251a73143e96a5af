"""A strike's odds as a player is shown them: at best play, with the roll alone beside that."""

from collections import defaultdict

from game.engine.components import Disabled
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.falling_stars import damage, defense, landing, plain_burst, suits
from game.rulesets.falling_stars.best_play import BestPlay
from game.rulesets.falling_stars.components import Grappling, Strike
from game.rulesets.falling_stars.events import fall_verb
from game.rulesets.falling_stars.forecast import Forecast, Plan
from game.rulesets.falling_stars.numbers import Numbers


def bare(world: World, rules: Numbers, strike: Strike, stop: bool = True) -> Odds:
    """The odds if the target only dodges. Without `stop`, the shots go on after it has fallen."""
    hit = landing.lands(strike, defense.usual(world, rules, strike))
    each = damage.of_strike(world, rules, strike, strike.target)
    totals = {0: 1.0}
    for _ in range(strike.shots):
        following: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            has_fallen = stop and damage.fatal(world, rules, strike.target, total)
            lands = 0.0 if has_fallen else hit
            following[total] += chance * (1 - lands)
            following[total + each] += chance * lands
        totals = {total: chance for total, chance in following.items() if chance}
    fall = sum(chance for total, chance in totals.items() if damage.fatal(world, rules, strike.target, total))
    verb = fall_verb(world.has(strike.target, Disabled))
    return Odds(1 - (1 - hit) ** strike.shots, min(float(fall), 1.0), tuple(sorted(totals.items())), verb)


def at_best_play(
    world: World, rules: Numbers, strike: Strike, standing: StandingOrders = NO_STANDING_ORDERS, stop: bool = True
) -> Odds:
    """The odds if both sides play as well as they can, or as their `standing` orders say. `stop` is as for `bare`."""
    roll_alone = bare(world, rules, strike, stop)
    search = BestPlay(world, rules, strike.target, standing)
    plans = search.plans(strike)
    if not standing.answers and _only_the_roll(world, rules, strike, plans):
        return roll_alone
    if not standing.answers and plain_burst.fits(world, rules, strike, plans):
        forecast = plain_burst.best(world, rules, strike, plans)
    else:
        forecast = search.best(strike, plans)
    if not forecast.spent:
        return roll_alone
    totals = tuple(sorted(forecast.damage.items()))
    cost = _cost(world, rules, strike, forecast)
    odds = Odds(min(forecast.hit, 1.0), min(forecast.fall, 1.0), totals, roll_alone.verb, roll_alone, cost)
    return odds._replace(bare_words="from the first blow alone") if strike.attacker in forecast.spent else odds


def _only_the_roll(world: World, rules: Numbers, strike: Strike, plans: list[Plan]) -> bool:
    """Whether nobody has anything to choose, now or later. A hit frees a grappler's hands for the next shot."""
    may_change = strike.shots > 1 and world.has(strike.target, Grappling)
    leads_on = may_change or strike.key == "grapple" or rules.gear[strike.key].hold
    return not leads_on and plans == [(defense.usual(world, rules, strike),)]


def _cost(world: World, rules: Numbers, strike: Strike, forecast: Forecast) -> str:
    certain = strike.shots == 1 and not rules.gear[strike.key].hold
    costs = []
    for uid, ap in sorted(forecast.spent.items()):
        price = f"{ap} AP" if certain else f"up to {ap} AP"
        if uid == strike.attacker:
            costs.append(f"holding on spends {price}")
        elif uid == strike.target:
            costs.append(f"defending spends {price}")
        elif ap:
            costs.append(f"{suits.name(world, uid)} helps for {price}")
        else:
            costs.append(f"{suits.name(world, uid)} turns to take the blow")
    return ", ".join(costs)
