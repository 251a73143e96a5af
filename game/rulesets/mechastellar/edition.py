"""The part of a MechaStellar battle that is the same in every edition. An edition adds stats and combat."""

from abc import abstractmethod
from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine import victory
from game.engine.components import BATTLE, Clock, Unit, Wreck
from game.engine.orders import Choice, Decision, Option, Order, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import Force, Rules
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.systems import System, assess
from game.engine.views import FormField, Odds, Preview, Sheet, Status
from game.engine.world import World
from game.rulesets.mechastellar import deployment, hangar, hop, infiltration, movement, offers, stray, turn_order
from game.rulesets.mechastellar.assessor import Assessor
from game.rulesets.mechastellar.attack import Attack, Targeting, pay_for
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Turn, Waiting
from game.rulesets.mechastellar.design import Derived, SuitDesign
from game.rulesets.mechastellar.engagement import Engagement, LeavingMelee, engaged
from game.rulesets.mechastellar.indirect_fire import IndirectFire
from game.rulesets.mechastellar.movement_penalty import MovementPenalty, SuitMove
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import Figure

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

    from game.engine.battle import Battle
    from game.engine.planning import Planner


class Edition(Ruleset):
    design_schema = SuitDesign
    arcs = True
    situations: ClassVar[tuple[str, ...]] = ("blindside", "high-ground", "point-blank", "cover", "indirect", "reach")

    def __init__(self, rules: Rules, advantage: str, cover: str) -> None:
        """`advantage` and `cover` say in a few words what each is worth in this edition."""
        super().__init__(rules)
        assert isinstance(rules, Numbers)
        self.numbers = rules
        self.moving: list[System[Numbers, SuitMove]] = [
            LeavingMelee(rules),
            MovementPenalty(rules),
            movement.ApForInches(rules),
        ]
        self.aiming: list[System[Numbers, Attack]] = [Engagement(rules), IndirectFire(rules), Targeting(rules)]
        self.assessor = Assessor(rules, advantage, cover)
        self.modifying = self.assessor.modifying
        self.derive = lru_cache(500)(lambda design: Derived(rules, design))
        self._sheet = lru_cache(500)(lambda design: self.make_sheet(self.derive(design)))

    # What an edition supplies

    @abstractmethod
    def reaction(self, world: World) -> Decision | None:
        """The decision that an attack in progress is waiting for."""

    @abstractmethod
    def reaction_options(self, world: World) -> list[Option]: ...

    @abstractmethod
    def react(self, world: World, order: Order) -> None: ...

    @abstractmethod
    def attack(self, world: World, order: Order, attack: Attack) -> None:
        """Carry out a legal attack order as far as the next decision."""

    @abstractmethod
    def shots(self, activation: Activation, weapon: str) -> int:
        """How many attacks with a weapon the acting unit can still pay for."""

    @abstractmethod
    def weapon_line(self, weapon: str) -> Choice: ...

    @abstractmethod
    def make_sheet(self, derived: Derived) -> Sheet: ...

    def foretell(self, world: World, order: Order, attack: Attack) -> tuple[Odds, tuple[str, ...]]:
        raise NotImplementedError

    def predict(
        self, world: World, order: Order, attack: Attack, standing: StandingOrders
    ) -> tuple[Odds, tuple[str, ...]]:
        """A legal attack's best-play odds, given either side's `standing` orders, and its rolls in words."""
        return self.foretell(world, order, attack)

    def attack_choices(self, world: World, uid: str, weapon: str) -> tuple[Choice, ...]:
        return ()

    def cannot_pay(self, activation: Activation, weapon: str) -> str:
        """Why `shots` is 0."""
        return f"Too little AP: it costs {self.numbers.weapons[weapon].ap}, and {activation.ap} is left"

    def near(self, weapon: str) -> dict[str, float]:
        """The situations that hold for a weapon within some distance."""
        return {"point-blank": self.numbers.point_blank.range}

    # Designs

    def suit(self, derived: Derived) -> Suit:
        design, stats = derived.design, derived.stats
        weapons = tuple(dict.fromkeys((*design.weapons, "fists")))
        traits = tuple(sorted({trait for item in derived.items for trait in item.traits}))
        levels = (design.frame, design.performance, design.pilot, design.role, design.type)
        printed = bool(design.printed.plain())
        return Suit(*levels, weapons, design.equipment, traits, stats["move"], stats["sensors"], stats["ap"], printed)

    def sheet(self, design: Any) -> Sheet:
        return self._sheet(design)

    def threat(self, design: Any) -> tuple[float, float]:
        suit = self.suit(self.derive(design))
        return suit.move, max(self.numbers.weapons[key].range for key in suit.weapons)

    def form(self, draft: Any) -> list[FormField]:
        return hangar.form(self.numbers, map(self.weapon_line, self.numbers.weapons))

    def blank(self) -> dict[str, Any]:
        armed = [key for key in ("machine-gun", "heat-hawk") if key in self.numbers.weapons]
        return {"frame": 2, "performance": 2, "pilot": 1, "role": "versatile", "type": "standard", "weapons": armed}

    def force_faults(self, force: Force, limit: int | None) -> list[str]:
        faults, each = super().force_faults(force, limit), self.numbers.points.per_unit
        if limit is not None and len(force.entries) > (most := max(limit // each, 1)):
            faults.append(f"{len(force.entries)} units is too many: {limit} points allows {most}, one per {each}")
        return faults

    def enlist(self, world: World, uid: str, design: Any) -> None:
        world.set(uid, self.suit(self.derive(design)))
        world.set(uid, Acted(0))

    # Assessing

    def assess_move(self, world: World, order: Order) -> SuitMove:
        return assess(world, movement.lay(world, order), self.moving)

    def assess(
        self, world: World, attacker: str, target: str, weapon: str, indirect: bool = False, reaction: bool = False
    ) -> Attack:
        """An attack's modifiers as the figures stand, whether or not it could be declared."""
        return self.assessor.assess(world, attacker, target, weapon, indirect, reaction)

    def assume(self, world: World, attacker: str, target: str, weapon: str, given: Collection[str]) -> Attack:
        """An attack's modifiers under assumed situations, with any weapon in the rules."""
        return self.assessor.assume(world, attacker, target, weapon, given)

    def declare(self, world: World, order: Order) -> Attack:
        """An attack order assessed in full. One that names no real attack is refused outright."""
        activation = world.maybe(BATTLE, Activation)
        if activation is None or order.unit != activation.unit:
            raise Refusal("That unit is not acting")
        if order.choice not in world.get(order.unit, Suit).weapons:
            raise Refusal("It does not carry that weapon")
        if not world.has(order.target, Figure) or world.side(order.target) == world.side(order.unit):
            raise Refusal("Pick an enemy on the table")
        attack = self.assess(world, order.unit, order.target, order.choice, order.action == "lob")
        most = self.shots(activation, order.choice)
        if not 1 <= order.count <= most:
            attack.refuse(f"It can pay for {most} at most" if most else self.cannot_pay(activation, order.choice))
        if order.picks and not set(order.picks) <= {
            c.key for c in self.attack_choices(world, order.unit, order.choice)
        }:
            attack.refuse("That is not open to this attack")
        return assess(world, attack, self.aiming)

    def preview(self, world: World, order: Order, standing: StandingOrders = NO_STANDING_ORDERS) -> Preview:
        try:
            attack = self.declare(world, order)
        except Refusal as refusal:
            return Preview(str(refusal))
        preview = Preview(attack.refusal, None, tuple(attack.modifiers), (), attack.distance, attack.sight)
        if attack.refusal:
            return preview
        odds, lines = self.predict(world, order, attack, standing)
        lines += tuple(stray.warnings(world, self.numbers, attack))
        return preview._replace(odds=odds, lines=lines)

    def note_attack(self, world: World, attack: Attack, ap: int) -> None:
        pay_for(world, attack, ap)

    # Playing

    def begin(self, world: World) -> None:
        deployment.begin(world)

    def decision(self, world: World) -> Decision:
        side = world.get(BATTLE, Turn).side
        if activation := world.maybe(BATTLE, Activation):
            return self.reaction(world) or Decision(side, "act", "move, attack or end the activation", activation.unit)
        if world.get(BATTLE, Clock).round == 0:
            return Decision(side, "deploy", "deploy a unit")
        return Decision(side, "activate", "pick a unit to activate")

    def options(self, world: World) -> list[Option]:
        activation = world.maybe(BATTLE, Activation)
        if activation is None:
            return turn_order.options(world) if world.get(BATTLE, Clock).round else deployment.options(world)
        if self.reaction(world):
            return self.reaction_options(world)
        return offers.options(self, world, activation)

    def apply(self, world: World, order: Order) -> None:
        activation = world.maybe(BATTLE, Activation)
        if activation is None:
            (turn_order if world.get(BATTLE, Clock).round else deployment).apply(world, order)
        elif self.reaction(world):
            self.react(world, order)
            self._after_blows(world)
        elif order.unit != activation.unit or order.action == "activate":
            raise Refusal(f"{world.get(activation.unit, Unit).name} is acting; end its activation first")
        elif order.action == "move":
            move = self.assess_move(world, order)
            if move.refusal:
                raise Refusal(move.refusal)
            movement.make(world, self.numbers, move)
        elif order.action in ("attack", "lob"):
            attack = self.declare(world, order)
            if attack.refusal:
                raise Refusal(attack.refusal)
            self.attack(world, order, attack)
            self._after_blows(world)
        elif order.action == "hop":
            hop.rise(world, self.numbers, order.count)
        elif order.action == "end":
            hop.land(world)
            turn_order.end_activation(world)
        else:
            raise Refusal("Move, attack or end the activation")

    def _after_blows(self, world: World) -> None:
        if not self.reaction(world):
            self.settle(world)

    def settle(self, world: World) -> None:
        if world.get(BATTLE, Clock).round == 0 or victory.decided(world):
            return
        activation = world.maybe(BATTLE, Activation)
        if activation is None:
            turn_order.pass_turn(world, again=True)
        elif world.has(activation.unit, Wreck):
            turn_order.end_activation(world)

    def area(self, world: World, order: Order) -> "BaseGeometry":
        if order.action == "arrive" or "scout" in world.get(order.unit, Suit).traits:
            return infiltration.room(world, order.unit)
        return super().area(world, order)

    def planner(self, battle: "Battle", order: Order) -> "Planner":
        from game.rulesets.mechastellar.planner import SuitPlanner

        return SuitPlanner(self, battle, order)

    def status(self, world: World, uid: str) -> Status:
        if not world.has(uid, Figure):
            if world.has(uid, Wreck):
                return Status("destroyed", True)
            return Status("in ambush" if world.has(uid, Waiting) else "to deploy")
        activation, now = world.maybe(BATTLE, Activation), world.get(BATTLE, Clock).round
        badge = "engaged" if engaged(world, self.numbers, uid) else ""
        if activation and activation.unit == uid:
            return Status("acting", badge=badge)
        done = bool(now) and world.get(uid, Acted).round == now
        return Status("has acted" if done else "ready" if now else "deployed", done, badge)
