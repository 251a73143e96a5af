"""What is particular to a suit's move: AP buys inches, and a sharp turn, popping out or leaving a melee costs some."""

import numpy as np

from game.engine.components import Facing
from game.engine.orders import MoveOrder, Order
from game.engine.outlook import Destination, Foe, Outlook, Spots, Weights
from game.engine.world import World
from game.rulesets.mechastellar import movement
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import in_contact
from game.rulesets.mechastellar.movement_penalty import free_headings
from game.rulesets.mechastellar.numbers import Numbers
from game.table.arrays import Floats, Ints
from game.table.figure import bearing, turn
from game.table.scan import UNSEEN

WEIGHTS = Weights(press=0.008, stand_off=0, other_targets=0.3, foresight=0.8, whim=0.02)
WORTH_MOVING = 4  # inches; with less left after its attacks, a suit could barely turn and stays where it is
NEAR_ENOUGH = 25  # degrees from the best facing, within which a suit that stays does not bother to turn
AHEAD = 85  # degrees; a mark within this of the facing is safely in the front arc


class SuitOutlook(Outlook):
    """The acting suit's outlook. A `Threat`'s effort is the AP that is left."""

    weights = WEIGHTS

    def __init__(self, rules: Numbers, world: World, activation: Activation, foes: list[Foe]) -> None:
        figure = movement.grounded(world, activation)
        mover = movement.mover_of(figure, world.get(activation.unit, Suit))
        super().__init__(world, activation.unit, figure, mover, movement.budget(rules, activation), foes)
        self.rules = rules
        self.rule = rules.movement
        self.activation = activation
        self.can_attack = activation.ap > 0
        self.facing = world.get(self.uid, Facing).degrees

    def effort(self, spots: Spots) -> Ints:
        spare = (self.budget - self._penalties(spots)) - spots.cost
        unspent = np.floor(spare / (self.rule.inches_per_ap or 1e-3))
        unspent[0] = self.activation.ap
        return np.asarray(np.minimum(np.maximum(unspent, -1), self.activation.ap), np.intp)

    def _penalties(self, spots: Spots) -> Floats | float:
        """The movement penalty that each spot would probably cost."""
        if self.activation.paid:
            return 0.0
        if any(in_contact(self.world, self.rules, self.figure, foe.figure) for foe in self.foes):
            return self.rule.penalty
        pays = spots.off_course(self.figure.at, self.facing, self.rule.sharp_turn)
        if self.activation.surprised:
            pays |= spots.sight(self.figure) == UNSEEN
        return pays * float(self.rule.penalty)

    def withdrawal(self, spots: Spots) -> Floats:
        """It supposes that the attacks take all its AP, and that turning back costs the penalty."""
        left = self.activation.move - spots.cost
        return np.where(left >= WORTH_MOVING, left - (0 if self.activation.paid else self.rule.penalty), 0)

    def order(self, destination: Destination) -> Order | None:
        facing = self._facing(destination)
        if not destination.legs and self._faces_well_enough(facing, destination.mark):
            return None
        order = MoveOrder("move", self.uid, legs=destination.legs, facing=facing)
        move = self.world.rehearse(movement.assess, order)
        if move.refusal:
            return None
        mark = destination.mark
        return order if not mark or not move.ap or mark.ours.worth[self.activation.ap - move.ap].any() else None

    def _faces_well_enough(self, best: float, mark: Foe | None) -> bool:
        if mark and abs(turn(self.facing, bearing(self.figure.at, mark.figure.at))) > AHEAD:
            return False
        return abs(turn(self.facing, best)) < NEAR_ENOUGH

    def _facing(self, destination: Destination) -> float:
        """The facing that was asked for, or the nearest that costs no penalty if that will do."""
        path = (self.figure.at, *[(leg.x, leg.y) for leg in destination.legs])
        free = None if self.activation.paid else free_headings(self.rule, self.activation.trail, path)
        if free is None or destination.firm:
            return destination.facing
        first, last = free
        middle = (first + last) / 2
        unpaid = min(max(middle + turn(middle, destination.facing), first), last)
        aim = bearing(destination.at, destination.mark.figure.at) if destination.mark else destination.facing
        return round(unpaid, 2) if abs(turn(unpaid, aim)) < AHEAD else destination.facing


class ArrivalOutlook(Outlook):
    """The outlook of a scout or an ambusher that is not yet on the table, and so orders no move."""

    weights = WEIGHTS

    def order(self, destination: Destination) -> None:
        return None
