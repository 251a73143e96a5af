"""Ranking the orders that a side could give now. The rule system's advisor says what things are worth."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.bots.deploying import deploy
from game.bots.places import places_of
from game.bots.positioning import positions
from game.bots.temperaments import STEADY
from game.engine.advice import Advice, Temperament
from game.engine.battle import Battle
from game.engine.components import Unit
from game.engine.orders import Order
from game.engine.outlook import Outlook
from game.engine.world import World
from game.table.figure import Figure

__all__ = ["STEADY", "best_of", "prepare", "rank"]

IN_THE_THICK = 30  # inches; the nearer than this a unit is to the enemy, the sooner it acts


def prepare(battle: Battle) -> None:
    """Work out whatever depends only on the map, so that a bot's first decision is not slow."""
    advisor = battle.ruleset.advisor
    with battle.world() as world:
        gaits = {(advisor.walker(world, uid), advisor.stride(world, uid)) for uid, _ in world.each(Unit)}
    for walker, stride in gaits:
        places = places_of(battle.table, walker)
        places.ways()
        places.ways(stride)
        if battle.ruleset.sight_lines:
            _ = places.sight_of


def rank(battle: Battle, temperament: Temperament, rng: Random, breadth: int = 1) -> list[Advice]:
    """From one to `breadth` legal orders for the present decision, best first.

    It draws only `rng.random()`, which is the same in every Python, and never reads the battle's dice.
    """
    with battle.world() as world:
        return _Ranking(battle, world, temperament, rng).best(breadth)


def best_of(battle: Battle, orders: Sequence[Order]) -> Order:
    """Which of some answers to the present prompt a bot likes best. The first, if it has no view."""
    ranked = rank(battle, STEADY, Random(0), len(battle.options))
    return next((advice.order for advice in ranked if advice.order in orders), orders[0])


def _best_first(found: list[Advice], breadth: int) -> list[Advice]:
    return sorted(found, key=lambda advice: -advice.score)[:breadth]


class _Ranking:
    def __init__(self, battle: Battle, world: World, temperament: Temperament, rng: Random) -> None:
        self.battle = battle
        self.world = world
        self.temperament = temperament
        self.rng = rng
        self.advisor = battle.ruleset.advisor

    def best(self, breadth: int) -> list[Advice]:
        advisor = self.advisor
        if placings := advisor.placings(self.battle, self.world):
            return [deploy(advisor, self.world, placings, self.temperament, self.rng)]
        if activations := advisor.activations(self.battle, self.world):
            return _best_first([self._activation(order) for order in activations], breadth)
        if urgent := advisor.urgent(self.battle, self.world, self.temperament, breadth):
            return _best_first(urgent, breadth)
        return self._moving(advisor.movers(self.battle, self.world), breadth)

    def _activation(self, order: Order) -> Advice:
        """Whoever is in the thick of it goes first, before it can be shot; the rest wait to see."""
        world = self.world
        here = world.get(order.unit, Figure).at
        gap = min([math.dist(here, figure.at) for _, figure in self.advisor.enemies(world, order.unit)], default=0)
        urgency = self.advisor.worth(world, order.unit) * (1 - gap / IN_THE_THICK) + self.rng.random() * 0.1
        return Advice(urgency * 0.1, order, "it has most to gain by acting now")

    def _moving(self, movers: Iterator[Outlook], breadth: int) -> list[Advice]:
        """The next mover's best positions. Staying put stands for whatever is best done instead."""
        outlook = next(movers, None)
        if outlook is None:
            return _best_first(self.advisor.choices(self.battle, self.world, self.temperament, breadth), breadth)
        found: list[Advice] = []
        has_stayed = False
        spare = breadth // 4  # a wide search keeps room for not moving at all
        for position in islice(positions(self.advisor, outlook, self.temperament, self.rng), breadth - spare):
            if position.order:
                found.append(Advice(position.score, position.order, position.why))
            else:
                found += self._instead(movers, (breadth + 1) // 2)
                has_stayed = True
        if spare and not has_stayed:
            found += self._instead(movers, spare)
        return found[:breadth]

    def _instead(self, movers: Iterator[Outlook], breadth: int) -> list[Advice]:
        """What there is to do without this move, scored so that the best is level with staying put."""
        found = self._moving(movers, breadth)
        return [advice._replace(score=advice.score - found[0].score) for advice in found]
