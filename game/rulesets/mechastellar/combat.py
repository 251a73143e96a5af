"""What an edition adds to the battle that they all share: its stats, and how an attack is rolled."""

from abc import ABC, abstractmethod

from game.engine.components import BATTLE
from game.engine.options import Choice, Decision, Option
from game.engine.orders import AttackOrder, Order, Refusal
from game.engine.standing_orders import StandingOrders
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar import assessing
from game.rulesets.mechastellar.attack import Attack, Declaration
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.design import Derived
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import Figure


class Combat(ABC):
    """One edition's attacks, from what is offered to the last answer of the defender."""

    switches_reach_blasts = True
    """Whether an attack's picks count against the others whom its blast catches."""

    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers

    @abstractmethod
    def enlist(self, world: World, uid: str, derived: Derived) -> None:
        """Give a new suit its Health and the edition's stats."""

    # What is on offer

    @abstractmethod
    def shots(self, activation: Activation, weapon: str) -> int:
        """How many attacks with a weapon the acting unit can still pay for."""

    def cost(self, order: AttackOrder) -> str:
        """What an order's shots take, in words."""
        return f"{order.shots * self.numbers.weapons[order.weapon].ap} AP"

    def cannot_pay(self, activation: Activation, weapon: str) -> str:
        """Why `shots` is 0."""
        return f"Too little AP: it costs {self.numbers.weapons[weapon].ap}, and {activation.ap} is left"

    @abstractmethod
    def weapon_line(self, weapon: str) -> Choice:
        """A weapon's name and profile."""

    def terrain_damage(self, weapon: str) -> int:
        """What one attack with it does to a piece that can be broken."""
        return self.numbers.weapons[weapon].damage

    def attack_choices(self, world: World, uid: str, weapon: str) -> tuple[Choice, ...]:
        """The switches that a unit may add to an attack order, as its picks."""
        return ()

    def near(self, weapon: str) -> dict[str, float]:
        """The situations that hold for a weapon within some distance, each with that distance."""
        return {"point-blank": self.numbers.point_blank.range}

    # Declaring

    def declare(self, world: World, order: AttackOrder) -> Attack:
        """An attack order assessed in full, with any `refusal`. Raises Refusal if it names no real attack."""
        activation = world.maybe(BATTLE, Activation)
        if activation is None or order.unit != activation.unit:
            raise Refusal("That unit is not acting")
        if order.weapon not in world.get(order.unit, Suit).weapons:
            raise Refusal("It does not carry that weapon")
        if not world.has(order.target, Figure) or not world.hostile(order.unit, order.target):
            raise Refusal("Pick an enemy on the table")
        indirect = order.action == "lob"
        attack = assessing.assess(world, self.numbers, order.unit, order.target, order.weapon, indirect)
        most = self.shots(activation, order.weapon)
        if not 1 <= order.shots <= most:
            attack.refuse(f"It can pay for {most} at most" if most else self.cannot_pay(activation, order.weapon))
        if order.picks:
            offered = {choice.key for choice in self.attack_choices(world, order.unit, order.weapon)}
            if not offered.issuperset(order.picks):
                attack.refuse("That is not open to this attack")
        world.process(Declaration(attack))
        return attack

    @abstractmethod
    def predict(
        self, world: World, order: AttackOrder, attack: Attack, standing: StandingOrders
    ) -> tuple[Odds, tuple[str, ...]]:
        """A legal attack's best-play odds, given either side's `standing` orders, and its rolls in words."""

    # Rolling

    @abstractmethod
    def attack(self, world: World, order: AttackOrder, attack: Attack) -> None:
        """Carry out a legal attack order as far as the next decision."""

    @abstractmethod
    def waiting(self, world: World) -> bool:
        """Whether an attack is in progress, and so waits for a decision."""

    @abstractmethod
    def reaction(self, world: World) -> Decision | None:
        """The decision that it is waiting for, if any."""

    @abstractmethod
    def reaction_options(self, world: World) -> list[Option]:
        """The answers to that decision."""

    @abstractmethod
    def react(self, world: World, order: Order) -> None:
        """Take one of those answers and go on to the next decision, or raise Refusal."""
