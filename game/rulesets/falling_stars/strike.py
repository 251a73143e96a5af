"""An attack from declaration to damage: the defender chooses, then any helper, and then all roll together."""

from collections.abc import Sequence

from game.engine.components import BATTLE, Disabled, Facing
from game.engine.names import weapon_name
from game.engine.options import Decision, Option
from game.engine.orders import PickOrder, Refusal
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import chances, contest, damage, defense, hands, helping, landing, suits
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Answer, Headline, Hold, Leap, Pace, Strike
from game.rulesets.falling_stars.contest import Contestant
from game.rulesets.falling_stars.events import Struck
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.roll_events import Foiled
from game.table.figure import bearing

PLACES = 4  # of the chances in a record


def begin(world: World, rules: Numbers, attack: Attack) -> bool:
    """Pay for an attack and play it as far as it goes, or raise Refusal. Says whether the action is over."""
    if attack.refusal:
        raise Refusal(attack.refusal)
    uid = attack.attacker
    suits.pay(world, uid, attack.ap)
    if attack.arms:
        hands.use(world, rules, uid, attack.arms, attack.shots)
    if attack.key == "grapple":
        world.set(uid, world.get(uid, Pace)._replace(leapt=True))
    world.set(uid, Facing(bearing(suits.body(world, uid).at, suits.body(world, attack.target).at)))
    world.set(BATTLE, attack.strike())
    return _advance(world, rules)


def _headline(world: World, rules: Numbers, strike: Strike) -> Headline:
    odds = chances.at_best_play(world, rules, strike)
    return Headline(round(odds.hit, PLACES), round(odds.destroy, PLACES), odds.caveat)


def _advance(world: World, rules: Numbers) -> bool:
    """Resolve shots until someone must be asked. Says whether the action is over."""
    while strike := world.maybe(BATTLE, Strike):
        if not strike.defense:
            usual, *others = defense.answers(world, rules, strike)
            strike = strike._replace(headline=_headline(world, rules, strike), defense=None if others else usual)
            world.set(BATTLE, strike)
        if not strike.defense or helping.next_helper(world, rules, strike):
            return False
        _resolve(world, rules, strike, [strike.defense])
    return not world.has(BATTLE, Leap) and not world.has(BATTLE, Hold)


def _roll(world: World, strike: Strike, answers: Sequence[Answer]) -> Answer | None:
    """Roll, and return the answer that foils the blow, if any. A helper's counts only if the defender's fails."""
    succeeded = [answer for answer in answers if answer.how == "lift"]
    rolled = [answer for answer in answers if answer.bonus is not None]
    if rolled:
        attacker = Contestant(strike.attacker, strike.label, strike.accuracy)
        needed, *totals = contest.roll(world, attacker, *map(defense.contestant, rolled))
        succeeded += [answer for answer, total in zip(rolled, totals, strict=True) if total >= needed]
    return succeeded[0] if succeeded else None


def _expected(world: World, rules: Numbers, strike: Strike, answers: Sequence[Answer]) -> float:
    """This shot's mean damage to anyone, given the answers that were really chosen, so that luck is only the dice."""
    victims = landing.victims(strike, answers)
    return sum(chance * damage.of_strike(world, rules, strike, uid) for uid, chance in victims.items() if uid)


def _resolve(world: World, rules: Numbers, strike: Strike, answers: Sequence[Answer]) -> None:
    headline = strike.headline or _headline(world, rules, strike)  # an older record's strike has none
    world.emit(
        Struck(
            unit=strike.attacker,
            target=strike.target,
            weapon=strike.label,
            style=rules.gear[strike.key].style,
            hit=headline.hit,
            destroy=headline.destroy,
            caveat=headline.caveat,
            expected=round(_expected(world, rules, strike, answers), PLACES),
            modifiers=strike.notes,
            advantages=(),
            shots=strike.shots,
            fallen=world.has(strike.target, Disabled),
        )
    )
    victim = strike.target
    if foil := _roll(world, strike, answers):
        world.emit(Foiled(foil.unit, foil.how))
        victim = landing.taker(foil)
    landing.finish_shot(world, rules, strike, answers, victim)


