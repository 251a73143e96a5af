"""Ranking the orders that a side could give now. The rule system's advisor says what things are worth."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

from game.bots.deliberation import Deliberation
from game.bots.deploying import deploy
from game.bots.places import places_of
from game.bots.positioning import Position, positions
from game.bots.temperaments import STEADY
from game.engine.advice import Advice, Temperament, advisor_of
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Order
from game.engine.outlook import Outlook
from game.table.figure import Figure

__all__ = ["STEADY", "best_of", "prepare", "preparing", "rank"]

Placer = Callable[[Deliberation, Outlook], Iterator[Position]]
"""Gives a unit's legal positions, the best first."""
IN_THE_THICK = 30  # inches; the nearer than this a unit is to the enemy, the sooner it acts
WHIM = 0.1  # so that the order of play differs from seed to seed
URGENCY = 0.1  # what a unit's turn is worth sooner rather than later, as a share of the unit


def prepare(battle: Battle) -> None:
    """Work out whatever depends only on the map, so that a bot's first decision is not slow."""
    for _ in preparing(battle):
        pass


def preparing(battle: Battle) -> Iterator[None]:
    """`prepare`, in steps between which it can be paused or dropped."""
    advisor = advisor_of(battle.ruleset)
    with battle.world() as world:
        gaits = {(advisor.walker(world, uid), advisor.stride(world, uid)) for uid, _ in world.each(Unit)}
    for walker, stride in gaits:
        places = places_of(battle.table, walker)
        yield from places.linking()
        places.ways()
        yield
        places.ways(stride)
        yield
        if battle.ruleset.showing.sight_lines:
            _ = places.sight_of


def rank(
    battle: Battle, temperament: Temperament, rng: Random, breadth: int = 1, placer: Placer = positions
) -> list[Advice]:
    """From one to `breadth` legal orders for the present decision, best first. It never reads the battle's dice."""
    with battle.world() as world:
        mind = Deliberation(battle, world, temperament, rng)
        advisor = mind.advisor
        if placings := advisor.placings(battle, world):
            return [deploy(mind, placings)]
        if activations := advisor.activations(battle, world):
            return _best_first([_activation(mind, order) for order in activations], breadth)
        if urgent := advisor.urgent(battle, world, temperament, breadth):
            return _best_first(urgent, breadth)
        return _moving(mind, advisor.movers(battle, world), breadth, placer)


def best_of(battle: Battle, orders: Sequence[Order]) -> Order:
    """Which of some answers to the present prompt a bot likes best. The first, if it has no view."""
    ranked = rank(battle, STEADY, Random(0), len(battle.options))
    return next((advice.order for advice in ranked if advice.order in orders), orders[0])


def _best_first(found: list[Advice], breadth: int) -> list[Advice]:
    return sorted(found, key=lambda advice: -advice.score)[:breadth]


def _activation(mind: Deliberation, order: Order) -> Advice:
    """Whoever is in the thick of it goes first, before it can be shot; the rest wait to see."""
    world = mind.world
    here = world.get(order.unit, Figure).at
    gap = min([math.dist(here, figure.at) for _, figure in world.enemies(world.side(order.unit))], default=0)
    urgency = mind.advisor.worth(world, order.unit) * (1 - gap / IN_THE_THICK) + mind.rng.random() * WHIM
    return Advice(urgency * URGENCY, order, "it has most to gain by acting now")


def _moving(mind: Deliberation, movers: Iterator[Outlook], breadth: int, placer: Placer) -> list[Advice]:
    """The next mover's best positions. Staying put stands for whatever is best done instead."""
    outlook = next(movers, None)
    if outlook is None:
        return _best_first(mind.advisor.choices(mind.battle, mind.world, mind.temperament, breadth), breadth)
    found: list[Advice] = []
    has_stayed = False
    spare = breadth // 4  # a wide search keeps room for not moving at all
    for position in islice(placer(mind, outlook), breadth - spare):
        if position.order:
            found.append(Advice(position.score, position.order, position.why))
        else:
            found += _instead(mind, movers, (breadth + 1) // 2, placer)
            has_stayed = True
    if spare and not has_stayed:
        found += _instead(mind, movers, spare, placer)
    return found[:breadth]


def _instead(mind: Deliberation, movers: Iterator[Outlook], breadth: int, placer: Placer) -> list[Advice]:
    """What there is to do without a move, scored so that the best is level with staying put."""
    found = _moving(mind, movers, breadth, placer)
    return [advice._replace(score=advice.score - found[0].score) for advice in found]
