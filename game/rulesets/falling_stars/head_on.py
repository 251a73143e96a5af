"""Head-on: two battered suits agree to settle it with one pass of their blades."""

import math

from game.engine.components import BATTLE, Health, other
from game.engine.orders import Decision, Kind, Option, Order
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, hands, rage, suits
from game.rulesets.falling_stars.components import Challenge, Pace, Prone
from game.rulesets.falling_stars.numbers import Numbers

DESTROY = "destroy"


def _blade(world: World, rules: Numbers, uid: str) -> str:
    blades = [key for key in hands.owned(world, uid) if key in rules.weapons and rules.gear[key].melee]
    return max(blades, key=lambda key: rules.gear[key].accuracy, default="")


def _bonus(world: World, rules: Numbers, uid: str, to_destroy: bool) -> int:
    fury = rage.enraged(world, rules, uid)
    bonus = defense.aim(world, uid) + rules.gear[_blade(world, rules, uid)].accuracy + (fury.accuracy if fury else 0)
    return bonus + rules.head_on.destroy * to_destroy


def battered(world: World, rules: Numbers, uid: str) -> bool:
    left, full = world.get(uid, Health)
    return left * rules.head_on.share < full


def _unfit(world: World, rules: Numbers, uid: str) -> str:
    if not battered(world, rules, uid):
        return f"{suits.name(world, uid)} is not under 1/{rules.head_on.share} of its tolerance"
    if not _blade(world, rules, uid) or not defense.arms_free(world, uid) or world.has(uid, Prone):
        return f"{suits.name(world, uid)} must be standing, with a melee weapon that it can use"
    return ""


def _refusal(world: World, rules: Numbers, uid: str, target: str) -> str:
    if world.get(uid, Pace).challenged:
        return "A suit may make one challenge a round"
    if fault := _unfit(world, rules, uid) or _unfit(world, rules, target):
        return fault
    return "" if suits.within(world, uid, target, math.inf) else "It cannot see that suit"


def chances(world: World, rules: Numbers, challenge: Challenge, answer_destroys: bool) -> tuple[float, float]:
    """That the challenger alone is left standing, and that the other suit is."""
    ours = _bonus(world, rules, challenge.challenger, challenge.to_destroy)
    theirs = _bonus(world, rules, challenge.target, answer_destroys)
    return contest.beats(ours, theirs), contest.beats(theirs, ours)


def _words(wins: float, loses: float) -> str:
    return f"{percent(wins)} win, {percent(loses)} lose, {percent(1 - wins - loses)} both fall"


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    found = []
    for foe in suits.fighters(world, other(world.side(uid))):
        refusal = _refusal(world, rules, uid, foe)
        for aim, label in (("", "Head-on"), (DESTROY, "Head-on to destroy")):
            odds = "" if refusal else _words(*chances(world, rules, Challenge(uid, foe, bool(aim)), False))
            order = Order("head-on", uid, foe, aim)
            found.append(suits.action(world, order, f"{label}: {suits.name(world, foe)}", 0, odds, refusal))
    return found


def apply(world: World, rules: Numbers, order: Order) -> bool:
    world.set(order.unit, world.get(order.unit, Pace)._replace(challenged=True))
    world.set(BATTLE, Challenge(order.unit, order.target, bool(order.choice)))
    world.emit("challenge", unit=order.unit, target=order.target)
    return False


def decision(world: World, rules: Numbers) -> Decision:
    challenger, target, to_destroy = world.get(BATTLE, Challenge)
    aim = ", aiming to destroy" * to_destroy
    prompt = f"{suits.name(world, challenger)} challenges {suits.name(world, target)} to a head-on charge{aim}."
    return Decision(world.side(target), "head-on", prompt, target, True, lethal=True)


def replies(world: World, rules: Numbers) -> list[Option]:
    challenge = world.get(BATTLE, Challenge)
    found = [
        Option(
            Kind.PICK,
            Order("charge", challenge.target, choice=aim),
            label,
            _words(*chances(world, rules, challenge, bool(aim))[::-1]),
            "yes",
        )
        for aim, label in (("", "Charge"), (DESTROY, "Charge to destroy"))
    ]
    return [*found, Option(Kind.PICK, Order("decline", challenge.target), "Decline", role="no")]


def reply(world: World, rules: Numbers, order: Order) -> bool:
    challenger, target, to_destroy = world.get(BATTLE, Challenge)
    world.remove(BATTLE, Challenge)
    world.emit(order.action, unit=target)
    if order.action == "decline":
        return False
    aims = {challenger: to_destroy, target: bool(order.choice)}
    first, second = (
        (uid, rules.gear[_blade(world, rules, uid)].name, _bonus(world, rules, uid, aim)) for uid, aim in aims.items()
    )
    margin = contest.oppose(world, first, second)
    for winner, loser, lead in ((challenger, target, margin), (target, challenger, -margin)):
        if lead > 0 and aims[winner]:
            damage.explode(world, rules, loser, winner)
        elif lead >= 0:
            damage.incapacitate(world, rules, loser, winner)
    return True
