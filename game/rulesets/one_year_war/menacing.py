"""What a unit could do in its side's next turn: change level, move, and then use everything that is in range."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import product

from game.engine.components import BATTLE, Clock
from game.engine.menacing import Arm, Blow, EnemyTurn, Menacing, blow_of, rounds_remain
from game.engine.orders import Leg, MoveOrder, Order, PickOrder, Refusal
from game.engine.standing_orders import StandingOrders
from game.engine.world import World
from game.rulesets.one_year_war import altitude, movement
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.movement import Movement
from game.rulesets.one_year_war.playing import WargamePlaying
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure, ahead, bearing, intersect

MOVING = "move"  # the phase that opens a turn
STEPS_ASIDE = (0.05, 2.0)  # inches between the bases
HEADINGS_ASIDE = (0, 60, -60, 120, -120, 180)


class HexTurn(EnemyTurn):
    """`phases` gives the phase of each action that is still to come."""

    from_centers = True
    playing: WargamePlaying

    def __init__(self, playing: WargamePlaying, world: World, uid: str, target: str, later: bool) -> None:
        super().__init__(playing, world, uid, target, later)
        own = Movement(playing.game, world, uid)
        self.table = own.layer.table
        self.mover = own.mover
        self.budget = own.left if world.get(BATTLE, Phase).name == MOVING and own.left >= movement.LEAST else 0.0
        self.obstacles = [figure for _, figure in own.layer.enemies(world.side(uid))]
        self.fixtures = [figure for _, figure in world.enemies(world.side(uid))]
        self.level = self.figure.feet if world.table.space else None
        self.phases: dict[str, str] = {}

    def go(self, world: World, legs: Sequence[Leg], rise: float) -> tuple[Order, ...]:
        if not legs:
            return ()
        feet = self.table.floor(legs[-1].end) if self.level is None else self.level
        end = self.figure._replace(x=legs[-1].x, y=legs[-1].y, feet=feet)
        in_the_way = [uid for uid, friend in world.figures(world.side(self.uid)) if intersect(friend, end)]
        orders = [self._make_way(world, uid, end) for uid in in_the_way if uid != self.uid]
        movement.make(world, Movement(self.playing.game, world, self.uid).assess(legs))
        return (*orders, MoveOrder("move", self.uid, tuple(legs)))

    def _make_way(self, world: World, friend: str, wanted: Figure) -> MoveOrder:
        """A whole side moves in one phase, so a friend can step aside first. Raises Refusal if it cannot."""
        own = Movement(self.playing.game, world, friend)
        away = bearing(wanted.at, own.figure.at)
        for inches, aside in product(STEPS_ASIDE, HEADINGS_ASIDE):
            goal = own.on_its_floor(ahead(wanted.at, away + aside, (wanted.base + own.figure.base) / 2 + inches))
            if own.left >= movement.LEAST and (move := own.to(goal, search=False)):
                movement.make(world, move)
                return MoveOrder("move", friend, (Leg.to(goal),))
        raise Refusal("Another figure is standing there")

    def _blow(self, world: World, arm: Arm, standing: StandingOrders) -> list[Blow]:
        world.set(BATTLE, world.get(BATTLE, Phase)._replace(name=self.phases[arm.order.action]))
        return blow_of(world, arm.order, arm.name, self.playing.preview(world, arm.order, standing))

    def strike(self, world: World, arm: Arm, standing: StandingOrders) -> list[Blow]:
        """Everything that bears from there, in the turn's order. A collision moves the unit, so it stands alone."""
        if not (first := self._blow(world, arm, standing)) or arm.rooted:
            return first
        found = []
        for other in self.arms:
            if not other.rooted:
                found += first if other is arm else self._blow(world, other, standing)
        return found


class WargameMenacing(Menacing):
    assumes = "if every enemy listed attacks it in their next turn"
    playing: WargamePlaying

    @property
    def game(self) -> Wargame:
        return self.playing.game

    @abstractmethod
    def arms(self, world: World, uid: str, target: str) -> list[tuple[str, Arm]]:
        """A unit's ways to attack in a whole turn, each after its phase. One that makes its own run-up is `rooted`."""

    def turns(self, world: World, uid: str, target: str) -> list[EnemyTurn]:
        phase = world.get(BATTLE, Phase)
        side = world.side(uid)
        found = self._at_each_level(world, uid, target, later=False) if phase.side == side else []
        in_turn = [phase.first, *world.rivals(phase.first)]
        next_round = in_turn.index(side) <= in_turn.index(phase.side)
        if next_round and not rounds_remain(world):
            return found
        with world.what_if() as then:
            then.set(BATTLE, Clock(then.get(BATTLE, Clock).round + next_round))
            then.set(BATTLE, Phase(side, MOVING, phase.first, uid))
            for key, _ in then.each(Moved):
                then.remove(key, Moved)
            self.game.open_turn(then, side)
            return found + self._at_each_level(then, uid, target, later=phase.side == side)

    def _turn(self, world: World, uid: str, target: str, later: bool, opening: tuple[Order, ...]) -> HexTurn:
        turn = HexTurn(self.playing, world, uid, target, later)
        turn.opening = opening
        stages = list(self.game.stages)
        to_come = stages[stages.index(world.get(BATTLE, Phase).name) :]
        for name, arm in self.arms(world, uid, target):
            if name in to_come:
                turn.arms.append(arm)
                turn.phases[arm.order.action] = name
        return turn

    def _at_each_level(self, world: World, uid: str, target: str, later: bool) -> list[EnemyTurn]:
        """From its own level, and in space from each that is nearer the target's."""
        found: list[EnemyTurn] = [self._turn(world, uid, target, later, ())]
        if not world.table.space or world.get(BATTLE, Phase).name != MOVING:
            return found
        levels = altitude.level(world, target) - altitude.level(world, uid)
        step = PickOrder("climb" if levels > 0 else "dive", uid)
        with world.what_if() as changed:
            for count in range(1, abs(levels) + 1):
                try:
                    movement.change_level(self.game, changed, [uid], 1 if levels > 0 else -1)
                except Refusal:
                    break
                found.append(self._turn(changed, uid, target, later, (step,) * count))
        return found
