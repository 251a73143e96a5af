"""Battles that a pupil plays, and how much better or worse than expected things went after each of its decisions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.ace.networks import Networks
from game.bots.chances import weights_for
from game.bots.luck import surprises_so_far
from game.bots.players import make_bot, play_out
from game.engine.battle import Battle
from game.engine.components import strength
from game.engine.setup import Setup
from game.lab.training.pupil import Moment, Pupil
from game.table.arrays import Floats

PUPIL = "pupil"
DRAW = 0.3  # of a win; at a half, two pupils would learn to wait each other out
MARGIN = 0.15  # the part of a result that is for the strength left, which still teaches when a battle is lopsided


class Lesson(NamedTuple):
    """One side's battle. `luck` is by moment and kind of surprise: what the dice gave it before the next moment."""

    moments: list[Moment]
    luck: Floats
    result: float
    won: bool
    opponent: str


def _result(battle: Battle, side: int) -> float:
    """From 0 to 1."""
    assert battle.result
    ours, theirs = (strength(battle.state, each) / strength(battle.steps[0].state, each) for each in (side, 1 - side))
    won = DRAW if battle.result.winner is None else float(battle.result.winner == side)
    return (1 - MARGIN) * won + MARGIN * (1 + min(ours, 1) - min(theirs, 1)) / 2


def lessons(setup: Setup, players: Sequence[str], networks: Networks) -> list[Lesson]:
    """One for each `PUPIL` among the two players. The others are bots' names."""
    seeds = [setup.seed * len(players) + side for side in setup.sides]
    bots = [
        Pupil(seed, networks) if name == PUPIL else make_bot(name, seed)
        for name, seed in zip(players, seeds, strict=True)
    ]
    battle = play_out(Battle(setup), bots)
    assert battle.result
    blues_luck = np.array(list(surprises_so_far(setup, battle.steps, weights_for(setup.ruleset.rules.family))))
    found = []
    for side, bot in enumerate(bots):
        if isinstance(bot, Pupil) and bot.moments:
            luck = np.diff(blues_luck[[*(moment.step for moment in bot.moments), -1]], axis=0) * (-1 if side else 1)
            won = battle.result.winner == side
            found.append(Lesson(bot.moments, luck, _result(battle, side), won, players[1 - side]))
    return found


def _faded_sums(rows: Floats, fade: float) -> Floats:
    """Each row, with every later one added at `fade` to the power of how much later it is."""
    later = np.arange(len(rows)) - np.arange(len(rows))[:, None]
    return np.asarray(np.triu(fade ** later.clip(0)) @ rows)


def gains(lessons: Sequence[Lesson], expected: Floats, fade: float) -> Floats:
    """By moment, how far the `expected` result then rose. What happens later counts for less, and luck for nothing."""
    ends = np.cumsum([len(lesson.moments) for lesson in lessons])
    parts = []
    for lesson, hopes in zip(lessons, np.split(expected, ends[:-1]), strict=True):
        rises = np.diff(hopes, append=lesson.result)
        in_the_balance = (4 * hopes * (1 - hopes))[:, None]
        parts.append(_faded_sums(np.column_stack([rises, lesson.luck, lesson.luck * in_the_balance]), fade))
    sums = np.concatenate(parts)
    rises, luck = sums[:, 0], sums[:, 1:]
    blend, *_ = np.linalg.lstsq(luck, rises, rcond=1e-3)
    return np.asarray(rises - luck @ blend)
