"""What is particular to a move in either game: ranges run between centers, and space has levels."""

from collections.abc import Sequence
from copy import copy

from game.engine.components import BATTLE
from game.engine.orders import MoveOrder, Order, PickOrder
from game.engine.outlook import Destination, Foe, Outlook, Weights
from game.rulesets.one_year_war import altitude, movement
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.movement import Movement
from game.table.figure import Figure

# What a danger counts for, when the unit is about to fire and when it has already fired.
CLOSING = 0.6
WITHDRAWING = 2.5


class HexOutlook(Outlook):
    """Scores are shares of the unit's own points."""

    weights = Weights(press=0.022, stand_off=1, other_targets=0.1, foresight=1, most_danger=1, mission=1.5, whim=0.004)
    from_centers = True

    def __init__(self, own: Movement, foes: list[Foe]) -> None:
        super().__init__(own.world, own.uid, own.figure, own.mover, own.left, foes)
        self.own = own
        self.layer = own.layer
        self.table = own.layer.table
        self.can_attack = own.world.get(BATTLE, Phase).name == "move"
        self.stake = CLOSING if self.can_attack else WITHDRAWING

    def bases(self, enemies_only: bool = False) -> list[Figure]:
        figures = self.layer.enemies(self.world.side(self.uid)) if enemies_only else self.layer.figures()
        return [figure for uid, figure in figures if uid != self.uid]

    def order(self, destination: Destination) -> Order | None:
        """A unit that stays is given an empty move, so that the turn passes to the next."""
        if not destination.legs:
            return None if self.world.has(self.uid, Moved) else MoveOrder("move", self.uid)
        return None if self.own.assess(destination.legs).refusal else MoveOrder("move", self.uid, legs=destination.legs)

    def alternatives(self) -> Sequence[Outlook]:
        """The next level each way, and the nearest enemy's."""
        world = self.world
        if not world.table.space or not self.foes:
            return ()
        now = altitude.level(world, self.uid)
        theirs = altitude.level(world, self.foes[0].uid)
        outlooks = [self._at_level(level, now) for level in sorted({now - 1, now + 1, theirs} - {now})]
        return [outlook for outlook in outlooks if outlook]

    def _at_level(self, level: int, now: int) -> "HexOutlook | None":
        game = self.own.game
        step = 1 if level > now else -1
        budget = self.budget - abs(level - now) * game.scale.climb_cost
        if budget < 0 or movement.cannot_change_level(game, self.world, self.uid, step):
            return None
        outlook = copy(self)
        outlook.figure = self.figure._replace(feet=level * game.scale.space.apart)
        outlook.budget = budget
        outlook.layer = altitude.Layer(self.world, outlook.figure, budget, (self.uid,))
        outlook.table = outlook.layer.table
        outlook.first_step = PickOrder("climb" if step > 0 else "dive", self.uid)
        return outlook
