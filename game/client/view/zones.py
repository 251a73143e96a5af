"""Deployment zones and objectives, wherever a table is shown."""

import shapely

from game.client import theme
from game.client.view.tints import Tint, TintLayer
from game.table.table import Table


def _layer(table: Table, zones: bool, objectives: bool, swapped: bool) -> TintLayer:
    tints = []
    if zones:
        for side, zone in enumerate(reversed(table.zones) if swapped else table.zones):
            color = theme.SIDE[side]
            tints.append(Tint(zone.polygon.buffer(-0.05), (*color, 34), (*color, 230), dashed=side > 0))
    if objectives:
        for objective in table.objectives:
            disc = shapely.Point(objective.at).buffer(objective.radius)
            tints.append(Tint(disc, (*theme.WHITE, 36), (*theme.WHITE, 210)))
    return TintLayer(tints)


def zones_and_objectives(table: Table, zones: bool = True, objectives: bool = True, swapped: bool = False) -> TintLayer:
    """A layer that shows either or both. With `swapped`, the sides have changed zones. The table keeps it."""
    return table.derived(_layer, zones, objectives, swapped)
