"""A shield negates one successful attack a battle, when its owner chooses."""

from game.engine.components import BATTLE, Health
from game.engine.options import Decision, Kind, Option
from game.engine.orders import Order, PickOrder, Refusal
from game.engine.world import World
from game.rulesets.ogresuit.components import Blow, Shield
from game.rulesets.ogresuit.events import Shielded
from game.rulesets.ogresuit.harm import harm, redress
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.units import name
from game.rulesets.one_year_war.wargame import Question

STANDING = "Shield"


def covers(world: World, target: str, part: str) -> bool:
    return not part and world.has(target, Shield)


def ask(world: World, blow: Blow) -> Question:
    uid = blow.target
    left = world.get(uid, Health).left
    lethal = blow.damage >= left
    prompt = f"{name(world, uid)} is hit for {blow.damage} of its {left} Armor. Use the shield?"
    after = "it is destroyed" if lethal else f"{left - blow.damage} Armor left"
    use = Option(Kind.PICK, PickOrder("shield", uid), "Use the shield", "negates this hit; once a battle", "yes")
    take = Option(Kind.PICK, PickOrder("take-hit", uid), "Take the hit", after, "no")
    # The costs are the damage and the shield, which is lost too if the suit is.
    options = [use._replace(costs=(0, 1)), take._replace(costs=(blow.damage, int(lethal)))]
    return Question(Decision(world.side(uid), "shield", prompt, uid, True, STANDING, lethal, blow.rolls), options)


def answer(world: World, rules: Numbers, blow: Blow, order: Order, spared: float) -> None:
    """`spared` is the damage that using the shield saves on average."""
    if order.action not in ("shield", "take-hit") or order.unit != blow.target:
        raise Refusal("Use the shield or take the hit")
    world.remove(BATTLE, Blow)
    if order.action == "take-hit":
        harm(world, rules, blow.target, blow.damage, blow.unit)
    else:
        world.remove(blow.target, Shield)
        redress(world, rules, blow.target)
        world.emit(Shielded(blow.target, blow.unit, expected=-spared))
