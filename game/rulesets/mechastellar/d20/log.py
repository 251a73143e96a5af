"""Words for the d20 edition's dice."""

from game.engine.log import Data, Describe, Names
from game.engine.views import LogLine
from game.rulesets.mechastellar.d20 import saves
from game.rulesets.mechastellar.log import MOVES


def _sum(die: int, bonus: int) -> str:
    return f"{die} {'−' if bonus < 0 else '+'} {abs(bonus)} = {die + bonus}"


def _to_hit(data: Data, names: Names) -> list[LogLine]:
    text = f"d20 {_sum(data['die'], data['bonus'])} against {data['evade']}: {'hit' if data['hit'] else 'miss'}"
    return [LogLine(text, detail=True, flash="" if data["hit"] else "Miss", over=data["target"])]


def _save(data: Data, names: Names) -> list[LogLine]:
    if data["die"] is None:
        return [LogLine(saves.in_words(data["save"], data["pen"]), detail=True)]
    need = saves.in_words(data["save"], data["pen"]).removeprefix("Saves on ")
    text = f"save d8 {data['die']}, needing {need}: {'saved' if data['saved'] else 'fails'}"
    return [LogLine(text, detail=True, flash="Saved" * data["saved"], over=data["unit"])]


def _clash(data: Data, names: Names) -> list[LogLine]:
    ours = ", behind, so rerolled: ".join(_sum(die, data["bonus"]) for die in data["dice"])
    winner = data["attacker"] if data["won"] else data["unit"]
    tied = data["dice"][-1] + data["bonus"] == data["parry"] + data["parry_bonus"]
    return [
        LogLine(f"Clash: d20 {ours}", detail=True),
        LogLine(f"against {data['weapon']}: d20 {_sum(data['parry'], data['parry_bonus'])}", detail=True),
        LogLine(
            f"{names[winner]} wins the Clash" + ": ties go to the attacker" * tied,
            detail=True,
            flash="Wins Clash",
            over=winner,
        ),
    ]


def _skill_defense(data: Data, names: Names) -> list[LogLine]:
    text = f"Skill Defense cancels the hit, for {data['cost']} Skill"
    return [LogLine(text, detail=True, flash="Skill Defense", over=data["unit"])]


def _auto_hit(data: Data, names: Names) -> list[LogLine]:
    return [LogLine("automatic hit" + f", for {data['skill']} Skill" * bool(data["skill"]), detail=True)]


LOG: dict[str, Describe] = {
    **MOVES,
    "to-hit": _to_hit,
    "save": _save,
    "clash": _clash,
    "skill-defense": _skill_defense,
    "skill-short": lambda data, names: [
        LogLine(f"Skill Defense would cost {data['cost']}, and it has {data['left']}", detail=True)
    ],
    "auto-hit": _auto_hit,
    "defensive-fire": lambda data, names: [LogLine(f"{names[data['unit']]} uses defensive fire", data["unit"])],
}
