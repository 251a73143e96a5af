"""Ogresuit."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import Decision, Kind, Option, Order, Refusal
from game.engine.setup import Rules
from game.engine.views import Article, Card, FormField, Marker, Odds, Preview, Sheet, inches
from game.engine.world import World
from game.rulesets.ogresuit import (
    aiming,
    ammo,
    cards,
    collisions,
    combined_fire,
    disabling,
    guntank,
    odds_table,
    ramming,
    reference,
    shield,
    stepping,
)
from game.rulesets.ogresuit.attack import Gun, limits
from game.rulesets.ogresuit.components import Aiming, Blow, Disabled, Machine, Shield, Spent
from game.rulesets.ogresuit.design import STANDARD, Loadout, chassis_of, fitted
from game.rulesets.ogresuit.firing import Firing
from game.rulesets.ogresuit.harm import redress
from game.rulesets.ogresuit.log import LOG
from game.rulesets.ogresuit.numbers import Chassis, Numbers
from game.rulesets.one_year_war import hexes, movement
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.reference import table
from game.rulesets.one_year_war.wargame import Stage, Wargame
from game.schema import InputError, slug, unknown
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.engine.advice import Advisor

TRAMPLING = {"step": stepping, "ram": ramming}


class Ogresuit(Wargame):
    rules_schema = Numbers
    design_schema = Loadout
    situations = ("disabled", "treads", "cannons", "launchers")
    log = LOG
    stages: ClassVar[Mapping[str, Stage]] = {
        "move": Stage("move your units", "End movement", moving=True),
        "fire": Stage("fire your weapons", "End firing"),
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
        return any(aiming.targets(world, self.numbers, gun) for gun in combined_fire.ready_guns(world, uid))

    def attack_options(self, world: World, uid: str) -> list[Option]:
        phase, rules, found = world.get(BATTLE, Phase).name, self.numbers, []
        if phase == "fire":
            return aiming.weapon_options(world, rules, uid)
        for action, rule in TRAMPLING.items():
            if phase == "move" and rule.able(world, rules, uid):
                near = hexes.enemies_within(world, uid, movement.left(self, world, uid) + 2 * rules.hex)
                victims = tuple(key for key in near if not self.preview(world, Order(action, uid, key)).refusal)
                detail = f"go up to it, then pay {hexes.hexes(rules.ramming.cost)}"
                found += [Option(Kind.AIM, Order(action, uid), rule.LABEL, detail, targets=victims)] * bool(victims)
        return found

    def _check(self, world: World, order: Order) -> None:
        needs = {"step": "move", "ram": "move", "fire": "fire", "gather": "fire", "combine": "fire"}.get(order.action)
        if needs is None:
            raise Refusal("Move, fire or end the phase")
        if needs != world.get(BATTLE, Phase).name:
            raise Refusal(f"That is done in the {needs} phase")
        if order.action in TRAMPLING:
            hexes.check_own(world, order.unit)
            hexes.check_enemy(world, order.target)
            if fault := TRAMPLING[order.action].fault(world, self.numbers, order.unit, order.target):
                raise Refusal(fault)

    def attack_preview(self, world: World, order: Order) -> Preview:
        self._check(world, order)
        if order.action == "gather":
            return aiming.gather(world, self.firing, order)
        if order.action not in TRAMPLING:
            return self.firing.preview(world, order)
        move = collisions.run_up(self, world, order.unit, order.target)
        odds, lines = TRAMPLING[order.action].forecast(world, self.numbers, order.unit, order.target)
        cost = move.cost + self.numbers.ramming.cost * self.numbers.hex
        lines.append(f"Takes {inches(cost)} of its {inches(movement.left(self, world, order.unit))} of movement")
        return Preview("", odds, (), tuple(lines), hexes.range_between(world, order.unit, order.target))

    def attack(self, world: World, order: Order) -> None:
        if blow := world.maybe(BATTLE, Blow):
            shield.answer(world, self.numbers, blow, order)
            self.firing.roll(world, [Gun(blow.unit, blow.weapon)], blow.target, "", blow.rolls)
            return
        aimed = world.has(BATTLE, Aiming)
        world.remove(BATTLE, Aiming)
        if aimed and order.action not in ("fire", "combine"):
            if order.action != "cancel":
                raise Refusal("Finish this attack, or go back")
            return
        self._check(world, order)
        if order.action in TRAMPLING:
            move = collisions.run_up(self, world, order.unit, order.target)
            self.take_in_hand(world, order.unit)
            collisions.collide(self, world, move, order.target)
            TRAMPLING[order.action].resolve(world, self.numbers, order.unit, order.target)
        elif order.action == "gather":
            aiming.gather(world, self.firing, order)
            world.set(BATTLE, Aiming(order.target, order.unit))
        else:
            attack, *others = self.firing.declare(world, order)
            if attack.refusal:
                raise Refusal(attack.refusal)
            self.take_in_hand(world, attack.guns[0].unit)
            if others:
                world.set(BATTLE, Aiming(order.target, *attack.guns[0]))
            else:
                self.firing.fire(world, attack)

    def interruption(self, world: World) -> tuple[Decision, list[Option]] | None:
        if blow := world.maybe(BATTLE, Blow):
            return shield.ask(world, blow)
        aimed = world.maybe(BATTLE, Aiming)
        return aiming.ask(world, self.firing, aimed) if aimed else None

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """With any weapon that the chassis lists, and as many shots as are asked for, whatever its ammo."""
        listed, parts = self.body(world, attacker).weapons, guntank.parts_of(world, self.numbers, target)
        if (weapon := slug(weapon)) not in listed:
            raise InputError(f"{hexes.name(world, attacker)}: {unknown('weapon', weapon, listed)}")
        named = sorted(set(given) - {"disabled"})
        if len(named) > 1 or not set(named) <= set(parts):
            raise InputError("aim at one part" if any(parts) else f"{hexes.name(world, target)} has no {named[0]}")
        if "disabled" in given:
            if self.body(world, target).kind != "vehicle":
                raise InputError("only a vehicle can be disabled")
            world.set(target, Disabled())
        attack = self.firing.weigh(world, [Gun(attacker, weapon)], target, (named or parts)[-1])
        if attack.refusal:
            raise InputError(attack.refusal)
        return odds_table.chances(self.numbers, attack, shots * attack.rolls, stop=False)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.ogresuit.advisor import OgresuitAdvisor

        return OgresuitAdvisor(self)

    # The referee

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        kind, _, weapon = key.partition("-")
        if kind == "ammo":
            ammo.load(world, uid, weapon, value)
        elif kind == "shield":
            world.set(uid, Shield()) if value else world.remove(uid, Shield)
        elif kind in ("part", guntank.TREADS):
            change = value - guntank.left_of(world, uid, weapon or guntank.TREADS)
            machine = world.get(uid, Machine)
            lost = tuple(w for w in machine.weapons if (not value if w == weapon else w in machine.lost))
            world.set(uid, machine._replace(lost=lost))
            super().adjust(world, uid, "hp", world.get(uid, Health).left + change)
        else:
            super().adjust(world, uid, key, value)
        redress(world, self.numbers, uid)

    def settle(self, world: World) -> None:
        world.remove(BATTLE, Aiming)
        super().settle(world)

    # Showing

    def ranges(self, world: World, uid: str) -> set[float]:
        weapons = [self.numbers.weapons[gun.weapon] for gun in combined_fire.ready_guns(world, uid)]
        return {edge for weapon in weapons for edge in limits(self.numbers, weapon) if edge > 0}

    def bearing(self, world: World, uid: str) -> list[str]:
        guns = combined_fire.ready_guns(world, uid)
        return [self.numbers.weapons[gun.weapon].name for gun in guns if aiming.targets(world, self.numbers, gun)]

    def markers(self, world: World) -> list[Marker]:
        if not (aimed := world.maybe(BATTLE, Aiming)):
            return super().markers(world)
        guns = (
            [Gun(aimed.unit, aimed.weapon)]
            if aimed.weapon
            else combined_fire.joiners(world, self.numbers, aimed.target)
        )
        mark, side = world.get(aimed.target, Figure)[:3], world.side(aimed.unit)
        return [Marker(world.get(uid, Figure)[:3], to=mark, side=side) for uid in dict.fromkeys(g.unit for g in guns)]

    def badge(self, world: World, uid: str) -> str:
        return "disabled" if world.has(uid, Disabled) else ""

    def card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        card = cards.card(self.numbers, unit.name, unit.points, world.state[uid], self.pace(world, uid))
        return card._replace(meters=card.meters + self.level_meter(world, uid))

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
