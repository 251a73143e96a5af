"""What an order would do to terrain. It is played out in a world that is thrown away, so it is what will happen."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.breakage_events import Collapsed, Fell, PieceHit
from game.engine.components import Health, Unit
from game.engine.events import Event
from game.engine.orders import AttackOrder, PieceOrder, Refusal
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview, percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.breaking import blasting, demolition
from game.rulesets.mechastellar.breaking.collapse import collapse
from game.rulesets.mechastellar.combat import Combat


class Havoc(NamedTuple):
    """All that would happen, in order, after so many `shots`."""

    events: tuple[Event, ...]
    shots: int = 0

    @property
    def falls(self) -> list[Fell]:
        return [event for event in self.events if isinstance(event, Fell)]

    @property
    def collapses(self) -> list[Collapsed]:
        return [event for event in self.events if isinstance(event, Collapsed)]

    def lines(self, world: World) -> Iterator[str]:
        hits = [event for event in self.events if isinstance(event, PieceHit)]
        for last in {hit.piece: hit for hit in hits}.values():
            if last.left:
                total = sum(hit.amount for hit in hits if hit.piece == last.piece)
                yield f"The {last.name} takes {total}, and has {last.left} HP left"
        for collapsed in self.collapses:
            yield f"The {collapsed.name} collapses"
        for fall in self.falls:
            fatal = ", which destroys it" if fall.amount >= world.get(fall.unit, Health).left else ""
            yield f"{world.get(fall.unit, Unit).name} {fall.words} for {fall.amount}{fatal}"


def of_demolition(world: World, combat: Combat, order: PieceOrder) -> Havoc:
    """Raises Refusal as the order would."""
    with world.what_if() as after:
        shots = demolition.fire(after, combat, order)
        collapse(after, combat.numbers)
    return Havoc(tuple(after.events), shots)


def of_blast(world: World, combat: Combat, attack: Attack, shots: int) -> Havoc:
    """If every shot is fired."""
    if not blasting.caught(world, combat.numbers, attack):
        return Havoc(())
    with world.what_if() as after:
        for _ in range(shots):
            blasting.shake(after, combat.numbers, attack, combat.terrain_damage(attack.key))
        collapse(after, combat.numbers)
    return Havoc(tuple(after.events), shots)


def demolition_preview(world: World, combat: Combat, order: PieceOrder) -> Preview:
    try:
        havoc = of_demolition(world, combat, order)
    except Refusal as refusal:
        return Preview(str(refusal))
    cost = combat.cost(AttackOrder("attack", weapon=order.weapon, shots=havoc.shots))
    spends = f"{havoc.shots} × {combat.terrain_damage(order.weapon)} damage for {cost}, with no roll"
    return Preview(lines=(spends, *havoc.lines(world)), cost=cost)


def blast_lines(
    world: World, combat: Combat, order: AttackOrder, attack: Attack, standing: StandingOrders
) -> Iterator[str]:
    """What an attack's preview says of the terrain, and of its target's chance if that would fall too."""
    havoc = of_blast(world, combat, attack, order.shots)
    if not havoc.events:
        return
    yield "Its blast catches terrain. If every shot is fired:" if order.shots > 1 else "Its blast catches terrain:"
    yield from havoc.lines(world)
    health = world.get(order.target, Health)
    for fall in havoc.falls:
        if fall.unit == order.target and fall.amount < health.left:
            with world.what_if() as weakened:
                weakened.set(order.target, health._replace(left=health.left - fall.amount))
                odds, _ = combat.predict(weakened, order, attack, standing)
            yield f"With the fall, {percent(odds.destroy)} to destroy"
