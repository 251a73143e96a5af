"""TRANSITION: delete once every rule system's events are typed."""

from collections.abc import Callable
from typing import Any

from game.engine.events import SHARED_EVENTS, Attacked, untyped
from game.engine.events import Names as Names
from game.engine.result import Result
from game.engine.views import LogLine

Data = dict[str, Any]
Describe = Callable[[Data, Names], list[LogLine]]


def verdict(*result: Any) -> str:
    return Result(*result).verdict


def attack_lines(data: Data, names: Names, outcome: str = "destroy") -> list[LogLine]:
    made: Any = object.__new__(type("Told", (Attacked,), {"outcome": outcome}))
    vars(made).update(data)
    return list(made.lines(names))


def _teller(kind: str) -> Describe:
    return lambda data, names: untyped(kind, data).lines(names)


SHARED: dict[str, Describe] = {shared.kind: _teller(shared.kind) for shared in SHARED_EVENTS}
