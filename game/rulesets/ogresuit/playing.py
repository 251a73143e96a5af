"""Playing Ogresuit: its phases and attacks, within the turn that both games share."""

from collections.abc import Mapping
from typing import Any, ClassVar

from game.engine.components import BATTLE
from game.engine.dials import Dial
from game.engine.options import Option
from game.engine.orders import AttackOrder, Order, Refusal, SeveralOrder
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.ogresuit import aiming, ammo, collisions, disabling, firing, guntank, refereeing, shield
from game.rulesets.ogresuit.attack import Gun, Range, Readiness, ready_guns, targets
from game.rulesets.ogresuit.combined_fire import CombinedFire
from game.rulesets.ogresuit.components import Aiming, Blow, Disabled, Machine, Shield, Spent
from game.rulesets.ogresuit.design import fitted
from game.rulesets.ogresuit.harm import redress
from game.rulesets.ogresuit.mobility import MachineMobility
from game.rulesets.ogresuit.strength import Defense, Strength
from game.rulesets.one_year_war import turn
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.playing import WargamePlaying
from game.rulesets.one_year_war.wargame import Question, Stage, Wargame

PHASE_OF = {"step": "move", "ram": "move", "fire": "fire", "gather": "fire", "combine": "fire"}


def _in_phase(world: World, order: Order) -> AttackOrder | SeveralOrder:
    """The order, if it is an attack of the present phase. Otherwise raises Refusal."""
    if order.action not in PHASE_OF or not isinstance(order, AttackOrder | SeveralOrder):
        raise Refusal("Move, fire or end the phase")
    if PHASE_OF[order.action] != world.get(BATTLE, Phase).name:
        raise Refusal(f"That is done in the {PHASE_OF[order.action]} phase")
    return order


class Skirmish(MachineMobility, Wargame):
    stages: ClassVar[Mapping[str, Stage]] = {
        "move": Stage("move your units", "End movement", moving=True),
        "fire": Stage("click an enemy to fire", "End firing"),
        "second-move": Stage("move your GEVs again", "End the turn", moving=True),
    }

    def open_turn(self, world: World, side: int) -> None:
        for uid, _ in world.figures(side):
            world.set(uid, Spent())
            disabling.recover(world, uid)
            ammo.recharge(world, self.rules, uid)

    def can_attack(self, world: World, uid: str) -> bool:
        return any(targets(world, self.rules, gun) for gun in ready_guns(world, uid))

    def in_range(self, world: World, uid: str) -> list[str]:
        rules = self.rules
        return [gun.name(world, rules) for gun in ready_guns(world, uid) if targets(world, rules, gun)]

    def attack_options(self, world: World, uid: str) -> list[Option]:
        phase = world.get(BATTLE, Phase).name
        if phase == "fire":
            return aiming.weapon_options(world, self.rules, uid)
        return collisions.options(world, self.rules, uid) if phase == "move" else []

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        order = _in_phase(world, order)
        match order:
            case AttackOrder(action="step" | "ram"):
                return collisions.preview(world, self.rules, order)
            case AttackOrder(action="gather"):
                return aiming.gathering(world, self.rules, order)
            case _:
                return firing.preview(world, self.rules, order, standing)

    def attack(self, world: World, order: Order) -> None:
        if blow := world.maybe(BATTLE, Blow):
            shield.answer(world, self.rules, blow, order, firing.spared(world, self.rules, blow))
            firing.roll(world, self.rules, [Gun(blow.unit, blow.weapon)], blow.target, "", blow.rolls)
            return
        if world.has(BATTLE, Aiming):
            if order.action not in ("fire", "combine", "cancel"):
                raise Refusal("Finish this attack, or go back")
            world.remove(BATTLE, Aiming)
            if order.action == "cancel":
                return
        self._begin(world, _in_phase(world, order))

    def _begin(self, world: World, order: AttackOrder | SeveralOrder) -> None:
        match order:
            case AttackOrder(action="step" | "ram"):
                approach = collisions.run_up(world, self.rules, order)
                turn.take_in_hand(self, world, order.unit)
                collisions.collide(world, self.rules, order, approach)
            case AttackOrder(action="gather"):
                aiming.gathering(world, self.rules, order)
                world.set(BATTLE, Aiming(order.target, order.unit))
            case _:
                self._fire(world, order)

    def _fire(self, world: World, order: AttackOrder | SeveralOrder) -> None:
        """Fire, or else wait for the part to be picked."""
        attack, *at_other_parts = firing.declare(world, self.rules, order)
        if attack.refusal:
            raise Refusal(attack.refusal)
        gun = attack.guns[0]
        turn.take_in_hand(self, world, gun.unit)
        if at_other_parts:
            world.set(BATTLE, Aiming(order.target, gun.unit, gun.weapon))
        else:
            firing.fire(world, self.rules, attack)

    def interrupted(self, world: World) -> bool:
        return world.has(BATTLE, Blow) or world.has(BATTLE, Aiming)

    def question(self, world: World) -> Question:
        if blow := world.maybe(BATTLE, Blow):
            return shield.ask(world, blow)
        return aiming.ask(world, self.rules, world.get(BATTLE, Aiming))


class OgresuitPlaying(WargamePlaying):
    actions: ClassVar[Mapping[str, type[Order]]] = {
        **WargamePlaying.actions,
        **dict.fromkeys(("step", "ram", "fire", "gather"), AttackOrder),
        "combine": SeveralOrder,
    }

    def __init__(self, game: Skirmish) -> None:
        rules = game.rules
        weighing = (Strength(rules), Defense(rules))
        declaring = (Readiness(rules), CombinedFire(rules), Range(rules))
        super().__init__(game, (*weighing, *declaring, aiming.AbandonedAim()))
        self.rules = rules

    def enlist(self, world: World, uid: str, design: Any) -> None:
        for part in fitted(self.rules, design).values():
            world.set(uid, part)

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
        redress(world, self.rules, uid)

    def dials(self, world: World, uid: str) -> list[Dial]:
        return refereeing.dials(world, self.rules, uid)

    def revive(self, world: World, uid: str) -> None:
        world.set(uid, world.get(uid, Machine)._replace(lost=()))
        world.remove(uid, Disabled)
        super().revive(world, uid)
