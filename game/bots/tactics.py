"""Ranking the orders that a side could give now."""

from collections.abc import Sequence
from random import Random

from game.engine.advice import TEMPERAMENTS, Advice, Temperament
from game.engine.battle import Battle
from game.engine.orders import Order

STEADY = TEMPERAMENTS["steady"]


def prepare(battle: Battle) -> None:
    """Work out whatever depends only on the map, so that a bot's first decision is not slow."""
    battle.ruleset.advisor.prepare(battle)


def rank(battle: Battle, temperament: Temperament, rng: Random, breadth: int = 1) -> list[Advice]:
    """From one to `breadth` legal orders for the present decision, best first."""
    return battle.ruleset.advisor.advise(battle, temperament, rng, breadth)


def best_of(battle: Battle, orders: Sequence[Order]) -> Order:
    """Which of some answers to the present prompt a bot likes best. The first, if it has no view."""
    ranked = rank(battle, STEADY, Random(0), len(battle.options))
    return next((advice.order for advice in ranked if advice.order in orders), orders[0])
