"""Drawing the editor's table, with whatever is in the hand floating over it."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect

from game.client import theme
from game.client.editor import marking
from game.client.editor.canvas import Canvas
from game.client.editor.floating import Floating
from game.client.editor.ghosts import Ghosts
from game.client.editor.overlays import Overlays
from game.client.jobs import Progress, unwatched
from game.client.latest import Latest
from game.client.ui import Ui
from game.client.view.marks import Marks
from game.client.view.zones import zones_and_objectives
from game.render.lit_table import LitTable
from game.table.layout import Entry, Layout
from game.table.table import Table

MOST_FLOATING = 16  # pieces: any more wait for the scenery


def _modelled(layout: Layout, earlier: LitTable, progress: Progress) -> LitTable:
    """The table, with everything built that drawing it needs."""
    table = Table(layout, earlier.table.rules)
    zones_and_objectives(table)
    return earlier.edited(table, progress)


def _with_terrain(layout: Layout, terrain: Iterable[Entry]) -> Layout:
    return layout.model_copy(update={"terrain": tuple(terrain)})


class Painter:
    """Scenery is slow to build, so the view trails the editing, and pieces that it lacks float over it meanwhile."""

    def __init__(self, canvas: Canvas, overlays: Overlays, ghosts: Ghosts) -> None:
        self.canvas = canvas
        self.ghosts = ghosts
        self.overlays = overlays
        self.view = canvas.view
        self._hand = Floating(canvas.draft.rules)
        self._whole: Latest[LitTable] = Latest(canvas.app.jobs)
        self._rest: Latest[LitTable] = Latest(canvas.app.jobs)  # without what is being dragged

    def warm_up(self, area: pygame.Rect) -> None:
        """Do beforehand, as a job, all that would make the first frame slow."""
        self.view.resize(area)
        self.view.warm_up([zones_and_objectives(self.view.table)], [], unwatched)

    def close(self) -> None:
        self._whole.forget()
        self._rest.forget()
        self.view.close()

    def _follow_editing(self) -> None:
        canvas = self.canvas
        layout = canvas.draft.layout
        shown = self.view.lit
        rest = None
        if lifted := set(canvas.lifted()):
            remaining = (piece for number, piece in enumerate(layout.terrain) if number not in lifted)
            rest = self._rest.exactly((layout, lifted), partial(_modelled, _with_terrain(layout, remaining), shown))
        if rest and canvas.proposed:
            self._show(rest)
        elif self.view.table.layout != layout and (
            whole := self._whole.exactly(layout, partial(_modelled, layout, shown))
        ):
            self._show(whole)
            self._rest.forget()
        self.overlays.follow(canvas.layout, canvas.proposed is not None)
        if canvas.probes:
            canvas.probes.stand_on(canvas.layout, dragging=canvas.proposed is not None)

    def _show(self, lit: LitTable) -> None:
        is_resized = lit.table.size != self.view.table.size
        self.view.show(lit)
        if is_resized:
            self.view.fit()

    def _floating(self, ui: Ui) -> tuple[Entry, ...]:
        canvas = self.canvas
        layout = canvas.layout
        if canvas.stamp and not ui.covered:
            layout = canvas.draft.proposal({}, canvas.stamped()).layout
        if layout is self.view.pictured.layout:
            return ()
        modelled_already = set(self.view.pictured.layout.terrain)
        floating = tuple(entry for entry in layout.terrain if entry not in modelled_already)
        return floating if len(floating) <= MOST_FLOATING else ()

    def draw(self, ui: Ui, area: FRect) -> None:
        canvas = self.canvas
        view = self.view
        self._follow_editing()
        view.resize(ui.pixels(area))
        view.draw_ground(ui.surface, [zones_and_objectives(view.table), *self.overlays.layers])
        with ui.clipped(area):
            if floating := self._floating(ui):
                self._hand.draw(ui.surface.subsurface(view.rect), floating, canvas.layout, view.camera)
            self.ghosts.draw_models(ui)
            canvas.tracer.draw(ui.surface, canvas.layout)
            marks = Marks(ui, view)
            view.draw_actors(ui.surface, canvas.probes.actors() if canvas.probes else [])
            if canvas.probes:
                canvas.probes.draw(marks)
            self.ghosts.draw_marks(marks)
            marking.draw(marks, canvas)
            self.overlays.draw(marks)
            self._draw_names(marks)
            marks.finish()

    def _draw_names(self, marks: Marks) -> None:
        table = self.view.table
        for zone, color in zip(table.zones, theme.SIDE, strict=False):
            inside = zone.polygon.representative_point()
            marks.label(zone.name, (inside.x, inside.y, 0), 0, color, theme.INK, 11)
        if self.overlays.key != "walks":  # which labels the objectives itself
            for objective in self.canvas.layout.objectives:
                marks.label(objective.name, (*objective.at, table.floor(objective.position)), size=11)
