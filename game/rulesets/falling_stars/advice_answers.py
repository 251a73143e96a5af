"""What a bot makes of each prompt: blocks and help, catches, holds, head-ons and kamikazes."""

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE
from game.engine.orders import PickOrder
from game.engine.world import World
from game.rulesets.falling_stars import damage, defense, holds, kamikaze, strike, suits
from game.rulesets.falling_stars.components import Challenge, Hold, LastAct, Leap, Strike
from game.rulesets.falling_stars.prices import TOPPLE, Prices

HELD = 2  # what being seized costs, beyond the blow itself
FLAIR = 0.1  # a bot will give a little away for a fine ending


def to_strike(world: World, prices: Prices, temperament: Temperament) -> list[Advice]:
    rules = prices.rules
    blow = world.get(BATTLE, Strike)
    stake = prices.stake(world, blow)
    if rules.gear[blow.key].hold:
        stake += HELD
    answers = strike.open_answers(world, rules)
    cost_of_ap = prices.ap_worth(world, answers[0].unit) * (1.2 - temperament.caution) + 0.01
    found = []
    for answer in answers:
        hit, taken = strike.shares(blow, answer)
        risk = hit * stake
        if taken:
            risk += taken * prices.harm(world, answer.unit, damage.of_strike(world, rules, blow, answer.unit))
        found.append(Advice(-risk - answer.ap * cost_of_ap, defense.order_for(answer), "it saves the most for its AP"))
    return found


def to_leap(world: World, prices: Prices) -> list[Advice]:
    leap = world.get(BATTLE, Leap)
    caught = prices.clinch(world, leap.target, leap.attacker)
    fallen = -prices.harm(world, leap.target, leap.damage) - TOPPLE
    return [
        Advice(caught, PickOrder("catch", leap.target), "a grapple is better than a fall"),
        Advice(fallen, PickOrder("fall", leap.target), "a grapple would be worse"),
    ]


def as_holder(world: World, prices: Prices) -> list[Advice]:
    hold = world.get(BATTLE, Hold)
    return [
        Advice(holds.hurt(world, prices.rules, hold), PickOrder("squeeze", hold.holder), "it cannot miss"),
        Advice(0.5, PickOrder("let-go", hold.holder)),
    ]


def when_held(world: World, prices: Prices) -> list[Advice]:
    hold = world.get(BATTLE, Hold)
    stake = prices.harm(world, hold.held, holds.hurt(world, prices.rules, hold)) * 2
    cost_of_ap = prices.ap_worth(world, hold.held)
    found = []
    for escape in holds.escapes(world, prices.rules, hold):
        loss = escape.fails * stake + escape.answer.ap * cost_of_ap
        found.append(Advice(-loss, defense.order_for(escape.answer), "it is the best way out"))
    return found


def to_challenge(world: World, prices: Prices) -> list[Advice]:
    challenger, target, to_destroy = world.get(BATTLE, Challenge)
    edge = FLAIR - prices.charge_edge(world, challenger, target, to_destroy)
    return [
        Advice(edge, PickOrder("charge", target), "a charge is about its best chance"),
        Advice(0, PickOrder("decline", target), "it does better to fight on"),
    ]


def when_struck_down(world: World, prices: Prices) -> list[Advice]:
    uid = world.get(BATTLE, LastAct).unit
    foes = kamikaze.in_reach(world, prices.rules, uid, suits.foes(world, uid))
    friends = kamikaze.in_reach(world, prices.rules, uid, suits.fighters(world, world.side(uid)))
    worth = -1 if kamikaze.is_last(world, uid) else len(foes) - 2 * len(friends) - 0.5
    return [
        Advice(worth, PickOrder("kamikaze", uid), "the enemy must run or fall with it"),
        Advice(0, PickOrder("survive", uid), "the blast would gain nothing"),
    ]
