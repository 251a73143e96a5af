"""The fire phase: declaring an attack, showing its odds, and rolling it."""

from collections.abc import Sequence

from game.engine.components import BATTLE, Unit
from game.engine.dice import Call
from game.engine.orders import AttackOrder, Refusal, SeveralOrder
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Odds, Preview
from game.engine.world import World
from game.rulesets.ogresuit import ammo, best_play, combined_fire, disabling, guntank, odds_table, shield
from game.rulesets.ogresuit.attack import Attack, Declaration, Gun
from game.rulesets.ogresuit.components import Blow, Spent
from game.rulesets.ogresuit.events import Fired, RolledOnTheTable
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.tables import DIE
from game.rulesets.one_year_war.units import act, check_enemy
from game.table.figure import Figure

PLACES = 6  # of the chances in a record


def weigh(world: World, rules: Numbers, guns: Sequence[Gun], target: str, part: str = "") -> Attack:
    """An attack's odds, wherever the units stand."""
    return world.process(Attack(world, rules, guns, target, part))


def declare(world: World, rules: Numbers, order: AttackOrder | SeveralOrder) -> list[Attack]:
    """A `fire` or `combine` order assessed in full: one attack, or one for each part that it might yet aim at.

    Raises Refusal if it names no real attack.
    """
    check_enemy(world, order.target)
    if isinstance(order, AttackOrder):
        guns = [combined_fire.gun_of(world, order.unit, order.weapon)]
        named = list(order.picks)
    else:
        guns = [combined_fire.gun_named(world, key) for key in order.picks]
        named = [order.choice]
    if not guns:
        raise Refusal("Pick the attacks to combine")
    parts = guntank.parts_of(world, rules, order.target)
    if len(named) > 1 or not set(named) <= set(parts):
        raise Refusal("Pick one part that it still has" if any(parts) else "It has no parts to aim at")
    attacks = [weigh(world, rules, guns, order.target, part) for part in named or parts]
    for attack in attacks:
        world.process(Declaration(attack))
    return attacks


def odds(world: World, rules: Numbers, attack: Attack, standing: StandingOrders = NO_STANDING_ORDERS) -> Odds:
    """An attack's odds at best play, or with its target's side following its `standing` orders."""
    if not shield.covers(world, attack.target, attack.part):
        return odds_table.chances(rules, attack, attack.rolls)
    answer = standing.answer(world.side(attack.target), shield.STANDING)
    return best_play.against_shield(rules, attack, attack.rolls, answer)


def _preview_of_parts(world: World, rules: Numbers, attacks: list[Attack]) -> Preview:
    best = max((odds(world, rules, attack) for attack in attacks), key=lambda each: (each.destroy, each.mean_damage))
    lines = ["At its weakest part. You pick one next:"]
    lines += [f"{guntank.part_name(rules, attack.part)}: {odds_table.working(rules, attack)}" for attack in attacks]
    return Preview(odds=best, lines=tuple(lines), distance=attacks[0].distance)


def preview(world: World, rules: Numbers, order: AttackOrder | SeveralOrder, standing: StandingOrders) -> Preview:
    attacks = declare(world, rules, order)
    attack = attacks[0]
    if attack.refusal:
        return Preview(attack.refusal, distance=attack.distance)
    if len(attacks) > 1:
        return _preview_of_parts(world, rules, attacks)
    lines = [odds_table.working(rules, attack), odds_table.outcomes(rules, attack)]
    if attack.rolls > 1:
        lines.append(f"Rolled {attack.rolls} times")
    return Preview("", odds(world, rules, attack, standing), tuple(attack.modifiers), tuple(lines), attack.distance)


def _expected(attack: Attack, chances: Odds) -> float:
    """Luck is measured against the roll alone. A shield takes off what it saves when it is used."""
    if attack.part:  # damage to a part stops at what is left of it
        return sum(min(amount, attack.left) * chance for amount, chance in chances.damage)
    return chances.undefended.mean_damage


def _expend(world: World, gun: Gun, target: str) -> None:
    act(world, gun.unit, target)
    spent = world.get(gun.unit, Spent)
    world.set(gun.unit, spent._replace(fired=(*spent.fired, gun.weapon)))
    ammo.use(world, gun.unit, gun.weapon)


def fire(world: World, rules: Numbers, attack: Attack) -> None:
    """Make an attack that nothing refuses. Its first gun carries the damage expected of them all."""
    chances = odds(world, rules, attack)
    for index, gun in enumerate(attack.guns):
        weapon = rules.weapons[gun.weapon]
        _expend(world, gun, attack.target)
        world.emit(
            Fired(
                unit=gun.unit,
                target=attack.target,
                weapon=gun.name(world, rules),
                style=weapon.style,
                hit=round(chances.hit, PLACES),
                destroy=round(chances.destroy, PLACES),
                caveat=chances.caveat,
                expected=round(_expected(attack, chances), PLACES) if index == 0 else 0,
                modifiers=(odds_table.working(rules, attack),),
                advantages=("Combined fire",) if index == 1 else (),
                part=guntank.part_name(rules, attack.part),
                last=gun == attack.guns[-1],
            )
        )
    roll(world, rules, attack.guns, attack.target, attack.part, attack.rolls)


def _roll_once(world: World, rules: Numbers, attack: Attack) -> odds_table.Effect:
    column = odds_table.column_for(rules, attack)

    def call() -> Call:
        purpose = f"at {column.name} on {world.get(attack.target, Unit).name}"
        return Call(attack.guns[0].unit, purpose, odds_table.outcomes(rules, attack))

    die = world.roll(DIE, call) if len(set(column.results)) > 1 else None
    result = column.results[die - 1 if die else 0]
    side = world.side(attack.guns[0].unit)
    world.emit(RolledOnTheTable(side, attack.target, column.name, die, result, odds_table.outcome(attack, result)))
    return odds_table.effect(attack, result, attack.left, attack.disabled)


def roll(world: World, rules: Numbers, guns: Sequence[Gun], target: str, part: str, rolls: int) -> None:
    """Roll until the target falls, or until a hit has to wait for a shield."""
    leading = guns[0]
    for still_to_roll in reversed(range(rolls)):
        attack = weigh(world, rules, guns, target, part)
        if not attack.left or not world.has(target, Figure):
            return
        effect = _roll_once(world, rules, attack)
        if effect.damage and shield.covers(world, target, part):
            world.set(BATTLE, Blow(leading.unit, leading.weapon, target, effect.damage, still_to_roll))
            return
        if effect.damage:
            harm(world, rules, target, effect.damage, leading.unit, part)
        elif effect.disabled != attack.disabled:
            disabling.disable(world, target)


def spared(world: World, rules: Numbers, blow: Blow) -> float:
    """The damage that a shield saves on average. A target that survives by it must face the remaining rolls."""
    if not blow.rolls:
        return blow.damage
    attack = weigh(world, rules, [Gun(blow.unit, blow.weapon)], blow.target)
    shielded = odds_table.chances(rules, attack, blow.rolls).mean_damage
    attack.left = max(attack.left - blow.damage, 0)
    unshielded = blow.damage + odds_table.chances(rules, attack, blow.rolls).mean_damage
    return round(unshielded - shielded, PLACES)
