"""After a success, a d6 on the target's morale says what becomes of it."""

from collections import defaultdict

from game.engine import casualties
from game.engine.dice import Call
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.one_year_war.tables import DIE, faces
from game.rulesets.operational import retreat, success
from game.rulesets.operational.attack import Attack
from game.rulesets.operational.events import VERB, Eliminated, LostStrength, RolledForMorale
from game.rulesets.operational.numbers import Numbers


def loss(outcome: str, left: int, cornered: bool) -> int:
    """The steps of strength that an outcome takes."""
    if outcome == "eliminated":
        return left
    halved = outcome == "halved" or (outcome == "retreats" and cornered)
    return min(left, 1) if halved else 0


def words(outcome: str, attack: Attack) -> str:
    """What an outcome comes to for an attack's target."""
    lost = loss(outcome, attack.left, attack.cornered)
    if lost >= attack.left:
        return "eliminated"
    return "halved" if lost else outcome


def chances(rules: Numbers, attack: Attack, shots: int = 1) -> Odds:
    """A hit is a success, whatever the morale roll then makes of it."""
    succeeds = success.chance(attack)
    totals = {0: 1.0}
    for _ in range(shots):
        following: dict[int, float] = defaultdict(float)
        for total, chance in totals.items():
            following[total] += chance * (1 - succeeds)
            for outcome in rules.morale[attack.theirs.morale]:
                lost = loss(outcome, attack.left - total, attack.cornered)
                following[total + lost] += chance * succeeds / DIE
        totals = following
    damage = tuple((total, chance) for total, chance in sorted(totals.items()) if chance)
    return Odds(1 - (1 - succeeds) ** shots, min(totals.get(attack.left, 0.0), 1.0), damage, VERB)


def roll(world: World, rules: Numbers, attack: Attack) -> None:
    """Roll for the target of an attack that has succeeded, and carry out the result."""
    target = attack.target
    morale = attack.theirs.morale

    def call() -> Call:
        return Call(target, "for morale", faces([words(outcome, attack) for outcome in rules.morale[morale]]))

    die = world.roll(DIE, call)
    outcome = rules.morale[morale][die - 1]
    world.emit(RolledForMorale(world.side(target), target, words(outcome, attack), die, morale, outcome))
    if lost := loss(outcome, attack.left, attack.cornered):
        casualties.damage(world, target, lost, attack.unit, LostStrength, Eliminated)
    elif outcome == "retreats":
        retreat.fall_back(world, rules, target)
