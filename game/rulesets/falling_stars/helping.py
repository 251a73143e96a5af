"""Shielding, guarding and saving a friend who is attacked, or lifting a fallen one out of harm's way."""

from collections.abc import Iterator

from game.engine.world import World
from game.rulesets.falling_stars import carrying, defense, suits
from game.rulesets.falling_stars.components import Answer, Carried, Grappling, Prone, Strike, Suit
from game.rulesets.falling_stars.numbers import Numbers

STANDING = "Help"
TAKES_THE_BLOW = ("shove", "leap", "lift", "turn")


def can_shove(rules: Numbers, saver: Suit, friend: Suit) -> bool:
    ease = rules.helping.gundam_shove if friend.gundam else rules.helping.shove
    return not friend.heavy or saver.output >= friend.armor - ease


def _saves(world: World, rules: Numbers, uid: str, friend: str) -> list[Answer]:
    """Leaping between is only ever the worse way, so it is offered to a suit too weak to shove."""
    bonus = defense.evasion(world, rules, uid)
    cost = rules.helping.save_ap
    if can_shove(rules, world.get(uid, Suit), world.get(friend, Suit)):
        found = [Answer(uid, "shove", "Save: shove it clear", bonus, cost)]
    else:
        found = [Answer(uid, "leap", "Save: leap between", bonus + rules.helping.leap, cost)]
    if not carrying.cannot_lift(world, rules, uid, friend):
        found.append(Answer(uid, "lift", "Lift it and take the blow", None, rules.helping.lift_ap))
    return found


def answers(world: World, rules: Numbers, uid: str, strike: Strike) -> list[Answer]:
    """What a friend that is near enough can pay to do."""
    found = []
    for block in defense.blocks(world, rules, uid, strike):
        how = "guard" if rules.gear[block.item].mount == "remote" else "shield"
        found.append(block._replace(how=how, label=f"{how.capitalize()} it: {rules.gear[block.item].name}"))
    harmful = rules.gear[strike.key].damage is not None and not strike.disarm
    if harmful and not world.has(uid, Prone) and not world.has(strike.target, Carried):
        found += _saves(world, rules, uid, strike.target)
    return [answer for answer in found if not suits.short_of(world, uid, answer.ap)]


def all_answers(world: World, rules: Numbers, strike: Strike, *busy: str) -> Iterator[Answer]:
    """What each friend but the `busy` ones could do, in the order of asking. Nobody can come between grapplers."""
    if strike.sure or strike.key == "grapple":
        return
    for uid in suits.fighters(world, world.side(strike.target)):
        if uid == strike.target or uid in busy or world.has(uid, Grappling):
            continue
        if suits.can_touch(world, uid, strike.target, rules.reach.help):
            yield from answers(world, rules, uid, strike)


def next_helper(world: World, rules: Numbers, strike: Strike) -> str:
    """The next friend to be asked, or nothing."""
    defender = strike.defense.unit if strike.defense else ""
    return next((answer.unit for answer in all_answers(world, rules, strike, defender, *strike.asked)), "")
