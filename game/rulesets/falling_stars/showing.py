"""A battle in words: each suit's card, its line in the order, and the table's markers."""

import math
from collections import defaultdict

from game.engine.articles import Article, Term
from game.engine.components import BATTLE, Disabled, Health, Unit, Wreck
from game.engine.options import Choice
from game.engine.showing import Showing
from game.engine.views import Card, Marker, Meter, Status
from game.engine.world import World
from game.rulesets.falling_stars import cards, hands, kamikaze, movement, primer, rage, reference, suits, turn_order
from game.rulesets.falling_stars.components import (
    Arm,
    Arms,
    Carried,
    Carrying,
    Fuse,
    Grappling,
    Hold,
    Litter,
    Occasion,
    Pace,
    Prone,
    Strike,
    Suit,
    Turn,
)
from game.rulesets.falling_stars.design import adrift
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure
from game.table.table import Table

CHEST = 0.6  # of a figure's height


def _chest(world: World, uid: str) -> tuple[float, float, float]:
    figure = world.get(uid, Figure)
    return figure.x, figure.y, figure.feet + figure.height * CHEST


def _link(world: World, uid: str, other: str, label: str = "") -> Marker:
    return Marker(_chest(world, uid), label, to=_chest(world, other), side=world.side(uid))


class SuitShowing(Showing):
    never_lethal = (kamikaze.STANDING,)

    def __init__(self, rules: Numbers) -> None:
        self.rules = rules

    def reference(self) -> list[Article]:
        return reference.articles(self.rules)

    def pointers(self, table: Table) -> list[Term]:
        return list(primer.POINTERS)

    def terms(self) -> list[Term]:
        return list(primer.TERMS)

    def phase(self, world: World) -> str:
        order = world.get(BATTLE, Turn).order
        return f"{sum(not self.status(world, uid).done for uid in order)} still to act"

    def card(self, world: World, uid: str) -> Card:
        unit = world.get(uid, Unit)
        suit = world.get(uid, Suit)
        pace = world.get(uid, Pace)
        health = world.get(uid, Health)
        meters = [
            Meter("Tolerance", max(health.left, 0), health.full, "hp"),
            Meter("AP", pace.ap, pace.rolled or suit.ap, "ap"),
        ]
        if pace.rolled:
            meters.append(Meter("Movement", movement.budget(world, self.rules, uid), suit.move, in_inches=True))
        arms = [self._arm_line(world, arm) for arm in world.get(uid, Arms).items]
        return cards.suit_card(unit.name, unit.points, suit, meters, arms, self._notes(world, uid))

    def _arm_line(self, world: World, arm: Arm) -> Choice:
        gear = self.rules.gear[arm.key]
        shots = hands.rounds_left(world, self.rules, arm)
        ammo = "" if shots is None else f"{shots} left · "
        stowed = gear.mount == "hand" and not arm.held
        return Choice(arm.key, f"{gear.name} (stowed)" if stowed else gear.name, ammo + cards.effects(gear, ammo=False))

    def _notes(self, world: World, uid: str) -> list[str]:
        rules = self.rules
        fittings = [rules.gear[key] for key in world.get(uid, Suit).fittings]
        notes = [gear.name for gear in fittings] + self._conditions(world, uid)
        if world.has(uid, Disabled) and world.has(uid, Figure):
            health = world.get(uid, Health)
            notes.append(f"At {health.left}; explodes at −{math.ceil(health.full / rules.explosion.share)}")
        if world.table.space and adrift(fittings):
            notes.append(f"{rules.movement.space:+d} Maneuverability in space")
        if world.get(BATTLE, Occasion).boss_fight:
            notes.append("Boss fight")
        return notes

    def _conditions(self, world: World, uid: str) -> list[str]:
        """The most pressing first."""
        if not world.has(uid, Figure):
            return []
        hold = world.maybe(BATTLE, Hold)
        out = world.has(uid, Disabled)
        conditions = {
            "self-destruct": world.has(uid, Fuse),
            "carried": world.has(uid, Carried),
            "incapacitated": out,
            "held": hold and hold.held == uid,
            "grappling": world.has(uid, Grappling),
            "knocked over": world.has(uid, Prone),
            "carrying": world.has(uid, Carrying),
            "enraged": not out and rage.enraged(world, self.rules, uid),
        }
        return [word for word, holds in conditions.items() if holds]

    def status(self, world: World, uid: str) -> Status:
        turn = world.get(BATTLE, Turn)
        rank = turn.order.index(uid) if uid in turn.order else len(turn.order)
        if world.has(uid, Wreck):
            return Status("exploded", done=True, rank=rank)
        if not world.has(uid, Figure):
            return Status("to deploy")
        badge = next((word for word in self._conditions(world, uid) if word != "carrying"), "")
        if world.has(uid, Disabled):
            return Status("incapacitated", True, badge, rank, prone=True)
        if not turn.order:
            return Status("deployed")
        pace = world.get(uid, Pace)
        place = "passed" if pace.passed else f"#{rank + 1}"
        done = turn.unit != uid and not turn_order.can_act(world, self.rules, uid)
        return Status(f"{place} · {pace.ap} AP", done, badge, rank, prone=world.has(uid, Prone))

    def markers(self, world: World) -> list[Marker]:
        return [*self._piles(world), *self._links(world), *self._blasts(world)]

    def _piles(self, world: World) -> list[Marker]:
        piles = defaultdict(list)
        for dropped in world.get(BATTLE, Litter).items:
            piles[dropped.x, dropped.y, dropped.z].append(self.rules.gear[dropped.arm.key].name)
        return [Marker(at, ", ".join(names)) for at, names in piles.items()]

    def _links(self, world: World) -> list[Marker]:
        links = [_link(world, uid, grip.partner) for uid, grip in world.each(Grappling) if uid < grip.partner]
        if hold := world.maybe(BATTLE, Hold):
            links.append(_link(world, hold.holder, hold.held))
        if strike := world.maybe(BATTLE, Strike):
            links.append(_link(world, strike.attacker, strike.target, strike.label))
        return links

    def _blasts(self, world: World) -> list[Marker]:
        rings = []
        for uid, fuse in world.each(Fuse):
            if world.has(uid, Figure):
                body = suits.body(world, uid)
                radius = self.rules.reach.blast + body.base / 2
                label = f"Blast after round {fuse.round}"
                rings.append(Marker((body.x, body.y, body.feet), label, radius, side=world.side(uid)))
        return rings
