"""Declaring an attack, showing its odds, and rolling it."""

from game.engine.components import BATTLE
from game.engine.orders import AttackOrder, Order, Refusal
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import enemies_within
from game.rulesets.one_year_war.tables import faces
from game.rulesets.one_year_war.units import act, check_enemy, check_own
from game.rulesets.operational import morale, success
from game.rulesets.operational.attack import Attack, Declaration, reach
from game.rulesets.operational.components import Fought, Rating
from game.rulesets.operational.events import Engaged
from game.rulesets.operational.numbers import Numbers

PLACES = 6  # of the chances in a record


def weigh(world: World, uid: str, target: str, mode: str) -> Attack:
    """An attack's odds, wherever the counters stand."""
    return world.process(Attack(world, uid, target, mode))


def targets(world: World, rules: Numbers, uid: str) -> list[str]:
    """What a counter may attack in the present phase."""
    mode = world.get(BATTLE, Phase).name
    rating = world.get(uid, Rating)
    if mode not in rating.modes or mode in world.get(uid, Fought).modes:
        return []
    near = enemies_within(world, uid, reach(rules, rating, mode))
    return [key for key in near if world.get(key, Fought).attacked < rules.most_attacks]


def declare(world: World, order: Order) -> Attack:
    """An order assessed in full. Raises Refusal if it names no real attack."""
    if not isinstance(order, AttackOrder):
        raise Refusal("Move, attack or end the phase")
    if order.action != world.get(BATTLE, Phase).name:
        raise Refusal(f"That is done in the {order.action} phase")
    check_own(world, order.unit)
    check_enemy(world, order.target)
    if order.action not in world.get(order.unit, Rating).modes:
        raise Refusal("It has no artillery")
    return world.process(Declaration(weigh(world, order.unit, order.target, order.action))).attack


def preview(rules: Numbers, attack: Attack) -> Preview:
    if attack.refusal:
        return Preview(attack.refusal, distance=attack.distance)
    rating = attack.theirs
    outcomes = [morale.words(outcome, attack) for outcome in rules.morale[rating.morale]]
    table = f"{attack.letter.upper()} against armor {rating.armor} needs {attack.needs}"
    lines = (
        f"Succeeds on 2d6 of {attack.needs - attack.bonus}+ ({table})",
        f"Morale {rating.morale.upper()}, on {faces(outcomes)}",
    )
    return Preview("", morale.chances(rules, attack), tuple(attack.modifiers), lines, attack.distance)


def _count(world: World, attack: Attack) -> None:
    ours = world.get(attack.unit, Fought)
    theirs = world.get(attack.target, Fought)
    world.set(attack.unit, ours._replace(modes=(*ours.modes, attack.mode)))
    world.set(attack.target, theirs._replace(attacked=theirs.attacked + 1))


def resolve(world: World, rules: Numbers, attack: Attack) -> None:
    """Make an attack that nothing refuses."""
    odds = morale.chances(rules, attack)
    act(world, attack.unit, attack.target)
    _count(world, attack)
    world.emit(
        Engaged(
            unit=attack.unit,
            target=attack.target,
            weapon=f"{attack.mode} {attack.letter.upper()}",
            style="shell" if attack.mode == "artillery" else "bullet",
            hit=round(odds.hit, PLACES),
            destroy=round(odds.destroy, PLACES),
            expected=round(odds.mean_damage, PLACES),
            modifiers=tuple(f"{modifier.name}: {modifier.effect}" for modifier in attack.modifiers),
            advantages=("Cornered",) if attack.cornered else (),
        )
    )
    if success.roll(world, attack):
        morale.roll(world, rules, attack)
