"""Bringing what earlier releases stored up to date. All knowledge of old files is here, and nowhere else."""

import re
import zlib
from typing import Any

from game.engine.components import BATTLE
from game.engine.result import Ending

Plain = dict[str, Any]

# Release 0.1 stored why a battle ended in words.
_REASONS = {
    "the enemy was wiped out": Ending.WIPED_OUT,
    "the enemy's leader fell": Ending.LEADER_FELL,
    "the enemy destroyed itself": Ending.SELF_DESTRUCTED,
    "the other side conceded": Ending.CONCEDED,
    "it broke through": Ending.BROKE_THROUGH,
    "it held out to the last round": Ending.HELD_OUT,
    "both sides fell together": Ending.FELL_TOGETHER,
    "the sides were level at the round limit": Ending.LEVEL,
}
_COUNTED = {"objectives": Ending.OBJECTIVES, "points destroyed": Ending.POINTS_DESTROYED}
_CONCEDING = {"blue": 0, "orange": 1}


def step(data: Plain) -> Plain:
    """A record's line for an order, as it would be written today. `data` is not changed."""
    order = data["order"]
    if order["action"] == "concede" and "choice" in order:
        data = data | {"order": {"action": "concede", "side": _CONCEDING[order["choice"]]}}
    data = data | {"events": _ogresuit_revision_1(data["events"])}
    battle = data["changes"].get(BATTLE) or {}
    if "reason" in (battle.get("result") or {}):
        events = [_result(event) if event["event"] == "result" else event for event in data["events"]]
        changes = data["changes"] | {BATTLE: battle | {"result": _result(battle["result"])}}
        data = data | {"events": events, "changes": changes}
    return data


def _ogresuit_revision_1(events: list[Plain]) -> list[Plain]:
    """It told of a lost weapon apart from the damage that took it, and did not say whose hit a shield stopped."""
    kept = [event for event in events if event["event"] != "weapon-lost"]
    return [{"by": ""} | event if event["event"] == "shielded" else event for event in kept]


def _result(old: Plain) -> Plain:
    kept = {key: value for key, value in old.items() if key != "reason"}
    if old["reason"] in _REASONS:
        return kept | {"ending": _REASONS[old["reason"]].value, "tally": []}
    tally, measure = old["reason"].split(" on ")
    return kept | {"ending": _COUNTED[measure].value, "tally": [int(count) for count in tally.split(" to ")]}


def branch_in_title(title: str) -> tuple[str, int] | None:
    """A branch used to name its battle, and the step that it left it at, only in its title."""
    told = re.fullmatch(r"(.*), from order (\d{1,9})", title)
    return (told[1], int(told[2])) if told else None


def campaign(old: Plain) -> Plain:
    """Format 1 had no tour, and told a member's battles only as lines of each chapter, which begin with its name."""
    members = []
    for member in old["members"]:
        name = f"{member['unit'].get('name')}: "
        deeds = [
            f"{chapter['title']}, {chapter['outcome']}: {line.removeprefix(name)}"[:2000]
            for chapter in old["history"]
            for line in chapter["lines"]
            if line.startswith(name)
        ]
        # An earlier member, since dismissed, may have had the same name.
        members.append(member | {"deeds": deeds[max(len(deeds) - member["battles"], 0) :]})
    return old | {"members": members, "seed": zlib.crc32(old["name"].encode())}
