"""The orders that `ace` would consider now, each with its value and its reason."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice
from random import Random

from game.bots.ace import activations, choices
from game.bots.ace.candidate import Candidate, best_first
from game.bots.ace.field import Field
from game.bots.ace.guesses import guesses_for, role_of
from game.bots.ace.judge import CHOICE, UNIT, Judge, Judging
from game.bots.ace.moves import Moves
from game.bots.ace.mustering import Musterer
from game.bots.ace.networks import Facts, fitted
from game.bots.ace.overview import overview
from game.bots.deliberation import Deliberation
from game.bots.deploying import deploy
from game.bots.places import Places
from game.bots.positioning import positions
from game.bots.temperaments import STEADY
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Order
from game.engine.outlook import Outlook

SHORTLIST = 6  # of the advisor's attacks and answers, the most that are compared


def ranked(battle: Battle, breadth: int = 1, seed: int = 0, judging: Judging | None = None) -> list[Candidate]:
    """From one to `breadth` legal orders for the present decision, the best first. It never reads the battle's dice.

    Values compare only within one decision.
    """
    with battle.world() as world:
        thought = Thought(Deliberation(battle, world, STEADY, Random(seed)), judging)
        return list(islice(thought.candidates(), breadth))


class Thought:
    """What `ace` makes of one decision. It judges by the fitted networks, unless some other `judging` is given."""

    def __init__(self, mind: Deliberation, judging: Judging | None = None) -> None:
        decision = mind.battle.decision
        assert decision
        self.mind = mind
        self.decision = decision
        setup = mind.battle.setup
        judging = judging or partial(Judge, fitted(setup.ruleset.rules.family))
        guesses = guesses_for(role_of(setup.mission, setup.lineup.teams[decision.side]))
        self.judge = judging(mind.rng, guesses, self._overview)
        self._fields: dict[Places, Field] = {}

    def candidates(self) -> Iterable[Candidate]:
        mind = self.mind
        battle, world, advisor = mind.battle, mind.world, mind.advisor
        if placings := advisor.placings(battle, world):
            return _settled(deploy(mind, placings, partial(Musterer, judge=self.judge)))
        if orders := advisor.activations(battle, world):
            return self._activations(orders)
        if urgent := advisor.urgent(battle, world, STEADY, SHORTLIST):
            return self._choices(urgent)
        return self._moves(advisor.movers(battle, world))

    def _field(self, uid: str) -> Field:
        places, _ = self.mind.chart(uid)
        if places not in self._fields:
            self._fields[places] = Field(self.mind, places)
        return self._fields[places]

    def _overview(self) -> Facts:
        """On the places that are in use already, if there are any."""
        side = self.decision.side
        field = next(iter(self._fields.values()), None)
        if field is None:
            field = self._field(next(uid for uid, unit in self.mind.world.each(Unit) if unit.side == side))
        return overview(self.mind, field, side)

    def _moves(self, movers: Iterator[Outlook]) -> Iterable[Candidate]:
        mind = self.mind
        outlook = next(movers, None)
        if outlook is None:
            return self._choices(mind.advisor.choices(mind.battle, mind.world, STEADY, SHORTLIST))
        if outlook.foes:
            instead = cache(lambda: next(iter(self._moves(movers))))
            return Moves(mind, self._field(outlook.uid), self.judge, outlook, instead).candidates()
        score, order, why, _ = next(positions(mind, outlook))
        return _settled(Advice(score, order, why)) if order else self._moves(movers)

    def _activations(self, orders: list[Order]) -> list[Candidate]:
        if len(orders) == 1:
            return _settled(Advice(0, orders[0], "it is the last to act"))
        listed = [activations.described(self._field(order.unit), order) for order in orders]
        return best_first(self.judge, UNIT, listed, {})

    def _choices(self, offered: list[Advice]) -> list[Candidate]:
        if len(offered) == 1:
            return _settled(offered[0])
        best = sorted(offered, key=lambda advice: -advice.score)[:SHORTLIST]
        listed, about = choices.described(self.mind.world, self._field, best, self.decision.reaction)
        return best_first(self.judge, CHOICE, listed, about)


def _settled(advice: Advice) -> list[Candidate]:
    return [Candidate(0, advice.order, advice.why, {})]
