"""Words for the operational game's events."""

from game.engine.log import SHARED, Data, Describe, Names, attack_lines
from game.engine.views import Die, LogLine, Pool, inches
from game.rulesets.one_year_war.log import TURNS
from game.rulesets.operational.morale import VERB


def _success(data: Data, names: Names) -> list[LogLine]:
    bonus, won = f" {'−' if data['bonus'] < 0 else '+'} {abs(data['bonus'])}" * bool(data["bonus"]), data["won"]
    total = f"{sum(data['dice']) + data['bonus']} against {data['needs']}"
    text = f"2d6 {' + '.join(map(str, data['dice']))}{bonus} = {total}: {'success' if won else 'fails'}"
    pool = Pool("Attack", data["side"], tuple(Die(face, int(won)) for face in data["dice"]), total)
    return [LogLine(text, "", True, "" if won else "Fails", data["target"], (pool,))]


def _morale(data: Data, names: Names) -> list[LogLine]:
    outcome, result = data["outcome"], data["result"]
    why = "" if outcome == result else "cannot retreat, so " if outcome == "retreats" else "halved again, so "
    text = f"morale {data['morale'].upper()}, d6 {data['die']}: {why}{result}"
    pool = Pool(f"Morale {data['morale'].upper()}", data["side"], (Die(data["die"], int(result != "holds")),), result)
    return [LogLine(text, "", True, result.capitalize(), data["target"], (pool,))]


def _move(data: Data, names: Names) -> list[LogLine]:
    if data.get("retreat"):
        return [LogLine(f"{names[data['unit']]} retreats {inches(data['cost'])}", data["unit"])]
    return SHARED["move"](data, names)


LOG: dict[str, Describe] = {
    **TURNS,
    "attack": lambda data, names: attack_lines(data, names, VERB),
    "success-roll": _success,
    "morale-roll": _morale,
    "move": _move,
    "damage": lambda data, names: [],  # the morale roll has said it
    "destroyed": lambda data, names: [LogLine(f"{names[data['unit']]} is eliminated", data["unit"])],
}
