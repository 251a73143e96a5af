"""A suit in words: its card, its line in the order, and the table's markers."""

import math
from collections.abc import Iterable, Sequence

from game.engine.components import BATTLE, Disabled, Health, Unit, Wreck
from game.engine.orders import Choice
from game.engine.views import Card, Marker, Meter, Stat, Status, inches
from game.engine.world import World
from game.rulesets.falling_stars import hands, rage, suits, turn_order
from game.rulesets.falling_stars.components import (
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
from game.rulesets.falling_stars.numbers import STATS, Gear, Numbers
from game.table.figure import Figure

SHORT = {"armor": "Armor", "output": "Output", "precision": "Prec.", "maneuverability": "Maneuv."}


def effects(gear: Gear, ammo: bool = True) -> str:
    parts = []
    if gear.mount != "none" or not gear.cp:
        parts = [f"{gear.ap} AP", f"acc {gear.accuracy:+d}"]
    if gear.damage is not None:
        parts.append(f"dmg {gear.damage:+d}" + " unsoakable" * gear.unsoakable)
    parts += [inches(gear.range)] * bool(gear.range)
    if gear.maneuverability:
        parts.append(f"+{gear.maneuverability} Maneuverability")
    if gear.rage:
        parts.append(f"a Newtype's rage after {gear.rage.threshold} damage")
    flags = {
        f"{gear.ammo} shots": gear.ammo and ammo,
        "rapid": gear.rapid,
        "holds": gear.hold,
        "blocks and guards" if gear.mount == "remote" else "blocks": gear.blocks == "anything",
        "flight": gear.flight,
        "no loss of Maneuverability in space": gear.verniers,
    }
    return " · ".join([*parts, *[word for word, has in flags.items() if has]])


def price_tag(gear: Gear) -> str:
    needs = [f"Output {gear.output}"] * bool(gear.output)
    return " · ".join([f"{gear.cp} cp", effects(gear), *["twin"] * bool(gear.twin), *needs])


def suit_card(
    name: str, points: int, suit: Suit, meters: Sequence[Meter], arms: Iterable[Choice], notes: list[str]
) -> Card:
    shown = {SHORT[stat]: stat for stat in STATS} | {"Power": "power", "Soak": "soak"}
    row = tuple(Stat(key, label, getattr(suit, key), str(getattr(suit, key))) for label, key in shown.items())
    subtitle = " · ".join([f"Pilot {suit.pilot}", *suit.titles])
    notes = [*notes, *[f"No {limb}" for limb in suit.lacks]]
    return Card(name, subtitle, f"{points} cp", tuple(meters), row, tuple(arms), tuple(notes))


def card(world: World, rules: Numbers, uid: str) -> Card:
    unit, suit, pace = world.get(uid, Unit), world.get(uid, Suit), world.get(uid, Pace)
    left, full = world.get(uid, Health)
    meters = [Meter("Tolerance", max(left, 0), full, "hp"), Meter("AP", pace.ap, pace.rolled or suit.ap, "ap")]
    arms = []
    for arm in world.get(uid, Arms).items:
        gear, shots = rules.gear[arm.key], hands.rounds_left(world, rules, arm)
        ammo = "" if shots is None else f"{shots} left · "
        where = " (stowed)" * (gear.mount == "hand" and not arm.held)
        arms.append(Choice(arm.key, gear.name + where, ammo + effects(gear, ammo=False)))
    notes = [rules.gear[key].name for key in suit.fittings] + conditions(world, rules, uid)
    if world.has(uid, Disabled) and world.has(uid, Figure):
        notes.append(f"At {left}; explodes at −{math.ceil(full / rules.explosion.share)}")
    if world.table.space and adrift(rules.gear[key] for key in suit.fittings):
        notes.append(f"{rules.movement.space:+d} Maneuverability in space")
    notes += ["Boss fight"] * world.get(BATTLE, Occasion).boss_fight
    return suit_card(unit.name, unit.points, suit, meters, arms, notes)


def conditions(world: World, rules: Numbers, uid: str) -> list[str]:
    hold, out = world.maybe(BATTLE, Hold), world.has(uid, Disabled)
    found = {
        "self-destruct": world.has(uid, Fuse),
        "carried": world.has(uid, Carried),
        "incapacitated": out,
        "held": hold and hold.held == uid,
        "grappling": world.has(uid, Grappling),
        "knocked over": world.has(uid, Prone),
        "carrying": world.has(uid, Carrying),
        "enraged": not out and rage.enraged(world, rules, uid),
    }
    return [word for word, holds in found.items() if holds and world.has(uid, Figure)]


def status(world: World, rules: Numbers, uid: str) -> Status:
    order, pace = world.get(BATTLE, Turn).order, world.get(uid, Pace)
    rank = order.index(uid) if uid in order else len(order)
    if not world.has(uid, Figure):
        return Status("exploded", True, rank=rank) if world.has(uid, Wreck) else Status("to deploy")
    states = conditions(world, rules, uid)
    badge = next((word for word in states if word != "carrying"), "")
    if world.has(uid, Disabled):
        return Status("incapacitated", True, badge, rank, prone=True)
    if not order:
        return Status("deployed")
    text = f"{'passed' if pace.passed else f'#{rank + 1}'} · {pace.ap} AP"
    done = not turn_order.can_act(world, rules, uid) and world.get(BATTLE, Turn).unit != uid
    return Status(text, done, badge, rank, world.has(uid, Prone))


def markers(world: World, rules: Numbers) -> list[Marker]:
    def link(a: str, b: str, label: str = "") -> Marker:
        ends = [(f.x, f.y, f.feet + f.height * 0.6) for f in (world.get(a, Figure), world.get(b, Figure))]
        return Marker(ends[0], label, to=ends[1], side=world.side(a))

    piles: dict[tuple[float, float, float], list[str]] = {}
    for arm, x, y, z in world.get(BATTLE, Litter).items:
        piles.setdefault((x, y, z), []).append(rules.gear[arm.key].name)
    found = [Marker(at, ", ".join(names)) for at, names in piles.items()]
    found += [link(uid, partner) for uid, (partner,) in world.each(Grappling) if uid < partner]
    if hold := world.maybe(BATTLE, Hold):
        found.append(link(hold.holder, hold.held))
    if strike := world.maybe(BATTLE, Strike):
        found.append(link(strike.attacker, strike.target, strike.label))
    for uid, fuse in world.each(Fuse):
        if world.has(uid, Figure):
            at = suits.body(world, uid)
            label, reach = f"Blast after round {fuse.round}", rules.reach.blast + at.base / 2
            found.append(Marker((at.x, at.y, at.feet), label, reach, side=world.side(uid)))
    return found
