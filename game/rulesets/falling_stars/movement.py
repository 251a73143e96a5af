"""Free movement of Maneuverability inches a round, in parts before any action. A suit with flight jumps."""

from game.engine.components import BATTLE
from game.engine.movement import Move
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.falling_stars import carrying
from game.rulesets.falling_stars.components import Carrying, Grappling, Pace, Prone, Suit, Turn
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, Mover

SLACK = 1e-3  # positions are kept to 0.001"
LEAST = 0.05  # inches; less than this is no movement at all


def mover(world: World, uid: str) -> Mover:
    figure = world.get(uid, Figure)
    return Mover(figure.base, figure.height, jumps=world.get(uid, Suit).flight)


def budget(world: World, rules: Numbers, uid: str) -> float:
    return max(world.get(uid, Pace).move + rules.helping.burden * world.has(uid, Carrying), 0.0)


def stuck(world: World, rules: Numbers, uid: str) -> str:
    if world.has(uid, Prone):
        return "It must rise before it can move"
    if world.has(uid, Grappling):
        return "A grappler cannot move"
    return "It has used this round's movement" * (budget(world, rules, uid) < LEAST)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    detail = f"free · {inches(budget(world, rules, uid))} left"
    return [Option(Kind.MOVE, Order("move", uid), "Move", detail, refusal=stuck(world, rules, uid))]


def lay(world: World, rules: Numbers, order: Order) -> Move:
    uid, left = order.unit, budget(world, rules, order.unit)
    move = Move(world, uid, world.get(uid, Figure), mover(world, uid), order.legs, order.facing)
    move.refusal = stuck(world, rules, uid) or move.refusal
    if move.cost > left + SLACK:
        move.refuse(f"That costs {inches(max(move.cost, left + 0.1))}, and it has {inches(left)}")
    return move


def make(world: World, rules: Numbers, order: Order) -> None:
    move, pace = lay(world, rules, order), world.get(order.unit, Pace)
    if move.refusal:
        raise Refusal(move.refusal)
    move.make(world)
    airborne = move.strides[-1].gait == "jump" if move.strides else pace.airborne
    world.set(order.unit, pace._replace(move=max(round(pace.move - move.cost, 3), 0.0), airborne=airborne))
    world.set(BATTLE, world.get(BATTLE, Turn)._replace(moved=True))
    carrying.follow(world, order.unit)
