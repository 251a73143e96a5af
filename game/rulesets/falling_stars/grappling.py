"""Grappling: the leap, the catch, pushing and forfeiting, and getting up again."""

from game.engine.components import BATTLE
from game.engine.options import Decision, Kind, Option
from game.engine.orders import PickOrder
from game.engine.rule import Aftermath, RuleWithNumbers
from game.engine.views import Modifier, percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, suits
from game.rulesets.falling_stars.attack import Attack, AttackRule
from game.rulesets.falling_stars.components import Grappling, Leap, Pace, Prone, Suit
from game.rulesets.falling_stars.contest import Contestant
from game.rulesets.falling_stars.events import Caught, Forfeited, Pushed, Rose
from game.rulesets.falling_stars.numbers import Numbers

STANDING = "Catch"


class Clinch(AttackRule):
    """Grapplers attack only each other, and what they can still use always hits."""

    def apply(self, world: World, attack: Attack) -> None:
        if grappling := world.maybe(attack.attacker, Grappling):
            if attack.target != grappling.partner:
                attack.refuse("A grappler can attack only the suit that it is grappling")
            elif not attack.weapons and attack.key not in ("punch", "kick"):
                attack.refuse("A grappler can only kick, head-butt, push or fire head and chest weapons")
            if attack.key == "punch":
                attack.label = "Head-butt"
            attack.sure = True
            attack.modifiers.append(Modifier("Grappling", True, "it cannot be evaded", "always hits"))
        elif attack.key == "grapple" and world.get(attack.attacker, Pace).leapt:
            attack.refuse("A suit may start one grapple a round")
        elif attack.key == "grapple" and world.has(attack.target, Prone):
            attack.refuse("The target is already on the ground")


class PartedGrapplers(RuleWithNumbers[Aftermath, Numbers]):
    """A grapple ends if the referee has moved the suits apart."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        for uid, grappling in world.each(Grappling):
            if not suits.can_touch(world, uid, grappling.partner, self.rules.range_of("grapple")):
                damage.part(world, uid)


# The leap


def leap_lands(world: World, rules: Numbers, leap: Leap) -> None:
    """Wait for the target to catch it, if it could."""
    able = defense.arms_free(world, leap.attacker) and defense.arms_free(world, leap.target)
    if able and not suits.short_of(world, leap.target, rules.grappling.catch_ap):
        world.set(BATTLE, leap)
    else:
        _bowl_over(world, rules, leap)


def _bowl_over(world: World, rules: Numbers, leap: Leap) -> None:
    damage.harm(world, rules, leap.target, leap.damage, leap.attacker)
    damage.knock_over(world, rules, leap.target, leap.attacker)


def decision(world: World, rules: Numbers) -> Decision:
    leap = world.get(BATTLE, Leap)
    prompt = f"{suits.name(world, leap.attacker)} leaps onto {suits.name(world, leap.target)}. Catch it?"
    lethal = damage.fatal(world, rules, leap.target, leap.damage)
    return Decision(world.side(leap.target), "catch", prompt, leap.target, True, STANDING, lethal)


def replies(world: World, rules: Numbers) -> list[Option]:
    leap = world.get(BATTLE, Leap)
    catch = f"{rules.grappling.catch_ap} AP · a grapple begins"
    fall = f"{leap.damage} damage, and {rules.grappling.prone:+d} to dodge until it rises"
    return [
        Option(Kind.PICK, PickOrder("catch", leap.target), "Catch", catch, "yes"),
        Option(Kind.PICK, PickOrder("fall", leap.target), "Be knocked over", fall, "no"),
    ]


def reply(world: World, rules: Numbers, order: PickOrder) -> bool:
    leap = world.get(BATTLE, Leap)
    world.remove(BATTLE, Leap)
    if order.action == "catch":
        suits.pay(world, leap.target, rules.grappling.catch_ap)
        world.set(leap.attacker, Grappling(leap.target))
        world.set(leap.target, Grappling(leap.attacker))
        world.emit(Caught(leap.target, leap.attacker, expected=-leap.damage))
    else:
        _bowl_over(world, rules, leap)
    return True


# In the grapple, and after it


def push_chances(world: World, rules: Numbers, uid: str, partner: str) -> tuple[float, float]:
    """That a suit knocks its partner over, and that it falls itself."""
    ours = world.get(uid, Suit).output
    theirs = world.get(partner, Suit).output
    lead = rules.grappling.margin - 1
    return contest.beats(ours - lead, theirs), contest.beats(theirs - lead, ours)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    costs = rules.grappling
    if world.has(uid, Prone):
        return [suits.action(world, PickOrder("rise", uid), "Rise", costs.rise_ap, "to move and dodge freely")]
    if grappling := world.maybe(uid, Grappling):
        wins, loses = push_chances(world, rules, uid, grappling.partner)
        odds = f"{percent(wins)} to topple, {percent(loses)} to fall"
        return [
            suits.action(world, PickOrder("push", uid), "Push", costs.push_ap, odds),
            suits.action(world, PickOrder("forfeit", uid), "Forfeit the grapple", costs.forfeit_ap),
        ]
    return []


def _push(world: World, rules: Numbers, uid: str) -> None:
    partner = world.get(uid, Grappling).partner
    pusher = Contestant(uid, "Push", world.get(uid, Suit).output)
    pushed = Contestant(partner, "Push back", world.get(partner, Suit).output)
    margin = contest.oppose(world, pusher, pushed)
    if abs(margin) < rules.grappling.margin:
        return
    damage.part(world, uid)
    if margin > 0:
        damage.knock_over(world, rules, partner, by=uid)
    else:
        damage.knock_over(world, rules, uid, by=partner)


def apply(world: World, rules: Numbers, order: PickOrder) -> bool:
    uid = order.unit
    costs = rules.grappling
    if order.action == "rise":
        suits.pay(world, uid, costs.rise_ap)
        world.emit(Rose(uid))
        world.remove(uid, Prone)
    elif order.action == "forfeit":
        suits.pay(world, uid, costs.forfeit_ap)
        world.emit(Forfeited(uid))
        damage.part(world, uid)
    else:
        suits.pay(world, uid, costs.push_ap)
        world.emit(Pushed(uid))
        _push(world, rules, uid)
    return True
