"""Falling Stars 2.1."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Protocol

from game.engine import victory
from game.engine.articles import Article
from game.engine.components import BATTLE, Clock, Disabled, Health
from game.engine.orders import Decision, Kind, Option, Order, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import Force, Rules
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Card, FormField, Marker, Odds, Preview, Sheet, Status
from game.engine.world import World
from game.rulesets.falling_stars import (
    cards,
    carrying,
    damage,
    deployment,
    grappling,
    hands,
    hangar,
    head_on,
    holds,
    kamikaze,
    movement,
    reference,
    retrieving,
    self_destruct,
    strike,
    suits,
    turn_order,
)
from game.rulesets.falling_stars.attacking import Attacks
from game.rulesets.falling_stars.career import Career
from game.rulesets.falling_stars.components import (
    Arms,
    Carried,
    Carrying,
    Challenge,
    Downed,
    Grappling,
    Hold,
    LastAct,
    Leap,
    Litter,
    Occasion,
    Pace,
    Strike,
    Turn,
)
from game.rulesets.falling_stars.design import Built, SuitDesign
from game.rulesets.falling_stars.log import LOG
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, distance

if TYPE_CHECKING:
    from game.engine.advice import Advisor
    from game.engine.battle import Battle
    from game.engine.planning import Planner


class Maneuver(Protocol):
    """A rule's module that offers buttons. `apply` says whether that used up the suit's action."""

    def options(self, world: World, rules: Numbers, uid: str) -> list[Option]: ...
    def apply(self, world: World, rules: Numbers, order: Order) -> bool: ...


class Exchange(Protocol):
    """A rule's module that asks a question in the middle of an action. `reply` says whether the action is over."""

    def decision(self, world: World, rules: Numbers) -> Decision: ...
    def replies(self, world: World, rules: Numbers) -> list[Option]: ...
    def reply(self, world: World, rules: Numbers, order: Order) -> bool: ...


MANEUVERS: dict[Maneuver, tuple[str, ...]] = {
    head_on: ("head-on",),
    grappling: ("rise", "push", "forfeit"),
    retrieving: (retrieving.BY_HAND, retrieving.BY_ROD),
    carrying: ("lift", "set-down"),
    hands: ("drop",),
    self_destruct: ("self-destruct",),
    kamikaze: ("kamikaze",),
}
EXCHANGES: dict[type, Exchange] = {Strike: strike, Leap: grappling, Hold: holds, Challenge: head_on, LastAct: kamikaze}


def _exchange(world: World) -> Exchange | None:
    return next((rule for kind, rule in EXCHANGES.items() if world.has(BATTLE, kind)), None)


def _occasion(forces: tuple[Force, Force]) -> Occasion:
    billings = [{getattr(entry.design, "billing", "") for entry in force.entries} for force in forces]
    return Occasion(any("boss" in side for side in billings), {"fodder"} in billings)


