"""Playing Falling Stars: which rule is asked for each decision, and which carries out each order."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from game.engine.components import BATTLE, Disabled, Health
from game.engine.dials import Dial
from game.engine.options import Decision, Option
from game.engine.orders import AttackOrder, MoveOrder, Order, PickOrder, Refusal
from game.engine.playing import Playing
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.falling_stars import (
    aiming,
    attacking,
    carrying,
    damage,
    deployment,
    grappling,
    hands,
    head_on,
    holds,
    kamikaze,
    movement,
    refereeing,
    retrieving,
    self_destruct,
    strike,
    suits,
    turn_order,
)
from game.rulesets.falling_stars.attack import Limbs, Readiness, Targeting
from game.rulesets.falling_stars.components import (
    Arms,
    Carried,
    Challenge,
    Downed,
    Fuse,
    Hold,
    LastAct,
    Leap,
    Litter,
    Occasion,
    Pace,
    Strike,
    Suit,
    Turn,
)
from game.rulesets.falling_stars.cover import Cover
from game.rulesets.falling_stars.design import Built, SuitDesign
from game.rulesets.falling_stars.disarm import Disarm
from game.rulesets.falling_stars.experience import occasion_of
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.rage import Enraged
from game.rulesets.falling_stars.rapid_fire import RapidFire
from game.rulesets.falling_stars.twin_attack import TwinAttack


class Maneuver(Protocol):
    """A rule's module that offers buttons. `apply` says whether that used up the suit's action."""

    def options(self, world: World, rules: Numbers, uid: str) -> list[Option]: ...
    def apply(self, world: World, rules: Numbers, order: PickOrder) -> bool: ...


class Prompt(Protocol):
    """A rule's module that asks a question in the middle of an action. `reply` says whether the action is over."""

    def decision(self, world: World, rules: Numbers) -> Decision: ...
    def replies(self, world: World, rules: Numbers) -> list[Option]: ...
    def reply(self, world: World, rules: Numbers, order: PickOrder) -> bool: ...


MANEUVERS: dict[str, Maneuver] = {
    "head-on": head_on,
    "rise": grappling,
    "push": grappling,
    "forfeit": grappling,
    retrieving.BY_HAND: retrieving,
    retrieving.BY_ROD: retrieving,
    "lift": carrying,
    "set-down": carrying,
    "drop": hands,
    "self-destruct": self_destruct,
    "kamikaze": kamikaze,
    "pass": turn_order,
}
"""The rule for each action, in the order of their buttons."""

PROMPTS: dict[type, Prompt] = {Strike: strike, Leap: grappling, Hold: holds, Challenge: head_on, LastAct: kamikaze}
"""The rule that asks while the battle has each of these components."""


def _prompt(world: World) -> Prompt | None:
    for waiting, rule in PROMPTS.items():
        if world.has(BATTLE, waiting):
            return rule
    return None


def _chosen(options: list[Option], order: Order) -> PickOrder:
    """The order, if it is one of the options. Otherwise raises a Refusal that says what is wrong with it."""
    option = next((option for option in options if option.order == order), None)
    if option is None or not isinstance(order, PickOrder):
        offered = ", ".join(option.label for option in options if not option.refusal)
        raise Refusal(f"Choose from: {offered}" if offered else "It cannot do that now")
    if option.refusal:
        raise Refusal(option.refusal)
    return order


