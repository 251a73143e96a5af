"""Words for Ogresuit's events."""

from game.engine.log import SHARED, Data, Describe, Names, attack_lines
from game.engine.views import Die, LogLine, Pool
from game.rulesets.ogresuit.guntank import TREADS, tread_count
from game.rulesets.one_year_war.log import TURNS


def _attack(data: Data, names: Names) -> list[LogLine]:
    """The odds of a combined attack are told once, after its last gun."""
    line, *odds = attack_lines(data, names)
    line = line._replace(text=f"{line.text}, at its {data['part']}") if data["part"] else line
    return [line, *odds] if data["last"] else [line]


def _roll(data: Data, names: Names) -> list[LogLine]:
    result, missed = data["result"].upper().replace("-", "–"), data["outcome"] == "no effect"
    roll = f"rolls {data['die']}" if data["die"] else "no roll"
    text = f"{roll} at {data['column']}: {result}"
    dice = (Die(data["die"], int(not missed)),) if data["die"] else ()
    pools = (Pool(f"Odds {data['column']}", data["side"], dice, data["outcome"]),) if dice else ()
    return [LogLine(text + ", no effect" * missed, "", True, "No effect" * missed, data["target"], pools)]


def _ram(data: Data, names: Names) -> list[LogLine]:
    roll = f": d6 {data['die']}" if data["die"] else ""
    return [LogLine(f"{names[data['unit']]} rams {names[data['target']]}{roll}", data["unit"])]


def _damage(data: Data, names: Names) -> list[LogLine]:
    """A tracked unit's health mixes treads with weapons, so the part is told and not the total."""
    if "part" not in data:
        return SHARED["damage"](data, names)
    treads = f"{tread_count(data['amount'])}, and has {data['treads']}"
    lost = treads if data["part"] == TREADS.capitalize() else f"its {data['part']}"
    return [LogLine(f"{names[data['unit']]} loses {lost}", data["unit"], flash=f"−{data['amount']}", over=data["unit"])]


def _befalls(words: str, flash: str) -> Describe:
    def describe(data: Data, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[data['unit']]} {words.format(**data)}", data["unit"], flash=flash, over=data["unit"])]

    return describe


LOG: dict[str, Describe] = {
    **TURNS,
    "attack": _attack,
    "odds-roll": _roll,
    "ram": _ram,
    "step": lambda data, names: [LogLine(f"{names[data['unit']]} steps on {names[data['target']]}", data["unit"])],
    "damage": _damage,
    "vehicle-disabled": _befalls("is disabled", "Disabled"),
    "disabled": _befalls("is disabled", "Disabled"),  # in records of revision 1
    "recovered": _befalls("recovers", "Recovers"),
    "shielded": _befalls("takes the hit on its shield", "Shield"),
    "weapon-lost": _befalls("loses its {weapon}", ""),  # in records of revision 1
    "recharge": _befalls("recharges its {weapon} to {shots}", "+1 shot"),
}
