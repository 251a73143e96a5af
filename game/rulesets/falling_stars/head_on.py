"""Head-on: two battered suits agree to settle it with one pass of their blades."""

import math
from typing import NamedTuple

from game.engine.components import BATTLE, Health
from game.engine.options import Decision, Kind, Option
from game.engine.orders import PickOrder
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, hands, rage, suits
from game.rulesets.falling_stars.components import Challenge, Pace, Prone
from game.rulesets.falling_stars.contest import Contestant
from game.rulesets.falling_stars.events import Challenged, Charged, Declined
from game.rulesets.falling_stars.numbers import Numbers

DESTROY = "destroy"
AIMS = {"": "", DESTROY: " to destroy"}
"""Each `choice` that an order may have, and the words that it adds to a button."""


class Chances(NamedTuple):
    """That one suit alone is left standing, and that the other is."""

    wins: float
    loses: float

    @property
    def words(self) -> str:
        return f"{percent(self.wins)} win, {percent(self.loses)} lose, {percent(1 - self.wins - self.loses)} both fall"


def _blade(world: World, rules: Numbers, uid: str) -> str:
    blades = [key for key in hands.owned(world, uid) if key in rules.weapons and rules.gear[key].melee]
    return max(blades, key=lambda key: rules.gear[key].accuracy, default="")


def _charger(world: World, rules: Numbers, uid: str, to_destroy: bool) -> Contestant:
    key = _blade(world, rules, uid)
    blade = rules.gear[key]
    bonus = defense.aim(world, uid) + blade.accuracy
    if fury := rage.enraged(world, rules, uid):
        bonus += fury.accuracy
    if to_destroy:
        bonus += rules.head_on.destroy
    return Contestant(uid, hands.name_of(world, rules, uid, key), bonus)


def battered(world: World, rules: Numbers, uid: str) -> bool:
    """Whether a suit is low enough for a head-on."""
    health = world.get(uid, Health)
    return health.left * rules.head_on.share < health.full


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


def chances(
    world: World, rules: Numbers, uid: str, foe: str, to_destroy: bool = False, foe_to_destroy: bool = False
) -> Chances:
    """The first suit's chances, given whether each aims to destroy."""
    ours = _charger(world, rules, uid, to_destroy).bonus
    theirs = _charger(world, rules, foe, foe_to_destroy).bonus
    return Chances(contest.beats(ours, theirs), contest.beats(theirs, ours))


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    found = []
    for foe in suits.foes(world, uid):
        refusal = _refusal(world, rules, uid, foe)
        for aim, words in AIMS.items():
            odds = "" if refusal else chances(world, rules, uid, foe, aim == DESTROY).words
            label = f"Head-on{words}: {suits.name(world, foe)}"
            found.append(suits.action(world, PickOrder("head-on", uid, foe, aim), label, 0, odds, refusal))
    return found


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    world.set(order.unit, world.get(order.unit, Pace)._replace(challenged=True))
    world.set(BATTLE, Challenge(order.unit, order.target, order.choice == DESTROY))
    world.emit(Challenged(order.unit, order.target))
    return False


def decision(world: World, rules: Numbers) -> Decision:
    challenger, target, to_destroy = world.get(BATTLE, Challenge)
    aim = ", aiming to destroy" if to_destroy else ""
    prompt = f"{suits.name(world, challenger)} challenges {suits.name(world, target)} to a head-on charge{aim}."
    return Decision(world.side(target), "head-on", prompt, target, reaction=True, lethal=True)


def replies(world: World, rules: Numbers) -> list[Option]:
    challenger, target, to_destroy = world.get(BATTLE, Challenge)
    found = []
    for aim, words in AIMS.items():
        odds = chances(world, rules, target, challenger, aim == DESTROY, to_destroy).words
        found.append(Option(Kind.PICK, PickOrder("charge", target, choice=aim), f"Charge{words}", odds, "yes"))
    return [
        *found,
        Option(Kind.PICK, PickOrder("decline", target), "Decline", "no charge; the challenger keeps its action", "no"),
    ]


def _cut_down(world: World, rules: Numbers, uid: str, foe: str, margin: int, to_destroy: bool) -> None:
    if margin > 0 and to_destroy:
        damage.explode(world, rules, foe, uid)
    elif margin >= 0:
        damage.incapacitate(world, rules, foe, uid)


def reply(world: World, rules: Numbers, order: PickOrder) -> bool:
    challenger, target, to_destroy = world.get(BATTLE, Challenge)
    world.remove(BATTLE, Challenge)
    if order.action == "decline":
        world.emit(Declined(target))
        return False
    world.emit(Charged(target))
    answer_destroys = order.choice == DESTROY
    first = _charger(world, rules, challenger, to_destroy)
    second = _charger(world, rules, target, answer_destroys)
    margin = contest.oppose(world, first, second)
    _cut_down(world, rules, challenger, target, margin, to_destroy)
    _cut_down(world, rules, target, challenger, -margin, answer_destroys)
    return True
