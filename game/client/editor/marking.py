"""The lines over the editor's table: the selection and its handles, a drawing under way, and distances."""

from collections.abc import Collection, Sequence

import pygame
from pygame import FRect

from game.client import theme
from game.client.editor import gauges
from game.client.editor.canvas import RULER, Canvas
from game.client.editor.entries import Goal, Thing, fault_of, ground_of, pieces_among, top_of
from game.client.editor.gauges import Gauge
from game.client.editor.sketching import Sketch
from game.client.theme import Color
from game.client.view.marks import Marks
from game.client.view.points import between
from game.engine.views import inches
from game.table.layout import Compound, Entry, Point
from game.table.plan import corners, polygons

ICONS = {"turn": "turn-right", "scale": "resize"}
LEAST_RISE = 0.25  # inches, that the ruler tells of
HANDLE_SIZES = {"corner": 11, "edge": 8, "turn": 22, "scale": 22}


def draw(marks: Marks, canvas: Canvas) -> None:
    if canvas.tracer.showing:
        _draw_what_the_photo_hides(marks, canvas)
    in_hand = [] if marks.ui.covered else canvas.stamped()
    if canvas.gauging and canvas.stamp:
        _draw_distances(marks, canvas, in_hand, ())
    elif canvas.gauging:
        pieces = pieces_among(canvas.chosen())
        goals = [thing for thing in canvas.chosen().values() if isinstance(thing, Goal)]
        _draw_distances(marks, canvas, list(pieces.values()) or goals, {item.number for item in pieces})
    _draw_selection(marks, canvas)
    for thing in in_hand:
        draw_outline(marks, thing, (thing.z or 0) if isinstance(thing, Goal) else 0)
    if canvas.sketch:
        _draw_sketch(marks, canvas, canvas.sketch)
    if canvas.tool == RULER:
        _draw_ruler(marks, canvas)
    if box := canvas.box():
        pygame.draw.rect(marks.ui.surface, theme.WHITE, box, 1)
    if not canvas.proposed:
        _draw_handles(marks, canvas)


def _draw_line(marks: Marks, points: Sequence[Point], height: float, color: Color, width: float = 2) -> None:
    raised = [(x, y, height) for x, y in points]
    marks.line(raised, theme.INK, width + 2)  # so that it shows on a photo or a yellow heat map
    marks.line(raised, color, width)


def draw_outline(marks: Marks, thing: Thing, height: float, color: Color = theme.GOLD, width: float = 2) -> None:
    rings = map(corners, polygons(ground_of(thing))) if isinstance(thing, Compound) else [thing.outline()]
    for ring in rings:
        _draw_line(marks, [*ring, ring[0]], height, color, width)


def _draw_what_the_photo_hides(marks: Marks, canvas: Canvas) -> None:
    for item, thing in canvas.draft.entries.items():
        if item.section != "terrain" and item not in canvas.selection:
            draw_outline(marks, thing, 0, theme.SIDE[item.number] if item.section == "zones" else theme.WHITE, 1)


def _draw_selection(marks: Marks, canvas: Canvas) -> None:
    lowest = canvas.height()
    for thing in canvas.chosen().values():
        top = top_of(thing, canvas.draft.rules) if isinstance(thing, Entry) else lowest
        if isinstance(thing, Goal) and thing.z is not None:
            top = thing.z
        draw_outline(marks, thing, top, theme.MUTED if thing.locked else theme.GOLD)
        if thing.locked:
            inside = ground_of(thing).representative_point()
            _draw_knob(marks, (inside.x, inside.y), top, 22, "lock", theme.MUTED)


def _draw_knob(marks: Marks, at: Point, height: float, size: float, icon: str = "", color: Color = theme.GOLD) -> None:
    x, y = marks.spot(*at, height)
    radius = 2 if size == HANDLE_SIZES["corner"] else size / 2
    marks.ui.box(FRect(x - size / 2, y - size / 2, size, size), color, radius, theme.INK)
    if icon:
        marks.ui.icon(icon, x, y, 14, theme.INK)


def _draw_handles(marks: Marks, canvas: Canvas) -> None:
    height = canvas.height()
    for handle in canvas.handles():
        _draw_knob(marks, handle.at, height, HANDLE_SIZES[handle.look], ICONS.get(handle.look, ""))


def _draw_sketch(marks: Marks, canvas: Canvas, sketch: Sketch) -> None:
    coming = [] if marks.ui.covered else [canvas.sketch_point()]
    piece = sketch.piece(canvas.layout.size, *coming)
    if piece and not fault_of(piece, canvas.layout):
        draw_outline(marks, piece, 0)
    else:
        _draw_line(marks, [*sketch.points, *coming], 0, theme.GOLD)
    for point in (*sketch.points, *coming):
        _draw_knob(marks, point, 0, HANDLE_SIZES["corner" if point in sketch.closing_points() else "edge"])
    if canvas.gauging and piece and piece.rect:
        marks.label(" × ".join(map(inches, piece.rect.size)), (*piece.rect.at, 0), size=11)
    elif canvas.gauging and sketch.points and coming and coming[0] != sketch.points[-1]:
        _label(marks, Gauge(sketch.points[-1], coming[0]))


def _label(marks: Marks, gauge: Gauge, ink: Color = theme.TEXT) -> None:
    x, y = pygame.Vector2(gauge.start).lerp(gauge.end, 0.5)
    words = f"{gauge.length:.2f}″, under a base" if gauge.tight else inches(gauge.length)
    marks.label(words, (x, y, 0), ink=ink, size=11)


def _draw_distances(marks: Marks, canvas: Canvas, things: Sequence[Thing], own: Collection[int]) -> None:
    if not things:
        return
    for gauge in gauges.to_edges(things, canvas.layout.size):
        marks.line([(*gauge.start, 0), (*gauge.end, 0)], theme.WHITE, 1.5, dashed=True)
        _label(marks, gauge)
    for gauge in gauges.to_neighbors(things, canvas.layout, canvas.draft.rules, own):
        color = theme.RED if gauge.tight else theme.GREEN
        _draw_line(marks, [gauge.start, gauge.end], 0, color, 1)
        _label(marks, gauge, color)


def _draw_ruler(marks: Marks, canvas: Canvas) -> None:
    ends = [] if marks.ui.covered else [canvas.ruler_point()]
    if ruler := canvas.ruler:
        ends += [ruler.start, ruler.end]
        marks.line([ruler.start, ruler.end], theme.INK, 4)
        marks.line([ruler.start, ruler.end], theme.WHITE, 2)
        rise = abs(ruler.end[2] - ruler.start[2])
        words = inches(ruler.gauge.length) + (f" across, {inches(rise)} up" if rise >= LEAST_RISE else "")
        marks.label(words, between(ruler.start, ruler.end, 0.5), 0, theme.WHITE, theme.INK, 13)
    for x, y, z in ends:
        _draw_knob(marks, (x, y), z, HANDLE_SIZES["edge"], color=theme.WHITE)
