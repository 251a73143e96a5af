"""The odds of an attack when its target's owner uses the shield as well as it can."""

from collections import defaultdict
from functools import cache

from game.engine.standing_orders import Answer
from game.engine.views import Odds
from game.rulesets.ogresuit import odds_table
from game.rulesets.ogresuit.attack import Attack
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.tables import DIE

Totals = dict[int, float]
"""The chance of each total of damage."""

COST = "defending spends its shield"


def against_shield(rules: Numbers, attack: Attack, rolls: int, standing: Answer, stop: bool = True) -> Odds:
    """The owner makes destruction as unlikely as it can, and then damage as small, unless it has a `standing` order.

    A hit that the shield negates still counts as a hit. Without `stop`, rolls go on after the target has fallen.
    """

    def destroys(totals: Totals) -> float:
        return sum(chance for total, chance in totals.items() if total >= attack.left)

    def severity(totals: Totals) -> tuple[float, float]:
        return round(destroys(totals), 12), sum(total * chance for total, chance in totals.items())

    def after_hit(still: int, taken: int, damage: int, disabled: bool) -> Totals:
        shielded = outlook(still, taken, disabled, False)
        unshielded = outlook(still, taken + damage, disabled, True)
        if standing is Answer.ASK:
            return min(shielded, unshielded, key=severity)
        return shielded if standing.says_yes(lethal=taken + damage >= attack.left) else unshielded

    @cache
    def outlook(still: int, taken: int, disabled: bool, has_shield: bool) -> Totals:
        left = max(attack.left - taken, 0)
        if not still or (stop and not left):
            return {taken: 1.0}
        totals: Totals = defaultdict(float)
        for result in odds_table.column(rules, attack.ratio(left)).results:
            damage, now_disabled = odds_table.effect(attack, result, left, disabled)
            if damage and has_shield:
                following = after_hit(still - 1, taken, damage, disabled)
            else:
                following = outlook(still - 1, taken + damage, now_disabled, has_shield)
            for total, chance in following.items():
                totals[total] += chance / DIE
        return totals

    bare = odds_table.chances(rules, attack, rolls, stop)
    if standing is Answer.NEVER:
        return bare
    totals = outlook(rolls, 0, attack.disabled, True)
    best = Odds(bare.hit, min(float(destroys(totals)), 1.0), tuple(sorted(totals.items())), bare=bare, cost=COST)
    return best if best.mean_damage < bare.mean_damage - 1e-12 else bare