class Fighting(Playing):
    """`built` works a design out."""

    def __init__(self, rules: Numbers, built: Callable[[SuitDesign], Built]) -> None:
        self.rules = rules
        self.built = built
        self.processors = (
            # A move
            movement.FreeMovement(rules),
            # An attack: what changes its numbers, and then what may forbid it
            Cover(rules),
            Enraged(rules),
            TwinAttack(rules),
            RapidFire(rules),
            Disarm(rules),
            grappling.Clinch(rules),
            Limbs(rules),
            Readiness(rules),
            Targeting(rules),
            # The aftermath of an action, or of the referee's order
            carrying.PartedLoads(),
            grappling.PartedGrapplers(rules),
            turn_order.NextAction(rules),
        )

    def enlist(self, world: World, uid: str, design: Any) -> None:
        if not world.has(BATTLE, Occasion):
            for shared in (occasion_of(world.setup.forces), Litter(), Turn(0)):
                world.set(BATTLE, shared)
        built = self.built(design)
        boss_fight = world.get(BATTLE, Occasion).boss_fight
        tolerance = max(built.tolerance, 1)
        if boss_fight:
            tolerance *= self.rules.boss_fight.tolerance
        world.set(uid, Health(tolerance, tolerance))
        world.set(uid, built.suit(world.table.space, boss_fight))
        world.set(uid, Arms(hands.issue(self.rules, uid, built.keys, design.empty)))
        world.set(uid, Pace())

    def begin(self, world: World) -> None:
        deployment.begin(world)

    def decision(self, world: World) -> Decision:
        if prompt := _prompt(world):
            return prompt.decision(world, self.rules)
        if deployment.under_way(world):
            return deployment.decision(world)
        turn = world.get(BATTLE, Turn)
        ap = world.get(turn.unit, Pace).ap
        words = f"{suits.name(world, turn.unit)} has {ap} AP; attack, take another action or pass"
        return Decision(turn.side, "act", words, turn.unit)

    def options(self, world: World) -> list[Option]:
        if prompt := _prompt(world):
            return prompt.replies(world, self.rules)
        if deployment.under_way(world):
            return deployment.options(world)
        uid = world.get(BATTLE, Turn).unit
        buttons = {}
        for rule in dict.fromkeys(MANEUVERS.values()):
            for option in rule.options(world, self.rules, uid):
                if not option.refusal:
                    buttons[option.label, option.detail] = option  # like weapons in a heap need only one
        return [movement.option(world, self.rules, uid), *aiming.options(world, self.rules, uid), *buttons.values()]

    def apply(self, world: World, order: Order) -> None:
        if deployment.under_way(world):
            deployment.apply(world, order)
        elif self._act(world, order):
            turn_order.end_action(world)

    def _act(self, world: World, order: Order) -> bool:
        """Carry out an order, and say whether the action is over."""
        rules = self.rules
        if prompt := _prompt(world):
            return prompt.reply(world, rules, _chosen(prompt.replies(world, rules), order))
        uid = world.get(BATTLE, Turn).unit
        if order.unit != uid:
            raise Refusal(f"It is {suits.name(world, uid)}'s action")
        if isinstance(order, MoveOrder):
            movement.make(world, order)
            return False
        if isinstance(order, AttackOrder):
            return strike.begin(world, rules, attacking.declare(world, rules, order))
        maneuver = MANEUVERS.get(order.action)
        if maneuver is None:
            raise Refusal("Move, take an action or pass")
        return maneuver.apply(world, rules, _chosen(maneuver.options(world, rules, uid), order))

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        if _prompt(world) or not order.unit or order.unit != world.get(BATTLE, Turn).unit:
            return Preview("It is not that suit's action")
        if not isinstance(order, AttackOrder):
            return Preview("That is not an attack")
        return aiming.preview(world, self.rules, order, standing)

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "ap":
            world.set(uid, world.get(uid, Pace)._replace(ap=value))
        elif value == 0:
            damage.incapacitate(world, self.rules, uid, "")
        else:
            if carried := world.maybe(uid, Carried):
                damage.set_down(world, self.rules, carried.by, gently=True)
            world.remove(uid, Disabled)
            world.remove(uid, Downed)
            world.set(uid, world.get(uid, Health)._replace(left=value))

    def dials(self, world: World, uid: str) -> list[Dial]:
        return refereeing.dials(world, self.rules, uid)

    def revive(self, world: World, uid: str) -> None:
        world.remove(uid, Fuse)
        super().revive(world, uid)

    def fresh_turn(self, world: World, uid: str) -> Iterator[None]:
        if suits.active(world, uid):
            suit = world.get(uid, Suit)
            world.set(uid, Pace(ap=suit.ap, rolled=suit.ap, move=suit.move))
            world.set(BATTLE, Turn(world.side(uid), (uid,), uid))
            yield
