"""A suit in words: its card, its line in the order, the table's markers, and the hangar's sheet and form."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.engine.components import BATTLE, Disabled, Health, Look, Unit, Wreck
from game.engine.orders import Choice
from game.engine.views import Card, FormField, Marker, Meter, Sheet, Stat, Status, inches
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
from game.rulesets.falling_stars.design import Built
from game.rulesets.falling_stars.numbers import STATS, TOP_LEVEL, TOP_STAT, Gear, Numbers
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


def suit_of(built: Built, space: bool = False, boss_fight: bool = False) -> Suit:
    rules, design, stats = built.rules, built.design, dict(built.stats)
    flight = any(item.flight for item in built.items)
    if space and not flight and not any(item.verniers for item in built.items):
        stats["maneuverability"] = max(stats["maneuverability"] + rules.movement.space, 1)
    titles = {
        built.stock.name if built.stock else "Gundam" if design.gundam else "Custom": True,
        "Newtype": design.newtype,
        "Ace": design.kills >= rules.experience.ace,
        design.billing.capitalize(): design.billing != "regular",
        "too hard to pilot": not built.skilled,
    }
    return Suit(
        stats["armor"],
        stats["output"],
        stats["precision"],
        stats["maneuverability"],
        design.pilot,
        built.attack_bonus,
        built.evade_bonus,
        built.power,
        built.soak,
        built.ap * (rules.boss_fight.ap if boss_fight else 1),
        stats["maneuverability"] + rules.movement.flight * flight,
        flight,
        built.heavy,
        design.gundam,
        design.lacks,
        tuple(key for key in built.keys if rules.gear[key].mount == "none"),
        tuple(title for title, holds in titles.items() if holds),
    )


def _card(
    name: str, points: int, suit: Suit, meters: Sequence[Meter], arms: Iterable[Choice], notes: list[str]
) -> Card:
    shown = {SHORT[stat]: stat for stat in STATS} | {"Power": "power", "Soak": "soak"}
    row = tuple(Stat(key, label, getattr(suit, key), str(getattr(suit, key))) for label, key in shown.items())
    subtitle = " · ".join([f"Pilot {suit.pilot}", *suit.titles])
    notes = [*notes, *[f"No {limb}" for limb in suit.lacks]]
    return Card(name, subtitle, f"{points} cp", tuple(meters), row, tuple(arms), tuple(notes))


def card(world: World, rules: Numbers, uid: str) -> Card:
    unit, suit, pace, (left, full) = (
        world.get(uid, Unit),
        world.get(uid, Suit),
        world.get(uid, Pace),
        world.get(uid, Health),
    )
    meters = [Meter("Tolerance", max(left, 0), full, "hp"), Meter("AP", pace.ap, pace.rolled or suit.ap, "ap")]
    arms = []
    for arm in world.get(uid, Arms).items:
        gear, shots = rules.gear[arm.key], hands.rounds_left(world, rules, arm)
        ammo = "" if shots is None else f"{shots} left · "
        where = " (stowed)" * (gear.mount == "hand" and not arm.held)
        arms.append(Choice(arm.key, gear.name + where, ammo + effects(gear, ammo=False)))
    notes = [rules.gear[key].name for key in suit.fittings] + conditions(world, rules, uid)
    if world.has(uid, Disabled) and world.has(uid, Figure):
        notes.append(f"At {left}; explodes at −{-(-full // rules.explosion.share)}")
    notes += ["Boss fight"] * world.get(BATTLE, Occasion).boss_fight
    return _card(unit.name, unit.points, suit, meters, arms, notes)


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
    text = f"#{rank + 1} · " + (f"kept {pace.ap}" if pace.passed else f"{pace.ap} AP")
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


def _figures(built: Built) -> tuple[Stat, ...]:
    rules, design, building = built.rules, built.design, built.rules.building
    budget = f"(Output + {built.budget_stat.capitalize()}) ÷ 2 + {building.budget}"
    bonus = "" if built.skilled else f"none: the suit needs pilot skill {built.difficulty}"
    rows = [
        ("ap", "AP", built.ap, f"{building.ap} + pilot skill, {building.most_ap} at most"),
        ("tolerance", "Tolerance", built.tolerance, f"Armor + Output + {building.tolerance}"),
        ("power", "Power", built.power, f"Output {'−' if building.power < 0 else '+'} {abs(building.power)}"),
        ("soak", "Soak", built.soak, "Armor ÷ 2"),
        ("attack_bonus", "Attack bonus", built.attack_bonus, bonus or "pilot skill ÷ 2"),
        ("evade_bonus", "Evade bonus", built.evade_bonus, bonus or "pilot skill ÷ 4"),
        ("difficulty", "Difficulty", built.difficulty, "a Newtype counts one level higher" * design.newtype),
        (
            "stat_cp",
            "Stat cp",
            built.stat_cp,
            "the four stats" + f", {building.stat_cp} at most" * (not built.stock and not design.veteran),
        ),
        ("budget", "Budget", built.budget, "a stock suit's" if built.stock else budget),
        ("spent", "Spent", built.spent, " + ".join(f"{cp} {what}" for cp, what in built.bill)),
    ]
    if not design.veteran:
        start = max(built.spare, 0) * rules.experience.per_spare_cp
        rows.append(("experience", "Upgrade exp.", start, f"{rules.experience.per_spare_cp} for each spare cp"))
    return tuple(Stat(key, label, value, str(value), working) for key, label, value, working in rows)


def sheet(built: Built) -> Sheet:
    rules, design, suit = built.rules, built.design, suit_of(built)
    meters = [Meter("Tolerance", built.tolerance, built.tolerance), Meter("AP", built.ap, built.ap)]
    arms = [Choice(key, rules.gear[key].name, effects(rules.gear[key])) for key in design.weapons or ("punch",)]
    notes = [rules.gear[key].name for key in design.equipment]
    gear = hands.models(rules, hands.issue(rules, "", built.keys, ()), suit.fittings)
    shown = _card(design.name, built.points, suit, meters, arms, notes)
    return Sheet(shown, built.points, _figures(built), Look(design.build, design.paint, gear), tuple(built.faults()))


def gear_fields(rules: Numbers, only: Sequence[str] | None = None) -> list[FormField]:
    def field(key: str, table: dict[str, Gear]) -> FormField:
        goods = [Choice(k, gear.name, price_tag(gear)) for k, gear in table.items() if only is None or k in only]
        return FormField(key, key.capitalize(), "list", tuple(goods))

    return [field("weapons", rules.weapons), field("equipment", rules.equipment)]


def stat_fields() -> list[FormField]:
    return [FormField(stat, stat.capitalize(), "number", least=1, most=TOP_STAT) for stat in STATS]


def form(rules: Numbers, draft: Mapping[str, Any]) -> list[FormField]:
    """A suit that starts from a stock one chooses its model, and any other its stats."""
    billings = (
        Choice("regular", "Regular"),
        Choice("boss", "Boss", "any battle with it is a boss fight"),
        Choice("fodder", "Fodder", "a force of these is lawn mowing"),
    )
    pilot = [
        FormField("pilot", "Pilot skill", "number", least=1, most=TOP_LEVEL),
        FormField("newtype", "Newtype", "flag"),
    ]
    billing = FormField("billing", "Billing", "choice", billings)
    if stock := rules.stock.get(str(draft.get("stock"))):
        models = tuple(
            Choice(key, model.name, ", ".join(f"{SHORT[stat]} {getattr(model, stat)}" for stat in STATS))
            for key, model in rules.stock.items()
        )
        return [FormField("stock", "Stock suit", "choice", models), *pilot, billing, *gear_fields(rules, stock.takes)]
    body = [FormField("gundam", "Gundam", "flag"), FormField("height", "Height, meters", "number", least=1, most=100)]
    limbs = tuple(Choice(limb, limb.capitalize()) for limb in ("arms", "legs", "head"))
    return [
        *stat_fields(),
        *pilot,
        *body,
        billing,
        *gear_fields(rules),
        FormField("lacks", "Missing limbs", "list", limbs),
    ]