# Asking the defender, and then its friends


def open_answers(world: World, rules: Numbers) -> list[Answer]:
    """What the suit that is being asked may choose. A helper's first choice is to do nothing."""
    strike = world.get(BATTLE, Strike)
    if not strike.defense:
        return defense.answers(world, rules, strike)
    uid = helping.next_helper(world, rules, strike)
    return [Answer(uid, "stand-by", "Stand by"), *helping.answers(world, rules, uid, strike)]


def shares(strike: Strike, answer: Answer) -> tuple[float, float]:
    """With that answer added, the chance that the target is hit, and that the answering suit is hit for it."""
    earlier = [strike.defense] if strike.defense else []
    hit = landing.lands(strike, *earlier, answer)
    if not landing.taker(answer):
        return hit, 0.0
    return hit, landing.lands(strike, *earlier) - hit


def _threat(world: World, rules: Numbers, strike: Strike, amount: int) -> str:
    if strike.disarm:
        stake = f"to knock away its {weapon_name(world, strike.target, strike.disarm, rules.gear[strike.disarm].name)}"
    elif rules.gear[strike.key].damage is None:
        stake = "to seize it"
    else:
        stake = f"for {amount} damage"
    attacker = f"{world.lineup.names[world.side(strike.attacker)]} {suits.name(world, strike.attacker)}"
    return f"{attacker} attacks {suits.name(world, strike.target)}: {strike.label}, {stake}."


def decision(world: World, rules: Numbers) -> Decision:
    strike = world.get(BATTLE, Strike)
    uid = helping.next_helper(world, rules, strike) if strike.defense else defense.usual(world, rules, strike).unit
    who = f"{suits.name(world, uid)} ({world.get(uid, Pace).ap} AP)"
    amount = damage.of_strike(world, rules, strike, strike.target)
    threat = _threat(world, rules, strike, amount)
    lethal = damage.fatal(world, rules, strike.target, amount)
    if strike.defense:
        topic, question, standing = "help", f"Does {who} help?", helping.STANDING
    else:
        topic, question, standing = "defend", f"How does {who} answer?", defense.STANDING
    return Decision(world.side(uid), topic, f"{threat} {question}", uid, True, standing, lethal, strike.shots - 1)


def _reply_option(world: World, rules: Numbers, strike: Strike, answer: Answer) -> Option:
    hit, taken = shares(strike, answer)
    whom = "to be hit" if answer.unit == strike.target else "that it is hit"
    detail = f"{percent(hit)} {whom}"
    if hit and damage.fatal(world, rules, strike.target, damage.of_strike(world, rules, strike, strike.target)):
        detail += " and put out of the fight"
    if taken:
        detail += f", {percent(taken)} to take {damage.of_strike(world, rules, strike, answer.unit)}"
    option = suits.action(world, defense.order_for(answer), answer.label, answer.ap, detail)
    return option._replace(costs=(answer.ap, hit, taken, answer.how != "lift"))  # lifting rescues the friend too


def replies(world: World, rules: Numbers) -> list[Option]:
    strike = world.get(BATTLE, Strike)
    free, *others = (_reply_option(world, rules, strike, answer) for answer in open_answers(world, rules))
    return [free._replace(role="no"), *(option._replace(role="yes") for option in others)]


def reply(world: World, rules: Numbers, order: PickOrder) -> bool:
    strike = world.get(BATTLE, Strike)
    answer = next(answer for answer in open_answers(world, rules) if defense.order_for(answer) == order)
    defense.pay_for(world, rules, answer)
    if not strike.defense:
        world.set(BATTLE, strike._replace(defense=answer))
    elif answer.how == "stand-by":
        world.set(BATTLE, strike._replace(asked=(*strike.asked, answer.unit)))
    else:
        _resolve(world, rules, strike, [strike.defense, answer])
    return _advance(world, rules)
