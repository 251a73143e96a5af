"""Head squeezes and heat-rod shocks. The holder keeps the turn until it lets go or the other suit escapes."""

from game.engine.components import BATTLE
from game.engine.orders import Decision, Kind, Option, Order
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, hands, rage, suits
from game.rulesets.falling_stars.components import Answer, Hold, Pace, Suit
from game.rulesets.falling_stars.numbers import Grip, Numbers

STANDING = "Cut free"


def grip_of(rules: Numbers, hold: Hold) -> Grip:
    grip = rules.gear[hold.key].hold
    assert grip
    return grip


def hurt(world: World, rules: Numbers, hold: Hold) -> int:
    """What one squeeze or shock deals."""
    grip, fury = grip_of(rules, hold), rage.enraged(world, rules, hold.holder)
    amount = grip.damage + (0 if grip.unsoakable else world.get(hold.holder, Suit).power) + (fury.damage if fury else 0)
    return damage.soaked(world, hold.held, amount, grip.unsoakable)


def lethal(world: World, rules: Numbers, hold: Hold) -> bool:
    """Whether one more squeeze or shock would put the held suit out."""
    return damage.fatal(world, rules, hold.held, hurt(world, rules, hold))


def squeeze(world: World, rules: Numbers, hold: Hold) -> None:
    """Squeeze or shock once. The hold ends if the held suit falls, or the holder cannot pay again."""
    grip = grip_of(rules, hold)
    amount = hurt(world, rules, hold)
    suits.pay(world, hold.holder, grip.ap)
    world.emit("squeeze", unit=hold.holder, target=hold.held, verb=grip.verb, expected=amount)
    damage.harm(world, rules, hold.held, amount, hold.holder)
    keep(world, rules, hold)


def keeps(world: World, hold: Hold) -> float:
    """The chance that the hold outlasts a struggle."""
    return contest.beats(world.get(hold.holder, Suit).output, world.get(hold.held, Suit).output)


def keep(world: World, rules: Numbers, hold: Hold) -> bool:
    """Go on holding, if both suits still fight and the holder can pay for more."""
    fighting = suits.active(world, hold.holder) and suits.active(world, hold.held)
    if fighting and not suits.short_of(world, hold.holder, grip_of(rules, hold).ap):
        world.set(BATTLE, hold._replace(struggling=False))
        return True
    _release(world, hold)
    return False


def _release(world: World, hold: Hold) -> None:
    world.remove(BATTLE, Hold)
    world.emit("let-go", unit=hold.holder)


def escapes(world: World, rules: Numbers, hold: Hold) -> list[tuple[Answer, int]]:
    """Each way out, with the holder's bonus against it. A rod can be cut at instead, if that is likelier."""
    uid, dodge = hold.held, defense.evasion(world, rules, hold.holder)
    ours, theirs = world.get(uid, Suit).output, world.get(hold.holder, Suit).output
    found = [(Answer(uid, "struggle", "Struggle", ours), theirs)]
    for key in hands.owned(world, uid) if grip_of(rules, hold).cuttable else ():
        gear = rules.gear[key]
        usable = key in rules.weapons and gear.melee and not hands.hampered(world, rules, uid, key)
        if usable and (ready := hands.loaded(world, rules, uid, key)[:1]):
            ap = gear.ap + hands.swaps(world, rules, uid, ready) * rules.hands.swap_ap
            bonus = defense.aim(world, uid) + gear.accuracy
            if contest.beats(dodge, bonus) < keeps(world, hold) and not suits.short_of(world, uid, ap):
                found.append((Answer(uid, "cut", f"Cut free: {gear.name}", bonus, ap, key), dodge))
    return found


def _escape(world: World, rules: Numbers, hold: Hold, way: Answer, against: int) -> bool:
    """Whether the hold is over."""
    defense.pay_for(world, rules, way)
    if contest.oppose(world, (hold.holder, "Hold on", against), (hold.held, way.label, way.bonus or 0)) > 0:
        return not keep(world, rules, hold)
    world.remove(BATTLE, Hold)
    world.emit("escaped", unit=hold.held)
    return True


def decision(world: World, rules: Numbers) -> Decision:
    hold = world.get(BATTLE, Hold)
    holder, held = suits.name(world, hold.holder), suits.name(world, hold.held)
    fatal = lethal(world, rules, hold)
    if hold.struggling:
        prompt = f"{holder} holds {held}. How does it break free?"
        return Decision(world.side(hold.held), "escape", prompt, hold.held, True, STANDING, fatal)
    verb = grip_of(rules, hold).verb
    prompt = f"{holder} holds {held}, with {world.get(hold.holder, Pace).ap} AP left. {verb}?"
    return Decision(world.side(hold.holder), "hold", prompt, hold.holder, True, verb, fatal)


def replies(world: World, rules: Numbers) -> list[Option]:
    hold = world.get(BATTLE, Hold)
    if hold.struggling:
        return [
            suits.action(
                world,
                Order(way.how, way.unit, choice=way.item),
                way.label,
                way.ap,
                f"{percent(1 - contest.beats(against, way.bonus or 0))} to escape",
            )._replace(role="yes" if way.item else "no")
            for way, against in escapes(world, rules, hold)
        ]
    grip = grip_of(rules, hold)
    detail = f"{hurt(world, rules, hold)} damage · {percent(keeps(world, hold))} to hold on"
    return [
        suits.action(world, Order("squeeze", hold.holder), grip.verb, grip.ap, detail)._replace(role="yes"),
        Option(Kind.PICK, Order("let-go", hold.holder), "Let go", role="no"),
    ]


def reply(world: World, rules: Numbers, order: Order) -> bool:
    hold = world.get(BATTLE, Hold)
    if hold.struggling:
        way = next(way for way in escapes(world, rules, hold) if way[0].item == order.choice)
        return _escape(world, rules, hold, *way)
    if order.action == "let-go":
        _release(world, hold)
        return True
    squeeze(world, rules, hold)
    if not world.has(BATTLE, Hold):
        return True
    ways = escapes(world, rules, hold)
    if len(ways) == 1:
        return _escape(world, rules, hold, *ways[0])
    world.set(BATTLE, hold._replace(struggling=True))
    return False
