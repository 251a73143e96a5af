"""A piece with no HP left falls to rubble, and brings down whoever stands on it."""

import math

import shapely
from shapely.ops import nearest_points

from game.engine import casualties, deployment
from game.engine.breakage import Breakage
from game.engine.breakage_events import Collapsed, Fell
from game.engine.components import BATTLE
from game.engine.floors import figure_at, settled
from game.engine.rule import Aftermath
from game.engine.world import World
from game.rulesets.mechastellar import hop
from game.rulesets.mechastellar.breaking.toughness import health_of_pieces, structure
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.rule import SuitRule
from game.table.figure import EPSILON, Figure, snap
from game.table.rubble import Structure, brought_down

CLEAR_OF_THE_EDGE = 0.02  # inches


class Collapse(SuitRule[Aftermath]):
    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        if world.has(BATTLE, Breakage):
            collapse(world, self.rules)


def collapse(world: World, rules: Numbers) -> None:
    """Bring down whatever has no HP left."""
    health = health_of_pieces(world, rules)
    broken = [entry for entry, (left, _) in health.items() if not left]
    if not broken:
        return
    _end_any_hop(world)
    pieces = [structure(world, entry) for entry in brought_down(world.table, broken, health)]
    breakage = world.get(BATTLE, Breakage)
    world.set(BATTLE, breakage._replace(fallen=(*breakage.fallen, *(piece.entry for piece in pieces))))
    world.lay_the_table()
    for piece in pieces:
        width = round(math.sqrt(piece.ground.convex_hull.area), 3)
        world.emit(Collapsed(piece.entry, piece.name, piece.summit, width))
    if not world.table.space:
        for uid, figure in sorted(world.figures(), key=lambda standing: standing[1].feet):
            _bring_down(world, rules, uid, figure, pieces, breakage.by)


def _end_any_hop(world: World) -> None:
    activation = world.maybe(BATTLE, Activation)
    if activation and activation.hop:
        hop.land(world)
        world.set(BATTLE, activation._replace(hop=0.0))


def _is_under(figure: Figure, pieces: list[Structure]) -> bool:
    overhead = [part for piece in pieces for part in piece.parts if part.bottom >= figure.head - EPSILON]
    return any(shapely.intersects_xy(part.polygon, *figure.at) for part in overhead)


def _landing(world: World, uid: str, figure: Figure) -> Figure:
    """Straight down or, if it cannot stand there, the nearest place where it can."""
    table = world.table
    below = figure_at(table, settled(table, figure.at, figure.feet - table.rules.step), figure)
    if not table.obstruction(below, [other for key, other in world.figures() if key != uid]):
        return below
    room = deployment.open_level(world, uid, 0.0).buffer(-CLEAR_OF_THE_EDGE)
    if room.is_empty:
        return below
    nearest, _ = nearest_points(room, shapely.Point(figure.at))
    return figure_at(table, settled(table, snap((nearest.x, nearest.y)), below.feet), figure)


def _bring_down(world: World, rules: Numbers, uid: str, figure: Figure, pieces: list[Structure], by: str) -> None:
    if abs(world.table.floor((*figure.at, figure.feet)) - figure.feet) > EPSILON:
        landing = _landing(world, uid, figure)
    elif _is_under(figure, pieces):
        landing = figure
    else:
        return
    drop = round(max(figure.feet - landing.feet, 0), 3)
    amount = round(drop * rules.breaking.fall) if drop else rules.breaking.debris
    world.set(uid, landing)
    world.emit(Fell(uid, by, (landing.x, landing.y, landing.feet), drop, amount))
    casualties.damage(world, uid, amount, by)
