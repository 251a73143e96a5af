"""The part of a rule system that says what an enemy could do to a unit with its next turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

import numpy as np

from game.engine.components import BATTLE, Clock, Health, Snapshot, Unit
from game.engine.designing import Designing
from game.engine.options import Kind
from game.engine.orders import AttackOrder, Leg, MoveOrder, Order
from game.engine.peril import Hazard, Peril
from game.engine.playing import Playing
from game.engine.result import Result
from game.engine.standing_orders import StandingOrders
from game.engine.views import Odds, Preview
from game.engine.world import Conditions, World
from game.table.arrays import Floats
from game.table.figure import Figure, Mover
from game.table.pausing import Pause
from game.table.table import Table


class Arm(NamedTuple):
    """A way to attack from over `least` and up to `reach` inches away. It is better within each distance in `near`."""

    order: AttackOrder
    name: str
    reach: float
    least: float = -1.0
    near: tuple[float, ...] = ()
    sighted: bool = True  # the attacker itself must see the target
    rooted: bool = False  # it can be used only from where the attacker stands


class Blow(NamedTuple):
    """An attack that the rules allow in that `state`."""

    order: AttackOrder
    name: str
    odds: Odds
    advantages: tuple[str, ...]
    state: Snapshot


def blow_of(world: World, order: AttackOrder, name: str, preview: Preview) -> list[Blow]:
    """The attack that was previewed, or none if it is refused."""
    if not preview.odds:
        return []
    advantages = tuple(modifier.name for modifier in preview.modifiers if modifier.applies)
    return [Blow(order, name, preview.odds, advantages, world.snapshot())]


class Menace(NamedTuple):
    """The worst that was found for the enemy `unit` to do with its next turn, if all others stay where they are.

    It gives the orders of its `approach`, and then makes its `blows` from `place`. `destroy` is their chance to
    destroy the target. If it is `later`, the enemy must wait for the next round.

    One with a `proviso` holds only on that condition, and `failing_that` is the enemy's worst that needs none.
    """

    unit: str
    destroy: float
    place: Figure
    approach: tuple[Order, ...]
    blows: tuple[Blow, ...]
    later: bool
    proviso: str = ""
    failing_that: "Menace | None" = None

    @property
    def weapon(self) -> str:
        """What it attacks with, in words."""
        return ", ".join(dict.fromkeys(blow.name for blow in self.blows))

    @property
    def advantages(self) -> tuple[str, ...]:
        """The modifiers that hold for its first attack, such as Blindside, High Ground and Cover."""
        return self.blows[0].advantages

    @property
    def odds(self) -> Odds:
        """Those of its first attack."""
        return self.blows[0].odds

    @property
    def severity(self) -> tuple[float, float, float]:
        """The greater is the worse. Of attacks that are wholly defended, the worse is dearer to defend."""
        damage = sum(blow.odds.mean_damage for blow in self.blows)
        undefended = sum(blow.odds.undefended.mean_damage for blow in self.blows)
        return round(self.destroy, 9), round(damage, 9), round(undefended, 9)


class EnemyTurn:
    """An enemy at the start of its next turn, in the snapshot `state`. Each method is handed a world that holds it.

    It can move `budget` inches over `table`, once it has given the orders of its `opening`.
    """

    from_centers: ClassVar[bool] = False
    """Whether ranges run between centers, with height counting only in space, and not between bases."""
    rewards_position: ClassVar[bool] = False
    """Whether attacks are better from behind and from above."""

    def __init__(self, playing: Playing, world: World, uid: str, target: str, later: bool) -> None:
        self.playing = playing
        self.state = world.snapshot()
        self.uid = uid
        self.target = target
        self.victim = target
        """Whose danger is in question. It is not the `target` of a blast that is aimed at its neighbor."""
        self.later = later
        self.proviso = ""
        """What must come about for its attacks to be as they are given, in words that begin with "if"."""
        self.figure = world.get(uid, Figure)
        self.table = world.table
        self.mover = Mover(self.figure.base, self.figure.height)
        self.budget = 0.0
        self.arms: list[Arm] = []
        self.opening: tuple[Order, ...] = ()
        self.level: float | None = None
        """The height at which it flies, if it does not follow the table's surfaces."""
        self.obstacles = [figure for _, figure in world.enemies(world.side(uid))]
        """The figures that it must go round."""
        self.fixtures = [figure for key, figure in world.figures() if key != uid]
        """The figures whose places it cannot take."""

    @property
    def mobility(self) -> tuple[Table, Figure, Mover, float]:
        """All that its footholds depend on."""
        return self.table, self.figure, self.mover, self.budget

    def spare(self, arm: Arm, places: Floats, costs: Floats, rises: Floats) -> Floats:
        """The share of a whole turn's attacks that is left after going to each place. With 0 it cannot attack."""
        return np.asarray(costs <= self.budget, dtype=float)

    def hops(self, places: Floats, costs: Floats) -> list[Floats]:
        """The ways in which it could rise after going to those places, each as the inches for every place."""
        return []

    def go(self, world: World, legs: Sequence[Leg], rise: float) -> tuple[Order, ...]:
        """Follow a route, and make ready to attack. Returns the orders that did that, or raises Refusal."""
        if not legs:
            return ()
        order = MoveOrder("move", self.uid, tuple(legs))
        self.playing.apply(world, order)
        return (order,)

    def strike(self, world: World, arm: Arm, standing: StandingOrders) -> list[Blow]:
        """The attacks of its turn from where it now stands, beginning with that arm. Empty if that is refused."""
        return blow_of(world, arm.order, arm.name, self.playing.preview(world, arm.order, standing))


