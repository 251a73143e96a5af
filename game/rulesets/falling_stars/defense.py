"""What the target of an attack can do: dodge, block, or grab the arm."""

from game.engine.components import Disabled
from game.engine.names import weapon_name
from game.engine.orders import PickOrder
from game.engine.world import World
from game.rulesets.falling_stars import hands, suits
from game.rulesets.falling_stars.components import Answer, Carried, Carrying, Grappling, Pace, Prone, Strike, Suit
from game.rulesets.falling_stars.contest import Contestant
from game.rulesets.falling_stars.numbers import Numbers

STANDING = "Block"
USUAL = ("none", "dodge")  # the answers that a suit makes without choosing anything


def evasion(world: World, rules: Numbers, uid: str) -> int:
    """What a suit adds to its d6 to dodge."""
    suit = world.get(uid, Suit)
    bonus = suit.maneuverability + suit.evade_bonus
    if world.has(uid, Prone):
        bonus += rules.grappling.prone
    if world.has(uid, Carrying):
        bonus += rules.helping.burden
    return bonus


def aim(world: World, uid: str) -> int:
    """What a suit adds to its d6 to attack or block, before the item's accuracy."""
    suit = world.get(uid, Suit)
    return suit.precision + suit.attack_bonus


def arms_free(world: World, uid: str) -> bool:
    return "arms" not in world.get(uid, Suit).lacks and not world.has(uid, Carrying) and not world.has(uid, Grappling)


def blocks(world: World, rules: Numbers, uid: str, strike: Strike) -> list[Answer]:
    """With a shield, defensors or a blade like the attacker's, if it can pay. A stowed one needs a free hand."""
    found = []
    ap = world.get(uid, Pace).ap
    for key in hands.owned(world, uid):
        gear = rules.gear[key]
        if gear.blocks and gear.ap <= ap and gear.blocks in ("anything", rules.gear[strike.key].blocks):
            ready = hands.loaded(world, rules, uid, key)[:1]
            if ready and not hands.hampered(world, rules, uid, key) and not hands.swaps(world, rules, uid, ready):
                label = f"Block: {weapon_name(world, uid, key, gear.name)}"
                found.append(Answer(uid, "block", label, aim(world, uid) + gear.accuracy, gear.ap, key))
    return found


def _arm_grab(world: World, rules: Numbers, strike: Strike) -> list[Answer]:
    uid = strike.target
    punch = rules.maneuvers["punch"]
    if (
        strike.key in rules.weapons
        and rules.gear[strike.key].melee
        and arms_free(world, uid)
        and world.get(uid, Suit).output >= world.get(strike.attacker, Suit).output
        and suits.can_touch(world, uid, strike.attacker, rules.reach.melee)
    ):
        return [Answer(uid, "arm-grab", "Grab the arm", aim(world, uid) + punch.accuracy, punch.ap)]
    return []


def usual(world: World, rules: Numbers, strike: Strike) -> Answer:
    """The answer that costs nothing."""
    carried = world.maybe(strike.target, Carried)
    if strike.sure or (world.has(strike.target, Disabled) and not carried):
        return Answer(strike.target, "none", "No defense")
    uid = carried.by if carried else strike.target
    return Answer(uid, "dodge", "Evade" if carried else "Dodge", evasion(world, rules, uid) + strike.cover)


def answers(world: World, rules: Numbers, strike: Strike) -> list[Answer]:
    """Every answer that can be paid for, the usual one first."""
    dodge = usual(world, rules, strike)
    if dodge.bonus is None or strike.key == "grapple":
        return [dodge]
    if dodge.unit != strike.target:
        return [dodge, Answer(dodge.unit, "turn", "Turn to shield it", dodge.bonus - rules.helping.burden)]
    paid = [*blocks(world, rules, strike.target, strike), *_arm_grab(world, rules, strike)]
    return [dodge, *[answer for answer in paid if not suits.short_of(world, strike.target, answer.ap)]]


def order_for(answer: Answer) -> PickOrder:
    return PickOrder(answer.how, answer.unit, choice=answer.item)


def contestant(answer: Answer) -> Contestant:
    return Contestant(answer.unit, answer.label, answer.bonus or 0)


def pay_for(world: World, rules: Numbers, answer: Answer) -> None:
    """Spend an answer's AP, and bring its item to hand."""
    if answer.ap:
        suits.pay(world, answer.unit, answer.ap)
    if answer.item:
        hands.use(world, rules, answer.unit, hands.loaded(world, rules, answer.unit, answer.item)[:1])
