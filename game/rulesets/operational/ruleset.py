"""The operational game."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.setup import Rules
from game.engine.standing_orders import StandingOrders
from game.engine.views import Card, FormField, Odds, Preview, Sheet
from game.engine.world import World
from game.rulesets.one_year_war import turn
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import enemies_within, name
from game.rulesets.one_year_war.reference import table
from game.rulesets.one_year_war.wargame import Stage, Wargame
from game.rulesets.operational import cards, morale, reference
from game.rulesets.operational.attack import reach
from game.rulesets.operational.combat import Combat
from game.rulesets.operational.components import WHOLE, Fought, Rating
from game.rulesets.operational.log import LOG
from game.rulesets.operational.numbers import NONE, Arm, CounterDesign, Numbers
from game.schema import InputError, slug, unknown

if TYPE_CHECKING:
    from game.engine.advice import Advisor


class Operational(Wargame):
    rules_schema = Numbers
    design_schema = CounterDesign
    situations = ("halved", "target-halved", "cornered")
    fallen = "eliminated"
    log = LOG
    stages: ClassVar[Mapping[str, Stage]] = {
        "move": Stage("move your counters", "End movement", moving=True),
        "artillery": Stage("click an enemy to fire artillery", "End artillery fire"),
        "attack": Stage("click an enemy to attack", "End the turn"),
    }

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        assert isinstance(rules, Numbers)
        self.numbers = rules
        self.combat = Combat(self)

    def enlist(self, world: World, uid: str, design: Any) -> None:
        for part in (Health(WHOLE, WHOLE), cards.rating_of(design), Fought()):
            world.set(uid, part)

    def body(self, world: World, uid: str) -> Arm:
        return self.numbers.arms[world.get(uid, Rating).arm]

    def allowance(self, world: World, uid: str) -> float:
        return world.get(uid, Rating).move

    def open_turn(self, world: World, side: int) -> None:
        for uid, fought in world.each(Fought):
            if fought != Fought():
                world.set(uid, Fought())

    def can_attack(self, world: World, uid: str) -> bool:
        return bool(self.combat.targets(world, uid))

    def attack_options(self, world: World, uid: str) -> list[Option]:
        if not (targets := self.combat.targets(world, uid)):
            return []
        line = cards.mode_line(self.numbers, world.get(uid, Rating), world.get(BATTLE, Phase).name)
        return [Option(Kind.AIM, Order(line.key, uid), line.label, line.detail, targets=tuple(targets))]

    def attack(self, world: World, order: Order) -> None:
        attack = self.combat.declare(world, order)
        if attack.refusal:
            raise Refusal(attack.refusal)
        turn.take_in_hand(self, world, order.unit)
        self.combat.resolve(world, attack)

    def attack_preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        return self.combat.preview(world, order)

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """Each of several shots finds the target in range, as if it had not retreated."""
        modes = world.get(attacker, Rating).modes
        if (mode := slug(weapon)) not in modes:
            raise InputError(f"{name(world, attacker)}: {unknown('weapon', mode, modes)}")
        for uid, situation in ((attacker, "halved"), (target, "target-halved")):
            world.set(uid, Health(WHOLE - (situation in given), WHOLE))
        attack = self.combat.weigh(world, attacker, target, mode)
        attack.cornered = "cornered" in given
        return morale.chances(self.numbers, attack, shots)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.operational.advisor import OperationalAdvisor

        return OperationalAdvisor(self)

    def ranges(self, world: World, uid: str) -> set[float]:
        return {reach(self.numbers, world.get(BATTLE, Phase).name)}

    def bearing(self, world: World, uid: str) -> list[str]:
        return [mode for mode in world.get(uid, Rating).modes if enemies_within(world, uid, reach(self.numbers, mode))]

    def badge(self, world: World, uid: str) -> str:
        return "½ " * (world.get(uid, Health).left < WHOLE) + world.get(uid, Rating).text

    def own_card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        return cards.card(self.numbers, unit.name, unit.points, world.get(uid, Rating), world.get(uid, Health).left)

    def reference(self) -> list[Article]:
        return [*table(self.numbers), *reference.articles(self.numbers)]

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        return cards.form(self.numbers)

    def blank(self) -> dict[str, Any]:
        rules = self.numbers
        arm, attack, nerve = next(iter(rules.arms)), list(rules.success.letters)[-1], list(rules.morale)[-1]
        return {"arm": arm, "attack": attack, "artillery": NONE, "armor": 1, "morale": nerve, "move": 3}

    def threat(self, design: Any) -> tuple[float, float]:
        return design.move * self.numbers.hex, max(reach(self.numbers, mode) for mode in cards.rating_of(design).modes)

    def sheet(self, design: Any) -> Sheet:
        return cards.sheet(self.numbers, design)


RULESET = Operational
