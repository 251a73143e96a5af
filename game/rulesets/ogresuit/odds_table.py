"""The combat results table, what each result does, and the exact chances that follow."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from game.engine.views import Odds
from game.rulesets.ogresuit.attack import Attack
from game.rulesets.ogresuit.events import NO_EFFECT
from game.rulesets.ogresuit.guntank import TREADS
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.tables import DIE, faces

MISSES = ("-",) * DIE


class Column(NamedTuple):
    """Its name, such as 2-1, and its result for each face."""

    name: str
    results: tuple[str, ...]


class Effect(NamedTuple):
    """Damage to a target, and whether it is then disabled."""

    damage: int
    disabled: bool


def column(rules: Numbers, ratio: Fraction) -> Column:
    """The column for some odds, rounded in the defender's favor."""
    for least, name in rules.columns:
        if ratio >= least:
            return Column(name, rules.odds[name])
    _, worst = rules.columns[-1]
    return Column(f"under {worst}", MISSES)


def column_for(rules: Numbers, attack: Attack) -> Column:
    """The column for an attack's next roll."""
    return column(rules, attack.ratio(attack.left))


def effect(attack: Attack, result: str, left: int, disabled: bool) -> Effect:
    """What a result does to a target with so much left."""
    if result == "x":
        wears_down = attack.kind == "suit" or attack.part == TREADS
        return Effect(attack.strength if wears_down else left, disabled)
    if result == "d" and attack.kind == "infantry":
        return Effect(min(left, 1), False)
    if result == "d" and attack.kind == "vehicle":
        return Effect(left if disabled else 0, True)
    return Effect(0, disabled)


def chances(rules: Numbers, attack: Attack, rolls: int, stop: bool = True) -> Odds:
    """A hit is any result that does something. Without `stop`, rolls go on after the target has fallen."""
    untouched = Effect(0, attack.disabled)
    states = {untouched: 1.0}
    for _ in range(rolls):
        following: dict[Effect, float] = defaultdict(float)
        for so_far, chance in states.items():
            left = max(attack.left - so_far.damage, 0)
            results = MISSES if stop and not left else column(rules, attack.ratio(left)).results
            for result in results:
                more = effect(attack, result, left, so_far.disabled)
                following[Effect(so_far.damage + more.damage, more.disabled)] += chance / DIE
        states = following
    totals: dict[int, float] = defaultdict(float)
    for state, chance in states.items():
        totals[state.damage] += chance
    hit = sum(chance for state, chance in states.items() if state != untouched)
    destroy = sum(chance for total, chance in totals.items() if min(total, attack.left) >= attack.health)
    return Odds(min(float(hit), 1.0), min(float(destroy), 1.0), tuple(sorted(totals.items())))


# In words


def outcome(attack: Attack, result: str) -> str:
    """What a result does to an attack's target as it stands."""
    damage, disabled = effect(attack, result, attack.left, attack.disabled)
    if not damage:
        return "disables" if disabled != attack.disabled else NO_EFFECT
    if attack.part:
        return f"{min(damage, attack.left)} off the treads" if attack.part == TREADS else "destroys the weapon"
    if damage >= attack.left:
        return "destroys"
    return "one squad" if attack.kind == "infantry" else f"{damage} damage"


def outcomes(rules: Numbers, attack: Attack) -> str:
    """What each face of the die would do."""
    words = [outcome(attack, result) for result in column_for(rules, attack).results]
    return f"On {faces(words)}" if len(set(words)) > 1 else f"No roll: {words[0]}"


def working(rules: Numbers, attack: Attack) -> str:
    """The column, with the sum that gives it."""
    name = column_for(rules, attack).name
    if attack.fixed:
        return f"Odds {name} (attack {attack.strength})"
    by_defense = defaultdict(list)
    for share in attack.shares:
        by_defense[share.against(attack.left)].append(str(share.strength))
    sums = [f"{'+'.join(strengths)} against {defense}" for defense, strengths in by_defense.items()]
    return f"Odds {name} ({', '.join(sums)})"
