"""Words for the events that every rule system shares."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from game.engine.components import SIDES
from game.engine.views import LogLine, inches, percent

Data = dict[str, Any]
Names = Mapping[str, str]
Describe = Callable[[Data, Names], list[LogLine]]


def verdict(winner: int | None, reason: str) -> str:
    if winner is None:
        return f"A draw: {reason}"
    return f"{SIDES[winner]} wins: {re.sub('^the (enemy|other side)', SIDES[1 - winner], reason)}"


def _move(data: Data, names: Names) -> list[LogLine]:
    gaits = {point[2] for point in data["path"][1:]}
    verb = "jumps" if "jump" in gaits else "moves" if gaits else "turns"
    text = f"{names[data['unit']]} {verb}" + (f" {inches(data['cost'])}" if gaits else "")
    return [LogLine(text, data["unit"]), *(LogLine(reason, detail=True) for reason in data["reasons"])]


def attack_lines(data: Data, names: Names, outcome: str = "destroy") -> list[LogLine]:
    verb = "strikes" if data["style"] == "blade" else "fires at"
    odds = f"{percent(data['hit'])} to hit, {percent(data['destroy'])} to {outcome}"
    return [
        LogLine(f"{names[data['unit']]} {verb} {names[data['target']]}: {data['weapon']}", data["unit"]),
        *(LogLine(text, detail=True) for text in (*data["modifiers"], odds)),
    ]


def _roll_off(data: Data, names: Names) -> list[LogLine]:
    blue, orange = data["dice"]
    return [LogLine(f"Roll-off to {data['purpose']}: Blue {blue}, Orange {orange}", detail=True)]


def _damage(data: Data, names: Names) -> list[LogLine]:
    text = f"{data['amount']} damage, {data['left']} left"
    return [LogLine(text, detail=True, flash=f"−{data['amount']}", over=data["unit"])]


def _referee(data: Data, names: Names) -> list[LogLine]:
    match data["did"]:
        case "move":
            text = f"moves {names[data['unit']]} to ({data['at'][0]:.1f}, {data['at'][1]:.1f})"
        case "set":
            text = f"sets {names[data['unit']]}'s {data['meter']} to {data['value']}"
        case "dice":
            text = f"types the next dice: {', '.join(map(str, data['faces'])) or 'none'}"
        case "reseed":
            text = "goes on from here with fresh dice"
        case _:
            text = "takes back the last roll"
    return [LogLine(f"Referee {text}")]


SHARED: dict[str, Describe] = {
    "round": lambda data, names: [LogLine(f"Round {data['round']}")],
    "roll-off": _roll_off,
    "place": lambda data, names: [LogLine(f"{names[data['unit']]} deploys", data["unit"])],
    "activate": lambda data, names: [],
    "move": _move,
    "attack": attack_lines,
    "damage": _damage,
    "destroyed": lambda data, names: [LogLine(f"{names[data['unit']]} is destroyed", data["unit"])],
    "score": lambda data, names: [LogLine(f"{SIDES[data['side']]} scores {data['objective']}")],
    "result": lambda data, names: [LogLine(verdict(data["winner"], data["reason"]))],
    "referee": _referee,
}
