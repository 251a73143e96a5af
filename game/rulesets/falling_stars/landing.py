"""One shot once its answers are chosen: whom it may fall on, and what it does there. No dice are rolled here."""

from collections.abc import Sequence

from game.engine.components import BATTLE, Disabled
from game.engine.world import World
from game.rulesets.falling_stars import carrying, contest, damage, disarm, grappling, helping, holds, suits
from game.rulesets.falling_stars.components import Answer, Hold, Leap, Strike
from game.rulesets.falling_stars.events import Seized
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure

NOBODY = ""


def lands(strike: Strike, *answers: Answer) -> float:
    """The chance that the blow gets past all of those answers to its target."""
    bonuses = []
    for answer in answers:
        if answer.how == "lift":
            return 0.0
        if answer.bonus is not None:
            bonuses.append(answer.bonus)
    return contest.beats(strike.accuracy, *bonuses)


def taker(answer: Answer) -> str:
    """Whom the blow falls on if that answer succeeds."""
    return answer.unit if answer.how in helping.TAKES_THE_BLOW else NOBODY


def victims(strike: Strike, answers: Sequence[Answer]) -> dict[str, float]:
    """The chance that the blow falls on each suit, or on NOBODY. An answer counts only if those before it fail."""
    chances: dict[str, float] = {}
    unstopped = 1.0
    for tried, answer in enumerate(answers, 1):
        still_unstopped = lands(strike, *answers[:tried])
        chances[taker(answer)] = chances.get(taker(answer), 0.0) + unstopped - still_unstopped
        unstopped = still_unstopped
    chances[strike.target] = unstopped
    return {victim: chance for victim, chance in chances.items() if chance}


def finish_shot(world: World, rules: Numbers, strike: Strike, answers: Sequence[Answer], victim: str) -> None:
    """Let the blow fall on `victim`, and leave the next shot waiting if there is one."""
    was_out = world.has(strike.target, Disabled)
    world.remove(BATTLE, Strike)
    for answer in answers:
        if answer.how == "lift":
            carrying.lift(world, rules, answer.unit, strike.target)
    if victim:
        _fall_on(world, rules, strike, victim)
    has_fallen = not world.has(strike.target, Figure) or world.has(strike.target, Disabled) != was_out
    if strike.shots > 1 and not has_fallen and suits.active(world, strike.attacker):
        world.set(BATTLE, strike._replace(shots=strike.shots - 1, defense=None, asked=(), headline=None))


def _fall_on(world: World, rules: Numbers, strike: Strike, victim: str) -> None:
    gear = rules.gear[strike.key]
    amount = damage.of_strike(world, rules, strike, victim)
    if not strike.sure:
        damage.part(world, victim)
    if strike.disarm:
        if victim == strike.target:
            disarm.knock_away(world, rules, strike)
    elif strike.key == "grapple":
        grappling.leap_lands(world, rules, Leap(strike.attacker, victim, amount))
    else:
        if gear.damage is not None:
            damage.harm(world, rules, victim, amount, strike.attacker)
        if gear.recoil:
            damage.harm(world, rules, strike.attacker, gear.recoil, strike.attacker)
        if gear.hold and strike.shots == 1 and suits.active(world, victim):
            world.emit(Seized(victim, strike.attacker))
            holds.keep(world, rules, Hold(strike.attacker, victim, strike.key))
