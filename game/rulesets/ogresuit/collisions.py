"""Stepping and ramming both go up to the victim's base, and then pay for each try."""

from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, Refusal
from game.engine.views import Preview, inches
from game.engine.world import World
from game.rulesets.ogresuit import ramming, stepping
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.mobility import MachineMobility
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.hexes import ROUNDING, enemies_within, range_between
from game.rulesets.one_year_war.movement import HexMove, Movement
from game.rulesets.one_year_war.units import act, check_enemy, check_own
from game.table.figure import Figure, ahead, bearing, distance

RULES = {"step": stepping, "ram": ramming}
TOUCH = 0.05  # inches between bases that count as touching
CLEAR = 0.002  # keeps a rounded position out of the victim's base
APPROACHES = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)  # degrees round the victim from the nearest point


def _cost(rules: Numbers) -> float:
    return rules.ramming.cost * rules.hex


def _left(world: World, rules: Numbers, uid: str) -> float:
    return movement.left(MachineMobility(rules), world, uid)


def _into_contact(own: Movement, victim: Figure, spare: float) -> HexMove | None:
    gap = distance(own.figure, victim)
    if gap <= TOUCH and spare >= -ROUNDING:
        return own.lay(())
    if gap > spare + CLEAR:
        return None
    nearest = bearing(victim.at, own.figure.at)
    apart = (victim.base + own.figure.base) / 2 + CLEAR
    for aside in APPROACHES:
        beside = own.on_its_floor(ahead(victim.at, nearest + aside, apart), victim.feet - own.figure.feet)
        move = own.to(beside, spare + CLEAR, search=aside % 90 == 0)
        if move and distance(move.end, victim) <= TOUCH:
            return move
    return None


def run_up(world: World, rules: Numbers, order: AttackOrder) -> HexMove:
    """The move into contact, which is empty if they touch already. Raises Refusal if there is none."""
    check_own(world, order.unit)
    check_enemy(world, order.target)
    if fault := RULES[order.action].fault(world, rules, order.unit, order.target):
        raise Refusal(fault)
    own = Movement(MachineMobility(rules), world, order.unit)
    victim = world.get(order.target, Figure)
    if world.table.space and victim.feet != own.figure.feet:
        raise Refusal("It is on another level")
    move = _into_contact(own, victim, spare=own.left - _cost(rules))
    if not move:
        raise Refusal(f"It must reach the base with {inches(_cost(rules))} of movement to spare")
    return move


def _is_legal(world: World, rules: Numbers, order: AttackOrder) -> bool:
    try:
        run_up(world, rules, order)
    except Refusal:
        return False
    return True


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    found = []
    for action, rule in RULES.items():
        if not rule.able(world, rules, uid):
            continue
        near = enemies_within(world, uid, _left(world, rules, uid) + 2 * rules.hex)
        allowed = [victim for victim in near if not rule.fault(world, rules, uid, victim)]
        victims = tuple(victim for victim in allowed if _is_legal(world, rules, AttackOrder(action, uid, victim)))
        if victims:
            fatal = chassis_of(world, rules, uid).kind == "vehicle"
            detail = "destroys your own vehicle" if fatal else f"go up to it, then pay {inches(_cost(rules))}"
            found.append(Option(Kind.AIM, AttackOrder(action, uid), rule.LABEL, detail, targets=victims))
    return found


def preview(world: World, rules: Numbers, order: AttackOrder) -> Preview:
    """Raises Refusal as `run_up` does."""
    cost = run_up(world, rules, order).cost + _cost(rules)
    odds, lines = RULES[order.action].forecast(world, rules, order.unit, order.target)
    lines.append(f"Takes {inches(cost)} of its {inches(_left(world, rules, order.unit))} of movement")
    return Preview(odds=odds, lines=tuple(lines), distance=range_between(world, order.unit, order.target))


def collide(world: World, rules: Numbers, order: AttackOrder, approach: HexMove) -> None:
    """Make the order's run-up, and then one try."""
    if approach.strides:
        movement.make(world, approach)
    movement.spend(world, order.unit, _cost(rules))
    act(world, order.unit, order.target)
    RULES[order.action].resolve(world, rules, order.unit, order.target)
