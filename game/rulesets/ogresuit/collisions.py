"""Stepping and ramming both go up to the victim's base, and then pay for each try."""

from typing import TYPE_CHECKING

from game.engine.movement import Move
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.views import Preview, inches
from game.engine.world import World
from game.rulesets.ogresuit import ramming, stepping
from game.rulesets.one_year_war import movement, turn
from game.rulesets.one_year_war.hexes import ROUNDING, act, check_enemy, check_own, enemies_within, range_between
from game.rulesets.one_year_war.movement import Movement
from game.table.figure import Figure, ahead, bearing, distance

if TYPE_CHECKING:
    from game.rulesets.ogresuit.ruleset import Ogresuit

RULES = {"step": stepping, "ram": ramming}
TOUCH = 0.05  # inches between bases that count as touching
CLEAR = 0.002  # keeps a rounded position out of the victim's base
SIDES = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)  # degrees round the victim from the nearest point


def _cost(game: "Ogresuit") -> float:
    return game.numbers.ramming.cost * game.numbers.hex


def _run_up(game: "Ogresuit", world: World, order: Order) -> Move:
    """The move into contact, which is empty if they touch already, or a Refusal."""
    uid, victim, cost = order.unit, order.target, _cost(game)
    check_own(world, uid)
    check_enemy(world, victim)
    if fault := RULES[order.action].fault(world, game.numbers, uid, victim):
        raise Refusal(fault)
    own, mark = Movement(game, world, uid), world.get(victim, Figure)
    spare, gap = own.left - cost, distance(own.figure, mark)
    if world.table.space and mark.feet != own.figure.feet:
        raise Refusal("It is on another level")
    if gap <= TOUCH and spare >= -ROUNDING:
        return own.lay(())
    if gap <= spare + CLEAR:
        heading, apart = bearing(mark.at, own.figure.at), (mark.base + own.figure.base) / 2 + CLEAR
        for aside in SIDES:
            move = own.to(ahead(mark.at, heading + aside, apart), spare + CLEAR, search=abs(aside) % 90 == 0)
            if move and distance(move.end, mark) <= TOUCH:
                return move
    raise Refusal(f"It must reach the base with {inches(cost)} of movement to spare")


def options(game: "Ogresuit", world: World, uid: str) -> list[Option]:
    rules, found = game.numbers, []
    for action, rule in RULES.items():
        if rule.able(world, rules, uid):
            near = enemies_within(world, uid, movement.left(game, world, uid) + 2 * rules.hex)
            if victims := tuple(key for key in near if not game.preview(world, Order(action, uid, key)).refusal):
                fatal = game.body(world, uid).kind == "vehicle"
                detail = "destroys your own vehicle" if fatal else f"go up to it, then pay {inches(_cost(game))}"
                found.append(Option(Kind.AIM, Order(action, uid), rule.LABEL, detail, targets=victims))
    return found


def preview(game: "Ogresuit", world: World, order: Order) -> Preview:
    cost = _run_up(game, world, order).cost + _cost(game)
    odds, lines = RULES[order.action].forecast(world, game.numbers, order.unit, order.target)
    lines.append(f"Takes {inches(cost)} of its {inches(movement.left(game, world, order.unit))} of movement")
    return Preview("", odds, (), tuple(lines), range_between(world, order.unit, order.target))


def apply(game: "Ogresuit", world: World, order: Order) -> None:
    move = _run_up(game, world, order)
    turn.take_in_hand(game, world, order.unit)
    if move.strides:
        movement.make(world, move)
    movement.spend(world, order.unit, _cost(game))
    act(world, order.unit, order.target)
    RULES[order.action].resolve(world, game.numbers, order.unit, order.target)
