"""Steps along the way to a distant goal, for a unit whose move is too short for the grid to guide it."""

from typing import NamedTuple

import numpy as np

from game.bots.goals import Goal
from game.bots.places import Places
from game.bots.ways import FAR, Ways
from game.engine.advice import Temperament
from game.engine.floors import position_of, settled
from game.engine.outlook import Outlook
from game.table.figure import ahead, bearing, snap
from game.table.layout import Position

SHARES = (0.997, 0.75, 0.5, 0.25)  # of the budget; a turn or a cliff may rule out the longer ones


class March(NamedTuple):
    """The `bends` of a walk, the progress that it makes, and the `most` progress that there is to be had."""

    bends: tuple[Position, ...]
    gain: float
    most: float


def marches(outlook: Outlook, places: Places, ways: Ways, goal: Goal, temperament: Temperament) -> list[March]:
    """Walks toward the best place on the whole table."""
    if not outlook.budget or not outlook.foes:
        return []
    weights = outlook.weights
    to_enemy = np.min([ways.approach(places.nearest(foe.figure)) for foe in outlook.foes], axis=0)
    progress = to_enemy * (-weights.press * temperament.drive * goal.chase)
    if goal.pull is not None:
        progress = progress + goal.pull * weights.mission
    here = places.nearest(outlook.figure)
    best = int(np.where(ways.cost[here] < FAR, progress - ways.cost[here] * 1e-4, -np.inf).argmax())
    if best == here:
        return []
    slope = float(progress[best] - progress[here]) / float(ways.cost[here, best])
    way = places.path(outlook.figure, best, ways)
    found = []
    for share in SHARES:
        bends, walked = _first_part(outlook, way, outlook.budget * share)
        if bends:
            found.append(March(bends, walked * slope, float(progress[best])))
    return found


def _first_part(outlook: Outlook, way: tuple[Position, ...], budget: float) -> tuple[tuple[Position, ...], float]:
    """The bends as far along a way as a budget goes, and about what they cost."""
    here = position_of(outlook.table, outlook.figure)
    spent = 0.0
    for count, bend in enumerate(way):
        leg = outlook.table.walk(here, bend, outlook.mover)
        if leg.blocker or spent + leg.cost > budget:
            inches = leg.extent(budget - spent)
            point = snap(ahead(here[:2], bearing(here[:2], bend[:2]), inches))
            feet = next((stretch.floor for stretch in leg.stretches if stretch.end >= inches), leg.feet)
            end = settled(outlook.table, point, feet)
            return (way[:count] if point == here[:2] else (*way[:count], end)), spent + inches
        spent += leg.cost
        here = bend
    return way, spent
