"""Free movement of Maneuverability inches a round, in parts before any action. A suit with flight jumps."""

from game.engine.components import BATTLE
from game.engine.movement import Move
from game.engine.options import Kind, Option
from game.engine.orders import MoveOrder, Refusal
from game.engine.rule import RuleWithNumbers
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
    """The inches that a suit has left this round."""
    burden = rules.helping.burden if world.has(uid, Carrying) else 0
    return max(world.get(uid, Pace).move + burden, 0.0)


def stuck(world: World, rules: Numbers, uid: str) -> str:
    """Why a suit cannot move at all, or nothing."""
    if world.has(uid, Prone):
        return "It must rise before it can move"
    if world.has(uid, Grappling):
        return "A grappler cannot move"
    if budget(world, rules, uid) < LEAST:
        return "It has used this round's movement"
    return ""


class FreeMovement(RuleWithNumbers[Move, Numbers]):
    """A suit must be free to move, and have the inches."""

    subject = Move

    def apply(self, world: World, move: Move) -> None:
        move.refusal = stuck(world, self.rules, move.unit) or move.refusal  # it matters more than a bad route
        left = budget(world, self.rules, move.unit)
        if move.cost > left + SLACK:
            move.refuse(f"That costs {inches(max(move.cost, left + 0.1))}, and it has {inches(left)}")


def option(world: World, rules: Numbers, uid: str) -> Option:
    detail = f"free · {inches(budget(world, rules, uid))} left"
    return Option(Kind.MOVE, MoveOrder("move", uid), "Move", detail, refusal=stuck(world, rules, uid))


def assess(world: World, order: MoveOrder) -> Move:
    uid = order.unit
    return world.process(Move(world, uid, world.get(uid, Figure), mover(world, uid), order.legs, order.facing))


def make(world: World, order: MoveOrder) -> None:
    """Move the suit and any load, or raise Refusal."""
    move = assess(world, order)
    if move.refusal:
        raise Refusal(move.refusal)
    move.make(world)
    pace = world.get(order.unit, Pace)
    airborne = move.strides[-1].gait == "jump" if move.strides else pace.airborne
    world.set(order.unit, pace._replace(move=max(round(pace.move - move.cost, 3), 0.0), airborne=airborne))
    world.set(BATTLE, world.get(BATTLE, Turn)._replace(moved=True))
    carrying.follow(world, order.unit)
