"""Playing either game: what a player is asked and offered, and which rule carries out each order."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

import esper
from shapely.geometry.base import BaseGeometry

from game.engine.components import BATTLE
from game.engine.options import Decision, Kind, Option
from game.engine.orders import MoveOrder, NumberOrder, Order, PickOrder, PlaceOrder, Refusal, SeveralOrder
from game.engine.playing import Playing
from game.engine.rule import Aftermath
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview, inches
from game.engine.world import World
from game.rulesets.one_year_war import altitude, deployment, group_move, movement, turn
from game.rulesets.one_year_war.components import DEPLOYING, Altitude, Moved, Phase
from game.rulesets.one_year_war.units import name
from game.rulesets.one_year_war.wargame import Wargame

REVISION = 3  # of both games, since they share their turn and their movement
LEVEL_CHANGES = {"climb": 1, "dive": -1}
MOVES = ("move", "march", "group", "pick-group", *LEVEL_CHANGES)


class WargamePlaying(Playing):
    """Each game adds `enlist`, and the types of its own orders. Its `own_rules` run before the shared ones."""

    actions: ClassVar[Mapping[str, type[Order]]] = {
        "deploy": PlaceOrder,
        "deploy-level": NumberOrder,
        "move": MoveOrder,
        "march": MoveOrder,
        "group": SeveralOrder,
    }

    def __init__(self, game: Wargame, own_rules: Sequence[esper.Processor]) -> None:
        self.game = game
        self.processors = (
            *own_rules,
            # A move
            movement.OnlyWalking(),
            movement.LevelFlight(),
            movement.Allowance(),
            # The aftermath of an order
            altitude.KeepAltitude(game.scale.space),
            turn.NextToDeploy(game),
            turn.NextToAct(game),
        )

    def begin(self, world: World) -> None:
        turn.begin(self.game, world)

    def decision(self, world: World) -> Decision:
        phase = world.get(BATTLE, Phase)
        if phase.name == DEPLOYING:
            level = f", at level {phase.level}" if world.table.space else ""
            return Decision(phase.side, DEPLOYING, f"deploy your units{level}")
        if self.game.interrupted(world):
            return self.game.question(world).decision
        if phase.picking:
            return Decision(phase.side, "group", "click the units to move together", phase.unit)
        if phase.group:
            return Decision(phase.side, phase.name, f"move the group of {len(phase.group)}", phase.unit)
        prompt = self.game.stages[phase.name].prompt if phase.unit else "move a unit further, or end movement"
        return Decision(phase.side, phase.name, prompt, phase.unit)

    def options(self, world: World) -> list[Option]:
        game = self.game
        phase = world.get(BATTLE, Phase)
        if phase.name == DEPLOYING:
            return deployment.options(world, game.scale.space)
        if game.interrupted(world):
            return game.question(world).options
        if phase.picking:
            return group_move.picking_options(game, world)
        stage = game.stages[phase.name]
        end = Option(Kind.PICK, PickOrder("end"), stage.end, role="end")
        found = self._move_options(world, phase) if stage.moving and phase.unit else []
        if phase.group:
            return [*found, Option(Kind.PICK, PickOrder("select", phase.unit), "Break up the group"), end]
        ready = turn.ready_units(game, world)
        if phase.unit:
            found += game.attack_options(world, phase.unit)
        if stage.moving:
            found += group_move.options(game, world, ready)
        unmoved_first = sorted(ready, key=lambda uid: world.has(uid, Moved))
        found += [self._select_option(world, uid) for uid in unmoved_first if uid != phase.unit]
        return [*found, end]

    def _move_options(self, world: World, phase: Phase) -> list[Option]:
        units = phase.group or (phase.unit,)
        pace = inches(group_move.pace(self.game, world, units))
        if phase.group:
            found = [Option(Kind.MOVE, MoveOrder("march", phase.unit), "Move the group", pace)]
        else:
            found = [Option(Kind.MOVE, MoveOrder("move", phase.unit), "Move", pace)]
        if world.table.space:
            detail = f"one level, for {inches(self.game.scale.climb_cost)}"
            for action, by in LEVEL_CHANGES.items():
                order = PickOrder(action, phase.unit)
                refusal = movement.none_can_change_level(self.game, world, units, by)
                found.append(Option(Kind.PICK, order, action.capitalize(), detail, refusal=refusal))
        return found

    def _select_option(self, world: World, uid: str) -> Option:
        detail = f"{inches(movement.left(self.game, world, uid))} left" if turn.moving(self.game, world) else ""
        return Option(Kind.PICK, PickOrder("select", uid), name(world, uid), detail, "select")

    def apply(self, world: World, order: Order) -> None:
        if self._carry_out(world, order):
            world.process(Aftermath())

    def _carry_out(self, world: World, order: Order) -> bool:
        """Says whether play goes on. If not, the player keeps what the order has put in hand, or must answer first."""
        game = self.game
        if world.get(BATTLE, Phase).name == DEPLOYING:
            deployment.apply(world, game.scale.space, order)
            return True
        if game.interrupted(world) or order.action not in ("select", "end", *MOVES):
            game.attack(world, order)
            return not game.interrupted(world)
        if order.action == "select":
            turn.take_in_hand(game, world, order.unit)
            return False
        if order.action == "end":
            turn.next_phase(game, world)
            return True
        if not turn.moving(game, world):
            raise Refusal("Movement is over for now")
        return self._move(world, order)

    def _move(self, world: World, order: Order) -> bool:
        game = self.game
        match order:
            case SeveralOrder():
                group_move.form(game, world, order.picks)
                return False
            case MoveOrder(action="march"):
                group_move.march(game, world, order)
                world.set(BATTLE, world.get(BATTLE, Phase)._replace(unit=""))
                return True
            case MoveOrder():
                turn.take_in_hand(game, world, order.unit)
                movement.make(world, movement.Movement(game, world, order.unit).assess(order.legs, order.facing))
                return True
            case Order(action="pick-group"):
                group_move.begin_picking(game, world)
                return False
            case _:
                return self._change_level(world, order.unit, LEVEL_CHANGES[order.action])

    def _change_level(self, world: World, uid: str, by: int) -> bool:
        """A group stays in hand while it can still move."""
        phase = world.get(BATTLE, Phase)
        if phase.group and uid == phase.unit:
            movement.change_level(self.game, world, phase.group, by)
            return group_move.pace(self.game, world, phase.group) < movement.LEAST
        turn.take_in_hand(self.game, world, uid)
        movement.change_level(self.game, world, [uid], by)
        return True

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        try:
            if isinstance(order, SeveralOrder) and order.action == "group":
                return group_move.preview(self.game, world, order.picks)
            return self.game.preview(world, order, standing)
        except Refusal as refusal:
            return Preview(str(refusal))

    def area(self, world: World, order: PlaceOrder) -> BaseGeometry:
        return deployment.room(world, order.unit)

    def area_by_level(self, world: World, order: PlaceOrder) -> dict[float, BaseGeometry]:
        if deployment.must_start_low(world, order.unit):
            return {0.0: self.area(world, order)}
        return super().area_by_level(world, order)

    def flying_height(self, world: World, order: PlaceOrder) -> float:
        if not world.table.space:
            return 0.0
        placed = world.maybe(order.unit, Altitude)
        level = placed.level if placed else world.get(BATTLE, Phase).level
        return level * self.game.scale.space.apart

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "level":
            altitude.lift(world, self.game.scale.space, uid, value)
        else:
            super().adjust(world, uid, key, value)

    def fresh_turn(self, world: World, uid: str) -> Iterator[None]:
        side = world.side(uid)
        self.game.open_turn(world, side)
        world.remove(uid, Moved)
        for stage in self.game.stages:
            world.set(BATTLE, Phase(side, stage, world.get(BATTLE, Phase).first, uid))
            yield