def rounds_remain(world: World) -> bool:
    """Whether another round follows this one, unless the battle is won first."""
    return world.get(BATTLE, Clock).round < world.setup.mission.rounds


def _destroys(attacks: Iterable[Odds], health: int) -> float:
    """The chance that some attacks, each rolled by itself, take that much health between them."""
    standing = {0: 1.0}
    for odds in attacks:
        following: dict[int, float] = defaultdict(float)
        for taken, chance in standing.items():
            for damage, also in odds.damage:
                if taken + damage < health:
                    following[taken + damage] += chance * also
        standing = following
    return max(round(1 - sum(standing.values()), 12), 0.0)


class Menacing:
    """As it stands it serves any rule system: it ends turns until the enemy's comes, and reads what is on offer."""

    assumes = "if each enemy listed makes its attack"
    """What `strikers` takes for granted, in words."""

    def __init__(self, playing: Playing, designing: Designing) -> None:
        self.playing = playing
        self.designing = designing

    def turns(self, world: World, uid: str, target: str) -> list[EnemyTurn]:
        """The ways in which an enemy's next turn could begin. Those that are `later` count only if the others fail."""
        now = world.get(BATTLE, Clock).round
        with world.what_if() as ahead:
            if not self._wait_for(ahead, uid):
                return []
            turn = EnemyTurn(self.playing, ahead, uid, target, later=ahead.get(BATTLE, Clock).round > now)
            side = ahead.side(uid)
            force = [key for key, unit in ahead.each(Unit) if unit.side == side]
            move, reach = self.designing.threat(ahead.setup.forces[side].entries[force.index(uid)].design)
            for option in self.playing.options(ahead):
                if option.kind is Kind.MOVE and not option.refusal:
                    turn.budget = move
                elif isinstance(option.order, AttackOrder) and not option.refusal:
                    turn.arms.append(Arm(replace(option.order, target=target, shots=option.most), option.label, reach))
        return [turn]

    def side_turns(self, world: World, uid: str, victim: str) -> list[EnemyTurn]:
        """Other ways in which an enemy's next turn might harm a unit, each with its `proviso`."""
        return []

    def hazards(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Hazard]:
        """What else could destroy a unit before it acts again."""
        return []

    def _wait_for(self, world: World, uid: str) -> bool:
        """Let everyone else do nothing until it is a unit's turn, and say whether that came."""
        for _ in range(4 * len(world.each(Unit))):
            if world.has(BATTLE, Result):
                return False
            if self.playing.decision(world).unit == uid:
                return True
            offered = [option for option in self.playing.options(world) if not option.refusal]
            own = [option for option in offered if option.role == "select" and option.order.unit == uid]
            idle = [option for option in offered if option.role in ("end", "no", "select")]
            if not idle:
                return False
            self.playing.apply(world, (own or idle)[0].order)
        return False

    def strikers(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Blow]:
        """The blows that could all fall on a unit before it acts again. The worst menace is given first."""
        return [blow for menace in menaces for blow in menace.blows]

    def toll(self, setup: Conditions, uid: str, blows: Sequence[Blow], standing: StandingOrders, pause: Pause) -> Peril:
        """The chance that some blows destroy a unit: at least if all are defended, at most if only one can be."""
        if len(blows) == 1:
            return Peril(blows[0].odds.destroy, blows[0].odds.destroy)
        health = blows[0].state[uid][Health].left
        least = _destroys((blow.odds for blow in blows), health)
        defending_one = [
            _destroys((blow.odds if blow is chosen else blow.odds.undefended for blow in blows), health)
            for chosen in blows
            if chosen.odds.bare
        ]
        return Peril(least, max(min(defending_one, default=least), least))
