"""Deployment zones and objectives, wherever a table is shown."""

import shapely

from game.client import theme
from game.client.view.tints import Tint, TintLayer
from game.engine.setup import Setup
from game.table.table import Table, Zone


def _layer(table: Table, zones: tuple[Zone, ...], objectives: bool) -> TintLayer:
    tints = []
    wash = 34 if len(zones) == 2 else 80  # small zones need more, to be told apart
    for side, zone in enumerate(zones):
        color = theme.SIDE[side]
        is_shared = zone in zones[:side]
        outline = zone.polygon.buffer(-0.35 if is_shared else -0.05)
        tints.append(Tint(outline, (*color, 0 if is_shared else wash), (*color, 230), dashed=side > 0))
    if objectives:
        for objective in table.objectives:
            disc = shapely.Point(objective.at).buffer(objective.radius)
            tints.append(Tint(disc, (*theme.WHITE, 36), (*theme.WHITE, 210)))
    return TintLayer(tints)


def zones_and_objectives(table: Table, zones: bool = True, objectives: bool = True) -> TintLayer:
    """A layer that shows either or both. The table keeps it."""
    return table.derived(_layer, table.zones if zones else (), objectives)


def ground_of(setup: Setup, zones: bool, objectives: bool) -> TintLayer:
    """The same for a battle: only the zones that it uses, each in the color of who deploys there."""
    return setup.table.derived(_layer, tuple(map(setup.zone, setup.sides)) if zones else (), objectives)
