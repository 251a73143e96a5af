"""Running a record's orders again, to find the first step that differs."""

import json
from typing import Any, Literal, NamedTuple

from game.engine.battle import Battle
from game.engine.components import Snapshot
from game.engine.orders import Refusal, TakeBack
from game.files import codec, migrations, pledges
from game.files.records import Record


class Verdict(NamedTuple):
    """What verifying found. `step` is the first that differs."""

    status: Literal["verified", "altered", "older rules", "newer rules", "withheld"]
    message: str
    step: int | None = None


LAST_DIGIT = 0.0011  # fractions are stored rounded, and a sum can round the other way under another Python


def _difference(stored: Any, played: Any, where: str) -> str:
    """The first place where they differ, in words, or nothing."""
    if stored == played:
        return ""
    if isinstance(stored, dict) and isinstance(played, dict):
        pairs = [(stored.get(key, "absent"), played.get(key, "absent"), f"{where}.{key}") for key in played | stored]
    elif isinstance(stored, list) and isinstance(played, list) and len(stored) == len(played):
        pairs = [(a, b, f"{where}[{index}]") for index, (a, b) in enumerate(zip(stored, played, strict=True))]
    elif isinstance(stored, float) and isinstance(played, float) and abs(stored - played) < LAST_DIGIT:
        return ""
    else:
        return f"{where.lstrip('.')} is {json.dumps(stored)[:80]} in the record, and {json.dumps(played)[:80]} in play"
    return next(filter(None, (_difference(*pair) for pair in pairs)), "")


def verify(record: Record) -> Verdict:
    """Play the record's orders under today's rules, and compare all that comes of them."""
    if pledges.withheld(record.notes):
        return Verdict("withheld", "Not verified: its dice are from a remote battle, whose seed was still a secret.")
    if fault := pledges.fault(record.notes, record.setup.seed):
        return Verdict("altered", f"Altered: {fault}.")
    battle = Battle(record.setup)
    count = 0
    takes_back = any(TakeBack.action.encode() in line for line in record.file.lines)
    for number, stored in record.file.entries():
        if "note" in stored:
            continue
        before: Snapshot = battle.state if count else {}
        try:
            if "undo" in stored:
                battle.undo()
                continue
            stored = migrations.step(stored)
            if count:
                order = codec.read_order(battle.ruleset, stored["order"])
                if pledges.SHARES in record.notes:
                    pledges.check_dice(order)
                battle.apply(order)
            played = json.loads(json.dumps(codec.step_data(before, battle.steps[-1])))
            fault = _difference(stored, played, "")
        except Refusal as refusal:
            fault = f"the order is refused: {refusal}"
        if fault:
            return _differs(record, count, number, stored, fault)
        count += 1
        if battle.steps[-1].dice and not takes_back:
            del battle.steps[:-1]  # only the referee could go back behind a roll
    return Verdict("verified", f"Verified: all {count - 1} orders give the dice and results that are recorded.")


def _differs(record: Record, step: int, line: int, stored: dict[str, Any], fault: str) -> Verdict:
    where = f"step {step} (line {line}, {stored.get('order', {}).get('action', 'undo')}) differs: {fault}"
    then = record.header.get("revision")
    now = record.setup.ruleset.revision
    if isinstance(then, int) and 0 <= then != now:
        status: Literal["older rules", "newer rules"] = "older rules" if then < now else "newer rules"
        return Verdict(status, f"Played under {status} (revision {then}; this is {now}): {where}.", step)
    return Verdict("altered", f"Altered: {where}.", step)
