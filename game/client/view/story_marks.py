"""A story's areas and items, wherever a table is shown."""

from collections.abc import Sequence

import shapely
from pygame import FRect

from game.client import theme
from game.client.view.marks import Marks
from game.client.view.tints import Tint, TintLayer
from game.engine.story.showing import Ground
from game.engine.story_parts import ITEM_REACH
from game.table.table import Table

CRATE = 0.9  # inches across


def _color(ground: Ground) -> theme.Color:
    return theme.GOLD if ground.side is None else theme.SIDE[ground.side]


def _on_the_table(ground: Ground, table: Table) -> shapely.geometry.base.BaseGeometry:
    return ground.area.polygon.intersection(shapely.box(0, 0, *table.size))


def layer(grounds: Sequence[Ground], table: Table) -> TintLayer:
    """An area that a goal is about is filled and has a solid edge. Any other is only dashed."""
    tints = []
    for ground in sorted(grounds, key=lambda ground: ground.has_a_goal):
        color = _color(ground)
        fill = (*color, 64 if ground.has_a_goal else 14)
        tints.append(Tint(_on_the_table(ground, table).buffer(-0.1), fill, (*color, 255), not ground.has_a_goal))
    return TintLayer(tints)


def draw_names(marks: Marks, grounds: Sequence[Ground]) -> None:
    table = marks.view.table
    for ground in grounds:
        inside = _on_the_table(ground, table).representative_point()
        if inside.is_empty:
            continue
        at = (inside.x, inside.y, table.floor((inside.x, inside.y)))
        fill, ink = (_color(ground), theme.INK) if ground.has_a_goal else (theme.INK, _color(ground))
        marks.label(ground.label, at, fill=fill, ink=ink, size=11)


def draw_item(marks: Marks, name: str, at: tuple[float, float, float]) -> None:
    """A crate, in the ring from which it can be picked up."""
    x, y, z = at
    marks.ring((x, y), z, ITEM_REACH, theme.GOLD, dashed=True)
    side = max(marks.span(CRATE), 13)
    crate = FRect(0, 0, side, side)
    crate.center = marks.spot(x, y, z + CRATE / 2)
    marks.ui.box(crate.inflate(4, 4), theme.INK, 5)
    marks.ui.box(crate, theme.GOLD, 3)
    marks.ui.text("◆", *crate.center, side * 0.6, theme.INK, align="center")
    marks.taken.append(crate)
    marks.label(name, at, 22, ink=theme.GOLD, size=11)
