"""Words for the events that every edition shares."""

from game.engine.log import Data, Describe, Names, attack_lines
from game.engine.views import LogLine, inches


def _attack(data: Data, names: Names) -> list[LogLine]:
    """The odds are those of all the `shots` that are left of a volley."""
    *lines, odds = attack_lines(data, names)
    if (shots := data.get("shots", 1)) > 1:
        odds = odds._replace(text=f"{shots} shots: {odds.text}")
    caveat = [LogLine(data["caveat"], detail=True)] if data.get("caveat") else []
    return [*lines, odds, *caveat]


def _stray(data: Data, names: Names) -> list[LogLine]:
    where = "stays on" if data["victim"] == data["target"] else "strays to"
    text = f"Into a melee, d6 {data['die']} (strays on {data['on']} or less): it {where} {names[data['victim']]}"
    return [LogLine(text, data["unit"])]


MOVES: dict[str, Describe] = {
    "attack": _attack,
    "stray": _stray,
    "wait": lambda data, names: [
        LogLine(f"{names[data['unit']]} waits in ambush, to be placed on a later turn", data["unit"])
    ],
    "boost": lambda data, names: [LogLine(f"spends {data['ap']} AP on inches", detail=True)],
    "hop": lambda data, names: [
        LogLine(f"{names[data['unit']]} hops {inches(data['height'])} up, for {inches(data['cost'])}", data["unit"])
    ],
}
