"""Orders with their values."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.ace.judge import Judge
from game.bots.ace.networks import Facts
from game.engine.orders import Order


class Candidate(NamedTuple):
    """An order, its value in points, a reason that a hint can give, and the terms that make up the value."""

    value: float
    order: Order
    why: str
    terms: Facts


def best_first(judge: Judge, question: str, listed: Sequence[Candidate], about: Facts) -> list[Candidate]:
    """A few orders that are known in advance, valued from their terms."""
    names = dict.fromkeys(name for each in listed for name in each.terms)
    terms = {name: np.array([each.terms.get(name, 0.0) for each in listed]) for name in names}
    values = judge.values(question, terms, about)
    order = np.argsort(-judge.likings(question, terms, about, values), kind="stable").tolist()
    return [listed[index]._replace(value=values.item(index)) for index in order]
