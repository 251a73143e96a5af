"""The orders that `ace` would consider now, each with its value and its reason."""

import math
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from random import Random

from game.bots.ace import reasons
from game.bots.ace.field import Field
from game.bots.ace.moves import Moves, reachable, terms_at
from game.bots.ace.mustering import Musterer
from game.bots.ace.plans import Planning
from game.bots.ace.study import Candidate, Listed, Study, value_of
from game.bots.ace.weights import HABIT, Terms, role_of, weights_for
from game.bots.deliberation import Deliberation
from game.bots.deploying import deploy
from game.bots.places import Places
from game.bots.positioning import Positioning, positions
from game.bots.temperaments import STEADY
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.components import Health
from game.engine.orders import Order
from game.engine.outlook import Outlook
from game.table.figure import Figure

SHORTLIST = 6  # the units whose turns are planned before one is picked, and the attacks that are compared


def ranked(
    battle: Battle, breadth: int = 1, seed: int = 0, shortlist: int = SHORTLIST, weights: Terms | None = None
) -> list[Candidate]:
    """From one to `breadth` legal orders for the present decision, the best first. It never reads the battle's dice.

    Values compare only within one decision.
    """
    with battle.world() as world:
        thought = Thought(Deliberation(battle, world, STEADY, Random(seed)), shortlist, weights)
        return list(islice(thought.study().candidates(thought.weights), breadth))


class Thought:
    """What `ace` makes of one decision. Its `weights` are the fitted ones, unless others are given."""

    def __init__(self, mind: Deliberation, shortlist: int, weights: Terms | None = None) -> None:
        decision = mind.battle.decision
        assert decision
        self.mind = mind
        self.shortlist = shortlist
        setup = mind.battle.setup
        role = role_of(setup.mission, setup.lineup.teams[decision.side])
        self.weights = weights or weights_for(setup.ruleset.rules.family, role)
        self._is_prompt = decision.reaction
        self._fields: dict[Places, Field] = {}

    def study(self) -> Study:
        mind = self.mind
        battle, world, advisor = mind.battle, mind.world, mind.advisor
        if placings := advisor.placings(battle, world):
            return _settled(deploy(mind, placings, partial(Musterer, weights=self.weights)))
        if activations := advisor.activations(battle, world):
            return self._activations(activations)
        if urgent := advisor.urgent(battle, world, STEADY, self.shortlist):
            return self._choices(urgent)
        return self._moves(advisor.movers(battle, world))

    def _field(self, uid: str) -> Field:
        places, _ = self.mind.chart(uid)
        if places not in self._fields:
            self._fields[places] = Field(self.mind, places)
        return self._fields[places]

    def _moves(self, movers: Iterator[Outlook]) -> Study:
        mind = self.mind
        outlook = next(movers, None)
        if outlook is None:
            return self._choices(mind.advisor.choices(mind.battle, mind.world, STEADY, self.shortlist))
        if outlook.foes:
            return Moves(mind, self._field(outlook.uid), outlook, instead=cache(partial(self._moves, movers)))
        score, order, why, _ = next(positions(mind, outlook))
        return _settled(Advice(score, order, why)) if order else self._moves(movers)

    # Which unit acts next

    def _activations(self, orders: list[Order]) -> Study:
        if len(orders) == 1:
            return _settled(Advice(0, orders[0], "it is the last to act"))
        return Listed([self._activation(order) for order in self._shortlist(orders)])

    def _shortlist(self, orders: list[Order]) -> list[Order]:
        """Those with most at stake and, as a way to wait, the one with least."""
        if len(orders) <= self.shortlist:
            return orders
        *others, idlest = sorted(orders, key=lambda order: -self._at_stake(order.unit))
        return [*others[: max(self.shortlist - 1, 1)], idlest]

    def _at_stake(self, uid: str) -> float:
        field = self._field(uid)
        own = field.fighter(uid)
        foes = [field.fighter(foe) for foe, _ in self.mind.advisor.enemies(self.mind.world, uid)]
        peril = max((field.toll(foe, own) for foe in foes if foe.ready), default=0.0)
        return field.menace(own, foes) + (peril + 0.01) * own.worth

    def _activation(self, order: Order) -> Candidate:
        """Plan the turn that an order would begin."""
        field = self._field(order.unit)
        fork = self.mind.battle.fork()
        fork.apply(order)
        with fork.world() as world:
            mind = Deliberation(fork, world, STEADY, self.mind.rng)
            outlook = next(mind.advisor.movers(fork, world), None)
            if outlook is None or not outlook.foes:
                return Candidate(0, order, "", {})
            planning = Planning(mind, field.within(world), Positioning(mind, outlook))
            plans = planning.plans(self.weights)
            spot = int(reachable(planning, plans.values).argmax())
            mark = planning.foes[plans.mark[spot]]
            idle = planning.idle()
            plan = terms_at(plans, spot)
            strike = plan.get("harm", 0.0)
            terms = {
                "gain": plans.values.item(spot) - value_of(idle, self.weights),
                "strike": strike,
                "strike-first": strike * mark.ready,
                "strike-or-lose": strike * min(idle["peril-now"] / planning.own.worth, 1),
                "waiting-peril": idle["peril-now"],
                "acting-peril": plan["peril-now"],
                "worth": planning.own.worth,
            }
            return Candidate(0, order, reasons.for_activation(terms, reasons.enemy(world, mark.uid)), terms)

    # Attacks, answers and the rest

    def _choices(self, offered: list[Advice]) -> Study:
        if len(offered) == 1:
            return _settled(offered[0])
        best = sorted(offered, key=lambda advice: -advice.score)[: max(self.shortlist, 2)]
        return Listed([self._choice(advice) for advice in best])

    def _choice(self, advice: Advice) -> Candidate:
        world = self.mind.world
        score, order, why = advice
        terms = {"answer" if self._is_prompt else "advice": score, HABIT + order.action: 1.0}
        target = getattr(order, "target", "")
        if self._is_prompt or not world.has(target, Figure) or not world.has(order.unit, Figure):
            return Candidate(0, order, why, terms)
        field = self._field(order.unit)
        own = field.fighter(order.unit)
        foe = field.fighter(target)
        friends = field.friends(own)
        health = world.get(target, Health)
        terms |= {
            "target-ready": score * foe.ready,
            "target-menace": score * min(field.menace(foe, [own, *friends]) / foe.worth, 2),
            "target-hurt": score * (1 - health.left / health.full),
            "target-covered": score * min(math.fsum(field.cover(friends, foe)), 1),
        }
        return Candidate(0, order, reasons.for_target(why, terms), terms)


def _settled(advice: Advice) -> Study:
    return Listed([Candidate(0, advice.order, advice.why, {})])
