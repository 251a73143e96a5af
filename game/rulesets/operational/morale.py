"""After a success, a d6 on the target's morale says what becomes of it."""

from collections import defaultdict

from game.engine.views import Odds
from game.rulesets.operational import success
from game.rulesets.operational.attack import Attack
from game.rulesets.operational.numbers import Numbers

VERB = "eliminate"


def loss(outcome: str, left: int, cornered: bool) -> int:
    """The steps of strength that an outcome takes."""
    if outcome == "eliminated":
        return left
    halved = outcome == "halved" or (outcome == "retreats" and cornered)
    return min(left, 1) if halved else 0


def words(outcome: str, left: int, cornered: bool) -> str:
    """What an outcome comes to for this target."""
    lost = loss(outcome, left, cornered)
    return "eliminated" if lost >= left else "halved" if lost else outcome


def chances(rules: Numbers, attack: Attack, shots: int = 1) -> Odds:
    """A hit is a success, whatever the morale roll then makes of it."""
    succeeds, totals = success.chance(attack), {0: 1.0}
    for _ in range(shots):
        following: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            following[total] += chance * (1 - succeeds)
            for outcome in rules.morale[attack.theirs.morale]:
                lost = loss(outcome, attack.left - total, attack.cornered)
                following[total + lost] += chance * succeeds / success.DIE
        totals = following
    damage = tuple((total, chance) for total, chance in sorted(totals.items()) if chance)
    return Odds(1 - (1 - succeeds) ** shots, min(totals.get(attack.left, 0.0), 1.0), damage, VERB)
