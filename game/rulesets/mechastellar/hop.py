"""A hop is popping out upward: the unit pays the penalty and the rise, attacks, and lands where it stood."""

from game.engine.components import BATTLE
from game.engine.floors import headroom
from game.engine.options import Kind, Option
from game.engine.orders import NumberOrder, Refusal
from game.engine.world import World
from game.rulesets.mechastellar import movement
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.events import Hopped
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import Figure


def _toll(rules: Numbers, activation: Activation) -> float:
    return 0.0 if activation.paid else rules.movement.penalty


def option(world: World, rules: Numbers) -> Option:
    """The acting unit's hop, with the most inches that it can rise, or why it cannot."""
    activation = world.get(BATTLE, Activation)
    uid = activation.unit
    affordable = movement.budget(rules, activation) - _toll(rules, activation) + movement.ROUNDING
    overhead = headroom(world.table, world.get(uid, Figure)) + movement.ROUNDING
    most = int(min(affordable, overhead))
    refusal = ""
    if "jump" not in world.get(uid, Suit).traits:
        refusal = "It needs thrusters to hop"
    elif activation.hop:
        refusal = "It is already in the air"
    elif engaged(world, rules, uid):
        refusal = "An engaged unit cannot hop"
    elif overhead < 1:
        refusal = "There is no room overhead to hop"
    elif most < 1:
        refusal = "Too little movement is left to hop"
    return Option(Kind.NUMBER, NumberOrder("hop", uid), "Hop", "inches up", most=max(most, 1), refusal=refusal)


def rise(world: World, rules: Numbers, height: int) -> None:
    """Lift the acting unit that many inches and pay for it, or raise Refusal."""
    offer = option(world, rules)
    activation = world.get(BATTLE, Activation)
    if offer.refusal or not 1 <= height <= offer.most:
        raise Refusal(offer.refusal or f"It can hop from 1″ to {offer.most}″")
    cost = height + _toll(rules, activation)
    paid = movement.spend(rules, activation, cost, movement.ap_needed(rules, activation, cost) or 0)
    world.set(BATTLE, paid._replace(paid=True, hop=float(height), last="move"))
    figure = world.get(activation.unit, Figure)
    world.set(activation.unit, figure._replace(feet=figure.feet + height))
    world.emit(Hopped(activation.unit, height, cost))


def land(world: World) -> None:
    """Put the acting unit back where it stood, if it is in the air."""
    activation = world.get(BATTLE, Activation)
    if activation.hop and world.has(activation.unit, Figure):
        world.set(activation.unit, movement.grounded(world, activation))
