"""The steps of a fire order: a weapon and a target, then the part to hit or the attacks to combine."""

from game.engine.components import BATTLE
from game.engine.names import names_of
from game.engine.options import Choice, Decision, Kind, Option
from game.engine.orders import AttackOrder, PickOrder, Refusal, SeveralOrder
from game.engine.rule import Aftermath, Rule
from game.engine.views import Marker, Preview, percent
from game.engine.world import World
from game.rulesets.ogresuit import ammo, cards, combined_fire, firing, guntank, odds_table
from game.rulesets.ogresuit.attack import Gun, ready_guns, targets, unready
from game.rulesets.ogresuit.components import Aiming, Machine
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.hexes import range_between
from game.rulesets.one_year_war.showing import feet_of
from game.rulesets.one_year_war.units import check_enemy, check_own, name
from game.rulesets.one_year_war.wargame import Question


def _can_gather(world: World, rules: Numbers, uid: str, target: str) -> bool:
    takes_part = any(combined_fire.joins(world, rules, gun, target) for gun in ready_guns(world, uid))
    return takes_part and len(combined_fire.joiners(world, rules, target)) > 1


def _weapon_option(world: World, rules: Numbers, gun: Gun) -> Option:
    line = cards.weapon_line(rules, gun.weapon, ammo.shots(world, gun.unit, gun.weapon))
    refusal = unready(world, gun)
    aims = () if refusal else targets(world, rules, gun)
    order = AttackOrder("fire", gun.unit, weapon=gun.weapon)
    line = names_of(world, gun.unit).on_line(line)
    return Option(Kind.AIM, order, line.label, line.detail, targets=aims, refusal=refusal)


def weapon_options(world: World, rules: Numbers, uid: str) -> list[Option]:
    """Each of a unit's weapons, and combined fire if it could join any."""
    found = [_weapon_option(world, rules, Gun(uid, key)) for key in world.get(uid, Machine).weapons]
    in_range: list[str] = []
    for option in found:
        in_range += option.targets
    shared = tuple(target for target in dict.fromkeys(in_range) if _can_gather(world, rules, uid, target))
    if shared:
        order = AttackOrder("gather", uid)
        found.append(Option(Kind.AIM, order, "Combine fire", "target, then attackers", targets=shared))
    return found


def gathering(world: World, rules: Numbers, order: AttackOrder) -> Preview:
    """What a combined attack could come to. Raises Refusal if there can be none."""
    check_own(world, order.unit)
    check_enemy(world, order.target)
    parts = combined_fire.open_parts(world, rules, order.target)
    if not parts:
        raise Refusal("Attacks cannot combine on a suit or on treads")
    if not _can_gather(world, rules, order.unit, order.target):
        raise Refusal("Two attacks must be in range, one of them this unit's")
    guns = combined_fire.joiners(world, rules, order.target)
    best = odds_table.working(rules, firing.weigh(world, rules, guns, order.target, parts[0]))
    lines = (f"You then pick from {len(guns)} attacks in range", f"With all of them: {best}")
    return Preview(lines=lines, distance=range_between(world, order.unit, order.target))


def _combine_option(world: World, rules: Numbers, aiming: Aiming, part: str) -> Option:
    choices = []
    for gun in combined_fire.joiners(world, rules, aiming.target):
        label = f"{name(world, gun.unit)}: {gun.name(world, rules)}"
        strength = firing.weigh(world, rules, [gun], aiming.target, part).strength
        choices.append(Choice(combined_fire.key_of(world, gun), label, f"attack {strength}"))
    label = f"Fire on the {guntank.part_name(rules, part)}" if part else "Fire together"
    order = SeveralOrder("combine", aiming.unit, aiming.target, part)
    return Option(Kind.SEVERAL, order, label, choices=tuple(choices), most=len(choices))


def _part_option(world: World, rules: Numbers, aiming: Aiming, part: str) -> Option:
    attack = firing.weigh(world, rules, [Gun(aiming.unit, aiming.weapon)], aiming.target, part)
    order = AttackOrder("fire", aiming.unit, aiming.target, aiming.weapon, picks=(part,))
    detail = f"{odds_table.column_for(rules, attack).name} · {percent(firing.odds(world, rules, attack).hit)} to hit"
    return Option(Kind.PICK, order, guntank.part_name(rules, part), detail)


def ask(world: World, rules: Numbers, aiming: Aiming) -> Question:
    """The rest of an order whose target is chosen."""
    victim = name(world, aiming.target)
    if aiming.weapon:
        prompt = f"pick the part of {victim} to hit"
        parts = guntank.parts_of(world, rules, aiming.target)
        found = [_part_option(world, rules, aiming, part) for part in parts]
    else:
        prompt = f"pick the attacks to combine on {victim}"
        parts = combined_fire.open_parts(world, rules, aiming.target)
        found = [_combine_option(world, rules, aiming, part) for part in parts]
    decision = Decision(world.side(aiming.unit), "aim", prompt, aiming.unit)
    return Question(decision, [*found, Option(Kind.PICK, PickOrder("cancel"), "Back")])


def markers(world: World, rules: Numbers, aiming: Aiming) -> list[Marker]:
    """A line to the target from each unit that might fire."""
    guns = [Gun(aiming.unit, aiming.weapon)] if aiming.weapon else combined_fire.joiners(world, rules, aiming.target)
    units = dict.fromkeys(gun.unit for gun in guns)
    return [Marker(feet_of(world, uid), to=feet_of(world, aiming.target), side=world.side(uid)) for uid in units]


class AbandonedAim(Rule[Aftermath]):
    """An order that is half given is forgotten if the referee steps in."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        world.remove(BATTLE, Aiming)
