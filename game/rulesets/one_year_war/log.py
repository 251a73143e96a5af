"""Words for the events that both games have."""

from game.engine.components import SIDES
from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine


def _level(data: Data, names: Names) -> list[LogLine]:
    text = f"{names[data['unit']]} {'climbs' if data['up'] else 'dives'} to level {data['level']}"
    return [LogLine(text, data["unit"], flash=f"Level {data['level']}", over=data["unit"])]


def faces(results: list[str]) -> str:
    """A d6 table in a line: `1–2: holds · 3–5: retreats · 6: halved`."""
    runs: list[tuple[int, int, str]] = []
    for face, result in enumerate(results, 1):
        runs.append((runs.pop()[0] if runs and runs[-1][2] == result else face, face, result))
    return " · ".join(f"{first}{f'–{last}' * (last > first)}: {result}" for first, last, result in runs)


TURNS: dict[str, Describe] = {
    "turn": lambda data, names: [LogLine(f"{SIDES[data['side']]}'s turn")],
    "level": _level,
}
