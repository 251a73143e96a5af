"""Which pieces can be broken, and how much that takes."""

import math
from functools import lru_cache

from game.engine.breakage import Breakage
from game.engine.components import BATTLE, Health
from game.engine.world import World
from game.rulesets.mechastellar.numbers import Numbers
from game.table.rubble import Structure, structures
from game.table.table import Table

ROUNDED_TO = 50  # HP


def _full_hp(piece: Structure, toughness: dict[str, float]) -> int:
    """It grows with the root of the volume, so that a wall takes a shot and a tower does not take all day."""
    volume = sum(part.polygon.area * (part.height - part.bottom) for part in piece.parts)
    hp = max(toughness[part.kind] for part in piece.parts) * math.sqrt(volume)
    return max(math.ceil(round(hp / ROUNDED_TO, 6)), 1) * ROUNDED_TO


@lru_cache(20)
def _every_full_hp(table: Table, by_kind: tuple[tuple[str, float], ...]) -> dict[int, int]:
    toughness = {kind: value for kind, value in by_kind if value}
    pieces = table.derived(structures).values()
    breakable = [piece for piece in pieces if all(part.kind in toughness for part in piece.parts)]
    return {piece.entry: _full_hp(piece, toughness) for piece in breakable}


def health_of_pieces(world: World, rules: Numbers) -> dict[int, Health]:
    """Each piece that stands and can be broken, by its entry. There are none unless the scenario says so."""
    if not world.setup.mission.breakable_terrain:
        return {}
    breakage = world.maybe(BATTLE, Breakage) or Breakage()
    taken = dict(breakage.damage)
    full = _every_full_hp(world.setup.table, tuple(rules.breaking.toughness.items()))
    standing = {entry: hp for entry, hp in full.items() if entry not in breakage.fallen}
    return {entry: Health(max(hp - taken.get(entry, 0), 0), hp) for entry, hp in standing.items()}


def structure(world: World, entry: int) -> Structure:
    return world.table.derived(structures)[entry]


def harm(world: World, rules: Numbers, entry: int, amount: int, by: str) -> int:
    """Take HP off a piece, and say how many are left. At 0 it stands until the attack is over."""
    breakage = world.maybe(BATTLE, Breakage) or Breakage()
    taken = dict(breakage.damage)
    taken[entry] = taken.get(entry, 0) + amount
    world.set(BATTLE, breakage._replace(damage=tuple(sorted(taken.items())), by=by))
    return health_of_pieces(world, rules)[entry].left
