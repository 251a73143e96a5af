"""A shield negates one successful attack a battle, when its owner chooses."""

from game.engine.components import BATTLE, Health
from game.engine.orders import Decision, Kind, Option, Order, Refusal
from game.engine.world import World
from game.rulesets.ogresuit.components import Blow, Shield
from game.rulesets.ogresuit.harm import harm, redress
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.hexes import name

STANDING = "Shield"


def covers(world: World, target: str, part: str) -> bool:
    return not part and world.has(target, Shield)


def ask(world: World, blow: Blow) -> tuple[Decision, list[Option]]:
    uid, left = blow.target, world.get(blow.target, Health).left
    prompt = f"{name(world, uid)} is hit for {blow.damage} of its {left} Armor. Use the shield?"
    after = f"{left - blow.damage} Armor left" if left > blow.damage else "it is destroyed"
    return Decision(world.side(uid), "shield", prompt, uid, True, STANDING, blow.damage >= left), [
        Option(Kind.PICK, Order("shield", uid), "Use the shield", "negates this hit; once a battle", "yes"),
        Option(Kind.PICK, Order("take-hit", uid), "Take the hit", after, "no"),
    ]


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
        world.emit("shielded", unit=blow.target, by=blow.unit, expected=-spared)
