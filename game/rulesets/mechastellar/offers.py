"""What the acting unit is offered."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.armory import unamended
from game.engine.names import names_of
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, MoveOrder, PickOrder
from game.engine.story import errands
from game.engine.world import World
from game.rulesets.mechastellar import hop
from game.rulesets.mechastellar.breaking import demolition
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Activation, Suit
from game.table.figure import Figure, distance


def _targets(world: World, combat: Combat, order: AttackOrder) -> Iterator[str]:
    figure = world.get(order.unit, Figure)
    beyond_doubt = combat.numbers.weapons[order.weapon].range + 1  # measuring is far cheaper than declaring
    for enemy, mark in world.enemies(world.side(order.unit)):
        if distance(figure, mark) <= beyond_doubt and not combat.declare(world, replace(order, target=enemy)).refusal:
            yield enemy


def _attack(world: World, combat: Combat, activation: Activation, order: AttackOrder) -> Option:
    line = names_of(world, order.unit).on_line(combat.weapon_line(order.weapon))
    most = combat.shots(activation, order.weapon)
    return Option(
        Kind.AIM,
        order,
        f"{line.label} (indirect)" if order.action == "lob" else line.label,
        line.detail,
        targets=tuple(_targets(world, combat, order)) if most else (),
        choices=combat.attack_choices(world, order.unit, order.weapon),
        most=max(most, 1),
        refusal="" if most else combat.cannot_pay(activation, order.weapon),
    )


def _attacks(world: World, combat: Combat, activation: Activation) -> Iterator[Option]:
    """A unit with a real blade is offered its fists only when they have a target."""
    uid = activation.unit
    weapons = {key: combat.numbers.weapons[key] for key in world.get(uid, Suit).weapons}
    has_blade = any(weapon.melee for key, weapon in weapons.items() if unamended(key) != "fists")
    for key, weapon in weapons.items():
        for action in ("attack", "lob") if "indirect" in weapon.traits else ("attack",):
            option = _attack(world, combat, activation, AttackOrder(action, uid, weapon=key))
            if option.targets or unamended(key) != "fists" or not has_blade:
                yield option


def _ending(world: World, uid: str) -> str:
    """The words for ending an activation, with whatever the mission's story would make of it."""
    if world.setup.mission.story:
        with world.what_if() as then:
            hop.land(then)
            errands.run(then, uid)
        if deeds := errands.deeds_in(then.events):
            return f"End: it {deeds}"
    return "End activation"


def options(world: World, combat: Combat, activation: Activation) -> list[Option]:
    """Moving, each way of attacking, hopping, and ending the activation."""
    uid = activation.unit
    hops = [hop.option(world, combat.numbers)] if "jump" in world.get(uid, Suit).traits else []
    return [
        Option(Kind.MOVE, MoveOrder("move", uid), "Move"),
        *_attacks(world, combat, activation),
        *demolition.options(world, combat, activation),
        *hops,
        Option(Kind.PICK, PickOrder("end", uid), _ending(world, uid), role="end"),
    ]
