"""How a moment's notes look: arrows on the table, a comment over it, and a pin on the timeline."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.ui import LEADING, Ui
from game.client.view.marks import Marks
from game.files.annotations import Annotation, Arrow, Ink
from game.table.figure import Figure, ahead, bearing

COLORS: dict[Ink, theme.Color] = {"yellow": theme.GOLD, "green": theme.GREEN, "red": theme.RED, "white": theme.WHITE}
RING = 1.3  # inches
BARB = 1.2  # inches
BARB_ANGLE = 152
COMMENT_WIDTH = 440
PIN = 16


def arrow_ends(arrows: Iterable[Arrow]) -> list[Figure]:
    """What a camera must take in, to show some arrows and whoever they point at."""
    return [Figure(*place, base=RING * 2, height=RING * 2) for arrow in arrows for place in (arrow.start, arrow.end)]


def draw_arrows(marks: Marks, arrows: Iterable[Arrow]) -> None:
    """Each has a dark edge, so that it shows on any ground."""
    for arrow in arrows:
        for color, width in ((theme.INK, 7), (COLORS[arrow.ink], 4)):
            _draw_arrow(marks, arrow, color, width)


def _draw_arrow(marks: Marks, arrow: Arrow, color: theme.Color, width: float) -> None:
    tail = arrow.start[:2]
    tip = arrow.end[:2]
    height = arrow.end[2]
    if tail == tip:
        marks.line([(*ahead(tip, angle, RING), height) for angle in range(0, 361, 10)], color, width)
        return
    heading = bearing(tail, tip)
    length = min(BARB, math.dist(tail, tip) / 2)
    left, right = ((*ahead(tip, heading + turn, length), height) for turn in (BARB_ANGLE, -BARB_ANGLE))
    marks.line([arrow.start, arrow.end], color, width)
    marks.line([left, arrow.end, right], color, width)


def draw_comment(ui: Ui, area: FRect, comment: str) -> None:
    """At the top of the table's `area`, under the camera's buttons."""
    if not comment:
        return
    lines = ui.lines(comment, COMMENT_WIDTH, 15)
    rect = FRect(0, 0, max(ui.measure(line, 15) for line in lines) + 56, len(lines) * 15 * LEADING + 22)
    rect.midtop = (area.centerx, area.y + 52)
    ui.box(rect, theme.INK, 10, theme.GOLD)
    ui.icon("comment", rect.x + 22, rect.y + 22, 18, theme.GOLD)
    ui.paragraph(comment, rect.x + 42, rect.y + 11, COMMENT_WIDTH, 15)


def icon_of(annotation: Annotation) -> str:
    if annotation.bookmark:
        return "bookmark"
    return "comment" if annotation.comment else "pencil"


def draw_pins(
    ui: Ui, timeline: FRect, last: int, annotations: Mapping[int, Annotation], jump: Callable[[int], object]
) -> None:
    """Along the top of a timeline whose end is the step `last`."""
    for step, annotation in annotations.items():
        pin = FRect(0, 0, PIN + 4, PIN + 4)
        pin.center = (timeline.x + timeline.width * step / max(last, 1), timeline.y + 2)
        ui.hotspot(pin, f"Note at order {step}", partial(jump, step), annotation.words)
        ui.box(pin, theme.GOLD, pin.height / 2)
        ui.icon(icon_of(annotation), *pin.center, PIN - 3, theme.INK)
