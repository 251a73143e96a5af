"""The combat results table, what each result does, and the exact chances that follow."""

from collections import defaultdict
from fractions import Fraction

from game.engine.views import Odds
from game.rulesets.ogresuit.attack import Attack
from game.rulesets.ogresuit.guntank import TREADS
from game.rulesets.ogresuit.numbers import Numbers

DIE = 6


def column(rules: Numbers, ratio: Fraction) -> tuple[str, tuple[str, ...]]:
    """The column for some odds, rounded in the defender's favor, and its result for each face."""
    for least, name in rules.columns:
        if ratio >= least:
            return name, rules.odds[name]
    return f"under {rules.columns[-1][1]}", ("-",) * DIE


def effect(attack: Attack, result: str, left: int, disabled: bool) -> tuple[int, bool]:
    """The damage that a result does to a target with so much left, and whether it is then disabled."""
    if result == "x":
        return attack.strength if attack.kind == "suit" or attack.part == TREADS else left, disabled
    if result == "d" and attack.kind == "infantry":
        return min(left, 1), False
    if result == "d" and attack.kind == "vehicle":
        return left * disabled, True
    return 0, disabled


def chances(rules: Numbers, attack: Attack, rolls: int, stop: bool = True) -> Odds:
    """A hit is any result that does something. Without `stop`, rolls go on after the target has fallen."""
    states = {(0, attack.disabled): 1.0}
    for _ in range(rolls):
        following: dict[tuple[int, bool], float] = defaultdict(float)
        for (total, disabled), chance in states.items():
            left = max(attack.left - total, 0)
            for result in column(rules, attack.ratio(left))[1] if left or not stop else "-" * DIE:
                damage, now = effect(attack, result, left, disabled)
                following[total + damage, now] += chance / DIE
        states = following
    totals: dict[int, float] = defaultdict(float)
    for (total, _), chance in states.items():
        totals[total] += chance
    hit = sum(chance for state, chance in states.items() if state != (0, attack.disabled))
    destroy = sum(chance for total, chance in totals.items() if min(total, attack.left) >= attack.health)
    return Odds(min(float(hit), 1.0), min(float(destroy), 1.0), tuple(sorted(totals.items())))


def outcome(attack: Attack, result: str, left: int, disabled: bool) -> str:
    """A result in words."""
    damage, now = effect(attack, result, left, disabled)
    if not damage:
        return "disables" if now != disabled else "no effect"
    if attack.part:
        return f"{min(damage, left)} off the treads" if attack.part == TREADS else "destroys the weapon"
    if damage >= left:
        return "destroys"
    return "one squad" if attack.kind == "infantry" else f"{damage} damage"
