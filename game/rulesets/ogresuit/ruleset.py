"""Ogresuit."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE, Unit
from game.engine.orders import Decision, Option, Order, Refusal
from game.engine.setup import Rules
from game.engine.standing_orders import StandingOrders
from game.engine.views import Card, FormField, Marker, Odds, Preview, Sheet
from game.engine.world import World
from game.rulesets.ogresuit import aiming, ammo, cards, collisions, disabling, guntank, reference, shield, what_if
from game.rulesets.ogresuit.attack import Gun, limits, ready_guns, targets
from game.rulesets.ogresuit.components import Aiming, Blow, Disabled, Machine, Shield, Spent
from game.rulesets.ogresuit.design import STANDARD, Loadout, chassis_of, fitted
from game.rulesets.ogresuit.firing import Firing
from game.rulesets.ogresuit.harm import redress
from game.rulesets.ogresuit.log import LOG
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.reference import table
from game.rulesets.one_year_war.wargame import Stage, Wargame

if TYPE_CHECKING:
    from game.engine.advice import Advisor

PHASE_OF = {"step": "move", "ram": "move", "fire": "fire", "gather": "fire", "combine": "fire"}


def _check_phase(world: World, order: Order) -> None:
    if order.action not in PHASE_OF:
        raise Refusal("Move, fire or end the phase")
    if PHASE_OF[order.action] != world.get(BATTLE, Phase).name:
        raise Refusal(f"That is done in the {PHASE_OF[order.action]} phase")


class Ogresuit(Wargame):
    rules_schema = Numbers
    design_schema = Loadout
    situations = ("disabled", "treads", "cannons", "launchers")
    log = LOG
    stages: ClassVar[Mapping[str, Stage]] = {
        "move": Stage("move your units", "End movement", moving=True),
        "fire": Stage("click an enemy to fire", "End firing"),
        "second-move": Stage("move your GEVs again", "End the turn", moving=True),
    }

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        assert isinstance(rules, Numbers)
        self.numbers, self.firing = rules, Firing(rules)

    def enlist(self, world: World, uid: str, design: Any) -> None:
        for part in fitted(self.numbers, design).values():
            world.set(uid, part)

    def body(self, world: World, uid: str) -> Chassis:
        return chassis_of(world, self.numbers, uid)

    def pace(self, world: World, uid: str) -> float:
        """The share of its move that a unit still has."""
        if self.body(world, uid).kind == "tracked":
            return guntank.pace(world, self.numbers, uid)
        return float(not world.has(uid, Disabled))

    def allowance(self, world: World, uid: str) -> float:
        chassis, again = self.body(world, uid), world.get(BATTLE, Phase).name == "second-move"
        return (chassis.second_move if again else chassis.move) * self.pace(world, uid)

    def open_turn(self, world: World, side: int) -> None:
        for uid, _ in world.figures(side):
            world.set(uid, Spent())
            disabling.recover(world, uid)
            ammo.recharge(world, self.numbers, uid)

    # Attacking

    def can_attack(self, world: World, uid: str) -> bool:
        return any(targets(world, self.numbers, gun) for gun in ready_guns(world, uid))

    def attack_options(self, world: World, uid: str) -> list[Option]:
        phase = world.get(BATTLE, Phase).name
        if phase == "fire":
            return aiming.weapon_options(world, self.numbers, uid)
        return collisions.options(self, world, uid) if phase == "move" else []

    def attack_preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        _check_phase(world, order)
        if order.action in collisions.RULES:
            return collisions.preview(self, world, order)
        if order.action == "gather":
            return aiming.gather(world, self.firing, order)
        return self.firing.preview(world, order, standing)

    def attack(self, world: World, order: Order) -> None:
        if blow := world.maybe(BATTLE, Blow):
            shield.answer(world, self.numbers, blow, order, self.firing.spared(world, blow))
            self.firing.roll(world, [Gun(blow.unit, blow.weapon)], blow.target, "", blow.rolls)
        elif world.has(BATTLE, Aiming):
            aiming.answer(self, world, order)
        else:
            _check_phase(world, order)
            if order.action in collisions.RULES:
                collisions.apply(self, world, order)
            else:
                aiming.apply(self, world, order)

    def interruption(self, world: World) -> tuple[Decision, list[Option]] | None:
        if blow := world.maybe(BATTLE, Blow):
            return shield.ask(world, blow)
        aimed = world.maybe(BATTLE, Aiming)
        return aiming.ask(world, self.firing, aimed) if aimed else None

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        return what_if.odds(world, self.firing, Gun(attacker, weapon), target, shots, given)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.ogresuit.advisor import OgresuitAdvisor

        return OgresuitAdvisor(self)

    # The referee

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        kind, _, weapon = key.partition("-")
        if kind == "ammo":
            ammo.load(world, uid, weapon, value)
        elif kind == "shield" and value:
            world.set(uid, Shield())
        elif kind == "shield":
            world.remove(uid, Shield)
        elif kind in ("part", guntank.TREADS):
            super().adjust(world, uid, "hp", guntank.set_part(world, uid, weapon or guntank.TREADS, value))
        else:
            super().adjust(world, uid, key, value)
        redress(world, self.numbers, uid)

    def settle(self, world: World) -> None:
        world.remove(BATTLE, Aiming)
        super().settle(world)

    # Showing

    def ranges(self, world: World, uid: str) -> set[float]:
        weapons = [self.numbers.weapons[gun.weapon] for gun in ready_guns(world, uid)]
        return {edge for weapon in weapons for edge in limits(self.numbers, weapon) if edge > 0}

    def bearing(self, world: World, uid: str) -> list[str]:
        rules = self.numbers
        return [rules.weapons[gun.weapon].name for gun in ready_guns(world, uid) if targets(world, rules, gun)]

    def markers(self, world: World) -> list[Marker]:
        aimed = world.maybe(BATTLE, Aiming)
        return aiming.markers(world, self.numbers, aimed) if aimed else super().markers(world)

    def badge(self, world: World, uid: str) -> str:
        return "disabled" if world.has(uid, Disabled) else ""

    def own_card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        return cards.card(self.numbers, unit.name, unit.points, world.state[uid], self.pace(world, uid))

    def reference(self) -> list[Article]:
        return [*table(self.numbers), *reference.articles(self.numbers)]

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        return cards.form(self.numbers, draft)

    def blank(self) -> dict[str, Any]:
        key, chassis = next(iter(self.numbers.chassis.items()))
        return {"chassis": key, "primary": chassis.primary[0], "secondary": (*chassis.secondary, STANDARD)[0]}

    def threat(self, design: Any) -> tuple[float, float]:
        rules = self.numbers
        reach = max(rules.weapons[key].range for key in fitted(rules, design)[Machine].weapons)
        return rules.chassis[design.chassis].move * rules.hex, reach * rules.hex

    def sheet(self, design: Any) -> Sheet:
        return cards.sheet(self.numbers, design)


RULESET = Ogresuit
