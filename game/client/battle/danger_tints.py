"""Tints for what the enemy can do: danger over the whole table, and one enemy's reach and range."""

from collections import defaultdict
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.client import theme
from game.client.jobs import Progress
from game.client.view.tints import Tint, TintLayer
from game.engine.components import Snapshot, Unit
from game.engine.danger import enemies_of, turns_of
from game.engine.danger_map import danger_map
from game.engine.footholds import footholds
from game.engine.setup import Setup
from game.engine.views import inches
from game.table.figure import Figure
from game.table.merging import union
from game.table.region import merge_levels, strips

SHADES = ((255, 214, 92, 46), (255, 150, 60, 76), (240, 70, 50, 100), (170, 10, 50, 140))  # from the least danger


def danger_layer(setup: Setup, state: Snapshot, uid: str, progress: Progress) -> TintLayer:
    """Each level shaded by the danger that a unit would be in there."""
    cell, levels = danger_map(setup, state, uid, progress)
    tints: list[Tint] = []
    for level, grades in levels.items():
        boxes: dict[int, list[BaseGeometry]] = defaultdict(list)
        for row, cells in enumerate(grades.tolist()):
            for grade, box in strips(cells, row, (0, 0), cell):
                boxes[grade].append(box)
        area: BaseGeometry = shapely.Polygon()
        nested = []
        for grade in range(len(SHADES), 0, -1):
            progress()
            area = union([area, *boxes[grade]])
            rounded = area.simplify(cell * 0.75).buffer(cell * 0.4, quad_segs=2).buffer(-cell * 0.4, quad_segs=2)
            nested.append(Tint(rounded, SHADES[grade - 1], z=level))
        tints += reversed(nested)
    return TintLayer(tints)


class Reach(NamedTuple):
    """Where an enemy could move and still attack, the limit of its range from there, and that in words."""

    layer: TintLayer
    words: str


def reach_of(setup: Setup, state: Snapshot, enemy: str, target: str, progress: Progress) -> Reach:
    """With its next turn, against a target or else against the nearest."""
    name = state[enemy][Unit].name
    targets = [target] if target else enemies_of(state, enemy)
    turns = turns_of(setup, state, enemy, targets[0]) if targets else []
    if not turns:
        return Reach(TintLayer([]), f"{name} cannot attack")
    turn = turns[0]
    own = turn.figure
    fans = footholds(*turn.mobility, progress).fans if turn.budget else []
    levels = merge_levels(turn.table, fans, turn.mover)
    progress()
    here = shapely.Point(own.at)
    ground = union([here, *levels.values()]).simplify(0.1)
    bases = 0 if turn.from_centers else (own.base + state[turn.target][Figure].base) / 2
    arms = [arm for arm in turn.arms if not (turn.from_centers and arm.rooted)] or turn.arms
    longest = {
        rooted: max(arm.reach for arm in arms if arm.rooted == rooted) for rooted in {arm.rooted for arm in arms}
    }
    ranges = [(here if rooted else ground).buffer(reach + bases) for rooted, reach in longest.items()]
    in_range = union(ranges).intersection(shapely.box(0, 0, *setup.table.size)).simplify(0.05)
    tints = [Tint(in_range, None, (*theme.RED, 235), dashed=True)]
    tints += [Tint(area, (*theme.RED, 56), (*theme.RED, 200), z=level) for level, area in levels.items()]
    return Reach(
        TintLayer(tints),
        f"{name} can move {inches(turn.budget)} (solid line), then reach {inches(max(longest.values()))} (dashed)",
    )
