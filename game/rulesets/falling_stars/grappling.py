"""Grappling: the leap, the catch, pushing and forfeiting, and getting up again."""

from game.engine.components import BATTLE
from game.engine.orders import Decision, Kind, Option, Order
from game.engine.systems import System
from game.engine.views import Modifier, percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, suits
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Grappling, Leap, Pace, Prone, Suit
from game.rulesets.falling_stars.numbers import Numbers

STANDING = "Catch"


class Clinch(System[Numbers, Attack]):
    """Grapplers attack only each other, and what they can still use always hits."""

    def process(self, world: World, attack: Attack) -> None:
        if grappling := world.maybe(attack.attacker, Grappling):
            if attack.target != grappling.partner:
                attack.refuse("A grappler can attack only the suit that it is grappling")
            elif not attack.weapons and attack.key not in ("punch", "kick"):
                attack.refuse("A grappler can only kick, head-butt, push or fire head and chest weapons")
            attack.sure, attack.label = True, "Head-butt" if attack.key == "punch" else attack.label
            attack.modifiers.append(Modifier("Grappling", True, "it cannot be evaded", "always hits"))
        elif attack.key == "grapple" and world.get(attack.attacker, Pace).leapt:
            attack.refuse("A suit may start one grapple a round")
        elif attack.key == "grapple" and world.has(attack.target, Prone):
            attack.refuse("The target is already on the ground")


def leap_lands(world: World, rules: Numbers, leap: Leap) -> None:
    able = all(defense.arms_free(world, uid) for uid in (leap.attacker, leap.target))
    if able and not suits.short_of(world, leap.target, rules.grappling.catch_ap):
        world.set(BATTLE, leap)
    else:
        _bowl_over(world, rules, leap)


def _bowl_over(world: World, rules: Numbers, leap: Leap) -> None:
    damage.harm(world, rules, leap.target, leap.damage, leap.attacker)
    damage.knock_over(world, rules, leap.target, leap.attacker)


def decision(world: World, rules: Numbers) -> Decision:
    attacker, target, amount = world.get(BATTLE, Leap)
    prompt = f"{suits.name(world, attacker)} leaps onto {suits.name(world, target)}. Catch it?"
    return Decision(
        world.side(target), "catch", prompt, target, True, STANDING, damage.fatal(world, rules, target, amount)
    )


def replies(world: World, rules: Numbers) -> list[Option]:
    _, target, amount = world.get(BATTLE, Leap)
    fall = f"{amount} damage, and {rules.grappling.prone:+d} to dodge until it rises"
    return [
        Option(Kind.PICK, Order("catch", target), "Catch", f"{rules.grappling.catch_ap} AP · a grapple begins", "yes"),
        Option(Kind.PICK, Order("fall", target), "Be knocked over", fall, "no"),
    ]


def reply(world: World, rules: Numbers, order: Order) -> bool:
    leap = world.get(BATTLE, Leap)
    world.remove(BATTLE, Leap)
    if order.action == "catch":
        suits.pay(world, leap.target, rules.grappling.catch_ap)
        world.set(leap.attacker, Grappling(leap.target))
        world.set(leap.target, Grappling(leap.attacker))
        world.emit("caught", unit=leap.target, partner=leap.attacker, by=leap.attacker, expected=-leap.damage)
    else:
        _bowl_over(world, rules, leap)
    return True


def push_chances(world: World, rules: Numbers, uid: str, other: str) -> tuple[float, float]:
    """That the first knocks the second over, and that it falls itself."""
    ours, theirs = world.get(uid, Suit).output, world.get(other, Suit).output
    lead = rules.grappling.margin - 1
    return contest.beats(ours - lead, theirs), contest.beats(theirs - lead, ours)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    costs = rules.grappling
    if world.has(uid, Prone):
        return [suits.action(world, Order("rise", uid), "Rise", costs.rise_ap, "to move and dodge freely")]
    if grappling := world.maybe(uid, Grappling):
        wins, loses = push_chances(world, rules, uid, grappling.partner)
        odds = f"{percent(wins)} to topple, {percent(loses)} to fall"
        return [
            suits.action(world, Order("push", uid), "Push", costs.push_ap, odds),
            suits.action(world, Order("forfeit", uid), "Forfeit the grapple", costs.forfeit_ap),
        ]
    return []


def apply(world: World, rules: Numbers, order: Order) -> bool:
    uid, costs = order.unit, rules.grappling
    suits.pay(world, uid, {"rise": costs.rise_ap, "push": costs.push_ap, "forfeit": costs.forfeit_ap}[order.action])
    world.emit(order.action, unit=uid)
    if order.action == "rise":
        world.remove(uid, Prone)
    elif order.action == "forfeit":
        damage.part(world, uid)
    else:
        other = world.get(uid, Grappling).partner
        ours, theirs = (world.get(key, Suit).output for key in (uid, other))
        margin = contest.oppose(world, (uid, "Push", ours), (other, "Push back", theirs))
        if abs(margin) >= costs.margin:
            damage.part(world, uid)
            loser, winner = (other, uid) if margin > 0 else (uid, other)
            damage.knock_over(world, rules, loser, winner)
    return True
