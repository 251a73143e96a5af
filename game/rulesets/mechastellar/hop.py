"""A hop is popping out upward: the unit pays the penalty and the rise, attacks, and lands where it stood."""

from game.engine.components import BATTLE
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.world import World
from game.rulesets.mechastellar import movement
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import Figure


def _toll(rules: Numbers, activation: Activation) -> float:
    return 0.0 if activation.paid else rules.movement.penalty


def option(world: World, rules: Numbers) -> Option:
    activation = world.get(BATTLE, Activation)
    uid, most = activation.unit, int(movement.budget(rules, activation) - _toll(rules, activation) + movement.ROUNDING)
    refusal = ""
    if "jump" not in world.get(uid, Suit).traits:
        refusal = "It needs thrusters to hop"
    elif activation.hop:
        refusal = "It is already in the air"
    elif engaged(world, rules, uid):
        refusal = "An engaged unit cannot hop"
    elif most < 1:
        refusal = "Too little movement is left to hop"
    return Option(Kind.NUMBER, Order("hop", uid), "Hop", "inches up", most=max(most, 1), refusal=refusal)


def rise(world: World, rules: Numbers, height: int) -> None:
    offer, activation = option(world, rules), world.get(BATTLE, Activation)
    if offer.refusal or not 1 <= height <= offer.most:
        raise Refusal(offer.refusal or f"It can hop from 1″ to {offer.most}″")
    cost = height + _toll(rules, activation)
    paid = movement.spend(rules, activation, cost, movement.ap_needed(rules, activation, cost) or 0)
    world.set(BATTLE, paid._replace(paid=True, hop=float(height), last="move"))
    figure = world.get(activation.unit, Figure)
    world.set(activation.unit, figure._replace(feet=figure.feet + height))
    world.emit("hop", unit=activation.unit, height=height, cost=cost)


def land(world: World) -> None:
    activation = world.get(BATTLE, Activation)
    if activation.hop and world.has(activation.unit, Figure):
        world.set(activation.unit, movement.grounded(world, activation))
