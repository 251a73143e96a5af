"""Advice for bots. Everything is priced in damage: what an order deals or prevents, less what its AP could deal."""

import math
from collections.abc import Hashable, Iterator, Sequence

from game.engine import turns
from game.engine.advice import Advice, Advisor, Placing, Temperament
from game.engine.battle import Battle
from game.engine.components import BATTLE, Health
from game.engine.orders import MoveOrder, Order, PickOrder, PlaceOrder
from game.engine.outlook import Foe, Lure, Outlook
from game.engine.planning import Planner
from game.engine.threats import Shot
from game.engine.world import World
from game.rulesets.falling_stars import advice_answers, movement, retrieving, suits
from game.rulesets.falling_stars.advice_actions import Actions
from game.rulesets.falling_stars.components import Carrying, Pace, Suit, Turn
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.outlook import SUIT, DuelOutlook
from game.rulesets.falling_stars.prices import SPARE_AP, Prices
from game.table.figure import Figure

WORTH_STAYING = 2.0  # something at hand that is worth this much comes before a move
WORTH_FETCHING = 1.0
USUAL_ROLL = 3.5  # AP that the die adds each round
SCALE = 0.02  # from damage to the scale of `value`
ANSWERS = {
    "catch": advice_answers.to_leap,
    "hold": advice_answers.as_holder,
    "escape": advice_answers.when_held,
    "head-on": advice_answers.to_challenge,
    "kamikaze": advice_answers.when_struck_down,
}


def _usual_ap(world: World, uid: str) -> float:
    return world.get(uid, Suit).ap + USUAL_ROLL


class DuelAdvisor(Advisor):
    def __init__(self, rules: Numbers) -> None:
        super().__init__()
        self.rules = rules
        self.prices = Prices(rules)

    # The present decision

    def placings(self, battle: Battle, world: World) -> list[Placing]:
        decision = battle.decision
        if not decision or decision.topic != "deploy":
            return []
        return [Placing(PlaceOrder("deploy", uid)) for uid in turns.undeployed(world, decision.side)]

    def activations(self, battle: Battle, world: World) -> list[Order]:
        return []

    def movers(self, battle: Battle, world: World) -> Iterator[Outlook]:
        """A suit moves before its action, unless it has something better at hand."""
        decision = battle.decision
        if not decision or decision.topic != "act" or world.get(BATTLE, Turn).moved:
            return
        uid = decision.unit
        if movement.budget(world, self.rules, uid) < 1 or movement.stuck(world, self.rules, uid):
            return
        actions = Actions(world, self.prices, uid)
        if all(advice.score <= WORTH_STAYING for advice in actions.at_hand()):
            yield DuelOutlook(world, self.rules, uid, self.foes(world, uid), self._lures(world, actions))

    def choices(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        decision = battle.decision
        assert decision
        if decision.topic == "act":
            actions = Actions(world, self.prices, decision.unit)
            passing = Advice(0.01, PickOrder("pass", decision.unit), "nothing more is worth its AP")
            found = [passing, *actions.at_hand(), *actions.attacks(temperament)]
        elif decision.topic in ANSWERS:
            found = ANSWERS[decision.topic](world, self.prices)
        else:
            found = advice_answers.to_strike(world, self.prices, temperament)
        return [Advice(advice.score * SCALE, advice.order, advice.why) for advice in found]

    # Positions

    def planner(self, battle: Battle, order: MoveOrder) -> Planner:
        uid = order.unit
        with battle.world() as world:
            budget = 0 if movement.stuck(world, self.rules, uid) else movement.budget(world, self.rules, uid)
            planner = Planner(battle, order, world.get(uid, Figure), movement.mover(world, uid), budget)
            if burden := world.maybe(uid, Carrying):  # its load is not in its way
                planner.others.remove(world.get(burden.load, Figure))
        return planner

    def pace(self, world: World, uid: str) -> float:
        return world.get(uid, Suit).move

    def shots(self, world: World, attacker: str, target: str) -> Sequence[Shot]:
        """In damage for each AP."""
        return list(self.prices.shots(world, attacker, target).values())

    def lethal(self, world: World, attacker: str, target: str) -> float:
        return max(world.get(target, Health).left, 1) / _usual_ap(world, attacker)

    def turn_left(self, world: World, uid: str) -> float:
        pace = world.maybe(uid, Pace)
        if pace is None:
            return 1.0
        return 0.0 if pace.passed or pace.ap < SPARE_AP else min(pace.ap / _usual_ap(world, uid), 1)

    def pace_left(self, world: World, uid: str) -> float:
        is_under_way = world.has(uid, Pace) and self.turn_left(world, uid)
        return math.ceil(world.get(uid, Pace).move) if is_under_way else self.pace(world, uid)

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        return self.prices.matchup(world, attacker, target)

    def enemies(self, world: World, uid: str) -> list[tuple[str, Figure]]:
        return [(foe, world.get(foe, Figure)) for foe in suits.foes(world, uid)]

    def foes(self, world: World, uid: str) -> list[Foe]:
        prize = world.get(uid, Pace).ap / SUIT
        found = []
        for foe in super().foes(world, uid):
            found.append(foe._replace(prize=prize, menace=world.get(foe.uid, Suit).ap / SUIT))
        return found

    def worth(self, world: World, uid: str) -> float:
        return 1.0

    def _lures(self, world: World, actions: Actions) -> list[Lure]:
        """The dropped weapons that are worth going for."""
        found = []
        for prize in retrieving.prizes(world, self.rules):
            worth = actions.worth_of(prize)
            if worth > WORTH_FETCHING:
                found.append(Lure(prize.figure, self.rules.reach.melee, worth / SUIT))
        return found
