"""How a MechaStellar battle is shown, in what every edition shares."""

from typing import ClassVar

from game.engine.articles import Term
from game.engine.components import BATTLE, Clock, Health, Withdrawn, Wreck
from game.engine.showing import Showing
from game.engine.story import showing as story
from game.engine.victory import fighting
from game.engine.views import Card, Meter, Status
from game.engine.world import World
from game.rulesets.mechastellar import primer
from game.rulesets.mechastellar.breaking.toughness import health_of_pieces
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Waiting
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import Figure
from game.table.table import Table


class SuitShowing(Showing):
    """An edition adds its cards and its reference."""

    arcs = True
    own_pointers: ClassVar[tuple[Term, ...]] = ()
    own_terms: ClassVar[tuple[Term, ...]] = ()

    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers

    def pointers(self, table: Table) -> list[Term]:
        return [*primer.POINTERS, *self.own_pointers]

    def terms(self) -> list[Term]:
        return [*self.own_terms, *primer.TERMS]

    def phase(self, world: World) -> str:
        units = [uid for uid, _ in fighting(world)]
        return f"{sum(not self.status(world, uid).done for uid in units)} still to act"

    def piece_health(self, world: World) -> dict[int, Health]:
        return health_of_pieces(world, self.numbers)

    def with_movement(self, world: World, uid: str, card: Card) -> Card:
        """A card that counts down the free movement, if it is the acting suit's."""
        activation = world.maybe(BATTLE, Activation)
        if not activation or activation.unit != uid:
            return card
        movement = Meter("Movement", activation.move, world.get(uid, Suit).move, in_inches=True)
        return card._replace(meters=(*card.meters, movement))

    def status(self, world: World, uid: str) -> Status:
        return story.status(world, uid, self._usual_status(world, uid))

    def _usual_status(self, world: World, uid: str) -> Status:
        if world.has(uid, Wreck):
            return Status("destroyed", done=True)
        if world.has(uid, Withdrawn):
            return Status("withdrawn", done=True)
        if not world.has(uid, Figure):
            return Status("in ambush" if world.has(uid, Waiting) else "to deploy")
        badge = "engaged" if engaged(world, self.numbers, uid) else ""
        activation = world.maybe(BATTLE, Activation)
        now = world.get(BATTLE, Clock).round
        if activation and activation.unit == uid:
            return Status("acting", badge=badge)
        if now == 0:
            return Status("deployed", badge=badge)
        if world.get(uid, Acted).round == now:
            return Status("has acted", done=True, badge=badge)
        return Status("ready", badge=badge)
