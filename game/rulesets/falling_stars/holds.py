"""Head squeezes and heat-rod shocks. The holder keeps the turn until it lets go or the other suit escapes."""

from typing import NamedTuple

from game.engine.components import BATTLE
from game.engine.names import weapon_name
from game.engine.options import Decision, Kind, Option
from game.engine.orders import PickOrder
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, hands, rage, suits
from game.rulesets.falling_stars.components import Answer, Hold, Pace, Suit
from game.rulesets.falling_stars.contest import Contestant
from game.rulesets.falling_stars.events import Escaped, LetGo, Squeezed
from game.rulesets.falling_stars.numbers import Grip, Numbers

STANDING = "Cut free"


class Escape(NamedTuple):
    """A way out of a hold, and the bonus that the holder rolls against it."""

    answer: Answer
    holders_bonus: int

    @property
    def fails(self) -> float:
        """The chance that the hold outlasts it."""
        return contest.beats(self.holders_bonus, self.answer.bonus or 0)


def grip_of(rules: Numbers, hold: Hold) -> Grip:
    grip = rules.gear[hold.key].hold
    assert grip
    return grip


def hurt(world: World, rules: Numbers, hold: Hold) -> int:
    """What one squeeze or shock deals."""
    grip = grip_of(rules, hold)
    amount = grip.damage
    if not grip.unsoakable:
        amount += world.get(hold.holder, Suit).power
    if fury := rage.enraged(world, rules, hold.holder):
        amount += fury.damage
    return damage.soaked(world, hold.held, amount, grip.unsoakable)


def lethal(world: World, rules: Numbers, hold: Hold) -> bool:
    """Whether one more squeeze or shock would put the held suit out."""
    return damage.fatal(world, rules, hold.held, hurt(world, rules, hold))


def squeeze(world: World, rules: Numbers, hold: Hold) -> None:
    """Squeeze or shock once. The hold ends if the held suit falls, or the holder cannot pay again."""
    grip = grip_of(rules, hold)
    amount = hurt(world, rules, hold)
    suits.pay(world, hold.holder, grip.ap)
    world.emit(Squeezed(hold.holder, hold.held, grip.verb, amount))
    damage.harm(world, rules, hold.held, amount, hold.holder)
    keep(world, rules, hold)


def keep(world: World, rules: Numbers, hold: Hold) -> None:
    """Go on holding, if both suits still fight and the holder can pay for more."""
    fighting = suits.active(world, hold.holder) and suits.active(world, hold.held)
    if fighting and not suits.short_of(world, hold.holder, grip_of(rules, hold).ap):
        world.set(BATTLE, hold._replace(struggling=False))
    else:
        _release(world, hold)


def _release(world: World, hold: Hold) -> None:
    world.remove(BATTLE, Hold)
    world.emit(LetGo(hold.holder))


def struggle(world: World, hold: Hold) -> Escape:
    """The way out that costs nothing."""
    answer = Answer(hold.held, "struggle", "Struggle", world.get(hold.held, Suit).output)
    return Escape(answer, world.get(hold.holder, Suit).output)


def _cut(world: World, rules: Numbers, hold: Hold, key: str) -> Escape | None:
    uid = hold.held
    gear = rules.gear[key]
    if key not in rules.weapons or not gear.melee or hands.hampered(world, rules, uid, key):
        return None
    blade = hands.loaded(world, rules, uid, key)[:1]
    ap = gear.ap + hands.swaps(world, rules, uid, blade) * rules.hands.swap_ap
    if not blade or suits.short_of(world, uid, ap):
        return None
    label = f"Cut free: {weapon_name(world, uid, key, gear.name)}"
    answer = Answer(uid, "cut", label, defense.aim(world, uid) + gear.accuracy, ap, key)
    return Escape(answer, defense.evasion(world, rules, hold.holder))


def escapes(world: World, rules: Numbers, hold: Hold) -> list[Escape]:
    """The struggle, and then each way of cutting at a rod that is likelier."""
    free = struggle(world, hold)
    if not grip_of(rules, hold).cuttable:
        return [free]
    cuts = [_cut(world, rules, hold, key) for key in hands.owned(world, hold.held)]
    return [free, *(cut for cut in cuts if cut and cut.fails < free.fails)]


def _try_to_escape(world: World, rules: Numbers, hold: Hold, escape: Escape) -> None:
    defense.pay_for(world, rules, escape.answer)
    holder = Contestant(hold.holder, "Hold on", escape.holders_bonus)
    if contest.oppose(world, holder, defense.contestant(escape.answer)) > 0:
        keep(world, rules, hold)
    else:
        world.remove(BATTLE, Hold)
        world.emit(Escaped(hold.held))


def decision(world: World, rules: Numbers) -> Decision:
    hold = world.get(BATTLE, Hold)
    holding = f"{suits.name(world, hold.holder)} holds {suits.name(world, hold.held)}"
    fatal = lethal(world, rules, hold)
    if hold.struggling:
        prompt = f"{holding}. How does it break free?"
        return Decision(world.side(hold.held), "escape", prompt, hold.held, True, STANDING, fatal)
    verb = grip_of(rules, hold).verb
    prompt = f"{holding}, with {world.get(hold.holder, Pace).ap} AP left. {verb}?"
    return Decision(world.side(hold.holder), "hold", prompt, hold.holder, True, verb, fatal)


def _escape_option(world: World, escape: Escape) -> Option:
    answer = escape.answer
    detail = f"{percent(1 - escape.fails)} to escape"
    option = suits.action(world, defense.order_for(answer), answer.label, answer.ap, detail)
    return option._replace(role="yes" if answer.item else "no")


def replies(world: World, rules: Numbers) -> list[Option]:
    hold = world.get(BATTLE, Hold)
    if hold.struggling:
        return [_escape_option(world, escape) for escape in escapes(world, rules, hold)]
    grip = grip_of(rules, hold)
    detail = f"{hurt(world, rules, hold)} damage · {percent(struggle(world, hold).fails)} to hold on"
    return [
        suits.action(world, PickOrder("squeeze", hold.holder), grip.verb, grip.ap, detail)._replace(role="yes"),
        Option(Kind.PICK, PickOrder("let-go", hold.holder), "Let go", "free · the hold and the action end", "no"),
    ]


def _offer_escape(world: World, rules: Numbers, hold: Hold) -> None:
    free, *cuts = escapes(world, rules, hold)
    if cuts:
        world.set(BATTLE, hold._replace(struggling=True))
    else:
        _try_to_escape(world, rules, hold, free)


def reply(world: World, rules: Numbers, order: PickOrder) -> bool:
    hold = world.get(BATTLE, Hold)
    if hold.struggling:
        chosen = next(escape for escape in escapes(world, rules, hold) if escape.answer.item == order.choice)
        _try_to_escape(world, rules, hold, chosen)
    elif order.action == "let-go":
        _release(world, hold)
    else:
        squeeze(world, rules, hold)
        if world.has(BATTLE, Hold):
            _offer_escape(world, rules, hold)
    return not world.has(BATTLE, Hold)
