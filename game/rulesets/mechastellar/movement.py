"""A suit moves in as many parts as it likes, and spare AP buys inches."""

import math
from functools import cache

from game.engine.components import BATTLE
from game.engine.floors import landed
from game.engine.orders import MoveOrder, Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.events import BoughtInches
from game.rulesets.mechastellar.movement_penalty import SuitMove
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.rule import SuitRule
from game.table.figure import Figure, Mover

ROUNDING = 1e-3  # positions are kept to 0.001"
_mover = cache(Mover)


def mover_of(figure: Figure, suit: Suit) -> Mover:
    return _mover(figure.base, figure.height, True, "jump" in suit.traits)


def grounded(world: World, activation: Activation) -> Figure:
    """Where the acting unit stands, or will when it lands from a hop."""
    figure = world.get(activation.unit, Figure)
    return landed(world.table, figure) if activation.hop else figure


def budget(rules: Numbers, activation: Activation) -> float:
    """The inches that it can still cover, if all its AP goes on them."""
    return activation.move + activation.ap * rules.movement.inches_per_ap


def ap_needed(rules: Numbers, activation: Activation, cost: float) -> int | None:
    """The AP that a cost in inches takes, or None if there are not enough."""
    short = round(cost, 3) - activation.move - ROUNDING
    rate = rules.movement.inches_per_ap
    if short <= 0:
        return 0
    return min(math.ceil(short / rate), activation.ap) if short <= activation.ap * rate else None


def spend(rules: Numbers, activation: Activation, cost: float, ap: int) -> Activation:
    left = activation.move + ap * rules.movement.inches_per_ap - cost
    return activation._replace(ap=activation.ap - ap, move=max(round(left, 3), 0.0))


class ApForInches(SuitRule[SuitMove]):
    subject = SuitMove

    def apply(self, world: World, move: SuitMove) -> None:
        ap = ap_needed(self.rules, move.activation, move.cost)
        if ap is None:
            why = f" ({', '.join(move.reasons())})" if move.reasons() else ""
            move.refuse(
                f"That costs {inches(move.cost)}{why}, and it has {inches(budget(self.rules, move.activation))}"
            )
        move.ap = ap or 0


def assess(world: World, order: MoveOrder) -> SuitMove:
    """The acting unit's move, with what it would cost and any `refusal`."""
    activation = world.get(BATTLE, Activation)
    start = grounded(world, activation)
    mover = mover_of(start, world.get(activation.unit, Suit))
    move = SuitMove(world, activation.unit, start, mover, order.legs, order.facing)
    move.activation = activation
    return world.process(move)


def make(world: World, rules: Numbers, order: MoveOrder) -> None:
    """Move the acting unit and pay for it, or raise Refusal."""
    move = world.assessed(assess, order)
    if move.refusal:
        raise Refusal(move.refusal)
    activation = spend(rules, move.activation, move.cost, move.ap)._replace(
        paid=move.activation.paid or move.penalty,
        left_melee=move.activation.left_melee or move.leaves_melee,
        trail=move.trail,
        hop=0.0,
        last="move",
    )
    world.set(BATTLE, activation)
    move.make(world)
    if move.ap:
        world.emit(BoughtInches(move.unit, move.ap))
