"""A game of whole-side turns. Each turn runs through its phases, and a phase in which nothing can act is skipped."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.engine import victory
from game.engine.components import BATTLE, Wreck, other
from game.engine.orders import Decision, Kind, Option, Order, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import Rules
from game.engine.views import Marker, Meter, Preview, Status, inches
from game.engine.world import World
from game.rulesets.one_year_war import altitude, deployment, group_move, movement
from game.rulesets.one_year_war.components import Altitude, Moved, Phase
from game.rulesets.one_year_war.hexes import check_own, hexes, name
from game.rulesets.one_year_war.numbers import Body, Scale
from game.table.figure import Figure

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from game.engine.battle import Battle
    from game.engine.planning import Planner

LEVEL_CHANGES = {"climb": 1, "dive": -1}


class Stage(NamedTuple):
    """A phase of the turn: what the player is asked, the button that ends it, and whether units move in it."""

    prompt: str
    end: str
    moving: bool = False


class Wargame(Ruleset):
    sight_lines = False
    stages: ClassVar[Mapping[str, Stage]]

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        assert isinstance(rules, Scale)
        self.scale = rules

    # What a game supplies

    @abstractmethod
    def body(self, world: World, uid: str) -> Body: ...

    @abstractmethod
    def allowance(self, world: World, uid: str) -> float:
        """The hexes that a unit may move in the present phase."""

    @abstractmethod
    def open_turn(self, world: World, side: int) -> None: ...

    @abstractmethod
    def can_attack(self, world: World, uid: str) -> bool:
        """Whether a unit has an attack left in the present phase, and something to make it on."""

    @abstractmethod
    def attack_options(self, world: World, uid: str) -> list[Option]:
        """What the unit in hand can do to the enemy in the present phase, a moving one included."""

    @abstractmethod
    def attack(self, world: World, order: Order) -> None:
        """Carry out any order that is the game's own."""

    @abstractmethod
    def attack_preview(self, world: World, order: Order) -> Preview: ...

    @abstractmethod
    def ranges(self, world: World, uid: str) -> set[float]:
        """The rings to draw round a unit that is about to attack."""

    @abstractmethod
    def bearing(self, world: World, uid: str) -> list[str]:
        """The names of the attacks that a unit has yet to make this turn and that have a target in range."""

    @abstractmethod
    def badge(self, world: World, uid: str) -> str: ...

    def interruption(self, world: World) -> tuple[Decision, list[Option]] | None:
        """What an attack in progress is waiting for. Its answer goes to `attack`."""
        return None

    # The turn

    def moving(self, world: World) -> bool:
        stage = self.stages.get(world.get(BATTLE, Phase).name)
        return bool(stage and stage.moving)

    def ready(self, world: World, uid: str) -> bool:
        return movement.left(self, world, uid) >= movement.LEAST if self.moving(world) else self.can_attack(world, uid)

    def _in_turn(self, world: World) -> list[str]:
        """The side's units, round from the one after the unit in hand, which comes last."""
        phase = world.get(BATTLE, Phase)
        units = [uid for uid, _ in world.figures(phase.side)]
        after = units.index(phase.unit) + 1 if phase.unit in units else 0
        return units[after:] + units[:after]

    def ready_units(self, world: World) -> list[str]:
        return [uid for uid in self._in_turn(world) if self.ready(world, uid)]

    def _lingers(self, world: World, uid: str) -> bool:
        """Whether the unit in hand has more to do than use up its last inches."""
        if not world.has(uid, Figure) or not self.ready(world, uid):
            return False
        if not (self.moving(world) and world.has(uid, Moved)):
            return True
        if world.table.space:
            return movement.left(self, world, uid) >= self.scale.hex
        return any(option.targets for option in self.attack_options(world, uid))

    def _hand_on(self, world: World) -> bool:
        """Put the next unit in the player's hand. False if none can act."""
        phase, moving = world.get(BATTLE, Phase), self.moving(world)
        if not self._lingers(world, phase.unit):
            waiting = (uid for uid in self._in_turn(world) if not (moving and world.has(uid, Moved)))
            following = next((uid for uid in waiting if self.ready(world, uid)), "")
            if not following and not (moving and self.ready_units(world)):
                return False
            phase = phase._replace(unit=following)
        world.set(BATTLE, phase._replace(group=(), picking=False))
        return True

    def _next_phase(self, world: World) -> None:
        phase, names = world.get(BATTLE, Phase), list(self.stages)
        for uid, _ in world.each(Moved):
            world.remove(uid, Moved)
        if phase.name in names[:-1]:
            world.set(BATTLE, Phase(phase.side, names[names.index(phase.name) + 1], phase.first))
        elif phase.side == phase.first or victory.next_round(world):
            side = other(phase.side)
            world.set(BATTLE, Phase(side, names[0], phase.first))
            world.emit("turn", side=side)
            self.open_turn(world, side)

    def _proceed(self, world: World) -> None:
        phase = world.get(BATTLE, Phase)
        if phase.name == "deploy":
            for side in (phase.first, other(phase.first)):
                if deployment.due(world, side):
                    if side != phase.side:
                        world.set(BATTLE, phase._replace(side=side, level=self.scale.space.start))
                    return
            world.set(BATTLE, phase._replace(side=other(phase.first)))
            self._next_phase(world)
        while not victory.decided(world) and not self.interruption(world) and not self._hand_on(world):
            self._next_phase(world)

    def begin(self, world: World) -> None:
        deployment.check_fit(world)
        first, space = victory.roll_off(world, "deploy and move first"), self.scale.space
        world.set(BATTLE, Phase(first, "deploy", first, level=space.start))
        for uid, _ in world.figures() if world.table.space else ():
            altitude.lift(world, space, uid, space.start)
        self._proceed(world)

    def settle(self, world: World) -> None:
        for uid, figure in world.figures() if world.table.space else ():
            if figure.feet != altitude.level(world, uid) * self.scale.space.apart:
                altitude.lift(world, self.scale.space, uid, altitude.level(world, uid))
        self._proceed(world)

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "level":
            altitude.lift(world, self.scale.space, uid, value)
        else:
            super().adjust(world, uid, key, value)

    def decision(self, world: World) -> Decision:
        phase = world.get(BATTLE, Phase)
        if phase.name == "deploy":
            return Decision(phase.side, "deploy", "deploy your units")
        if waiting := self.interruption(world):
            return waiting[0]
        if phase.picking:
            return Decision(phase.side, "group", "click the units to move together", phase.unit)
        prompt = f"move the group of {len(phase.group)}" if phase.group else self.stages[phase.name].prompt
        return Decision(phase.side, phase.name, prompt, phase.unit)

    def _move_options(self, world: World, phase: Phase) -> list[Option]:
        units = phase.group or (phase.unit,)
        action, label = ("march", "Move the group") if phase.group else ("move", "Move")
        found = [Option(Kind.MOVE, Order(action, phase.unit), label, inches(group_move.pace(self, world, units)))]
        for action, by in LEVEL_CHANGES.items() if world.table.space else ():
            faults = [movement.cannot_change_level(self, world, uid, by) for uid in units]
            detail = f"one level, for {hexes(self.scale.space.climb)}"
            refusal = faults[0] if all(faults) else ""
            found.append(Option(Kind.PICK, Order(action, phase.unit), action.capitalize(), detail, refusal=refusal))
        return found

    def options(self, world: World) -> list[Option]:
        phase = world.get(BATTLE, Phase)
        if phase.name == "deploy":
            return deployment.options(world, self.scale.space)
        if waiting := self.interruption(world):
            return waiting[1]
        if phase.picking:
            return group_move.picking_options(self, world)
        ready, moving = self.ready_units(world), self.moving(world)
        found = self._move_options(world, phase) if moving and phase.unit else []
        if phase.group:
            found.append(Option(Kind.PICK, Order("select", phase.unit), "Break up the group"))
        else:
            found += self.attack_options(world, phase.unit) if phase.unit else []
            found += group_move.options(self, world, ready) if moving else []
        others = [uid for uid in ready if uid != phase.unit and not phase.group]
        others = sorted(others, key=lambda uid: world.has(uid, Moved))
        found += [Option(Kind.PICK, Order("select", uid), name(world, uid), role="select") for uid in others]
        return [*found, Option(Kind.PICK, Order("end"), self.stages[phase.name].end, role="end")]

    def take_in_hand(self, world: World, uid: str) -> None:
        """An order to any unit that can act selects it too."""
        check_own(world, uid)
        if not self.ready(world, uid):
            raise Refusal(f"{name(world, uid)} has no {'movement' if self.moving(world) else 'attack to make'} now")
        world.set(BATTLE, world.get(BATTLE, Phase)._replace(unit=uid, group=(), picking=False))

    def _move(self, world: World, order: Order) -> None:
        phase = world.get(BATTLE, Phase)
        if order.action == "march":
            group_move.march(self, world, order)
            world.set(BATTLE, phase._replace(unit=""))
        elif order.action in LEVEL_CHANGES and phase.group and order.unit == phase.unit:
            movement.change_level(self, world, phase.group, LEVEL_CHANGES[order.action])
        else:
            self.take_in_hand(world, order.unit)
            if order.action == "move":
                movement.make(world, movement.Movement(self, world, order.unit).assess(order.legs, order.facing))
            else:
                movement.change_level(self, world, [order.unit], LEVEL_CHANGES[order.action])

    def apply(self, world: World, order: Order) -> None:
        if world.get(BATTLE, Phase).name == "deploy":
            deployment.apply(world, self.scale.space, order)
        elif self.interruption(world):
            self.attack(world, order)
        elif order.action == "select":
            return self.take_in_hand(world, order.unit)
        elif order.action == "end":
            self._next_phase(world)
        elif order.action not in ("move", "march", "group", "pick-group", *LEVEL_CHANGES):
            self.attack(world, order)
        elif not self.moving(world):
            raise Refusal("Movement is over for now")
        elif order.action == "pick-group":
            return group_move.begin_picking(self, world)
        elif order.action == "group":
            return group_move.form(self, world, order.picks)
        else:
            self._move(world, order)
            phase = world.get(BATTLE, Phase)
            if phase.unit and phase.group and group_move.pace(self, world, phase.group) >= movement.LEAST:
                return None  # a group that has changed level stays together
        return self._proceed(world)

    def area(self, world: World, order: Order) -> "BaseGeometry":
        return deployment.room(world, order.unit)

    def planner(self, battle: "Battle", order: Order) -> "Planner":
        from game.rulesets.one_year_war.planner import HexPlanner

        return HexPlanner(self, battle, order)

    def preview(self, world: World, order: Order) -> Preview:
        try:
            if order.action == "group":
                return group_move.preview(self, world, order)
            return self.attack_preview(world, order)
        except Refusal as refusal:
            return Preview(str(refusal))

    # Showing

    def level_meter(self, world: World, uid: str) -> tuple[Meter, ...]:
        high = world.maybe(uid, Altitude)
        return (Meter("Level", high.level, self.scale.space.levels - 1, "level"),) if high else ()

    def status(self, world: World, uid: str) -> Status:
        if not world.has(uid, Figure):
            return Status("destroyed", True, rank=1) if world.has(uid, Wreck) else Status("to deploy")
        phase, high = world.get(BATTLE, Phase), world.maybe(uid, Altitude)
        badge = " ".join(filter(None, (self.badge(world, uid), f"L{high.level}" if high else "")))
        if phase.name == "deploy" or world.side(uid) != phase.side:
            return Status(badge=badge)
        if not self.ready(world, uid):
            return Status("moved" if world.has(uid, Moved) else "", True, badge)
        if world.has(uid, Moved) and uid not in phase.group:
            return Status(f"{inches(movement.left(self, world, uid))} left", uid != phase.unit, badge)
        left_out = bool(phase.group) and uid not in phase.group
        return Status("in the group" if uid in phase.group else "ready", left_out, badge)

    def markers(self, world: World) -> list[Marker]:
        phase = world.get(BATTLE, Phase)
        if phase.group:
            members = [world.get(uid, Figure) for uid in phase.group if len(phase.group) <= group_move.LARGE]
            return [Marker(figure[:3], radius=figure.base / 2 + 0.25, side=phase.side) for figure in members]
        if self.moving(world) or not world.has(phase.unit, Figure) or self.interruption(world):
            return []
        here = world.get(phase.unit, Figure)[:3]
        return [Marker(here, radius=radius, side=phase.side) for radius in sorted(self.ranges(world, phase.unit))]
