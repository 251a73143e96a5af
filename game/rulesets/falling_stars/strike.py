"""An attack from declaration to damage: the defender chooses, then any helper, and then all roll together."""

from game.engine.components import BATTLE, SIDES, Disabled, Facing
from game.engine.orders import Decision, Option, Order
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import (
    carrying,
    contest,
    damage,
    defense,
    disarm,
    grappling,
    hands,
    helping,
    holds,
    suits,
)
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Answer, Hold, Leap, Pace, Strike
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, bearing


def lands(strike: Strike, *answers: Answer) -> float:
    """The chance that the blow gets past all of those answers to its target."""
    if any(answer.how == "lift" for answer in answers):
        return 0.0
    return contest.beats(strike.accuracy, *[answer.bonus for answer in answers if answer.bonus is not None])


def declare(world: World, rules: Numbers, attack: Attack) -> bool:
    """Pay for a legal attack and play it as far as it goes. Says whether the action is over."""
    uid = attack.attacker
    suits.pay(world, uid, attack.ap)
    if attack.arms:
        hands.use(world, rules, uid, attack.arms, attack.shots)
    if attack.key == "grapple":
        world.set(uid, world.get(uid, Pace)._replace(leapt=True))
    world.set(uid, Facing(bearing(suits.body(world, uid).at, suits.body(world, attack.target).at)))
    world.set(BATTLE, attack.strike())
    return _advance(world, rules)


def _advance(world: World, rules: Numbers) -> bool:
    while strike := world.maybe(BATTLE, Strike):
        if not strike.defense:
            only, *others = defense.answers(world, rules, strike)
            if others:
                return False
            world.set(BATTLE, strike := strike._replace(defense=only))
        if helping.next_helper(world, rules, strike):
            return False
        _resolve(world, rules, strike, None)
    return not world.has(BATTLE, Leap) and not world.has(BATTLE, Hold)


def _victim(world: World, strike: Strike, answers: list[Answer]) -> str:
    """Roll, and say whom the blow falls on, if anyone. A helper's roll counts only if the defender's fails."""
    rolled = [answer for answer in answers if answer.bonus is not None]
    succeeded = [answer for answer in answers if answer.how == "lift"]
    if rolled:
        rolls = [contest.roll(world, strike.attacker, strike.label, strike.accuracy)]
        rolls += [contest.roll(world, answer.unit, answer.label, answer.bonus or 0) for answer in rolled]
        world.emit("contest", rolls=rolls)
        needed = contest.total(rolls[0])
        succeeded += [answer for answer, roll in zip(rolled, rolls[1:], strict=True) if contest.total(roll) >= needed]
    if not succeeded:
        return strike.target
    world.emit("foiled", unit=succeeded[0].unit, how=succeeded[0].how)
    return succeeded[0].unit if succeeded[0].how in helping.TAKES_THE_BLOW else ""


def _resolve(world: World, rules: Numbers, strike: Strike, aid: Answer | None) -> None:
    answers = list(filter(None, (strike.defense, aid)))
    hit, amount = lands(strike, *answers), damage.of_strike(world, rules, strike, strike.target)
    was_out = world.has(strike.target, Disabled)
    world.emit(
        "attack",
        unit=strike.attacker,
        target=strike.target,
        weapon=strike.label,
        style=rules.gear[strike.key].style,
        hit=round(hit, 4),
        destroy=round(hit * damage.fatal(world, rules, strike.target, amount), 4),
        expected=round(hit * amount, 4),
        modifiers=list(strike.notes),
        advantages=[],
        **({"fallen": True} if was_out else {}),
    )
    world.remove(BATTLE, Strike)
    if aid and aid.how == "lift":
        carrying.lift(world, rules, aid.unit, strike.target)
    if victim := _victim(world, strike, answers):
        _land(world, rules, strike, victim)
    standing = world.has(strike.target, Figure) and world.has(strike.target, Disabled) == was_out
    if strike.shots > 1 and standing and suits.active(world, strike.attacker):
        world.set(BATTLE, strike._replace(shots=strike.shots - 1, defense=None, asked=()))


