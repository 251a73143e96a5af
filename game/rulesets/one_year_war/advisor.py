"""Advice for bots in either game. Each game says what attacks are worth, and chooses among them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from typing import ClassVar, NamedTuple

from game.engine import turns
from game.engine.advice import REMEMBERED, WATCHED, Advice, Advisor, Placing, Temperament
from game.engine.battle import Battle
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import MoveOrder, Order, PickOrder, PlaceOrder
from game.engine.outlook import Foe, Outlook
from game.engine.staff import Staff
from game.engine.threats import Shot, Threat
from game.engine.world import World
from game.rulesets.one_year_war import formation, turn
from game.rulesets.one_year_war.components import DEPLOYING, Moved, Phase
from game.rulesets.one_year_war.hexes import span
from game.rulesets.one_year_war.movement import Movement
from game.rulesets.one_year_war.outlook import HexOutlook
from game.rulesets.one_year_war.planner import HexPlanner
from game.rulesets.one_year_war.staff import WargameStaff
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure, Mover

FORCE = 30  # the points that count as 1 in a score
FEW = 8  # units; a larger force deploys in formation
COMPANY = 4  # hexes within which friends share the enemy's fire


class Prospect(NamedTuple):
    """The points that one weapon should take off a target in a turn, from over `least` and up to `reach` inches."""

    weapon: str
    least: float
    reach: float
    worth: float


def worth_points(points: float, order: Order) -> Advice:
    """Advice to make an attack that should gain so many points."""
    return Advice(points / FORCE, order, f"it should be worth {points:.1f} points")


class Commander(Advisor, ABC):
    """Threats are in points."""

    whole_sides_act = True
    finish: ClassVar[float]
    """The share of a target's points that destroying it adds to the damage."""

    def __init__(self, game: Wargame) -> None:
        super().__init__()
        self.game = game
        self._known: dict[Hashable, list[Prospect]] = {}

    # What each game supplies

    @abstractmethod
    def likeness(self, world: World, uid: str) -> Hashable:
        """Everything about a unit that `forecast` depends on."""

    @abstractmethod
    def forecast(self, world: World, uid: str, target: str) -> list[Prospect]:
        """What each of a unit's weapons could do to a target."""

    @abstractmethod
    def speed(self, world: World, uid: str) -> float:
        """The hexes that a unit could move before it next attacks."""

    @abstractmethod
    def attacks(self, world: World, temperament: Temperament) -> list[Advice]:
        """The attacks worth making now, or the answers to an interruption, in any order."""

    def tramples(self, world: World, uid: str) -> list[Advice]:
        """The attacks worth making by moving."""
        return []

    # Units

    def prospects(self, world: World, uid: str, target: str) -> list[Prospect]:
        """`forecast`, remembered."""
        key = self.matchup(world, uid, target)
        if key not in self._known:
            if len(self._known) > REMEMBERED:
                self._known.clear()
            self._known[key] = self.forecast(world, uid, target)
        return self._known[key]

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        return (self.likeness(world, attacker), self.likeness(world, target))

    def make_threat(self, world: World, attacker: str, target: str) -> Threat:
        shots = [
            Shot(prospect.reach, prospect.worth, least=prospect.least)
            for prospect in self.prospects(world, attacker, target)
        ]
        return Threat.of(shots, together=True)

    def lethal(self, world: World, attacker: str, target: str) -> float:
        health = world.get(target, Health)
        return (health.left / health.full + self.finish) * max(world.get(target, Unit).points, 1)

    def reaches(self, world: World, uid: str, target: str) -> list[float]:
        """The ranges from which a unit could harm a target, that of its best weapon first."""
        prospects = sorted(self.prospects(world, uid, target), key=lambda each: (-each.worth, -each.reach))
        return [prospect.reach for prospect in prospects] or [self.game.scale.hex]

    def staff(self) -> Staff:
        return WargameStaff(self.game, self.reaches)

    def planner(self, battle: Battle, order: MoveOrder) -> HexPlanner:
        return HexPlanner(self.game, battle, order)

    def pace(self, world: World, uid: str) -> float:
        return self.speed(world, uid) * self.game.scale.hex

    def walker(self, world: World, uid: str) -> Mover:
        """Units of one base share a map unless ridges or headroom divide them, since each map is slow to make."""
        body = self.game.body(world, uid)
        table = world.table
        crosses = "wall" in body.crosses and not table.space and any(piece.kind == "wall" for piece in table.pieces)
        walker = Mover(body.base, climbs=False, ignores=frozenset(["wall"] if crosses else []))
        return walker._replace(height=body.height) if table.storeyed else walker

    def enemies(self, world: World, uid: str) -> list[tuple[str, Figure]]:
        """The nearest first."""
        here = world.get(uid, Figure)
        gaps = {key: span(world, here, figure) for key, figure in world.enemies(world.side(uid))}
        return [(key, world.get(key, Figure)) for key in sorted(gaps, key=gaps.__getitem__)[:WATCHED]]

    def foes(self, world: World, uid: str) -> list[Foe]:
        near = COMPANY * self.game.scale.hex
        here = world.get(uid, Figure)
        points = max(world.get(uid, Unit).points, 1)
        company = sum(span(world, here, figure) <= near for _, figure in world.figures(world.side(uid)))
        prize = 1 / points
        menace = 1 / points / math.sqrt(company)
        found = []
        for key, figure in self.enemies(world, uid):
            ours = self.threat(world, uid, key)
            theirs = self.threat(world, key, uid)
            found.append(Foe(key, figure, ours, theirs, self.pace(world, key), prize, menace))
        return found

    # The present decision

    def placings(self, battle: Battle, world: World) -> list[Placing]:
        phase = world.get(BATTLE, Phase)
        if phase.name != DEPLOYING or world.table.space:
            return []
        units = turns.undeployed(world, phase.side)
        ranks = formation.free_places(world, phase.side)
        if len(ranks) < len(units):
            return []
        form_up = PickOrder("formation") if len(units) > FEW else None
        return [Placing(PlaceOrder("deploy", units[0]), ranks=ranks, form_up=form_up)]

    def activations(self, battle: Battle, world: World) -> list[Order]:
        return []

    def _next_to_move(self, world: World) -> Iterator[str]:
        """The unit in hand while it can go on, and then the first that has not moved."""
        phase = world.get(BATTLE, Phase)
        if not turn.moving(self.game, world):
            return
        if phase.unit and turn.ready(self.game, world, phase.unit):
            yield phase.unit
            if not world.has(phase.unit, Moved):
                return
        for uid, _ in world.figures(phase.side):
            if not world.has(uid, Moved) and turn.ready(self.game, world, uid):
                yield uid
                return

    def urgent(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        phase = world.get(BATTLE, Phase)
        if phase.name == DEPLOYING:
            return [Advice(0, PickOrder("formation"), "a formation keeps the force together")]
        if not turn.moving(self.game, world):
            return self.attacks(world, temperament)
        if phase.group:
            return [Advice(0, PickOrder("select", phase.unit), "each unit has a better place of its own")]
        for uid in self._next_to_move(world):
            if tramples := self.tramples(world, uid):
                return tramples
        return []

    def movers(self, battle: Battle, world: World) -> Iterator[Outlook]:
        for uid in self._next_to_move(world):
            yield HexOutlook(Movement(self.game, world, uid), self.foes(world, uid))

    def choices(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        return [Advice(0, PickOrder("end"), "nothing more is worth doing in this phase")]
