"""Finding the decisions that cost most, by playing on from the order that was given and from a bot's alternatives.

Heats of short futures find the suspects. Each is then tried in longer futures, with dice that had no part in choosing
it, and is called costly only if the difference stands clear of their noise. Effort is counted in orders and never in
seconds, so a record has the same review on any machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from game.bots.ace.ranking import ranked
from game.bots.futures import Future, Horizon, Turn, future
from game.bots.ground import Oddsmaker
from game.bots.tactics import STEADY, rank
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.orders import Concede, Order, Refusal
from game.engine.steps import standing_steps
from game.lab.review import wording
from game.lab.review.findings import Better, Moment, Review


class Heat(NamedTuple):
    """So many suspects share so much effort, in orders."""

    suspects: int
    effort: int
    horizon: Horizon


ALTERNATIVES = 3  # tried against each order that was given
FIRST_LOOK = Horizon(handovers=2, most=16)
FIRST_FUTURES = 2
FIRST_EFFORT = 10_000
HEATS = (Heat(32, 4000, Horizon(3, 24)), Heat(12, 3000, Horizon(4, 32)))
TRIAL = Horizon(handovers=4, most=60, whole_round=True)
TRIAL_EFFORT = 12_000
WHOLE_EFFORT = FIRST_EFFORT + sum(heat.effort for heat in HEATS) + TRIAL_EFFORT
TRIAL_SEEDS = 1_000_000  # the first of them; no heat comes near it
LOOKS = (8, 20, 40, 80)  # the futures after which a trial may end; the first is too few to convict
LEAST_COST = 0.04
CLEAR = 3  # standard errors by which a cost must exceed zero
USUAL_COST = 0.06  # what a few noisy futures are shrunk toward zero against
HOPELESS = 0.02  # a side with less chance than this has nothing to throw away
AFTERMATH = 8  # orders, over which a fall in a side's chance makes a decision worth looking at first


@dataclass
class Decided:
    """An order that was given in the step of that `index`, and the futures that follow from it."""

    index: int
    before: Battle
    turn: Turn
    order: Order
    futures: dict[tuple[int, Horizon], Future] = field(default_factory=dict)


@dataclass
class Suspect:
    """A decision, and what the `advice` gained over it in each future so far."""

    decided: Decided
    advice: Advice
    gains: list[float] = field(default_factory=list)

    @property
    def gain(self) -> float:
        return fmean(self.gains)

    @property
    def error(self) -> float:
        """The standard error of `gain`."""
        return float((variance(self.gains) / len(self.gains)) ** 0.5)

    @property
    def promise(self) -> float:
        return self.gain / (1 + (self.error / USUAL_COST) ** 2)


class Inquiry:
    """`costly` is what was found. `weighed` of the battle's `decisions` were looked into; the rest were too many."""

    def __init__(self, battle: Battle, found: Review, progress: Callable[[float], object]) -> None:
        self._battle = battle
        self._oddsmaker = Oddsmaker(battle)
        self._chances = found.chances
        self._splits = found.splits or []
        self._progress = progress
        self._spent = 0
        self._seed = 0
        self.refused = 0
        self.weighed = 0
        indexes = sorted(filter(self._is_open_to_question, standing_steps(battle.steps)[1:]), key=self._aftermath)
        self.decisions = len(indexes)
        suspects = self._first_look(indexes)
        for heat in HEATS:
            suspects = _most_promising(suspects)[: heat.suspects]
            self._run(heat, suspects)
        self.costly = self._try(_most_promising(suspects))

    def _is_open_to_question(self, index: int) -> bool:
        step = self._battle.steps[index]
        if step.side is None or isinstance(step.order, Concede):
            return False
        return self._chances[index - 1][step.side] > HOPELESS and self._before(index).round > 0

    def _before(self, index: int) -> Battle:
        return Battle(self._battle.setup, steps=[self._battle.steps[index - 1]])

    def _aftermath(self, index: int) -> float:
        side = self._battle.steps[index].side or 0
        splits = self._splits
        return splits[min(index + AFTERMATH, len(splits) - 1)].choices[side] - splits[index - 1].choices[side]

    def _first_look(self, indexes: Sequence[int]) -> list[Suspect]:
        suspects: list[Suspect] = []
        for index in indexes:
            if self._spent > FIRST_EFFORT:
                break
            self.weighed += 1
            try:
                found = self._suspects_at(index)
                for suspect in found:
                    for seed in range(FIRST_FUTURES):
                        self._compare(suspect, seed, FIRST_LOOK)
            except Refusal:
                self.refused += 1
            else:
                suspects += found
        self._seed = FIRST_FUTURES
        return suspects

    def _suspects_at(self, index: int) -> list[Suspect]:
        """A forced order has none."""
        before = self._before(index)
        order = self._battle.steps[index].order
        if before.decision is None or before.decision.side != self._battle.steps[index].side:
            raise Refusal("Under today's rules it is not that side's decision")
        turn = Turn(before.round, before.decision.side, before.decision.unit or order.unit)
        decided = Decided(index, before, turn, order)
        others = [advice for advice in _advice_for(before, index) if advice.order != order]
        return [Suspect(decided, advice) for advice in others[:ALTERNATIVES]]

    def _future(self, decided: Decided, order: Order, seed: int, horizon: Horizon) -> Future:
        found = future(decided.before, order, seed, horizon, self._oddsmaker)
        self._spent += found.effort
        self._progress(min(self._spent / WHOLE_EFFORT, 1))
        return found

    def _compare(self, suspect: Suspect, seed: int, horizon: Horizon) -> tuple[Future, Future]:
        """Add what the advice gains in one more future. Returns that future as given, and as advised."""
        decided = suspect.decided
        if (seed, horizon) not in decided.futures:
            decided.futures[seed, horizon] = self._future(decided, decided.order, seed, horizon)
        given = decided.futures[seed, horizon]
        advised = self._future(decided, suspect.advice.order, seed, horizon)
        suspect.gains.append(advised.chances[decided.turn.side] - given.chances[decided.turn.side])
        return given, advised

    def _run(self, heat: Heat, suspects: Sequence[Suspect]) -> None:
        limit = self._spent + heat.effort
        for _ in range(LOOKS[0]):
            if self._spent >= limit:
                break
            self._seed += 1
            for suspect in suspects:
                self._compare(suspect, self._seed, heat.horizon)

    def _try(self, suspects: Sequence[Suspect]) -> list[Moment]:
        """One costly decision at most is told of a unit's turn."""
        found: dict[Turn, Moment] = {}
        for decided, advice in ((suspect.decided, suspect.advice) for suspect in suspects):
            if decided.turn not in found and (better := self._trial(Suspect(decided, advice))):
                before, after = self._chances[decided.index - 1 : decided.index + 1]
                words = wording.given(decided.before, decided.order)
                index, side = decided.index, decided.turn.side
                found[decided.turn] = Moment("costly-decision", index, index, side, words, before, after, better)
        return list(found.values())

    def _trial(self, suspect: Suspect) -> Better | None:
        pairs: list[tuple[Future, Future]] = []
        for look in LOOKS:
            if self._spent >= WHOLE_EFFORT:
                break
            pairs += [self._compare(suspect, TRIAL_SEEDS + seed, TRIAL) for seed in range(len(pairs), look)]
            if suspect.gain + suspect.error < LEAST_COST:
                break
            if look > LOOKS[0] and suspect.gain >= max(LEAST_COST, CLEAR * suspect.error):
                decided, advice = suspect.decided, suspect.advice
                words = wording.order_words(decided.before, advice.order)
                reason = wording.reason(advice, decided.turn.side, pairs)
                return Better(advice.order, words, reason, suspect.gain, 2 * suspect.error, look)
        return None


def _advice_for(battle: Battle, seed: int) -> list[Advice]:
    """`ace`'s orders and `quick`'s by turns, since `quick` follows them up and may not see what `ace` had in mind."""
    aces = [Advice(value, order, why) for value, order, why, _ in ranked(battle, ALTERNATIVES, seed)]
    quicks = rank(battle, STEADY, Random(seed), ALTERNATIVES)
    by_order = {advice.order: advice for pair in zip_longest(aces, quicks) for advice in pair if advice}
    by_order |= {advice.order: advice for advice in aces}  # its reasons are the fuller
    return list(by_order.values())


def _most_promising(suspects: Sequence[Suspect]) -> list[Suspect]:
    return sorted((suspect for suspect in suspects if suspect.gain > 0), key=lambda suspect: -suspect.promise)
