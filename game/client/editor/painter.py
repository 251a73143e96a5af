"""Drawing the editor's table, with whatever is in the hand floating over it."""

import pygame
from pygame import FRect

from game.client import theme
from game.client.editor import handles
from game.client.editor.canvas import OBJECTIVE, Canvas
from game.client.editor.overlays import Overlays
from game.client.view.furniture import furniture
from game.client.view.marks import Marks
from game.client.view.scenery import Scenery, scenery_of
from game.client.widgets.ui import Ui
from game.table.layout import PieceSpec

GLYPHS = {"turn": "↻", "scale": "↔"}


class Painter:
    def __init__(self, canvas: Canvas, overlays: Overlays) -> None:
        self.canvas, self.overlays, self.view = canvas, overlays, canvas.view
        self._hand = canvas.table

    def tick(self, seconds: float) -> bool:
        """The table without what is being dragged is built a little at a time, and then shown."""
        rest, dragging = self.canvas.rest, self.canvas.proposed is not None
        lifting = rest is not None and self.view.table is not rest
        if rest and lifting:
            if not (scenery := rest.derived(Scenery)).ready:
                scenery.proceed()
            elif not (zones := furniture(rest, True, True)).ready:
                zones.proceed()
            elif dragging:
                self.view.table = rest
        return self.view.tick(seconds) or (lifting and dragging)

    def _floating(self, ui: Ui) -> tuple[PieceSpec, ...]:
        canvas = self.canvas
        if canvas.proposed:
            return tuple(canvas.layout.terrain[index] for index in canvas.lifted())
        if not canvas.stamp or ui.covered:
            return ()
        return canvas.draft.proposal({}, canvas.stamped()).layout.terrain[len(canvas.layout.terrain) :]

    def draw(self, ui: Ui, area: FRect) -> None:
        canvas, view, probes = self.canvas, self.view, self.canvas.probes
        view.hasty = canvas.proposed is not None
        view.table = view.table if canvas.proposed else canvas.table
        view.resize(ui.pixels(area))
        view.draw_ground(ui.surface, [furniture(view.table, True, True), *self.overlays.drapes])
        with ui.clipped(area):
            if floating := self._floating(ui):
                if self._hand.layout.terrain != floating:
                    self._hand = canvas.table_of(floating)
                scenery_of(self._hand).paint_loose(ui.surface.subsurface(view.rect), view.camera)
            marks = Marks(ui, view)
            view.draw_actors(ui.surface, probes.actors(canvas.proposed_table) if probes else [])
            if probes:
                probes.draw(marks, canvas.proposed_table, canvas.proposed is None)
            self._outlines(marks)
            self._handles(marks)
            self.overlays.draw(marks)
            for zone, color in zip(view.table.zones, theme.SIDE, strict=True):
                inside = zone.polygon.representative_point()
                marks.label(zone.name, (inside.x, inside.y, 0), 0, color, theme.INK, 11)
            for objective in canvas.layout.objectives if self.overlays.key != "walks" else ():
                marks.label(objective.name, (*objective.at, view.table.floor(objective.at)), size=11)
            marks.finish()

    def _outlines(self, marks: Marks) -> None:
        canvas, ui = self.canvas, marks.ui
        held = [(shape, 0.0) for shape in canvas.stamped()] if canvas.tool == OBJECTIVE and not ui.covered else []
        z = canvas.height()
        for (section, index), shape in canvas.chosen().items():
            piece = canvas.table.pieces[index] if section == "terrain" else None
            held.append((shape, piece.height * piece.solid if piece else z))
        for shape, top in held:
            outline = [(x, y, top) for x, y in (*shape.outline(), shape.outline()[0])]
            marks.line(outline, theme.INK, 4)  # so that it shows on a yellow heat map
            marks.line(outline, theme.GOLD, 2)
        if canvas.corners:
            corners = (*canvas.corners, handles.snapped(canvas.snap, self.view.pick_at(0)))
            marks.line([(x, y, 0) for x, y in corners], theme.GOLD, 2)
            marks.ring(canvas.corners[0], 0, 0.35, theme.GOLD)
        if box := canvas.box():
            pygame.draw.rect(ui.surface, theme.WHITE, box, 1)

    def _handles(self, marks: Marks) -> None:
        canvas, ui, z = self.canvas, marks.ui, self.canvas.height()
        for handle in () if canvas.proposed else handles.handles(canvas.chosen(), canvas.snap):
            (x, y), size = marks.spot(*handle.at, z), {"corner": 11, "edge": 8}.get(handle.look, 22)
            radius = 2 if handle.look == "corner" else size / 2
            ui.box(FRect(x - size / 2, y - size / 2, size, size), theme.GOLD, radius, theme.INK)
            if handle.look in GLYPHS:
                ui.text(GLYPHS[handle.look], x, y, 13, theme.INK, True, "center")
