"""The steps of a fire order: a weapon and a target, then the part to hit or the attacks to combine."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE, other
from game.engine.orders import Choice, Decision, Kind, Option, Order, Refusal
from game.engine.views import Marker, Preview, percent
from game.engine.world import World
from game.rulesets.ogresuit import ammo, cards, combined_fire, guntank, odds_table
from game.rulesets.ogresuit.attack import Gun, ready_guns, targets, unready
from game.rulesets.ogresuit.components import Aiming, Machine
from game.rulesets.ogresuit.firing import Firing
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war import turn
from game.rulesets.one_year_war.hexes import check_enemy, check_own, name, range_between
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.rulesets.ogresuit.ruleset import Ogresuit


def _gathers(world: World, rules: Numbers, uid: str, target: str) -> bool:
    own = any(combined_fire.joins(world, rules, gun, target) for gun in ready_guns(world, uid))
    return own and len(combined_fire.joiners(world, rules, target)) > 1


def weapon_options(world: World, rules: Numbers, uid: str) -> list[Option]:
    found = []
    for key in world.get(uid, Machine).weapons:
        line, refusal = cards.weapon_line(rules, key, ammo.shots(world, uid, key)), unready(world, Gun(uid, key))
        aims = () if refusal else targets(world, rules, Gun(uid, key))
        order = Order("fire", uid, choice=key)
        found.append(Option(Kind.AIM, order, line.label, line.detail, targets=aims, refusal=refusal))
    in_range = dict.fromkeys(key for option in found for key in option.targets)
    if shared := tuple(key for key in in_range if _gathers(world, rules, uid, key)):
        found.append(Option(Kind.AIM, Order("gather", uid), "Combine fire", "target, then attackers", targets=shared))
    return found


def gather(world: World, firing: Firing, order: Order) -> Preview:
    """What a combined attack could come to, or a Refusal."""
    check_own(world, order.unit)
    check_enemy(world, order.target)
    rules = firing.rules
    if not (parts := combined_fire.open_parts(world, rules, order.target)):
        raise Refusal("Attacks cannot combine on a suit or on treads")
    if not _gathers(world, rules, order.unit, order.target):
        raise Refusal("Two attacks must be in range, one of them this unit's")
    guns = combined_fire.joiners(world, rules, order.target)
    best = firing.sum_of(firing.weigh(world, guns, order.target, parts[0]))
    lines = (f"You then pick from {len(guns)} attacks in range", f"With all of them: {best}")
    return Preview(lines=lines, distance=range_between(world, order.unit, order.target))


def _joining(world: World, firing: Firing, aiming: Aiming, part: str) -> Option:
    rules, guns = firing.rules, combined_fire.joiners(world, firing.rules, aiming.target)
    choices = tuple(
        Choice(
            combined_fire.key_of(world, gun),
            f"{name(world, gun.unit)}: {rules.weapons[gun.weapon].name}",
            f"attack {firing.weigh(world, [gun], aiming.target, part).strength}",
        )
        for gun in guns
    )
    label = f"Fire on the {guntank.part_name(rules, part)}" if part else "Fire together"
    order = Order("combine", aiming.unit, aiming.target, part)
    return Option(Kind.SEVERAL, order, label, choices=choices, most=len(choices))


def ask(world: World, firing: Firing, aiming: Aiming) -> tuple[Decision, list[Option]]:
    rules, victim = firing.rules, name(world, aiming.target)
    if aiming.weapon:
        prompt, found = f"pick the part of {victim} to hit", []
        for part in guntank.parts_of(world, rules, aiming.target):
            attack = firing.weigh(world, [Gun(aiming.unit, aiming.weapon)], aiming.target, part)
            order = Order("fire", aiming.unit, aiming.target, aiming.weapon, picks=(part,))
            chance = percent(odds_table.chances(rules, attack, attack.rolls).hit)
            detail = f"{firing.column(attack)[0]} · {chance} to hit"
            found.append(Option(Kind.PICK, order, guntank.part_name(rules, part), detail))
    else:
        prompt = f"pick the attacks to combine on {victim}"
        found = [
            _joining(world, firing, aiming, part) for part in combined_fire.open_parts(world, rules, aiming.target)
        ]
    decision = Decision(other(world.side(aiming.target)), "aim", prompt, aiming.unit)
    return decision, [*found, Option(Kind.PICK, Order("cancel"), "Back")]


def markers(world: World, rules: Numbers, aiming: Aiming) -> list[Marker]:
    """A line to the target from each unit that might fire."""
    guns = [Gun(aiming.unit, aiming.weapon)] if aiming.weapon else combined_fire.joiners(world, rules, aiming.target)
    mark, side = world.get(aiming.target, Figure)[:3], world.side(aiming.unit)
    return [Marker(world.get(uid, Figure)[:3], to=mark, side=side) for uid in dict.fromkeys(gun.unit for gun in guns)]


def apply(game: "Ogresuit", world: World, order: Order) -> None:
    """Fire, or else wait for the rest of the order."""
    if order.action == "gather":
        gather(world, game.firing, order)
        world.set(BATTLE, Aiming(order.target, order.unit))
        return
    attack, *other_parts = game.firing.declare(world, order)
    if attack.refusal:
        raise Refusal(attack.refusal)
    turn.take_in_hand(game, world, attack.guns[0].unit)
    if other_parts:
        world.set(BATTLE, Aiming(order.target, *attack.guns[0]))
    else:
        game.firing.fire(world, attack)


def answer(game: "Ogresuit", world: World, order: Order) -> None:
    if order.action not in ("fire", "combine", "cancel"):
        raise Refusal("Finish this attack, or go back")
    world.remove(BATTLE, Aiming)
    if order.action != "cancel":
        apply(game, world, order)
