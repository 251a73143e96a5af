"""Words for the events that every edition shares."""

from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine, inches


def _stray(data: Data, names: Names) -> list[LogLine]:
    where = "stays on" if data["victim"] == data["target"] else "strays to"
    text = f"Into a melee, d6 {data['die']} (strays on {data['on']} or less): it {where} {names[data['victim']]}"
    return [LogLine(text, data["unit"])]


MOVES: dict[str, Describe] = {
    "stray": _stray,
    "wait": lambda data, names: [
        LogLine(f"{names[data['unit']]} waits in ambush, to be placed on a later turn", data["unit"])
    ],
    "boost": lambda data, names: [LogLine(f"spends {data['ap']} AP on inches", detail=True)],
    "hop": lambda data, names: [
        LogLine(f"{names[data['unit']]} hops {inches(data['height'])} up, for {inches(data['cost'])}", data["unit"])
    ],
}
