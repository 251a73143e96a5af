"""Deployment zones and objectives, wherever a table is shown."""

import shapely

from game.client import theme
from game.client.view.drape import Drape, Tint
from game.client.view.scenery import scenery_of
from game.table.table import Table


def _furniture(table: Table, zones: bool, objectives: bool, swapped: bool) -> Drape:
    tints = []
    for index, zone in enumerate(table.zones if zones else ()):
        color = theme.SIDE[index ^ swapped]
        tints.append(Tint(zone.polygon.buffer(-0.05), (*color, 34), (*color, 230), dashed=bool(index ^ swapped)))
    for objective in table.objectives if objectives else ():
        tints.append(
            Tint(shapely.Point(objective.at).buffer(objective.radius), (*theme.WHITE, 36), (*theme.WHITE, 210))
        )
    return Drape(scenery_of(table), tints)


def furniture(table: Table, zones: bool, objectives: bool, swapped: bool = False) -> Drape:
    return table.derived(_furniture, zones, objectives, swapped)