def _land(world: World, rules: Numbers, strike: Strike, victim: str) -> None:
    gear, amount = rules.gear[strike.key], damage.of_strike(world, rules, strike, victim)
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
            world.emit("seized", unit=victim, by=strike.attacker)
            holds.keep(world, rules, Hold(strike.attacker, victim, strike.key))


def open_answers(world: World, rules: Numbers) -> list[Answer]:
    """What the suit that is being asked may choose. A helper's first choice is to do nothing."""
    strike = world.get(BATTLE, Strike)
    if not strike.defense:
        return defense.answers(world, rules, strike)
    uid = helping.next_helper(world, rules, strike)
    return [Answer(uid, "stand-by", "Stand by"), *helping.answers(world, rules, uid, strike)]


def order_for(answer: Answer) -> Order:
    return Order(answer.how, answer.unit, choice=answer.item)


def shares(strike: Strike, answer: Answer) -> tuple[float, float]:
    """With that answer added, the chance that the target is hit, and that the answering suit is hit for it."""
    earlier = [strike.defense] if strike.defense else []
    hit = lands(strike, *earlier, answer)
    return hit, (lands(strike, *earlier) - hit) * (answer.how in helping.TAKES_THE_BLOW)


def _threat(world: World, rules: Numbers, strike: Strike, amount: int) -> str:
    if strike.disarm:
        stake = f"to knock away its {rules.gear[strike.disarm].name}"
    else:
        stake = "to seize it" if rules.gear[strike.key].damage is None else f"for {amount} damage"
    attacker = f"{SIDES[world.side(strike.attacker)]} {suits.name(world, strike.attacker)}"
    target = suits.name(world, strike.target)
    return f"{attacker} attacks {target}: {strike.label}, {stake}." + " Another shot follows." * (strike.shots > 1)


def decision(world: World, rules: Numbers) -> Decision:
    strike = world.get(BATTLE, Strike)
    uid = helping.next_helper(world, rules, strike) if strike.defense else defense.usual(world, rules, strike).unit
    amount = damage.of_strike(world, rules, strike, strike.target)
    who = f"{suits.name(world, uid)} ({world.get(uid, Pace).ap} AP)"
    threat, lethal = _threat(world, rules, strike, amount), damage.fatal(world, rules, strike.target, amount)
    if strike.defense:
        return Decision(world.side(uid), "help", f"{threat} Does {who} help?", uid, True, "Help", lethal)
    return Decision(world.side(uid), "defend", f"{threat} How does {who} answer?", uid, True, "Block", lethal)


def replies(world: World, rules: Numbers) -> list[Option]:
    strike = world.get(BATTLE, Strike)
    found: list[Option] = []
    for answer in open_answers(world, rules):
        hit, taken = shares(strike, answer)
        whom = "to be hit" if answer.unit == strike.target else "that it is hit"
        detail = f"{percent(hit)} {whom}"
        if taken:
            detail += f", {percent(taken)} to take {damage.of_strike(world, rules, strike, answer.unit)}"
        option = suits.action(world, order_for(answer), answer.label, answer.ap, detail)
        found.append(option._replace(role="yes" if found else "no"))
    return found


def reply(world: World, rules: Numbers, order: Order) -> bool:
    strike = world.get(BATTLE, Strike)
    answer = next(answer for answer in open_answers(world, rules) if order_for(answer) == order)
    suits.pay(world, answer.unit, answer.ap)
    if answer.item:
        hands.use(world, rules, answer.unit, hands.loaded(world, rules, answer.unit, answer.item)[:1])
    if not strike.defense:
        world.set(BATTLE, strike._replace(defense=answer))
    elif answer.how == "stand-by":
        world.set(BATTLE, strike._replace(asked=(*strike.asked, answer.unit)))
    else:
        _resolve(world, rules, strike, answer)
    return _advance(world, rules)
