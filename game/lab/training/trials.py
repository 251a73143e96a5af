"""Battles as experiments. Where two ways of weighing disagree, a coin picks the order, and what follows is measured.

The coin makes it a fair test: an order is never credited with the good position that it happened to be given in.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.bots.ace.ranking import Thought
from game.bots.ace.weights import Terms, for_role, guess_at, role_of
from game.bots.bot import Bot
from game.bots.chances import chances
from game.bots.deliberation import Deliberation
from game.bots.temperaments import STEADY
from game.engine.advice import Advice, advisor_of
from game.engine.battle import Battle
from game.engine.components import Unit
from game.lab.luck import luck_of

EFFORT = 3  # turned down, for more battles
DARING = 1.3  # how far the two ways of weighing stray from the weights, in doubts
MEMORY = 0.75  # how much what happens a round later is still put down to an order
DRAW = 0.3  # of a win; less than half, so that it does not learn to hide


class Trial(NamedTuple):
    """At that `step`, the terms of the order that was given less those of the one that was not, halved."""

    step: int
    role: str
    contrast: Terms


class Finding(NamedTuple):
    """A trial, the side's `chance` of winning before it, what that `gained`, and a unit's `share` of the force."""

    role: str
    contrast: Terms
    chance: float
    gained: float
    share: float


class Pupil(Bot):
    """`ace`, trying things out. Its `weights` are a whole family's."""

    def __init__(self, seed: int, weights: Terms) -> None:
        super().__init__(seed)
        self.trials: list[Trial] = []
        self._weights = weights
        self._by_role: dict[str, Terms] = {}
        self._coin = Random(f"coin {seed}")

    def _either_way(self, weights: Terms) -> tuple[Terms, Terms]:
        """Both are as likely, so the first is as good as one picked by a coin."""
        strays = {name: (2 * self._coin.random() - 1) * guess_at(name).doubt * DARING for name in weights}
        one = {name: weight + strays[name] for name, weight in weights.items()}
        other = {name: weight - strays[name] for name, weight in weights.items()}
        return one, other

    def think(self, battle: Battle) -> Iterator[Advice | None]:
        assert battle.decision
        with battle.world() as world:
            role = role_of(world, battle.decision.side)
            weights = self._by_role.get(role) or self._by_role.setdefault(role, for_role(self._weights, role))
            study = Thought(Deliberation(battle, world, STEADY, self.rng), EFFORT, weights).study()
            ways = self._either_way({**dict.fromkeys(study.terms, 0.0), **weights})
            given, passed_over = (next(study.candidates(way)) for way in ways)
        if given.order != passed_over.order:
            names = [*given.terms, *passed_over.terms]
            contrast = {name: (given.terms.get(name, 0) - passed_over.terms.get(name, 0)) / 2 for name in names}
            self.trials.append(Trial(len(battle.steps) - 1, role, contrast))
        yield Advice(given.value, given.order)


class Course:
    """A finished battle in stretches, each of which begins with no attack under way, so that its luck can be told."""

    def __init__(self, battle: Battle, pauses: Sequence[int]) -> None:
        self._battle = battle
        self._pauses = [*pauses, len(battle.steps) - 1]
        self._chances = [chances(battle.setup, battle.steps[step].state) for step in self._pauses]
        self._luck = [luck_of(battle.setup, battle.steps[first : last + 1]) for first, last in pairwise(self._pauses)]

    def _gains(self, side: int, lucks: Sequence[float]) -> list[float]:
        """From each pause, what the side's chance went on to gain, apart from luck."""
        battle = self._battle
        standings = [each[side] for each in self._chances]
        if battle.result and battle.result.winner is None:
            standings[-1] = DRAW
        fading = MEMORY ** (battle.round / len(lucks))
        gains = [0.0]
        for (before, after), luck in zip(reversed(list(pairwise(standings))), reversed(lucks), strict=True):
            gains.append(after - before - luck + fading * gains[-1])
        return gains[::-1]

    def findings(self, side: int, trials: Sequence[Trial]) -> Iterator[Finding]:
        lucks = [-luck if side else luck for luck in self._luck]  # luck is told from Blue's side
        gains = self._gains(side, lucks)
        with self._battle.at(0).world() as world:
            worth = advisor_of(self._battle.ruleset).worth
            share = len(world.sides) / sum(worth(world, uid) for uid, _ in world.each(Unit))
        for step, role, contrast in trials:
            pause = bisect_right(self._pauses, step) - 1
            # What an answer to a prompt saves must not be taken for luck.
            gained = gains[pause] + (lucks[pause] if step != self._pauses[pause] else 0)
            yield Finding(role, contrast, self._chances[pause][side], gained, share)


def experiment(battle: Battle, bots: Sequence[Bot]) -> list[Finding]:
    """Play a battle out, and return what its pupils have found."""
    pauses = []
    while decision := battle.decision:
        if not decision.reaction:
            pauses.append(len(battle.steps) - 1)
        battle.apply(bots[decision.side].choose(battle))
    course = Course(battle, pauses)
    pupils = [(side, bot) for side, bot in enumerate(bots) if isinstance(bot, Pupil)]
    return [finding for side, pupil in pupils for finding in course.findings(side, pupil.trials)]
