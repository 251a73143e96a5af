"""Playing on from a moment with dice of our own, to see what an order was worth."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple
from zlib import crc32

from game.bots.ground import Oddsmaker
from game.bots.tactics import STEADY, rank
from game.engine.battle import Battle
from game.engine.components import Snapshot
from game.engine.orders import Order
from game.engine.steps import Step

VALUING = 1  # orders that take as long to play as a state takes to value


class Horizon(NamedTuple):
    """A future runs through so many changes of the acting side, and then perhaps to the end of that round.

    In a large battle, where one side's turn is long, it stops after the `most` orders.
    """

    handovers: int
    most: int
    whole_round: bool = False


class Future(NamedTuple):
    """Where a future stopped, and the `effort` that it took, in orders."""

    chances: tuple[float, ...]  # by side
    state: Snapshot
    effort: int
    steps: Sequence[Step] = ()  # from the one before its first order


class Turn(NamedTuple):
    round: int
    side: int
    unit: str


def quickly(battle: Battle, whims: Random) -> Order:
    return rank(battle, STEADY, whims)[0].order


def future(
    battle: Battle,
    order: Order,
    seed: int,
    horizon: Horizon,
    oddsmaker: Oddsmaker,
    follow_up: Callable[[Battle, Random], Order] = quickly,
) -> Future:
    """Give an order, let `follow_up` finish that turn, and let `quick` go on for every side.

    Each unit's turn draws its dice and its bot's whims afresh from the seed. Two futures of one seed therefore share
    their luck wherever they stay alike, and the difference between them is mostly the order's doing.
    Raises Refusal if the rules forbid the order.
    """
    turns: list[Turn] = []
    rounds: list[int] = []  # the round that was under way at each handover
    steps = battle.steps[-1:]
    played = 0
    while decision := battle.decision:
        turn = Turn(battle.round, decision.side, decision.unit)
        if not decision.reaction and played >= horizon.most:
            break
        if not turns or (not decision.reaction and turn != turns[-1]):
            if turns and turn.side != turns[-1].side:
                rounds.append(turns[-1].round)
            if _is_far_enough(horizon, rounds, battle.round):
                break
            turns.append(turn)
            luck = crc32(f"{seed} {turn} {turns.count(turn)}".encode())
            battle = battle.fork(luck)
            whims = Random(luck)
        player = follow_up if turn == turns[0] and len(turns) == 1 else quickly
        battle.apply(player(battle, whims) if played else order)
        steps.append(battle.steps[-1])
        played += 1
    return Future(oddsmaker.chances(battle), battle.state, played + VALUING, steps)


def _is_far_enough(horizon: Horizon, rounds: list[int], now: int) -> bool:
    if len(rounds) < horizon.handovers:
        return False
    return not horizon.whole_round or now > rounds[horizon.handovers - 1]
