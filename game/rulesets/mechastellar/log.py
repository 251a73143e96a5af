"""Words for the events that every edition shares."""

from game.engine.log import Describe
from game.engine.views import LogLine, inches

MOVES: dict[str, Describe] = {
    "wait": lambda data, names: [LogLine(f"{names[data['unit']]} waits in ambush", data["unit"])],
    "boost": lambda data, names: [LogLine(f"spends {data['ap']} AP on inches", detail=True)],
    "hop": lambda data, names: [
        LogLine(f"{names[data['unit']]} hops {inches(data['height'])} up, for {inches(data['cost'])}", data["unit"])
    ],
}
