"""Showing either game: a unit's card and its line in the force list, and the rings on the table."""

from abc import abstractmethod
from typing import ClassVar

from game.engine.articles import Term
from game.engine.components import BATTLE, Wreck
from game.engine.showing import Showing
from game.engine.views import Card, Marker, Meter, Status, inches
from game.engine.world import World
from game.rulesets.one_year_war import group_move, movement, primer, turn
from game.rulesets.one_year_war.components import DEPLOYING, Altitude, Moved, Phase
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure
from game.table.table import Table

HALO = 0.25  # inches from a group member's base to its ring


def feet_of(world: World, uid: str) -> tuple[float, float, float]:
    """Where a marker for a unit goes."""
    figure = world.get(uid, Figure)
    return figure.x, figure.y, figure.feet


class WargameShowing(Showing):
    sight_lines = False
    own_pointers: ClassVar[tuple[Term, ...]] = ()
    own_terms: ClassVar[tuple[Term, ...]] = ()
    fallen: ClassVar[str] = "destroyed"
    """The game's word for a unit that is gone."""

    def __init__(self, game: Wargame) -> None:
        self.game = game

    @abstractmethod
    def own_card(self, world: World, uid: str) -> Card:
        """A unit's card, but for its level."""

    @abstractmethod
    def badge(self, world: World, uid: str) -> str:
        """The words beside a unit on the table."""

    @abstractmethod
    def ranges(self, world: World, uid: str) -> set[float]:
        """The rings to draw round a unit that is about to attack."""

    def pointers(self, table: Table) -> list[Term]:
        in_space = [primer.IN_SPACE] if table.space else []
        return [*self.own_pointers, *primer.POINTERS, *in_space]

    def terms(self) -> list[Term]:
        return [*self.own_terms, *primer.TERMS]

    def phase(self, world: World) -> str:
        phase = world.get(BATTLE, Phase)
        side = world.lineup.names[phase.side]
        return "" if phase.name == DEPLOYING else f"{side}'s {phase.name.replace('-', ' ')} phase"

    def card(self, world: World, uid: str) -> Card:
        card = self.own_card(world, uid)
        card = card._replace(meters=(*card.meters, *self._movement(world, uid)))
        altitude = world.maybe(uid, Altitude)
        if not altitude:
            return card
        level = Meter("Level", altitude.level, self.game.scale.space.levels - 1, "level")
        return card._replace(meters=(*card.meters, level))

    def _movement(self, world: World, uid: str) -> list[Meter]:
        """What a unit has left, while its side is moving."""
        phase = world.get(BATTLE, Phase)
        if not (turn.moving(self.game, world) and world.side(uid) == phase.side and world.has(uid, Figure)):
            return []
        label = "Movement" if phase.name == "move" else "Second move"
        full = self.game.allowance(world, uid) * self.game.scale.hex
        return [Meter(label, movement.left(self.game, world, uid), full, in_inches=True)]

    def status(self, world: World, uid: str) -> Status:
        if world.has(uid, Wreck):
            return Status(self.fallen, done=True, rank=1)
        if not world.has(uid, Figure):
            return Status("to deploy")
        altitude = world.maybe(uid, Altitude)
        level = altitude.level if altitude else None
        return self._progress(world, uid)._replace(badge=self.badge(world, uid), level=level)

    def _progress(self, world: World, uid: str) -> Status:
        phase = world.get(BATTLE, Phase)
        if phase.name == DEPLOYING or world.side(uid) != phase.side:
            return Status()
        if not turn.ready(self.game, world, uid):
            return Status("moved" if world.has(uid, Moved) else "", done=True)
        if uid in phase.group:
            return Status("in the group")
        if world.has(uid, Moved):
            return Status(f"{inches(movement.left(self.game, world, uid))} left", done=uid != phase.unit)
        return Status("ready", done=bool(phase.group))

    def markers(self, world: World) -> list[Marker]:
        phase = world.get(BATTLE, Phase)

        def ring(uid: str, radius: float) -> Marker:
            return Marker(feet_of(world, uid), radius=radius, side=phase.side)

        if 0 < len(phase.group) <= group_move.LARGE:
            return [ring(uid, world.get(uid, Figure).base / 2 + HALO) for uid in phase.group]
        if turn.moving(self.game, world) or not world.has(phase.unit, Figure) or self.game.interrupted(world):
            return []
        return [ring(phase.unit, radius) for radius in sorted(self.ranges(world, phase.unit))]
