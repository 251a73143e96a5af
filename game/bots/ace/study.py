"""One decision, looked at once and then valued under any weights."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.ace.weights import Terms
from game.engine.orders import Order


class Candidate(NamedTuple):
    """An order, its value in units, a reason that a hint can give, and the terms that make up the value."""

    value: float
    order: Order
    why: str
    terms: Terms


def value_of(terms: Terms, weights: Terms) -> float:
    total = 0.0
    for name, amount in terms.items():  # `sum` rounds differently from Python 3.12 on
        total += amount * weights.get(name, 0.0)
    return total


class Study(ABC):
    """It may be used only while the world that it was made in is open."""

    @abstractmethod
    def candidates(self, weights: Terms) -> Iterator[Candidate]:
        """At least one legal order, the best first."""


class Listed(Study):
    """A decision among a few orders that are known in advance. They are valued afresh, from their terms."""

    def __init__(self, listed: Sequence[Candidate]) -> None:
        self._listed = listed

    def candidates(self, weights: Terms) -> Iterator[Candidate]:
        valued = [each._replace(value=value_of(each.terms, weights)) for each in self._listed]
        return iter(sorted(valued, key=lambda each: -each.value))
