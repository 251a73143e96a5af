"""The course of a MechaStellar battle, which is the same in every edition."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from shapely.geometry.base import BaseGeometry

from game.engine.components import BATTLE, Clock, Fixed, Health, Unit
from game.engine.options import Decision, Option
from game.engine.orders import AttackOrder, MoveOrder, NumberOrder, Order, PieceOrder, PlaceOrder, Refusal
from game.engine.playing import Playing
from game.engine.rule import Aftermath, Rule
from game.engine.standing_orders import StandingOrders
from game.engine.story.components import Member
from game.engine.victory import Victory
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.mechastellar import deployment, hop, infiltration, movement, offers, stray, turn_order
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import Blindside
from game.rulesets.mechastellar.breaking import demolition, foreseeing
from game.rulesets.mechastellar.breaking.collapse import Collapse
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Turn
from game.rulesets.mechastellar.cover import Cover
from game.rulesets.mechastellar.design import Derived, SuitDesign, suit_of
from game.rulesets.mechastellar.engagement import Engagement, LeavingMelee
from game.rulesets.mechastellar.high_ground import HighGround
from game.rulesets.mechastellar.indirect_fire import IndirectFire
from game.rulesets.mechastellar.movement_penalty import MovementPenalty
from game.rulesets.mechastellar.point_blank import PointBlank
from game.rulesets.mechastellar.targeting import Targeting


class SuitPlaying(Playing):
    """Deployment, turn order and movement. Attacks are left to the edition's `Combat`."""

    actions: ClassVar[Mapping[str, type[Order]]] = {
        **Playing.actions,
        "arrive": PlaceOrder,
        "reinforce": PlaceOrder,
        "lob": AttackOrder,
        "hop": NumberOrder,
        demolition.ACTION: PieceOrder,
    }

    def __init__(
        self,
        combat: Combat,
        derive: Callable[[SuitDesign], Derived],
        advantage: str,
        cover: str,
        modifying: Sequence[Rule[Attack]] = (),
        aftermath: Sequence[Rule[Aftermath]] = (),
    ) -> None:
        """`advantage` and `cover` say in a few words what each is worth. The last two are the edition's own rules."""
        self.combat = combat
        self.derive = derive
        self.rules = rules = combat.numbers
        self.processors = (
            # What a move costs
            LeavingMelee(rules),
            MovementPenalty(rules),
            movement.ApForInches(rules),
            # What modifies an attack
            *modifying,
            PointBlank(rules, advantage),
            Blindside(rules, advantage),
            HighGround(rules, advantage),
            Cover(rules, cover),
            # Whether it may be declared
            Engagement(rules),
            IndirectFire(rules),
            Targeting(),
            # What follows blows, or the referee
            Collapse(rules),
            Victory(),
            turn_order.PlayGoesOn(rules),
            *aftermath,
        )

    def enlist(self, world: World, uid: str, design: Any) -> None:
        derived = self.derive(design)
        suit = suit_of(derived)
        if world.has(uid, Member):
            suit = suit._replace(traits=tuple(trait for trait in suit.traits if trait not in ("scout", "ambush")))
        if world.has(uid, Fixed):
            suit = suit._replace(weapons=("fists",), move=0, ap=0)
        world.set(uid, suit)
        world.set(uid, Acted(0))
        self.combat.enlist(world, uid, derived)
        if design.damage:
            full = world.get(uid, Health).full
            world.set(uid, Health(max(full - design.damage, 1), full))

    def begin(self, world: World) -> None:
        deployment.begin(world)

    def decision(self, world: World) -> Decision:
        side = world.get(BATTLE, Turn).side
        if activation := world.maybe(BATTLE, Activation):
            reaction = self.combat.reaction(world)
            return reaction or Decision(side, "act", "move, attack or end the activation", activation.unit)
        if _deploying(world):
            return Decision(side, "deploy", "deploy a unit")
        return Decision(side, "activate", "pick a unit to activate")

    def options(self, world: World) -> list[Option]:
        activation = world.maybe(BATTLE, Activation)
        if activation is None:
            return deployment.options(world) if _deploying(world) else turn_order.options(world, self.rules)
        if self.combat.waiting(world):
            return self.combat.reaction_options(world)
        return offers.options(world, self.combat, activation)

    def apply(self, world: World, order: Order) -> None:
        activation = world.maybe(BATTLE, Activation)
        if activation is None and _deploying(world):
            deployment.apply(world, order)
        elif activation is None:
            turn_order.apply(world, self.rules, order)
        elif self.combat.waiting(world):
            self.combat.react(world, order)
            self._after_blows(world)
        elif order.unit != activation.unit or order.action == "activate":
            raise Refusal(f"{world.get(activation.unit, Unit).name} is acting; end its activation first")
        else:
            self._act(world, order)

    def _act(self, world: World, order: Order) -> None:
        match order:
            case MoveOrder():
                movement.make(world, self.rules, order)
            case AttackOrder():
                attack = world.assessed(self.combat.declare, order)
                if attack.refusal:
                    raise Refusal(attack.refusal)
                self.combat.attack(world, order, attack)
                self._after_blows(world)
            case PieceOrder():
                demolition.fire(world, self.combat, order)
                self._after_blows(world)
            case NumberOrder(action="hop"):
                hop.rise(world, self.rules, order.value)
            case Order(action="end"):
                hop.land(world)
                turn_order.end_activation(world, self.rules)
            case _:
                raise Refusal("Move, attack or end the activation")

    def _after_blows(self, world: World) -> None:
        if not self.combat.waiting(world):
            world.process(Aftermath())

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        if isinstance(order, PieceOrder):
            return foreseeing.demolition_preview(world, self.combat, order)
        if not isinstance(order, AttackOrder):
            return Preview("Only an attack has odds")
        try:
            attack = self.combat.declare(world, order)
        except Refusal as refusal:
            return Preview(str(refusal))
        preview = Preview(attack.refusal, None, tuple(attack.modifiers), (), attack.distance, attack.sight)
        if attack.refusal:
            return preview
        odds, lines = self.combat.predict(world, order, attack, standing)
        strays = stray.warnings(world, self.rules, attack)
        havoc = foreseeing.blast_lines(world, self.combat, order, attack, standing)
        return preview._replace(odds=odds, cost=self.combat.cost(order), lines=(*lines, *strays, *havoc))

    def side_left(self, world: World) -> None:
        if _deploying(world):
            deployment.go_on(world)
        super().side_left(world)

    def fresh_turn(self, world: World, uid: str) -> Iterator[None]:
        world.set(BATTLE, Turn(world.side(uid)))
        turn_order.begin_activation(world, uid)
        yield

    def area(self, world: World, order: PlaceOrder) -> BaseGeometry:
        if order.action == "arrive" or "scout" in world.get(order.unit, Suit).traits:
            return infiltration.room(world, order.unit)
        return super().area(world, order)


def _deploying(world: World) -> bool:
    return world.get(BATTLE, Clock).round == 0
