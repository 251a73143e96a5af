"""A volley, shot by shot."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.orders import AttackOrder
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders

CERTAIN = 1 - 1e-9


class Shot(NamedTuple):
    """`hit` is this shot's own chance, or None if one before it is sure to hit. The rest count every shot so far."""

    hit: float | None
    any_hit: float
    destroy: float
    cost: str


def shot_by_shot(battle: Battle, order: AttackOrder, standing: StandingOrders = NO_STANDING_ORDERS) -> list[Shot]:
    """Each shot of an order, from the previews of the shorter volleys. Empty if any is refused."""
    shots: list[Shot] = []
    hit_before = 0.0
    for count in range(1, order.shots + 1):
        preview = battle.preview(replace(order, shots=count), standing)
        if not (odds := preview.odds):
            return []
        own = (odds.hit - hit_before) / (1 - hit_before) if hit_before < CERTAIN else None
        shots.append(Shot(own, odds.hit, odds.destroy, preview.cost))
        hit_before = odds.hit
    return shots
