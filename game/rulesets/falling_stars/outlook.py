"""What is particular to a Falling Stars suit's move: weapons to pick up, and lit fuses to keep clear of."""

import numpy as np

from game.engine.orders import MoveOrder, Order
from game.engine.outlook import Destination, Foe, Lure, Outlook, Spots, Weights
from game.engine.world import World
from game.rulesets.falling_stars import movement, self_destruct, suits
from game.rulesets.falling_stars.components import Fuse, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.arrays import Floats
from game.table.figure import Figure

SUIT = 15  # the damage that a bot counts as one unit's worth
BLAST = 4 / SUIT  # for each inch too near a lit fuse
KAMIKAZE = 3 / SUIT  # for each inch between a suit whose own fuse is lit and the nearest enemy


class DuelOutlook(Outlook):
    weights = Weights(press=0.25 / SUIT, stand_off=0.7, other_targets=0, most_danger=np.inf, whim=0.02)

    def __init__(self, world: World, rules: Numbers, uid: str, foes: list[Foe], lures: list[Lure]) -> None:
        budget = movement.budget(world, rules, uid)
        super().__init__(world, uid, world.get(uid, Figure), movement.mover(world, uid), budget, foes)
        self.rules = rules
        self.lures = lures
        self.stake = 0.5

    def order(self, destination: Destination) -> Order | None:
        order = MoveOrder("move", self.uid, legs=destination.legs)
        return order if destination.legs and not movement.assess(self.world, order).refusal else None

    def bonus(self, spots: Spots) -> Floats | float:
        world = self.world
        toll: Floats | float = 0.0
        for uid, _ in world.each(Fuse):
            if uid != self.uid and world.has(uid, Figure):
                chase = 0 if world.side(uid) == world.side(self.uid) else world.get(uid, Suit).move
                safe = self.rules.reach.blast + 1 + chase
                toll = toll + (safe - spots.gaps(suits.body(world, uid))).clip(0) * BLAST
        if self.foes and world.has(self.uid, Fuse) and not self_destruct.caught(world, self.rules, self.uid):
            toll = toll + np.min([spots.gaps(foe.figure) for foe in self.foes], axis=0) * KAMIKAZE
        return -toll
