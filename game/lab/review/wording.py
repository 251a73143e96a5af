"""A decision in words: what was ordered, and why another order was better."""

import math
from collections.abc import Sequence
from statistics import fmean

from game.bots.futures import Future
from game.engine.advice import Advice
from game.engine.battle import Battle
from game.engine.components import BATTLE, Disabled, Health, Score, Snapshot, Unit, Wreck, lineup_in, unit_names
from game.engine.options import Option
from game.engine.orders import AttackOrder, MoveOrder, NumberOrder, Order, PieceOrder, PlaceOrder
from game.engine.views import inches, percent
from game.table.figure import Figure

NOTABLE = 0.15  # a difference in how often a unit falls, in the share of its health, or in points scored


def option_of(battle: Battle, order: Order) -> Option | None:
    """The option that an order completes."""

    def identity(order: Order) -> tuple[str, ...]:
        return order.action, order.unit, getattr(order, "weapon", ""), getattr(order, "choice", "")

    return next((option for option in battle.options if identity(option.order) == identity(order)), None)


def order_words(battle: Battle, order: Order) -> str:
    """An order as its button would have it, with its target or its place."""
    option = option_of(battle, order)
    label = option.label if option else order.action.replace("-", " ").capitalize()
    target = unit_names(battle.state).get(getattr(order, "target", ""))
    match order:
        case MoveOrder(legs=()):
            return "Turn on the spot"
        case MoveOrder(legs=(*_, last)):
            length = math.dist(battle.state[order.unit][Figure].at, last[:2])
            return f"{label} to ({last.x:.0f}, {last.y:.0f}), {inches(length)} away"
        case PlaceOrder(at=(x, y, *_)):
            return f"{label} at ({x:.0f}, {y:.0f})"
        case PieceOrder(piece=piece):
            return f"Fire at the {battle.table.layout.terrain[piece].title}"
        case NumberOrder(value=value):
            return f"{label}: {value}"
        case AttackOrder(shots=shots) if shots > 1:
            return f"{shots} × {label} at {target}"
        case _ if target:
            return f"{label} at {target}"
        case _:
            return f"Act next with {label}" if option and option.role == "select" else label


def given(battle: Battle, order: Order) -> str:
    """Who gave what order."""
    decision = battle.decision
    assert decision
    option = option_of(battle, order)
    unit = "" if option and option.role == "select" else decision.unit or order.unit
    who = unit_names(battle.state).get(unit, battle.setup.lineup.names[decision.side])
    return f"{who}: {order_words(battle, order)}."


def reason(advice: Advice, side: int, pairs: Sequence[tuple[Future, Future]]) -> str:
    """The bot's own reason, and the plainest difference between the futures as given and as advised."""
    as_given = [future.state for future, _ in pairs]
    as_advised = [future.state for _, future in pairs]
    sentences = [f"{advice.why[:1].upper()}{advice.why[1:]}."] if advice.why else []
    size, difference = max(_differences(side, as_given, as_advised))
    if size >= NOTABLE:
        sentences.append(f"A few turns on, {difference} as played.")
    return " ".join(sentences) or "It comes out ahead when bots play on."


def _has_fallen(state: Snapshot, uid: str) -> bool:
    return Wreck in state[uid] or Disabled in state[uid]


def _health(state: Snapshot, uid: str) -> float:
    left, full = state[uid][Health]
    return 0.0 if _has_fallen(state, uid) else float(left / full)


def _differences(side: int, given: Sequence[Snapshot], advised: Sequence[Snapshot]) -> list[tuple[float, str]]:
    """Each thing that differs, with how far it favors the advice."""
    found = []
    lineup = lineup_in(given[0])
    friends = lineup.friends(side)
    for uid, name in unit_names(given[0]).items():
        sign = 1 if given[0][uid][Unit].side in friends else -1
        falls = [fmean(_has_fallen(state, uid) for state in states) for states in (given, advised)]
        words = f"{name} has fallen in {percent(falls[1])} of the bot's trials, against {percent(falls[0])}"
        found.append((sign * (falls[0] - falls[1]), words))
        keeps = [fmean(_health(state, uid) for state in states) for states in (given, advised)]
        words = f"{name} has {percent(keeps[1])} of its health on average, against {percent(keeps[0])}"
        found.append((sign * (keeps[1] - keeps[0]), words))
    for scorer, name in enumerate(lineup.names):
        scores = [fmean(state[BATTLE][Score].sides[scorer] for state in states) for states in (given, advised)]
        words = f"{name}'s score is {scores[1]:.1f} on average, against {scores[0]:.1f}"
        found.append(((1 if scorer in friends else -1) * (scores[1] - scores[0]) / 2, words))
    return found
