"""What a rule system tells a bot about one unit that may move, so that the bot can choose where."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple, Protocol

from game.engine.orders import Leg, Order
from game.engine.planning import Planner
from game.engine.threats import Threat
from game.engine.world import World
from game.table.arrays import Flags, Floats, Ints
from game.table.figure import Figure, Mover
from game.table.layout import Point


class Foe(NamedTuple):
    """An enemy, as the moving unit sees it."""

    uid: str
    figure: Figure
    ours: Threat
    theirs: Threat
    pace: float  # the inches that it could move before it next attacks
    prize: float = 1.0  # multiplies `ours`
    menace: float = 1.0  # multiplies `theirs`
    facing: float | None = None  # given only if an attack from behind would count as one
    only_within: float | None = None  # attacks from farther off would not be made


class Lure(NamedTuple):
    """Something besides an enemy that it is worth ending a move within `reach` inches of."""

    figure: Figure
    reach: float
    worth: float


class Trap(NamedTuple):
    """Every attack on a `foe` is worth `gain` times as much while a unit stands `at` a point.

    With no point, it is trapped already.
    """

    foe: str
    gain: float
    at: Point | None = None


class Weights(NamedTuple):
    """How a rule system's play is weighed. Scores are in units: destroying an ordinary one is worth about 1."""

    press: float = 0.012  # for each inch nearer the enemy
    stand_off: float = 1.0  # the share of its favored range within which a unit stops pressing
    other_targets: float = 0.2  # how much the targets besides the best one count
    foresight: float = 0.6  # the part of a danger that supposes the enemy moves first
    most_danger: float = 1.3  # a unit can be destroyed only once
    mission: float = 1.0
    whim: float = 0.01  # the most that chance adds to a place, and the least gain that is worth a move


class Spots(Protocol):
    """The places that a bot is weighing, as arrays. The first is where the unit stands."""

    x: Floats
    y: Floats
    cost: Floats  # about how many inches each takes to reach

    def gaps(self, figure: Figure) -> Floats:
        """How far each is from a figure, as ranges are measured."""

    def off_course(self, origin: Point, facing: float, degrees: float) -> Flags:
        """Whether each lies more than that many degrees from a facing, as seen from a point."""

    def sight(self, figure: Figure) -> Ints:
        """About how well a figure is seen from each, as a `sight_grade`."""


class Destination(NamedTuple):
    """Where a bot would go. With no `legs` it would stay. `mark` is the enemy that it would attack from there."""

    legs: tuple[Leg, ...]
    at: Point
    facing: float
    mark: Foe | None
    firm: bool = False  # whether the facing is worth any movement that it costs


class Outlook(ABC):
    """One unit's prospects in an open world: how far it may go, whom it faces, and how to order the move."""

    weights: ClassVar[Weights] = Weights()
    from_centers: ClassVar[bool] = False
    """Whether ranges run between centers, with height counting only in space, and not between bases."""

    def __init__(self, world: World, uid: str, figure: Figure, mover: Mover, budget: float, foes: list[Foe]) -> None:
        self.world = world
        self.uid = uid
        self.figure = figure
        self.mover = mover
        self.budget = budget
        self.foes = foes
        self.table = world.table
        """The terrain that it moves over."""
        self.can_attack = True
        """Whether it could still attack after moving."""
        self.stake = 1.0
        """Multiplies the danger that it is in."""
        self.lures: list[Lure] = []
        self.first_step: Order | None = None
        """For one of another outlook's `alternatives`, the order that would bring it about."""

    @abstractmethod
    def order(self, destination: Destination) -> Order | None:
        """The legal order that goes there, or None. To stay needs no order, unless the rules ask for one."""

    def bases(self, enemies_only: bool = False) -> list[Figure]:
        """The other figures. It cannot end on any of them, nor pass through an enemy."""
        world = self.world
        figures = world.enemies(world.side(self.uid)) if enemies_only else world.figures()
        return [figure for uid, figure in figures if uid != self.uid]

    def effort(self, spots: Spots) -> Ints | None:
        """For each spot, the `Threat` effort that is left on arriving, or less than 0 if it cannot get there.

        None means that moving takes nothing from attacking.
        """
        return None

    def withdrawal(self, spots: Spots) -> Floats | float:
        """The inches that it could still move after attacking from each spot, before the enemy can reply."""
        return 0.0

    def bonus(self, spots: Spots) -> Floats | float:
        """Whatever else these rules make each spot worth."""
        return 0.0

    def alternatives(self) -> Sequence["Outlook"]:
        """The outlooks that it would have after some other first step, such as a change of level."""
        return ()


class PlannedOutlook(Outlook):
    """The outlook under any rules, taken from their planner."""

    def __init__(self, world: World, planner: Planner, foes: list[Foe]) -> None:
        super().__init__(world, planner.order.unit, planner.figure, planner.mover, planner.budget, foes)
        self.planner = planner

    def order(self, destination: Destination) -> Order | None:
        if not destination.legs:
            return None
        order = replace(self.planner.order, legs=destination.legs, facing=destination.facing)
        return None if self.planner.trial(order).refusal else order
