"""What breaking terrain is worth to a bot: whoever comes down with it, and a line of fire to whoever hid behind it."""

import math
from collections.abc import Callable, Iterator

from game.engine.advice import Advice, loss
from game.engine.components import Health
from game.engine.orders import PieceOrder, Refusal
from game.engine.world import World
from game.rulesets.mechastellar.breaking import demolition, foreseeing
from game.rulesets.mechastellar.breaking.foreseeing import Havoc
from game.rulesets.mechastellar.breaking.toughness import health_of_pieces
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Activation, Suit
from game.table.figure import Figure, distance

Worth = Callable[[World, str], float]
FLUSHED_OUT = 0.03  # of an enemy's worth, for taking away what hides it


def toll(world: World, worth: Worth, uid: str, havoc: Havoc) -> float:
    """What the falls take from a unit's enemies, less what they take from its friends."""
    total = 0.0
    for fall in havoc.falls:
        taken = loss(world.get(fall.unit, Health), fall.amount) * worth(world, fall.unit)
        total += taken if world.hostile(uid, fall.unit) else -taken
    return total


def _tempting(world: World, worth: Worth, uid: str, reach: float) -> dict[int, float]:
    """The pieces that enemies in range are on, under or behind, each with what it is worth to uncover them."""
    origin = world.get(uid, Figure)
    found: dict[int, float] = {}
    for enemy, figure in world.enemies(world.side(uid)):
        if distance(origin, figure) > reach:
            continue
        for piece in world.table.over(figure.at):
            found.setdefault(piece.entry, 0.0)
        sight = world.table.sight(origin, figure)
        if not sight.visible and len(hiding := {blocker.entry for blocker in sight.blockers}) == 1:
            (entry,) = hiding
            found[entry] = found.get(entry, 0.0) + FLUSHED_OUT * worth(world, enemy)
    return found


def _volleys(world: World, combat: Combat, activation: Activation, entry: int, hp: int) -> Iterator[PieceOrder]:
    """Those that would bring a piece down, the cheapest first."""
    weapons = [key for key in world.get(activation.unit, Suit).weapons if combat.terrain_damage(key)]
    needed = {key: math.ceil(hp / combat.terrain_damage(key)) for key in weapons}
    for key in sorted(needed, key=lambda key: needed[key] * combat.numbers.weapons[key].ap):
        if needed[key] <= combat.shots(activation, key):
            yield PieceOrder(demolition.ACTION, activation.unit, entry, key, needed[key])


def demolitions(world: World, combat: Combat, activation: Activation, worth: Worth, haste: float) -> list[Advice]:
    """Each piece that the acting unit could bring down to its gain. `haste` is how much AP that is left over counts."""
    health = health_of_pieces(world, combat.numbers)
    if not health:
        return []
    uid = activation.unit
    weapons = combat.numbers.weapons
    reach = max(weapons[key].range for key in world.get(uid, Suit).weapons)
    found = []
    for entry, uncovered in _tempting(world, worth, uid, reach).items():
        for order in _volleys(world, combat, activation, entry, health[entry].left) if entry in health else ():
            try:
                fallen = toll(world, worth, uid, foreseeing.of_demolition(world, combat, order))
            except Refusal:
                continue
            if fallen + uncovered > 0:
                effort = order.shots * weapons[order.weapon].ap / activation.ap
                why = "it brings the enemy down with it" if fallen > 0 else "an enemy is hiding behind it"
                found.append(Advice((fallen + uncovered) / effort**haste, order, why))
            break
    return found
