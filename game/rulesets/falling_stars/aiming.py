"""The attacks on offer to a suit, and the preview of each."""

from dataclasses import replace

from game.engine.components import Disabled
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, Refusal
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.views import Odds, Preview, inches, percent
from game.engine.world import World
from game.rulesets.falling_stars import (
    attacking,
    chances,
    damage,
    defense,
    disarm,
    hands,
    helping,
    holds,
    landing,
    rapid_fire,
    suits,
)
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Arms, Grappling, Hold
from game.rulesets.falling_stars.numbers import Numbers


def odds(world: World, rules: Numbers, attack: Attack, standing: StandingOrders = NO_STANDING_ORDERS) -> Odds:
    """An attack's odds once it is paid for, since a hold lasts only as long as the AP that are left."""
    with world.what_if() as later:
        suits.pay(later, attack.attacker, attack.ap)
        return chances.at_best_play(later, rules, attack.strike(), standing)


def _effect_lines(world: World, rules: Numbers, attack: Attack) -> list[str]:
    gear = attack.gear
    lines = []
    if gear.damage is not None:
        amount = damage.of_strike(world, rules, attack.strike(), attack.target)
        blast = ", and it would explode" if damage.explodes(world, rules, attack.target, amount) else ""
        lines.append(f"{attack.damage} damage, {amount} after soak{blast}")
        if gear.recoil:
            lines.append(f"If it hits, the attacker takes {gear.recoil}")
    if gear.hold:
        each = holds.hurt(world, rules, Hold(attack.attacker, attack.target, attack.key))
        lines.append(f"Then each {gear.hold.verb.lower()} deals {each} for {gear.hold.ap} AP")
    if attack.key == "grapple":
        lines.append("It is knocked over, unless it catches you")
    return lines


def _lines(world: World, rules: Numbers, attack: Attack) -> list[str]:
    strike = attack.strike()
    answers = defense.answers(world, rules, strike)
    dodge = answers[0]
    roll = "it cannot dodge" if dodge.bonus is None else f"d6 {strike.accuracy:+d} against d6 {dodge.bonus:+d}"
    swap = f" and {attack.swap_ap} to swap weapons" if attack.swap_ap else ""
    lines = [f"{attack.ap - attack.swap_ap} AP{swap}; {roll}"]
    if not attack.disarm:
        lines += _effect_lines(world, rules, attack)
    if len(answers) > 1:
        lines += [f"{percent(landing.lands(strike, answer))} to hit against “{answer.label}”" for answer in answers]
    if helper := helping.next_helper(world, rules, strike._replace(defense=dodge)):
        lines.append(f"{suits.name(world, helper)} is near enough to help")
    return lines


def preview(world: World, rules: Numbers, order: AttackOrder, standing: StandingOrders) -> Preview:
    """An order assessed with no dice."""
    try:
        attack = attacking.declare(world, rules, order)
    except Refusal as refusal:
        return Preview(str(refusal))
    measured = Preview(attack.refusal, modifiers=tuple(attack.modifiers), distance=attack.distance, sight=attack.sight)
    if attack.refusal:
        return measured
    lines = tuple(_lines(world, rules, attack))
    chance = odds(world, rules, attack, standing)
    detail = _detail(world, rules, attack, f"{percent(chance.hit)} · {_effect(world, rules, attack)}")
    return measured._replace(odds=chance, lines=lines, cost=f"{attack.ap} AP", detail=detail)


def _effect(world: World, rules: Numbers, attack: Attack) -> str:
    if attack.gear.damage is None and attack.gear.hold:
        return "holds"
    return f"{damage.of_strike(world, rules, attack.strike(), attack.target)} dmg"


def _detail(world: World, rules: Numbers, attack: Attack, effect: str) -> str:
    ap = f"{attack.ap - attack.swap_ap}+{attack.swap_ap}" if attack.swap_ap else attack.ap
    carried = [arm for arm in world.get(attack.attacker, Arms).items if arm.key == attack.key]
    return f"{ap} AP · {effect}{hands.ammo_note(world, rules, carried)}"


def _plain_detail(world: World, rules: Numbers, attack: Attack) -> str:
    """What holds for any target. Its preview gives the figures against one."""
    return _detail(world, rules, attack, f"reaches {inches(rules.range_of(attack.key))}")


def _aimed_option(world: World, rules: Numbers, order: AttackOrder, legal: list[Attack]) -> Option:
    nearest = min(legal, key=lambda attack: (world.has(attack.target, Disabled), attack.distance))
    targets = tuple(attack.target for attack in legal)

    def allows(shots: int = 1, picks: tuple[str, ...] = ()) -> bool:
        variant = replace(order, target=nearest.target, shots=shots, picks=picks)
        return not attacking.assess(world, rules, variant).refusal

    detail = _plain_detail(world, rules, nearest)
    offered = attacking.choices(world, rules, order, targets)
    choices = tuple(choice for choice in offered if choice.key.startswith(disarm.PICK) or allows(picks=(choice.key,)))
    most = rapid_fire.SHOTS if nearest.gear.rapid and allows(shots=rapid_fire.SHOTS) else 1
    return Option(Kind.AIM, order, nearest.label, detail, targets=targets, choices=choices, most=most)


def _idle_option(world: World, rules: Numbers, order: AttackOrder, any_foe: str) -> Option:
    grappling = world.maybe(order.unit, Grappling)
    target = grappling.partner if grappling else any_foe
    attack = attacking.assess(world, rules, replace(order, target=target), given=())
    return Option(Kind.AIM, order, attack.label, _plain_detail(world, rules, attack), refusal=attack.refusal)


def options(world: World, rules: Numbers, uid: str) -> list[Option]:
    """Maneuvers appear only when they are legal. A weapon with no target stays, to be aimed from a planned move."""
    gaps = attacking.gaps(world, uid)
    found = []
    for key in attacking.repertoire(world, rules, uid):
        order = AttackOrder("attack", uid, weapon=key)
        in_range = [foe for foe, gap in gaps.items() if gap <= rules.range_of(key)]
        attacks = [attacking.assess(world, rules, replace(order, target=foe)) for foe in in_range]
        if legal := [attack for attack in attacks if not attack.refusal]:
            found.append(_aimed_option(world, rules, order, legal))
        elif key in rules.weapons and gaps:
            found.append(_idle_option(world, rules, order, next(iter(gaps))))
    return found
