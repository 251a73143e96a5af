"""Words for the events that both games have."""

from collections.abc import Sequence
from itertools import groupby

from game.engine.components import SIDES
from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine


def _level(data: Data, names: Names) -> list[LogLine]:
    text = f"{names[data['unit']]} {'climbs' if data['up'] else 'dives'} to level {data['level']}"
    return [LogLine(text, data["unit"], flash=f"Level {data['level']}", over=data["unit"])]


def faces(results: Sequence[str]) -> str:
    """A d6 table in a line: `1–2: holds · 3–5: retreats · 6: halved`."""
    runs, first = [], 1
    for result, alike in groupby(results):
        last = first + len(list(alike)) - 1
        runs.append(f"{first}–{last}: {result}" if last > first else f"{first}: {result}")
        first = last + 1
    return " · ".join(runs)


TURNS: dict[str, Describe] = {"turn": lambda data, names: [LogLine(f"{SIDES[data['side']]}'s turn")], "level": _level}