class FallingStars(Ruleset):
    revision = 3
    rules_schema = Numbers
    design_schema = SuitDesign
    situations = ("cover",)
    log = LOG

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        assert isinstance(rules, Numbers)
        self.numbers, self.attacks = rules, Attacks(rules)
        self.career = Career(rules)
        self._built = lru_cache(500)(lambda design: Built(rules, design))
        self._sheet = lru_cache(500)(lambda design: hangar.sheet(self._built(design)))

    # Playing

    def enlist(self, world: World, uid: str, design: Any) -> None:
        if not world.has(BATTLE, Occasion):
            for shared in (_occasion(world.setup.forces), Litter(), Turn(0)):
                world.set(BATTLE, shared)
        built, boss_fight = self._built(design), world.get(BATTLE, Occasion).boss_fight
        full = max(built.tolerance, 1) * (self.numbers.boss_fight.tolerance if boss_fight else 1)
        arms = Arms(hands.issue(self.numbers, uid, built.keys, design.empty))
        for part in (Health(full, full), built.suit(world.table.space, boss_fight), arms, Pace()):
            world.set(uid, part)

    def begin(self, world: World) -> None:
        deployment.begin(world, self.numbers)

    def decision(self, world: World) -> Decision:
        if exchange := _exchange(world):
            return exchange.decision(world, self.numbers)
        side, _, uid, _ = world.get(BATTLE, Turn)
        if not uid:
            return Decision(side, "deploy", "deploy a suit")
        prompt = f"{suits.name(world, uid)} has {world.get(uid, Pace).ap} AP; attack, take another action or pass"
        return Decision(side, "act", prompt, uid)

    def options(self, world: World) -> list[Option]:
        rules, uid = self.numbers, world.get(BATTLE, Turn).unit
        if exchange := _exchange(world):
            return exchange.replies(world, rules)
        if not uid:
            return deployment.options(world)
        legal = [option for rule in MANEUVERS for option in rule.options(world, rules, uid) if not option.refusal]
        buttons = {(option.label, option.detail): option for option in legal}  # like weapons in a heap need only one
        keeps = f"ends its round, and keeps {world.get(uid, Pace).ap} AP for blocks"
        return [
            *movement.options(world, rules, uid),
            *self.attacks.options(world, uid),
            *buttons.values(),
            Option(Kind.PICK, Order("pass", uid), "Pass", keeps, "end"),
        ]

    def _act(self, world: World, order: Order) -> bool:
        rules, uid = self.numbers, world.get(BATTLE, Turn).unit
        if order.unit != uid:
            raise Refusal(f"It is {suits.name(world, uid)}'s action")
        match order.action:
            case "move":
                movement.make(world, rules, order)
                return False
            case "attack":
                attack = self.attacks.declare(world, order)
                if attack.refusal:
                    raise Refusal(attack.refusal)
                return strike.declare(world, rules, attack)
            case "pass":
                turn_order.pass_round(world, uid)
                return True
        rule = next((rule for rule, actions in MANEUVERS.items() if order.action in actions), None)
        if rule is None:
            raise Refusal("Move, take an action or pass")
        suits.chosen(rule.options(world, rules, uid), order)
        return rule.apply(world, rules, order)

    def apply(self, world: World, order: Order) -> None:
        if exchange := _exchange(world):
            suits.chosen(exchange.replies(world, self.numbers), order)
            over = exchange.reply(world, self.numbers, order)
        elif world.get(BATTLE, Turn).unit:
            over = self._act(world, order)
        else:
            deployment.apply(world, self.numbers, order)
            over = False
        if over:
            turn_order.next_action(world, self.numbers)

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "ap":
            world.set(uid, world.get(uid, Pace)._replace(ap=value))
        elif value == 0:
            damage.incapacitate(world, self.numbers, uid, "")
        else:
            if carried := world.maybe(uid, Carried):
                damage.set_down(world, self.numbers, carried.by, gently=True)
            world.remove(uid, Disabled)
            world.remove(uid, Downed)
            world.set(uid, world.get(uid, Health)._replace(left=value))

    def settle(self, world: World) -> None:
        rules = self.numbers
        for uid, (load,) in world.each(Carrying):
            if distance(world.get(uid, Figure), world.get(load, Figure)):  # the referee has parted them
                damage.unload(world, uid)
                world.set(load, world.get(load, Figure)._replace(feet=world.table.floor(world.get(load, Figure).at)))
        for uid, (partner,) in world.each(Grappling):
            if not suits.within(world, uid, partner, rules.range_of("grapple")):
                damage.part(world, uid)
        if not world.get(BATTLE, Clock).round:
            deployment.carry_on(world, rules, world.get(BATTLE, Turn).side)
        elif not victory.decided(world) and not suits.active(world, world.get(BATTLE, Turn).unit):
            turn_order.next_action(world, rules)

    def planner(self, battle: "Battle", order: Order) -> "Planner":
        from game.engine.planning import Planner

        with battle.world() as world:
            uid = order.unit
            budget = 0 if movement.stuck(world, self.numbers, uid) else movement.budget(world, self.numbers, uid)
            planner = Planner(battle, order, world.get(uid, Figure), movement.mover(world, uid), budget)
            if burden := world.maybe(uid, Carrying):  # its load is not in its way
                planner.others.remove(world.get(burden.load, Figure))
        return planner

    def preview(self, world: World, order: Order, standing: StandingOrders = NO_STANDING_ORDERS) -> Preview:
        if _exchange(world) or not order.unit or order.unit != world.get(BATTLE, Turn).unit:
            return Preview("It is not that suit's action")
        return self.attacks.preview(world, order, standing)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.falling_stars.advisor import DuelAdvisor

        return DuelAdvisor(self.attacks)

    # Showing and designing

    def card(self, world: World, uid: str) -> Card:
        return cards.card(world, self.numbers, uid)

    def status(self, world: World, uid: str) -> Status:
        return cards.status(world, self.numbers, uid)

    def markers(self, world: World) -> list[Marker]:
        return cards.markers(world, self.numbers)

    def reference(self) -> list[Article]:
        return reference.articles(self.numbers)

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        return hangar.form(self.numbers, draft)

    def blank(self) -> dict[str, Any]:
        stats = {"armor": 6, "output": 7, "precision": 6, "maneuverability": 6}
        return stats | {"pilot": 1, "billing": "regular", "weapons": ["machine-gun", "heat-blade"], "equipment": []}

    def sheet(self, design: Any) -> Sheet:
        return self._sheet(design)

    def threat(self, design: Any) -> tuple[float, float]:
        reach = max(map(self.numbers.range_of, ("punch", *design.weapons)))
        return self._built(design).suit().move, reach

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        return self.attacks.assumed_odds(world, Order("attack", attacker, target, weapon, shots), given)


RULESET = FallingStars
